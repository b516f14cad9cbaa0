"""The answers to questions about a cell, the reason why a digit is wrong among them."""

from sudoku_gui.logic.cell_questions import CellAnswer, FilledCell, FittingDigits, PossibleDigit
from sudoku_gui.logic.refutation import Refutation, RefutationLink
from sudoku_gui.messages.arguments.phrases import cell_and_digit, either_cell
from sudoku_gui.messages.cells import about_cell, explain_short_names, spell_out
from sudoku_gui.messages.language import _
from sudoku_gui.messages.wording import Wording, link_places
from sudoku_gui.messages.words import either, listed, sentences, unit_name
from sudoku_gui.puzzle.geometry import UNITS_OF, cell_name

# A reason of up to this many links is told as one text, with no list.
_FEW_LINKS = 3


def answer_title(answer: CellAnswer) -> str:
    match answer:
        case Refutation(candidate=candidate):
            return _("Why not {digit}?").format(digit=candidate.digit)
        case PossibleDigit():
            return _("The cell’s digit")
    return _("What can go here?")


def answer_wording(answer: CellAnswer) -> Wording:
    match answer:
        case FilledCell(cell):
            text = _("{cell} is filled. Click an empty cell to ask about it.")
            return Wording(about_cell(text, cell))
        case FittingDigits():
            return Wording(spell_out(_fitting_text(answer)))
        case PossibleDigit(candidate, certain):
            if certain:
                text = _("{cell} is {digit}.")
            else:
                text = _("{cell} can be {digit}, though another digit works there too.")
            return Wording(spell_out(text.format(**cell_and_digit(candidate))))
        case Refutation():
            return _refutation_wording(answer)


def _fitting_text(answer: FittingDigits) -> str:
    if not answer.digits:
        text = _("You ruled out {ruled_out}, which leaves no digit for {cell}.")
    elif answer.ruled_out:
        text = _(
            "{cell} can be {digits}. You ruled out {ruled_out}, and its row, column and box hold "
            "any others."
        )
    elif answer.holders:
        text = _("{cell} can be {digits}: its row, column and box hold the other digits.")
    else:
        text = _("{cell} can be any digit: its row, column and box are empty.")
    digits, ruled_out = either(answer.digits or [""]), listed(answer.ruled_out or [""])
    return text.format(cell=cell_name(answer.cell), digits=digits, ruled_out=ruled_out)


def _refutation_wording(reason: Refutation) -> Wording:
    facts, links = cell_and_digit(reason.candidate), reason.links
    aside = [_("Your other mistakes are left out.")] if reason.leaves_out_mistakes else []
    if reason.clashes:
        return Wording(spell_out(sentences(_clash(reason), *aside)))
    if not links:
        text = _(
            "If {cell} were {digit}, every way to go on would fail, but there are too many to show."
        )
        return Wording(spell_out(text.format(**facts)))
    key = _(
        "Digits with a question mark would follow, in the order of their tags. Those in a solid "
        "frame rule out the other options."
    )
    told = list(map(_sentence, links))
    if len(links) <= _FEW_LINKS:
        verdict = _("So {cell} cannot be {digit}.").format(**facts)
        return Wording(spell_out(sentences(*told, verdict, *aside)), key)
    if (cases := len(reason.ends())) > 1:
        text = _("If {cell} were {digit}, each of {cases} cases would end in a contradiction.")
        text = text.format(cases=cases, **facts)
    else:
        text = _("See what would follow if {cell} were {digit}.").format(**facts)
        text = sentences(text, _ending(links[-1]))
    headings = {
        at: _("Case {case}").format(case=".".join(map(str, link.case)))
        for at, link in enumerate(links)
        if link.supposed and link.case
    }
    lines = [f"#{n}  {sentence}" for n, sentence in enumerate(told, 1)]
    places, whole = link_places(len(links))
    whole = _("The last case") if headings else whole
    return Wording(
        sentences(explain_short_names(text), *aside), key, lines, headings, places, whole
    )


def _clash(reason: Refutation) -> str:
    cell, holder = reason.candidate.cell, reason.clashes[0]
    unit = next(unit for unit in UNITS_OF[cell] if unit in UNITS_OF[holder])
    text = _("{cell} cannot be {digit}: {unit} already has a {digit}, in {holder}.")
    facts = cell_and_digit(reason.candidate)
    return text.format(unit=unit_name(unit), holder=cell_name(holder), **facts)


def _ending(link: RefutationLink) -> str:
    false, _true, unit, _causes = link.inference
    if unit is None:
        return _("It ends with no digit for {cell}.").format(cell=either_cell(false))
    text = _("It ends with no place for {digit} in {unit}.")
    return text.format(digit=false[0].digit, unit=unit_name(unit))


def _sentence(link: RefutationLink) -> str:
    false, true, unit, _causes = link.inference
    if link.supposed:
        text = _("Suppose that {cell} is {digit}.")
    elif unit is None:
        text = (
            _("Then no digit is left for {cell}."),
            _("Then {cell} can only be {digit}."),
            _("Now {cell} is {digit}. Try each."),
        )[min(len(true), 2)]
    else:
        text = (
            _("Then no place is left for {digit} in {unit}."),
            _("Then the only place for {digit} in {unit} is {cell}."),
            _("Now the {digit} of {unit} is in {cell}. Try each."),
        )[min(len(true), 2)]
    named = true or false
    digits = either(dict.fromkeys(digit for _cell, digit in named))
    return text.format(cell=either_cell(named), digit=digits, unit=unit_name(unit or 0))
