"""Reading a source, and finding what the library has of it. This runs off the GUI thread."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from io import BytesIO
from pathlib import Path

from sudoku_gui.formats.cancellation import Cancelled
from sudoku_gui.formats.decoding import decoded
from sudoku_gui.formats.entry import Entry, ReadResult
from sudoku_gui.formats.errors import NOTHING_FOUND, Cause, ReadError
from sudoku_gui.formats.limits import HEAD_SIZE
from sudoku_gui.formats.saved import ModeName, Saved
from sudoku_gui.library.database import Library
from sudoku_gui.library.entry import checked, moment_at, position_in, position_read
from sudoku_gui.library.errors import LibraryError
from sudoku_gui.library.finding import FileEntries, of_file, of_position
from sudoku_gui.library.lists import ListProgress, PuzzleList, progress_in
from sudoku_gui.logic.game import Game
from sudoku_gui.programs.printed import looks_printed, read_printed_stream
from sudoku_gui.programs.recording import Recording
from sudoku_gui.puzzle.grid import EMPTY, Grid
from sudoku_gui.ui.features.files.disk import real_path
from sudoku_gui.ui.features.files.sources import Source

LONGEST_LIST = 250_000


@dataclass
class Reading:
    source: Source
    # The real path of the source's file.
    file: Path | None
    # There is always at least one.
    results: list[ReadResult] = field(default_factory=list)
    # The places among `results` of the errors.
    bad: list[int] = field(default_factory=list)
    cut_short: bool = False

    # Of a single puzzle.
    moment: Saved = field(default_factory=lambda: Saved(EMPTY))
    game: Game | None = None
    kept: FileEntries = field(default_factory=FileEntries)
    # The bytes of a picture, whether or not a grid was found in it.
    picture_data: bytes = b""

    # Of a list.
    puzzles: PuzzleList = field(default_factory=lambda: PuzzleList.of([], None))
    progress: ListProgress = field(default_factory=ListProgress)

    @property
    def puzzle_count(self) -> int:
        return len(self.results) - len(self.bad)

    @property
    def found_anything(self) -> bool:
        """Whether there is a puzzle, even one that cannot be read."""
        return any(isinstance(it, Entry) or it.cause not in NOTHING_FOUND for it in self.results)


def read_search(source: Source, puzzle: Grid, cancelled: Cancelled) -> Recording | None:
    """Read a source as the search that a program printed, if that is what it looks like."""
    # The puzzle reader meets the same errors, and reports them.
    with suppress(OSError, ValueError, ReadError), source.stream() or BytesIO() as stream:
        if not source.is_python and looks_printed(next(decoded(stream.read(HEAD_SIZE), stream))):
            stream.seek(0)
            return read_printed_stream(stream, puzzle, cancelled=cancelled)
    return None


def read_best(
    sources: Sequence[Source], library: Callable[[], Library], cancelled: Cancelled
) -> Reading:
    """Read each form of one thing, and keep the first of those that give the most puzzles."""
    readings: list[Reading] = []
    for source in sources:
        # A picture of text is read only if the text itself has no puzzle.
        if not (source.content and any(reading.found_anything for reading in readings)):
            readings.append(_read(source, cancelled))
    best = max(readings, key=lambda reading: (reading.puzzle_count, reading.found_anything))
    if best.puzzle_count and not cancelled():
        # A file opens whatever is wrong with the library, which its next write will report.
        with suppress(LibraryError):
            _look_up(best, library)
    return best


def _read(source: Source, cancelled: Cancelled) -> Reading:
    reading = Reading(source, source.path and real_path(source.path))
    try:
        for result in source.read(cancelled=cancelled):
            reading.cut_short = len(reading.results) == LONGEST_LIST
            if reading.cut_short:
                break
            if isinstance(result, Entry) and not reading.results:
                moment = result.saved or moment_at(position_read(result), result.doubtful)
                if result.picture:
                    moment = replace(moment, mode=ModeName.ENTER)
                reading.moment, reading.game = checked(moment)
            reading.results.append(result)
    except ReadError as error:
        reading.results.append(error)
    reading.results = reading.results or [ReadError(Cause.NO_PUZZLE)]
    reading.bad = [at for at, result in enumerate(reading.results) if isinstance(result, ReadError)]
    first = reading.results[0]
    is_picture = first.picture if isinstance(first, Entry) else first.cause is Cause.NO_GRID
    if is_picture and source.content:
        reading.picture_data = source.content()
    return reading


def _look_up(reading: Reading, library: Callable[[], Library]) -> None:
    entries = [result for result in reading.results if isinstance(result, Entry)]
    position = position_in(reading.moment)
    if len(reading.results) > 1:
        reading.puzzles = PuzzleList.of(entries, reading.file)
        reading.progress = progress_in(library(), reading.puzzles)
    elif reading.file:
        reading.kept = of_file(library(), reading.file, position)
    elif reading.game and not (entries[0].saved or entries[0].picture or entries[0].doubtful):
        reading.kept = FileEntries(of_position(library(), reading.moment.puzzle, position))
