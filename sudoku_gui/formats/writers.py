"""A grid or a position as text, in each form that can be copied or exported. All read back."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from sudoku_gui.formats.parsed import ParsedPuzzle
from sudoku_gui.puzzle.grid import Grid

_Written = TypeVar("_Written")


class _Format(NamedTuple, Generic[_Written]):
    name: str
    extension: str
    write: Callable[[_Written], str]  # with no line ending after the last line
    holds_doubts: bool = False


Format = _Format[Grid]
PositionFormat = _Format[ParsedPuzzle]


def _rows(grid: Grid, blank: str = ".") -> list[list[str]]:
    cells = [str(digit or blank) for digit in grid]
    return [cells[start : start + 9] for start in range(0, 81, 9)]


def _framed(grid: Grid) -> str:
    lines = [" ".join([*row[:3], "|", *row[3:6], "|", *row[6:]]) for row in _rows(grid)]
    rule = "------+-------+------"
    return "\n".join([*lines[:3], rule, *lines[3:6], rule, *lines[6:]])


def _sdk(grid: Grid) -> str:
    return "\n".join("".join(row) for row in _rows(grid))


def _csv(grid: Grid) -> str:
    # Zeros, since a spreadsheet drops empty rows and columns at the edge when it saves.
    return "\n".join(",".join(row) for row in _rows(grid, "0"))


def _c(grid: Grid) -> str:
    rows = [f"    {{{', '.join(row)}}}," for row in _rows(grid, "0")]
    return "\n".join(["int grid[9][9] = {", *rows, "};"])


def _python(grid: Grid) -> str:
    rows = [f"    [{', '.join(row)}]," for row in _rows(grid, "0")]
    return "\n".join(["grid = [", *rows, "]"])


FORMATS = {
    form.name: form
    for form in (
        Format("line", ".txt", Grid.__str__),
        Format("grid", ".txt", _framed),
        Format("sdk", ".sdk", _sdk),
        Format("csv", ".csv", _csv),
        Format("c", ".c", _c),
        Format("python", ".py", _python),
    )
}


def _marks(parsed: ParsedPuzzle) -> str:
    from sudoku_gui.formats.positions.marks import write_marks

    return write_marks(parsed)


def _hodoku(parsed: ParsedPuzzle) -> str:
    from sudoku_gui.formats.positions.hodoku import write_hodoku

    return write_hodoku(parsed)


def _link(parsed: ParsedPuzzle) -> str:
    from sudoku_gui.formats.positions.sudokuwiki import write_link

    return write_link(parsed)


def _json(parsed: ParsedPuzzle) -> str:
    from sudoku_gui.formats.positions.json_line import write_json

    return write_json(parsed)


# Their writers load on first use, so that the window opens without them.
POSITION_FORMATS = {
    form.name: form
    for form in (
        PositionFormat("marks", ".txt", _marks),
        PositionFormat("hodoku", ".txt", _hodoku),
        PositionFormat("link", ".txt", _link),
        PositionFormat("json", ".json", _json, holds_doubts=True),
    )
}
