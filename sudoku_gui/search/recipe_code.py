"""A recipe's listing in Python and in C, put together from a piece for each choice.

A line in C has the role of the Python line that does the same, so the same line is lit in both.
"""

from collections.abc import Iterator
from functools import cache

from sudoku_gui.search.recipe import CellOrder, DigitOrder, Pruning, Recipe

_CELL = {
    CellOrder.ROWS: "first_empty(board)",
    CellOrder.COLUMNS: "first_in_columns(board)",
    CellOrder.BOXES: "first_in_boxes(board)",
    CellOrder.FEWEST: "fewest_candidates(board)",
    CellOrder.MOST: "most_candidates(board)",
}
_DIGITS = {
    DigitOrder.UP: "range(1, 10)",
    DigitOrder.DOWN: "range(9, 0, -1)",
    DigitOrder.LEAST_CONSTRAINING: "ranked_digits(board, cell)",
}
_CANDIDATES = {
    DigitOrder.UP: "candidates(board, cell)",
    DigitOrder.DOWN: "reversed(candidates(board, cell))",
    DigitOrder.LEAST_CONSTRAINING: "ranked_candidates(board, cell)",
}
_COUNTING_IN_C = {
    DigitOrder.UP: "int digit = 1; digit <= 9; digit++",
    DigitOrder.DOWN: "int digit = 9; digit >= 1; digit--",
}
_STUCK = {
    Pruning.NONE: "is_full(board) and has_clash(board)",
    Pruning.FORWARD: "has_blocked_cell(board)",
    Pruning.SINGLES: "has_blocked_cell_or_digit(board)",
}


@cache
def python_source(recipe: Recipe) -> str:
    return "\n".join(_python(recipe))


@cache
def c_source(recipe: Recipe, all_solutions: bool) -> str:
    return "\n".join(_c(recipe, all_solutions))


def _digits(recipe: Recipe) -> str:
    return (_CANDIDATES if recipe.looks_ahead else _DIGITS)[recipe.digits]


def _python(recipe: Recipe) -> Iterator[str]:
    singles, checks = recipe.pruning is Pruning.SINGLES, recipe.pruning is Pruning.CLASHES
    yield "def solve(board):  # call"
    if not checks:
        yield f"  if {_STUCK[recipe.pruning]}:  # stuck?"
        yield "    return False  # stuck"
    if singles:
        yield "  if is_full(board):  # full?"
        yield "    return True  # solved"
        yield "  moves = single(board) or guesses(board)  # choose"
        yield "  for cell, digit in moves:  # loop"
    else:
        yield f"  cell = {_CELL[recipe.cells]}  # choose"
        yield "  if cell is None:  # full?"
        yield "    return True  # solved"
        yield f"  for digit in {_digits(recipe)}:  # loop"
    if checks:
        yield "    if fits(board, cell, digit):  # fits?"
    indent = "  " * (2 + checks)
    yield f"{indent}board[cell] = digit  # place"
    yield f"{indent}if solve(board):  # recurse"
    yield f"{indent}  return True  # succeed"
    yield f"{indent}board[cell] = EMPTY  # undo"
    yield "  return False  # fail"
    if singles:
        yield "def guesses(board):"
        yield f"  cell = {_CELL[recipe.cells]}"
        yield f"  digits = {_digits(recipe)}"
        yield "  return [(cell, d) for d in digits]"


def _c(recipe: Recipe, counting: bool) -> Iterator[str]:
    singles = recipe.pruning is Pruning.SINGLES
    if singles:
        yield "Moves guesses(int board[81]) {"
        yield f"  int cell = {_CELL[recipe.cells]};"
        yield f"  List digits = {_digits(recipe)};"
        yield "  return moves_in(cell, digits);"
        yield "}"
    if counting:
        yield "long long count = 0;"
    yield f"{'void' if counting else 'bool'} solve(int board[81]) {{  # call"
    if stuck := _STUCK.get(recipe.pruning):
        yield f"  if ({stuck.replace(' and ', ' && ')})  # stuck?"
        yield f"    return{'' if counting else ' false'};  # stuck"
    if not singles:
        yield f"  int cell = {_CELL[recipe.cells]};  # choose"
    full = "is_full(board)" if singles else "cell == NONE"
    if counting:
        yield from (f"  if ({full}) {{  # full?", "    count++;  # count")
        yield from ("    return;  # solved", "  }")
    else:
        yield from (f"  if ({full})  # full?", "    return true;  # solved")
    yield from _c_loop(recipe, counting)
    yield from ["}  # fail"] if counting else ["  return false;  # fail", "}"]


def _c_loop(recipe: Recipe, counting: bool) -> Iterator[str]:
    checks = recipe.pruning is Pruning.CLASHES
    counts_digits = recipe.digits in _COUNTING_IN_C and not recipe.looks_ahead
    if recipe.pruning is Pruning.SINGLES:
        yield "  Moves moves = single(board);  # choose"
        yield "  if (!moves.count) moves = guesses(board);"
        yield "  for (int i = 0; i < moves.count; i++) {  # loop"
        yield "    int cell = moves.cell[i];"
        yield "    int digit = moves.digit[i];"
    elif counts_digits:
        yield f"  for ({_COUNTING_IN_C[recipe.digits]}) {{  # loop"
    else:
        yield f"  List digits = {_digits(recipe)};"
        yield "  for (int i = 0; i < digits.count; i++) {  # loop"
        yield "    int digit = digits.at[i];"
    if checks:
        yield "    if (fits(board, cell, digit)) {  # fits?"
    indent = "  " * (2 + checks)
    yield f"{indent}board[cell] = digit;  # place"
    if counting:
        yield f"{indent}solve(board);  # recurse"
    else:
        yield f"{indent}if (solve(board))  # recurse"
        yield f"{indent}  return true;  # succeed"
    yield f"{indent}board[cell] = EMPTY;  # undo"
    yield from ["    }"] * checks + ["  }"]
