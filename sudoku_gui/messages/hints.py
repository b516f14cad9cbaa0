"""What Play says: a hint at each of its three stages, a check, and a step in one line."""

from enum import IntEnum
from itertools import groupby
from operator import attrgetter

from sudoku_gui.logic.checking import Mistake, PlayFault
from sudoku_gui.logic.deduction import Deduction, Focus, Technique
from sudoku_gui.logic.grade import Grade
from sudoku_gui.logic.grading import grade_of
from sudoku_gui.logic.hints import Hint, Reveal
from sudoku_gui.messages.arguments.phrases import unit_names
from sudoku_gui.messages.cells import about_cell, explain_short_names, spell_out
from sudoku_gui.messages.language import _, ngettext
from sudoku_gui.messages.reasoning import summary
from sudoku_gui.messages.techniques import technique_help, technique_name
from sudoku_gui.messages.words import cell_names, sentences
from sudoku_gui.puzzle.geometry import cell_name


class Stage(IntEnum):
    WHERE = 1
    TECHNIQUE = 2
    REASONING = 3


def hint_text(hint: Hint, stage: Stage) -> str:
    """Return what a hint says at a stage.

    Only a deduction has stages. The text of a `Reveal` offers the digit without naming it.
    """
    if isinstance(hint, Mistake):
        return mistake_text(hint)
    if isinstance(hint, Reveal):
        return spell_out(_ran_out(hint))
    if stage is Stage.WHERE:
        return _where(hint.focus)
    if stage is Stage.TECHNIQUE:
        return sentences(_where(hint.focus), _technique(hint))
    if hint.inferences:  # Its list of links has no room for long names.
        return explain_short_names(summary(hint))
    return spell_out(summary(hint))


def _where(focus: Focus) -> str:
    where = unit_names(focus.units) if focus.units else cell_names(focus.cells)
    if focus.digit:
        text = _("Look at where {digit} can go in {units}.")
        return spell_out(text.format(digit=focus.digit, units=where))
    return spell_out(_("Look at {where}.").format(where=where))


def _technique(deduction: Deduction) -> str:
    return _("{technique}. {explanation}").format(
        technique=technique_name(deduction.technique),
        explanation=technique_help(deduction.technique),
    )


def _ran_out(reveal: Reveal) -> str:
    if reveal.several_completions:
        return _(
            "The board can be completed in more than one way, and no technique applies. "
            "Reveal a digit that works in {cell}?"
        ).format(cell=cell_name(reveal.cell))
    return _("None of the techniques that the hints know applies here. Reveal {cell}?").format(
        cell=cell_name(reveal.cell)
    )


def revealed_text(reveal: Reveal) -> str:
    text = _("{cell} can be {digit}.") if reveal.several_completions else _("{cell} is {digit}.")
    return spell_out(text.format(cell=cell_name(reveal.cell), digit=reveal.digit))


def mistake_text(mistake: Mistake) -> str:
    count = len(mistake.cells)
    match mistake.fault:
        case PlayFault.NO_SOLUTION:
            return _("This puzzle has no solution. Check that its clues were entered correctly.")
        case PlayFault.WRONG_DIGITS:
            text = ngettext(
                "The digit in {cells} is wrong.", "The digits in {cells} are wrong.", count
            )
        case PlayFault.INCOMPATIBLE_DIGITS:
            text = _("The digits in {cells} are each possible, but not together.")
        case PlayFault.MISSING_MARKS:
            text = ngettext(
                "The pencil marks in {cells} leave out the digit that belongs there.",
                "The pencil marks in {cells} leave out the digits that belong there.",
                count,
            )
    return spell_out(text.format(cells=cell_names(mistake.cells)))


def board_check_text(mistake: Mistake | None) -> str:
    return mistake_text(mistake) if mistake else _("No mistakes so far.")


def cell_check_text(cell: int, mistake: Mistake | None) -> str:
    if mistake:
        return mistake_text(mistake)
    return about_cell(_("There is no mistake in {cell}."), cell)


def drawing_key(deduction: Deduction) -> str:
    """Explain how to read the drawing of a deduction."""
    if deduction.place:
        return (
            _("The large digits in rings rule out the other options.")
            if deduction.witnesses
            else ""
        )
    if deduction.technique is Technique.FORCING_NET:
        return _(
            "Square candidates follow from the one in the dashed frame, in the order of the "
            "six-sided numbers. Dashed arrows rule out the round ones."
        )
    if deduction.inferences:
        return sentences(
            _(
                "A dashed arrow leads to a round candidate, which is then false, and a solid one "
                "to a square candidate, which is then true. Six-sided tags number the links. "
                "Struck candidates can go."
            ),
            *_groups_key(deduction),
        )
    if deduction.sets:
        return _("The letters name the sets. Struck candidates can go.")
    if deduction.links and not deduction.off:
        return _(
            "Solid line: at least one end is true. Dashed line: at most one is. Square candidates "
            "make the pattern. Struck candidates can go."
        )
    if deduction.links:
        return _(
            "Solid line: at least one end is true. Dashed line: at most one is. If the round "
            "candidates are false, the square ones are true. Struck candidates can go."
        )
    if deduction.off:
        return _("Square candidates make the fish, and round ones are fins. Struck ones can go.")
    return _("Square candidates make the pattern. Struck candidates can go.")


def _groups_key(deduction: Deduction) -> list[str]:
    if deduction.sets:
        return [_("The letters name the sets.")]
    if any(each.has_group() for each in deduction.inferences):
        return [_("Candidates in one outline count as one.")]
    return []


def stars(deduction: Deduction) -> int:
    """Count the grades by which a step is harder than a single."""
    return list(Grade).index(grade_of(deduction))


def step_summary(deduction: Deduction) -> str:
    """Name a step and its result, as in `X-wing ★★: r1c2, r5c2 ≠ 7`."""
    name = f"{technique_name(deduction.technique)} {'★' * stars(deduction)}".rstrip()
    return _("{technique}: {result}").format(technique=name, result=_result(deduction))


def _result(deduction: Deduction) -> str:
    if deduction.place:
        return f"{cell_name(deduction.place.cell)} = {deduction.place.digit}"
    digit_of = attrgetter("digit")
    return "; ".join(
        f"{', '.join(cell_name(cell) for cell, _digit in struck)} ≠ {digit}"
        for digit, struck in groupby(sorted(deduction.eliminate, key=digit_of), digit_of)
    )


def colour_name(colour: int) -> str:
    return (_("Blue"), _("Orange"), _("Green"), _("Purple"), _("Pink"), _("Yellow"))[colour]
