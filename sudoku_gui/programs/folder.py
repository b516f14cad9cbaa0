"""Reviews all the programs in a folder, such as a class's homework."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from sudoku_gui.formats.cancellation import Cancelled, never
from sudoku_gui.programs.recording import Recording
from sudoku_gui.programs.reviewing import review_program
from sudoku_gui.programs.source import language_of


def programs_in(folder: Path) -> list[Path]:
    """List the programs in a folder and those below it, by name."""
    return sorted(path for path in folder.rglob("*") if language_of(path) and path.is_file())


def review_all(
    paths: Sequence[Path], *, cancelled: Cancelled = never
) -> Iterator[tuple[Path, Recording]]:
    """Yield each program with its review, as soon as that is done."""
    for path in paths:
        yield path, review_program(path, abandoned=cancelled)
