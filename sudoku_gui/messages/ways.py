"""A way to the next digit, told as one argument. It speaks of no marks to remove."""

from sudoku_gui.logic.deduction import Deduction, Technique
from sudoku_gui.logic.next_digit import Way
from sudoku_gui.messages.arguments.phrases import cell_and_digit
from sudoku_gui.messages.cells import explain_short_names, spell_out
from sudoku_gui.messages.language import _
from sudoku_gui.messages.reasoning import argument, case_headings, link_sentences, opening
from sudoku_gui.messages.techniques import technique_name
from sudoku_gui.messages.wording import Wording, drawing_key, ruled_out_key
from sudoku_gui.messages.words import cell_names, listed, sentences, unit_name


def way_ahead(way: Way) -> str:
    """Say how far the digit is from the first step, without giving it away."""
    if way.is_short:
        return _("That leads to a digit.")
    return _("That is the first of {steps} steps to a digit.").format(steps=len(way.steps))


def way_wording(way: Way) -> Wording:
    """Tell one short step and its digit as a text, and anything longer as a list."""
    key = sentences(_("Only the candidates that matter are shown."), ruled_out_key())
    if way.is_short:
        return Wording(spell_out(sentences(*map(_conclusion, way.steps))), key)
    lines: list[str] = []
    headings, places, keys, steps = {}, [], [], len(way.steps)
    for number, step in enumerate(way.steps, 1):
        first, own = len(lines), _lines(step)
        headings.update({first + at: case for at, case in case_headings(step).items()})
        name = _("Step {step}: {technique}")
        name = name.format(step=number, technique=technique_name(step.technique))
        headings[first] = "\n".join(filter(None, (name, headings.get(first))))
        lines += own
        places += [_("Step {step} of {steps}").format(step=number, steps=steps)] * len(own)
        keys += [key if step.place else drawing_key(step)] * len(own)
    text = _("These steps show that {cell} is {digit}.").format(**cell_and_digit(way.place))
    whole = _("All {steps} steps").format(steps=steps)
    return Wording(explain_short_names(text), key, lines, headings, places, whole, keys)


def _lines(step: Deduction) -> list[str]:
    """Return a line for each of a step's links, if it has any, and one for its conclusion."""
    links = link_sentences(step)
    links[:1] = [sentences(opening(step), first) for first in links[:1]]
    return [*(f"#{n}  {link}" for n, link in enumerate(links, 1)), _conclusion(step)]


def _conclusion(step: Deduction) -> str:
    if not step.place:
        text = _("That rules out {digits} in {cells}.")
        removals = step.removals().items()
        results = (text.format(digits=listed(d), cells=cell_names(c)) for c, d in removals)
        return sentences(argument(step), *results)
    if step.technique is Technique.NAKED_SINGLE:
        return _("Now {cell} can only be {digit}.").format(**cell_and_digit(step.place))
    text = _("Now the only place for {digit} in {unit} is {cell}.")
    return text.format(unit=unit_name(step.units[0]), **cell_and_digit(step.place))
