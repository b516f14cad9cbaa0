"""Reading a source, and finding what the library has of it. It is slow, and changes nothing."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from sudoku_gui.formats.cancellation import Cancelled
from sudoku_gui.formats.decoding import decoded
from sudoku_gui.formats.errors import NOTHING_FOUND, Cause, ReadError
from sudoku_gui.formats.limits import HEAD_SIZE
from sudoku_gui.formats.parsed import ParsedPuzzle, ReadResult
from sudoku_gui.formats.saved import ModeName, Saved
from sudoku_gui.library.database import Library
from sudoku_gui.library.entry import LibraryEntry, checked, moment_at, position_in, position_read
from sudoku_gui.library.errors import LibraryError
from sudoku_gui.library.finding import FileEntries, of_file, of_position
from sudoku_gui.library.lists import ListProgress, PuzzleList, progress_in
from sudoku_gui.logic.game import Game
from sudoku_gui.programs.printed import looks_printed, read_printed_stream
from sudoku_gui.programs.recording import Recording
from sudoku_gui.puzzle.grid import EMPTY, Grid
from sudoku_gui.workspace.open_entry import SourcePicture
from sudoku_gui.workspace.opening import Incoming, IncomingList
from sudoku_gui.workspace.sources import Source, real_path

LONGEST_LIST = 250_000


class Unreadable(NamedTuple):
    error: ReadError
    source: Source
    # Whether there is a puzzle, although it cannot be read.
    found_anything: bool
    # The bytes of a picture in which no grid was found.
    picture_data: bytes


# A source may also be the search that a program printed.
Reading = Incoming | IncomingList | Unreadable | Recording


def read_input(
    sources: Sequence[Source], on_board: Grid, library: Callable[[], Library], cancelled: Cancelled
) -> Reading:
    """Read each form of one thing, and keep the first of those that give the most puzzles.

    A file opens whatever is wrong with the library, which its next write will report.
    """
    if recording := _printed_search(sources[0], on_board, cancelled):
        return recording
    attempts: list[_Attempt] = []
    for source in sources:
        # A picture of text is read only if the text itself has no puzzle.
        if not (source.content and any(attempt.found_anything for attempt in attempts)):
            attempts.append(_attempt(source, cancelled))
    best = max(attempts, key=lambda attempt: (len(attempt.puzzles), attempt.found_anything))
    source, first = best.source, best.results[0]
    file = source.path and real_path(source.path)
    if isinstance(first, ReadError) and not best.puzzles:
        data = source.content() if first.cause is Cause.NO_GRID and source.content else b""
        return Unreadable(first, source, best.found_anything, data)
    if len(best.results) == 1:
        return _single(best, file, library)
    puzzles, progress = PuzzleList.of(best.puzzles, file), ListProgress()
    with suppress(LibraryError):
        progress = progress_in(library(), puzzles)
    bad = [at for at, result in enumerate(best.results) if isinstance(result, ReadError)]
    return IncomingList(puzzles, best.results, bad, progress, best.cut_short)


def _printed_search(source: Source, on_board: Grid, cancelled: Cancelled) -> Recording | None:
    # The puzzle reader meets the same errors, and reports them.
    with suppress(OSError, ValueError, ReadError), source.stream() or BytesIO() as stream:
        if not source.is_python and looks_printed(next(decoded(stream.read(HEAD_SIZE), stream))):
            stream.seek(0)
            return read_printed_stream(stream, on_board, cancelled=cancelled)
    return None


@dataclass
class _Attempt:
    source: Source
    # There is always at least one.
    results: list[ReadResult] = field(default_factory=list)
    puzzles: list[ParsedPuzzle] = field(default_factory=list)
    cut_short: bool = False
    # Of the first puzzle.
    moment: Saved = field(default_factory=lambda: Saved(EMPTY))
    game: Game | None = None

    @property
    def found_anything(self) -> bool:
        return any(
            isinstance(it, ParsedPuzzle) or it.cause not in NOTHING_FOUND for it in self.results
        )


def _attempt(source: Source, cancelled: Cancelled) -> _Attempt:
    attempt = _Attempt(source)
    try:
        for result in source.read(cancelled=cancelled):
            attempt.cut_short = len(attempt.results) == LONGEST_LIST
            if attempt.cut_short:
                break
            if isinstance(result, ParsedPuzzle):
                if not attempt.results:
                    attempt.moment, attempt.game = checked(_moment_of(result))
                attempt.puzzles.append(result)
            attempt.results.append(result)
    except ReadError as error:
        attempt.results.append(error)
    attempt.results = attempt.results or [ReadError(Cause.NO_PUZZLE)]
    return attempt


def _moment_of(read: ParsedPuzzle) -> Saved:
    moment = read.saved or moment_at(position_read(read), read.doubtful)
    return moment._replace(mode=ModeName.ENTER) if read.picture else moment


def _single(attempt: _Attempt, file: Path | None, library: Callable[[], Library]) -> Incoming:
    (read,), source, moment = attempt.puzzles, attempt.source, attempt.moment
    # A number beside a puzzle is its rating, and no title.
    title = read.title if any(map(str.isalpha, read.title)) else ""
    details = LibraryEntry(
        moment,
        title=file.name if file else title,
        named=bool(file),
        file=file,
        saves_to_file=bool(file and read.saved),
        file_position=position_in(moment),
        head_start=bool(moment.play and not read.saved),
    )
    picture, kept = None, FileEntries()
    if read.picture:
        data = source.content() if source.content else b""
        picture = SourcePicture(data, source.path, read.picture)
    with suppress(LibraryError):
        if file:
            kept = of_file(library(), file, details.position)
        elif attempt.game and not (read.saved or picture or read.doubtful):
            kept = FileEntries(of_position(library(), moment.puzzle, details.position))
    return Incoming(details, attempt.game, bool(read.saved), picture, read.notice, kept)
