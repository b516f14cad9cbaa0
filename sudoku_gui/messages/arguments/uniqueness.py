"""Unique rectangles and BUG+1."""

from sudoku_gui.logic.deduction import Deduction
from sudoku_gui.messages.arguments.phrases import cell_and_digit, unit_names
from sudoku_gui.messages.language import _
from sudoku_gui.messages.words import cell_names, listed, sentences, unit_name
from sudoku_gui.puzzle.geometry import cell_name


def _rectangle(found: Deduction, way_out: str) -> str:
    danger = _(
        "If {cells} held only {digits}, the two digits could be swapped, and the puzzle would "
        "have two solutions."
    ).format(cells=cell_names(sorted(found.cells)), digits=listed(found.digits))
    return sentences(danger, way_out)


def rectangle_1(found: Deduction) -> str:
    text = _("Only {cell} can take another digit, so it must.")
    return _rectangle(found, text.format(cell=cell_name(found.cells[-1])))


def rectangle_2(found: Deduction) -> str:
    text = _("So one of {cells} is {digit}, and a cell that sees each of them is not.")
    cells = cell_names(cell for cell, _digit in found.on)
    return _rectangle(found, text.format(cells=cells, digit=found.on[0].digit))


def rectangle_3(found: Deduction) -> str:
    a, b = map(cell_name, found.cells[2:])
    text = _(
        "So {a} or {b} takes another digit. Together with {partners}, that cell uses up {digits} "
        "in {unit}."
    ).format(
        a=a,
        b=b,
        partners=cell_names(sorted({cell for cell, _digit in found.on} - set(found.cells))),
        digits=listed(sorted({digit for _cell, digit in found.on})),
        unit=unit_name(found.units[0]),
    )
    return _rectangle(found, text)


def rectangle_4(found: Deduction) -> str:
    a, b = map(cell_name, found.cells[2:])
    text = _(
        "In {unit}, {locked} must go in {a} or {b}. If either were {other}, the other would be "
        "{locked}, leaving only those digits in the rectangle."
    ).format(
        unit=unit_name(found.units[0]),
        locked=found.links[0].start.digit,
        other=found.eliminate[0].digit,
        a=a,
        b=b,
    )
    return _rectangle(found, text)


def rectangle_6(found: Deduction) -> str:
    a, b = map(cell_name, found.cells[2:])
    text = _(
        "In {lines}, {digit} must go in the rectangle. If {a} or {b} were {digit}, both would be, "
        "leaving only those digits in the rectangle."
    ).format(lines=unit_names(found.units), digit=found.eliminate[0].digit, a=a, b=b)
    return _rectangle(found, text)


def hidden_rectangle(found: Deduction) -> str:
    text = _(
        "In {lines}, {locked} must go in the rectangle. If {cell} were {digit}, both corners "
        "beside it would be {locked}, and the last corner {digit}."
    ).format(
        lines=unit_names(found.units),
        locked=found.links[0].start.digit,
        **cell_and_digit(found.eliminate[0]),
    )
    return _rectangle(found, text)


def bug(found: Deduction) -> str:
    return _(
        "Without the {digit} in {cell}, every empty cell would have two candidates, and every "
        "missing digit two places in each row, column and box. Such a board cannot have exactly "
        "one solution, so {cell} is {digit}."
    ).format(**cell_and_digit(found.on[0]))
