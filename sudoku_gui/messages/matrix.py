"""The exact-cover matrix in words."""

from sudoku_gui.messages.language import _, ngettext
from sudoku_gui.messages.steps import constraint_name
from sudoku_gui.messages.words import listed, sentences
from sudoku_gui.puzzle.geometry import CELLS, cell_name
from sudoku_gui.search.matrix import Matrix, MatrixRow


def goal_text() -> str:
    return _("Pick options (rows) that meet every constraint (column) exactly once.")


def group_names() -> list[str]:
    return [_("Cell filled"), _("Digit in row"), _("Digit in column"), _("Digit in box")]


def column_name(column: int) -> str:
    """Name a constraint: `r4c7 filled`, or `7 in box 2`."""
    if column in CELLS:
        return _("{cell} filled").format(cell=cell_name(column))
    return constraint_name(column)


def row_name(row: MatrixRow) -> str:
    return f"{cell_name(row.cell)} = {row.digit}"


def choice_text(matrix: Matrix) -> str:
    """Say which column is chosen and why, and what the step does with its row."""
    if not matrix.columns:
        return _("No constraint is left: each is met exactly once. That is an exact cover.")
    if matrix.chosen is None:
        return _("Two clues meet the same constraint, so there is no exact cover.")
    texts = [] if matrix.undoing else [_reason(matrix, matrix.chosen)]
    if matrix.row:
        texts.append(_effect(matrix).format(option=row_name(matrix.row)))
    return sentences(*texts)


def pointed_text(matrix: Matrix, pointed: int | MatrixRow) -> str:
    """Describe a column or a row."""
    if isinstance(pointed, MatrixRow):
        names = listed(_("“{name}”").format(name=column_name(c)) for c in pointed.columns)
        text = _("The option {option} meets four constraints: {constraints}.")
        return text.format(option=row_name(pointed), constraints=names)
    name = column_name(pointed)
    if row := matrix.covered_by(pointed):
        if matrix.frame.puzzle[row.cell]:
            text = _("“{constraint}” is covered: the clue {option} meets it.")
        else:
            text = _("“{constraint}” is covered: {option} meets it.")
        return text.format(constraint=name, option=row_name(row))
    if rows := matrix.columns[pointed]:
        return ngettext(
            "“{constraint}” has {count} option left: {options}.",
            "“{constraint}” has {count} options left: {options}.",
            len(rows),
        ).format(
            constraint=name,
            count=len(rows),
            options=listed(map(row_name, rows)),
        )
    return _dead_end().format(constraint=name)


def _dead_end() -> str:
    return _("“{constraint}” has no option left, so it cannot be met: a dead end.")


def _reason(matrix: Matrix, chosen: int) -> str:
    if matrix.stuck:
        text = _dead_end()
    elif matrix.ties > 1:
        text = _("“{constraint}” is chosen: the first of {ties} with the fewest options ({count}).")
    else:
        text = _("“{constraint}” is chosen: it has the fewest options ({count}).")
    return text.format(constraint=column_name(chosen), ties=matrix.ties, count=len(matrix.rows))


def _effect(matrix: Matrix) -> str:
    if matrix.stuck:
        return _("Taking {option} ruled out the last that it had.")
    if matrix.undoing:
        return _(
            "{option} is taken back. Its four constraints are uncovered in reverse order, and the "
            "options that it ruled out return."
        )
    return _("Taking {option} covers four constraints, and their other options drop out.")
