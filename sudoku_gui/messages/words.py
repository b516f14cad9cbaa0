"""Small phrases that many sentences share."""

from collections.abc import Iterable

from sudoku_gui import __version__
from sudoku_gui.messages.language import _
from sudoku_gui.puzzle.geometry import cell_name
from sudoku_gui.puzzle.solver import COMPILED


def unit_name(unit: int) -> str:
    kind, index = divmod(unit, 9)
    return (_("row {n}"), _("column {n}"), _("box {n}"))[kind].format(n=index + 1)


def listed(items: Iterable[object]) -> str:
    """`a, b and c`"""
    *others, last = map(str, items)
    if not others:
        return last
    return _("{others} and {last}").format(others=_(", ").join(others), last=last)


def cell_names(cells: Iterable[int]) -> str:
    return listed(map(cell_name, cells))


def number(value: int) -> str:
    return f"{value:,}"


def version_line() -> str:
    engine = _("compiled engine") if COMPILED else _("interpreted engine")
    return f"Sudoku Lab {__version__} ({engine})"
