"""A grid as text, in each of the forms that can be copied or exported. All of them read back."""

from collections.abc import Callable
from typing import NamedTuple

from sudoku_gui.puzzle.grid import Grid


class Format(NamedTuple):
    name: str
    extension: str
    write: Callable[[Grid], str]  # with no line ending after the last line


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
        Format("line", ".txt", str),
        Format("grid", ".txt", _framed),
        Format("sdk", ".sdk", _sdk),
        Format("csv", ".csv", _csv),
        Format("c", ".c", _c),
        Format("python", ".py", _python),
    )
}
