"""A chain, read from one end to the other."""

from sudoku_gui.logic.deduction import Candidate, Deduction, Link
from sudoku_gui.messages.language import _
from sudoku_gui.messages.words import sentences, unit_name
from sudoku_gui.puzzle.geometry import UNITS, UNITS_OF, bit, cell_name


def chain(found: Deduction) -> str:
    steps = [_inference(link, found.masks, link is found.links[0]) for link in found.links[::2]]
    return sentences(*steps, _conclusion(found.off[0], found.on[-1]))


def _inference(link: Link, masks: tuple[int, ...], opening: bool) -> str:
    """Describe one strong link. The weak link before it is the "Then"."""
    (cell, x), (other, y) = link.start, link.end
    if cell == other:
        text = _("If {a} is not {x}, it is {y}.") if opening else _("Then {a} is not {x} but {y}.")
        return text.format(a=cell_name(cell), x=x, y=y)
    text = (
        _("If {a} is not {x}, the {x} of {unit} is in {b}.")
        if opening
        else _("Then {a} is not {x}, so the {x} of {unit} is in {b}.")
    )
    # The cells may share both a line and a box, and be the only two places in just one of those.
    unit = next(
        unit
        for unit in UNITS_OF[cell]
        if {place for place in UNITS[unit] if masks[place] & bit(x)} == {cell, other}
    )
    return text.format(a=cell_name(cell), x=x, b=cell_name(other), unit=unit_name(unit))


def _conclusion(start: Candidate, end: Candidate) -> str:
    if start.digit == end.digit:
        text = _("So {a} or {b} is {x}, and a cell that sees both is not.")
    elif start.cell == end.cell:
        text = _("So {a} is {x} or {y}, and nothing else.")
    else:
        text = _(
            "So {a} is {x} or {b} is {y}. As they see each other, {a} cannot be {y} and {b} "
            "cannot be {x}."
        )
    return text.format(a=cell_name(start.cell), x=start.digit, b=cell_name(end.cell), y=end.digit)
