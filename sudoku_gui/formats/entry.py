"""A puzzle as it was found in the input."""

from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from sudoku_gui.formats.errors import ReadError
from sudoku_gui.formats.saved import Saved
from sudoku_gui.pictures.result import PictureReading
from sudoku_gui.puzzle.grid import Grid


class Notice(Enum):
    """Something that the input held and the puzzle does not."""

    MARKS_DROPPED = auto()


class Entry(NamedTuple):
    puzzle: Grid
    line: int  # where it starts, from 1
    title: str = ""  # one short line, free of control characters
    notice: Notice | None = None
    saved: Saved | None = None
    in_rows: bool = False  # laid out as nine rows, rather than in one line
    board: Grid | None = None  # the clues and the player's digits, if the input tells them apart
    candidates: tuple[int, ...] | None = None  # a mask for each cell, 0 where it is filled
    picture: PictureReading | None = None


ReadResult: TypeAlias = Entry | ReadError
# A line of text, without its ending, and its number.
Line: TypeAlias = tuple[int, str]
