"""Long reasoning: a sentence for each inference, and what a chain of them shows."""

from sudoku_gui.logic.deduction import Deduction, Group, Inference
from sudoku_gui.messages.arguments.phrases import either, either_cell
from sudoku_gui.messages.language import _
from sudoku_gui.messages.words import unit_name


def inference_text(inference: Inference, opening: bool) -> str:
    """Describe an inference. The weak link that leads to it is the "Then"."""
    false, true, unit = inference.false, inference.true, inference.unit
    if unit is None:
        text = _("If {a} is not {x}, it is {y}.") if opening else _("Then {a} is not {x} but {y}.")
        return text.format(a=either_cell(true), x=either(d for _c, d in false), y=true[0].digit)
    if len(false) == 1:
        text = (
            _("If {a} is not {x}, the {x} of {unit} is in {b}.")
            if opening
            else _("Then {a} is not {x}, so the {x} of {unit} is in {b}.")
        )
    else:
        text = (
            _("If {x} is not in {a}, the {x} of {unit} is in {b}.")
            if opening
            else _("Then {x} is not in {a}, so the {x} of {unit} is in {b}.")
        )
    a, b = either_cell(false), either_cell(true)
    return text.format(a=a, x=false[0].digit, b=b, unit=unit_name(unit))


def chain(found: Deduction) -> str:
    return one_end_is_true(found.inferences[0].false, found.inferences[-1].true)


def one_end_is_true(start: Group, end: Group) -> str:
    x, y = start[0].digit, end[0].digit
    both = tuple(dict.fromkeys(start + end))
    if len(both) == 1:
        text = _("So {a} is {x} after all.")
    elif len(start + end) > 2 and x == y:
        text = _("So {x} is in {a}, and a cell that sees them all is not {x}.")
        return text.format(a=either_cell(both), x=x)
    elif len(start + end) > 2:
        text = _("So {x} is in {a}, or else {y} is in {b}. What conflicts with both is wrong.")
    elif x == y:
        text = _("So {a} or {b} is {x}, and a cell that sees both is not.")
    elif start[0].cell == end[0].cell:
        text = _("So {a} is {x} or {y}, and nothing else.")
    else:
        text = _(
            "So {a} is {x} or {b} is {y}. As they see each other, {a} cannot be {y} and {b} "
            "cannot be {x}."
        )
    return text.format(a=either_cell(start), x=x, b=either_cell(end), y=y)
