"""The words of a worksheet: its instructions, and the lines of its trace."""

from sudoku_gui.messages.language import _
from sudoku_gui.messages.steps import constraint_name
from sudoku_gui.messages.words import sentences
from sudoku_gui.puzzle.geometry import CELLS, cell_name
from sudoku_gui.search.exercise import TraceExercise, TraceLine
from sudoku_gui.search.frame import Kind


def instructions_text(exercise: TraceExercise) -> str:
    """Say what to do, and how to break ties, so that there is just one right trace."""
    task = _(
        "Follow the algorithm by hand. Write a line for each digit that is placed or taken back, "
        "and for each dead end. The first line is done."
    )
    if all(line.constraint in CELLS for line in exercise.trace):
        ties = _("Among equals, take the first cell, row by row, and the smallest digit.")
    else:
        ties = _(
            "Among equals, take cells first, row by row, then rows, columns and boxes, "
            "and the smallest digit."
        )
    return sentences(task, ties)


def totals_text(exercise: TraceExercise) -> str:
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

    if line.kind is Kind.STUCK:
        fitting, happens = _("nothing"), _("dead end")
    else:
        fitting = " ".join(option(*move) for move in line.options)
        text = _("place {option}") if line.kind is Kind.PLACE else _("take back {option}")
        happens = text.format(option=option(line.cell, line.digit))
    return [constraint_name(line.constraint), fitting, happens, str(line.depth)]
