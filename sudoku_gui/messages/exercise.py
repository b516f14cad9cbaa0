"""The words of a worksheet: its instructions, and the lines of its trace."""

from sudoku_gui.messages.language import _
from sudoku_gui.messages.steps import constraint_name
from sudoku_gui.messages.words import sentences
from sudoku_gui.puzzle.geometry import CELLS, DIGITS, cell_name
from sudoku_gui.search.exercise import TraceExercise, TraceLine
from sudoku_gui.search.frame import Kind
from sudoku_gui.search.recipe import CellOrder, DigitOrder, Pruning, Recipe


def task_text() -> str:
    return _(
        "Follow the algorithm by hand. Write a line for each digit that is placed or taken back, "
        "and for each dead end. The first line is done, and you will not need them all."
    )


def rules_text(recipe: Recipe | None) -> str:
    """State a strategy's orders and its ties, so that there is just one right trace."""
    if not recipe:
        return _(
            "Fill whatever has the fewest options: a cell, or a digit in a row, column or box. "
            "With none, it is a dead end. A tie goes to cells in reading order, then to rows, "
            "columns and boxes, and within one to the lowest digit. "
            "Try digits from 1 to 9, and places in reading order."
        )
    cells = {
        CellOrder.ROWS: _("Fill the empty cells row by row, from left to right."),
        CellOrder.COLUMNS: _("Fill the empty cells column by column, from top to bottom."),
        CellOrder.BOXES: _("Fill the empty cells box by box, with both in reading order."),
        CellOrder.FEWEST: _(
            "Fill the cell with the fewest candidates, and on a tie the first in reading order."
        ),
        CellOrder.MOST: _(
            "Fill the cell with the most candidates, and on a tie the first in reading order."
        ),
    }
    digits = {
        DigitOrder.UP: _("Try its digits from 1 to 9."),
        DigitOrder.DOWN: _("Try its digits from 9 to 1."),
        DigitOrder.LEAST_CONSTRAINING: _(
            "Try first the digit that is a candidate of the fewest other cells in its row, column "
            "and box, and on a tie the lower."
        ),
    }
    pruning = {
        Pruning.NONE: _("Check nothing until the board is full. A clash is then a dead end."),
        Pruning.CLASHES: _("Skip a digit that clashes. If all do, the cell is a dead end."),
        Pruning.FORWARD: _(
            "Skip a digit that clashes. Before you choose a cell, look ahead: "
            "the first cell in reading order that has no candidate is a dead end."
        ),
        Pruning.SINGLES: _(
            "But first look for these, in this order: a cell with no candidate or a digit with no "
            "place in a row, column or box, which are dead ends; a cell with one candidate; a "
            "digit with one place. Go through cells in reading order, and through rows, then "
            "columns, then boxes, each from digit 1 to 9."
        ),
    }
    return sentences(cells[recipe.cells], digits[recipe.digits], pruning[recipe.pruning])


def depth_meaning_text() -> str:
    return _("Depth is how many placed digits are on the board after a line. Clues do not count.")


def samples_text() -> str:
    return _("These two lines, from another puzzle, show how to write a dead end and a take-back:")


def tree_task_text() -> str:
    return _(
        "Draw the search as a tree. Each digit that is placed is a circle, under the digit that "
        "was the latest on the board, so its level is its depth. Put a cross under each dead end."
    )


def exercise_totals_text(exercise: TraceExercise) -> str:
    return _("Digits placed: {placed}. Dead ends: {dead_ends}. Taken back: {undone}.").format(
        placed=exercise.count_of(Kind.PLACE),
        dead_ends=exercise.count_of(Kind.STUCK),
        undone=exercise.count_of(Kind.UNDO),
    )


def trace_headings() -> list[str]:
    return [_("Filling"), _("What fits"), _("What happens"), _("Depth")]


def trace_words(line: TraceLine) -> list[str]:
    """Word a line of a trace, under those headings. Where a digit seeks a place, cells fit."""

    def option(cell: int, digit: int) -> str:
        return str(digit) if line.constraint in CELLS else cell_name(cell)

    if line.kind is Kind.STUCK and line.digit:
        return [_("full board"), _("a clash"), _("dead end"), str(line.depth)]
    if line.kind is Kind.STUCK:
        fitting, happens = _("nothing"), _("dead end")
    else:
        every = len(line.options) == len(DIGITS) and line.constraint in CELLS
        fitting = "1–9" if every else " ".join(option(*move) for move in line.options)
        text = _("place {option}") if line.kind is Kind.PLACE else _("take back {option}")
        happens = text.format(option=option(line.cell, line.digit))
    return [constraint_name(line.constraint), fitting, happens, str(line.depth)]
