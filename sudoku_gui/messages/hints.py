"""What Play says: a hint at each of its three stages, a check, and a step in one line."""

from enum import IntEnum
from itertools import groupby
from operator import attrgetter

from sudoku_gui.logic.cell_questions import CellAnswer
from sudoku_gui.logic.checking import Mistake, PlayFault
from sudoku_gui.logic.deduction import Deduction, Focus
from sudoku_gui.logic.grade import Grade
from sudoku_gui.logic.grading import grade_of
from sudoku_gui.logic.hints import Hint, Reveal
from sudoku_gui.logic.next_digit import Way
from sudoku_gui.messages.arguments.phrases import unit_names
from sudoku_gui.messages.cell_answers import answer_title, answer_wording
from sudoku_gui.messages.cells import about_cell, spell_out
from sudoku_gui.messages.language import _, ngettext
from sudoku_gui.messages.techniques import technique_help, technique_name
from sudoku_gui.messages.ways import way_ahead, way_wording
from sudoku_gui.messages.wording import Wording, deduction_wording
from sudoku_gui.messages.words import cell_names, sentences
from sudoku_gui.puzzle.geometry import cell_name

Reasoning = Deduction | Way | CellAnswer


class Stage(IntEnum):
    WHERE = 1
    TECHNIQUE = 2
    REASONING = 3


def hint_text(hint: Hint, stage: Stage) -> str:
    """Return what a hint says at a stage.

    Only deductions and ways have stages. The text of a `Reveal` offers the digit without naming it.
    """
    if isinstance(hint, Mistake):
        return mistake_text(hint)
    if isinstance(hint, Reveal):
        return spell_out(_ran_out(hint))
    if stage is Stage.REASONING:
        return wording_of(hint).text
    first, ahead = (hint.steps[0], [way_ahead(hint)]) if isinstance(hint, Way) else (hint, [])
    if stage is Stage.WHERE:
        return _where(first.focus)
    return sentences(_where(first.focus), _technique(first), *ahead)


def wording_of(reasoning: Reasoning) -> Wording:
    if isinstance(reasoning, Deduction):
        return deduction_wording(reasoning)
    return way_wording(reasoning) if isinstance(reasoning, Way) else answer_wording(reasoning)


def title_of(reasoning: Reasoning) -> str:
    if isinstance(reasoning, Deduction):
        return technique_name(reasoning.technique)
    if not isinstance(reasoning, Way):
        return answer_title(reasoning)
    return title_of(reasoning.steps[0]) if reasoning.is_short else _("The way to a digit")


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
        case PlayFault.WRONG_GUESS:
            text = _("The guess in {cells} is wrong.")
        case PlayFault.WRONGLY_RULED_OUT:
            text = _("You ruled out a digit that can go in {cells}.")
        case PlayFault.MISSING_MARKS:
            text = ngettext(
                "The pencil marks in {cells} leave out the digit that belongs there.",
                "The pencil marks in {cells} leave out the digits that belong there.",
                count,
            )
    return spell_out(text.format(cells=cell_names(mistake.cells)))


def cure_name(mistake: Mistake) -> str:
    """Name the move that puts a mistake right."""
    names = {
        PlayFault.MISSING_MARKS: _("Fill In the Marks"),
        PlayFault.WRONG_GUESS: _("Rule It Out"),
        PlayFault.WRONGLY_RULED_OUT: _("Put It Back"),
    }
    return names.get(mistake.fault) or _("Erase")


def board_check_text(mistake: Mistake | None) -> str:
    return mistake_text(mistake) if mistake else _("No mistakes so far.")


def taken_away_text(digits: int) -> str:
    """Say how many of the player's digits a move took off the board."""
    text = ngettext("That took away {count} digit.", "That took away {count} digits.", digits)
    return text.format(count=digits)


def cell_check_text(cell: int, mistake: Mistake | None) -> str:
    if mistake:
        return mistake_text(mistake)
    return about_cell(_("There is no mistake in {cell}."), cell)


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
