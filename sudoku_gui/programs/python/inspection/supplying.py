"""Gives a puzzle to a program, in the form that the program expects."""

import ast
import re
from collections.abc import Iterator
from enum import StrEnum, auto
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

from sudoku_gui.programs.python.inspection.boards import (
    CELL_CHARACTER,
    PLAIN_DIGITS,
    cells_of,
    is_puzzle,
)
from sudoku_gui.programs.python.inspection.outline import unbound_names
from sudoku_gui.puzzle.geometry import CELLS
from sudoku_gui.puzzle.grid import FEWEST_CLUES

# In a call, this stands for the puzzle. So does any other name that the program does not define.
PUZZLE = "puzzle"
# And this for a window or a widget, unless the program has one of that name.
WINDOW = "window"
BOARD_NAME = re.compile(r"board|grid|puzzle|sudo|mat|table|arr|field|^.$", re.IGNORECASE)
_MADE_OF_ZEROS = re.compile(r"\[\[0(\] \* 9| for \w+ in range\(9\)\]) for \w+ in range\(9\)\]")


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


def puzzle_literals(tree: ast.AST) -> list[tuple[ast.expr, list[Any]]]:
    """List each literal in some code that is a puzzle, with its cells."""
    return [each for each in _board_literals(tree) if is_puzzle(PLAIN_DIGITS.of_all(each[1]))]


def sparse_board(tree: ast.AST) -> tuple[ast.expr, list[Any]] | None:
    """Return a board with few clues or none, if the code has no other place for a puzzle."""
    puzzles = puzzle_literals(tree)
    boards = puzzles or [each for each in _board_literals(tree) if _is_nearly_blank(*each)]
    if not puzzles:
        made = (node for node in ast.walk(tree) if isinstance(node, ast.ListComp))
        zeros = (node for node in made if _MADE_OF_ZEROS.fullmatch(ast.unparse(node)))
        boards += [(node, [0] * len(CELLS)) for node in zeros]
    return boards[0] if len(boards) == 1 and len(_filled(boards[0][1])) < FEWEST_CLUES else None


def swap_literals(tree: ast.Module, puzzle: bytes, fills_board: bool) -> None:
    """Write a puzzle over each of a program's own, keeping its layout, cell type and blank."""
    sparse = sparse_board(tree) if fills_board else None
    for node, own in [sparse] if sparse else puzzle_literals(tree):
        blank = next(cell for cell in own if not PLAIN_DIGITS.of(cell))
        as_text = any(isinstance(cell, str) for cell in _filled(own) or [blank])
        _overwrite(node, iter(_cells(puzzle, blank, as_text)))


def _board_literals(node: ast.AST) -> Iterator[tuple[ast.expr, list[Any]]]:
    """Yield each literal that has the shape of a board, with its cells."""
    if isinstance(node, ast.List | ast.Tuple | ast.Constant) and (cells := cells_of(_value(node))):
        yield node, cells
        if is_puzzle(PLAIN_DIGITS.of_all(cells)):
            return
    for child in ast.iter_child_nodes(node):
        yield from _board_literals(child)
    # Nine statements that each give a row are as good as one list.
    statements = [child for child in ast.iter_child_nodes(node) if isinstance(child, ast.stmt)]
    for _name, group in groupby(filter(None, map(_row_of, statements)), itemgetter(0)):
        rows = [row for _name, row in group]
        for start in range(0, len(rows) - 8, 9):
            yield from _board_literals(ast.List(rows[start : start + 9], ast.Load()))


def _row_of(statement: ast.stmt) -> tuple[str, ast.expr] | None:
    """Split `grid[0] = [...]`, `row1 = [...]` or `grid.append([...])`, and drop its number."""
    match statement:
        case ast.Assign([place], row) | ast.Expr(ast.Call(ast.Attribute(place, "append"), [row])):
            value = _value(row)
            if isinstance(value, list | tuple | str) and len(value) == 9 and not cells_of(value):
                return re.sub(r"\d|^\w$", "", ast.unparse(place)), row
    return None


def _value(node: ast.expr) -> Any:
    try:
        return ast.literal_eval(node)
    except (ValueError, TypeError):
        return None


def _filled(cells: list[Any]) -> list[Any]:
    return [cell for cell in cells if PLAIN_DIGITS.of(cell)]


def _is_nearly_blank(node: ast.expr, cells: list[Any]) -> bool:
    """Tell such a board from a table of flags, and from a line of stars or dots to print."""
    blanks = {repr(cell) for cell in cells if not PLAIN_DIGITS.of(cell)}
    has_usual_blank = blanks in ({"0"}, {"'0'"}, {"'.'"})
    return has_usual_blank and len(_filled(cells)) < FEWEST_CLUES and type(node) is not ast.Constant


def _cells(puzzle: bytes, blank: Any, as_text: bool) -> list[Any]:
    return [(str(digit) if as_text else digit) if digit else blank for digit in puzzle]


def _overwrite(node: ast.expr, cells: Iterator[Any]) -> ast.expr:
    match node:
        case ast.ListComp():
            rows = [[next(cells) for _column in range(9)] for _row in range(9)]
            copying = ast.parse(f"[row for row in {rows}]", mode="eval").body
            for part in ast.walk(copying):
                ast.copy_location(part, node)
            vars(node).update(vars(copying))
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
