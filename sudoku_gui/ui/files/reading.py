"""Reading a source, and finding what the library has of it. This runs off the GUI thread."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from sudoku_gui.formats.entry import Entry, ReadResult
from sudoku_gui.formats.errors import Cause, ReadError
from sudoku_gui.formats.saved import Saved
from sudoku_gui.library.database import Library
from sudoku_gui.library.entry import checked, position_in
from sudoku_gui.library.errors import LibraryError
from sudoku_gui.library.finding import FileEntries, of_file
from sudoku_gui.library.lists import ListProgress, PuzzleList, progress_in
from sudoku_gui.logic.game import Game
from sudoku_gui.puzzle.grid import EMPTY
from sudoku_gui.ui.files.disk import real_path

LONGEST_LIST = 250_000
Source = Callable[[], Iterator[ReadResult]]


@dataclass
class Reading:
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

    # Of a list.
    puzzles: PuzzleList = field(default_factory=lambda: PuzzleList.of([], None))
    progress: ListProgress = field(default_factory=ListProgress)


def read_all(
    source: Source, path: Path | None, library: Callable[[], Library], cancelled: Callable[[], bool]
) -> Reading:
    reading = Reading(path and real_path(path))
    try:
        for result in source():
            reading.cut_short = len(reading.results) == LONGEST_LIST
            if reading.cut_short or cancelled():
                break
            if isinstance(result, Entry) and not reading.results:
                reading.moment, reading.game = checked(result.saved or Saved(result.puzzle))
            reading.results.append(result)
    except ReadError as error:
        reading.results.append(error)
    reading.results = reading.results or [ReadError(Cause.NO_PUZZLE)]
    reading.bad = [at for at, result in enumerate(reading.results) if isinstance(result, ReadError)]
    # A file opens whatever is wrong with the library, which its next write will report.
    with suppress(LibraryError):
        _look_up(reading, library)
    return reading


def _look_up(reading: Reading, library: Callable[[], Library]) -> None:
    if len(reading.results) > 1:
        puzzles = (result.puzzle for result in reading.results if isinstance(result, Entry))
        reading.puzzles = PuzzleList.of(puzzles, reading.file)
        reading.progress = progress_in(library(), reading.puzzles)
    elif reading.file and not reading.bad:
        reading.kept = of_file(library(), reading.file, position_in(reading.moment))
