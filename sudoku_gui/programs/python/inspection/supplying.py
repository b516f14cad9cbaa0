"""Gives a puzzle to a program, in the form that the program expects."""

import ast
import re
from collections.abc import Iterator
from enum import StrEnum, auto
from typing import Any, NamedTuple

from sudoku_gui.programs.python.inspection.boards import (
    CELL_CHARACTER,
    PLAIN_DIGITS,
    cells_of,
    is_puzzle,
)
from sudoku_gui.programs.python.inspection.outline import unbound_names
from sudoku_gui.puzzle.geometry import CELLS

# In a call, this stands for the puzzle. So does any other name that the program does not define.
PUZZLE = "puzzle"
# And this for a window or a widget, unless the program has one of that name.
WINDOW = "window"
BOARD_NAME = re.compile(r"board|grid|puzzle|sudo|mat|table|arr|field|^.$", re.IGNORECASE)


class BoardShape(StrEnum):
    ROWS = auto()
    ARRAY = auto()
    FLAT = auto()
    TEXT = auto()
    # A dict whose keys run from "A1" to "I9", and one whose keys are rows and columns.
    BY_NAME = auto()
    BY_PLACE = auto()


class BoardForm(NamedTuple):
    shape: BoardShape
    # The digits are strings if this is one.
    blank: int | str | None

    def of(self, puzzle: bytes) -> Any:
        cells = _cells(puzzle, self.blank, isinstance(self.blank, str))
        rows = [cells[start : start + 9] for start in CELLS[::9]]
        match self.shape:
            case BoardShape.ROWS:
                return rows
            case BoardShape.ARRAY:
                import numpy

                return numpy.array(rows)
            case BoardShape.FLAT:
                return cells
            case BoardShape.TEXT:
                return "".join(cells)
            case BoardShape.BY_NAME:
                return {f"{'ABCDEFGHI'[cell // 9]}{cell % 9 + 1}": cells[cell] for cell in CELLS}
        return {divmod(cell, 9): cells[cell] for cell in CELLS}


def argument_names(call: ast.expr) -> set[str]:
    """Name the variables that a call passes, and the puzzle wherever it stands in the call."""
    calls = [node for node in ast.walk(call) if isinstance(node, ast.Call)]
    passed = [each for node in calls for each in (*node.args, *(k.value for k in node.keywords))]
    names = {each.id for each in passed if isinstance(each, ast.Name)}
    return (names | {PUZZLE}) & unbound_names(call)


def lacks_puzzle(name: str, namespace: dict[str, Any], wanted: bytes | None) -> bool:
    """Tell whether a global is a board that is missing, empty, or not the wanted puzzle."""
    if name not in namespace:
        return True
    value = namespace[name]
    digits = PLAIN_DIGITS.of_all(cells_of(value) or [])
    if is_puzzle(digits):
        return wanted not in (None, digits)
    has_no_rows = value is None or (isinstance(value, list) and not any(map(_has_items, value)))
    return bool(BOARD_NAME.search(name)) and (has_no_rows or digits == bytes(len(CELLS)))


def _has_items(row: Any) -> bool:
    return not isinstance(row, list | str) or bool(row)


def puzzle_literals(node: ast.AST) -> Iterator[tuple[ast.expr, Any]]:
    """Yield each literal in some code that is a puzzle, with its value."""
    if isinstance(node, ast.List | ast.Tuple | ast.Constant):
        try:
            value = ast.literal_eval(node)
        except (ValueError, TypeError):
            value = None
        if is_puzzle(PLAIN_DIGITS.of_all(cells_of(value) or [])):
            yield node, value
            return
    for child in ast.iter_child_nodes(node):
        yield from puzzle_literals(child)


def swap_literals(tree: ast.Module, puzzle: bytes) -> None:
    """Write a puzzle over each of a program's own, keeping its layout, cell type and blank."""
    for node, value in list(puzzle_literals(tree)):
        own = cells_of(value) or []
        blank = next(cell for cell in own if not PLAIN_DIGITS.of(cell))
        as_text = any(isinstance(cell, str) and PLAIN_DIGITS.of(cell) for cell in own)
        _overwrite(node, iter(_cells(puzzle, blank, as_text)))


def _cells(puzzle: bytes, blank: Any, as_text: bool) -> list[Any]:
    return [(str(digit) if as_text else digit) if digit else blank for digit in puzzle]


def _overwrite(node: ast.expr, cells: Iterator[Any]) -> ast.expr:
    match node:
        case ast.List(items) | ast.Tuple(items):
            skipped = len(items) == 10  # Counted from 1.
            items[skipped:] = [_overwrite(item, cells) for item in items[skipped:]]
        case ast.Constant(str(text)) if len(text) in (9, len(CELLS)):
            node.value = "".join(next(cells) for _character in text)
        case ast.Constant(str(text)) if len(text) > len(CELLS):
            node.value = CELL_CHARACTER.sub(lambda _match: next(cells), text)
        case _:
            return ast.copy_location(ast.Constant(next(cells)), node)
    return node
