"""All that a card says of some reasoning: its text, its lines, and how to read its drawing."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from sudoku_gui.logic.deduction import Deduction, Technique
from sudoku_gui.messages.cells import explain_short_names, spell_out
from sudoku_gui.messages.language import _
from sudoku_gui.messages.reasoning import case_headings, link_sentences, summary
from sudoku_gui.messages.words import sentences


class Wording(NamedTuple):
    text: str
    key: str = ""
    # Long reasoning has lines to walk along, and headings above some of them.
    lines: Sequence[str] = ()
    headings: Mapping[int, str] = MappingProxyType({})
    # The caption of the walk at each line, and at the whole drawing.
    places: Sequence[str] = ()
    whole: str = ""
    # The key at each line, where that differs from line to line.
    line_keys: Sequence[str] = ()

    def key_at(self, line: int | None) -> str:
        return self.line_keys[line] if self.line_keys and line is not None else self.key


def deduction_wording(deduction: Deduction) -> Wording:
    key, links = drawing_key(deduction), link_sentences(deduction)
    if not links:
        return Wording(spell_out(summary(deduction)), key)
    headings, (places, whole) = case_headings(deduction), link_places(len(links))
    for at in range(len(links)) if headings else ():
        case = sum(first <= at for first in headings)
        text = _("Link {link} of {links} (case {case})")
        places[at] = text.format(case=case, link=at + 1, links=len(links))
    lines = [f"#{n}  {link}" for n, link in enumerate(links, 1)]
    # The list has no room for long names.
    return Wording(explain_short_names(summary(deduction)), key, lines, headings, places, whole)


def link_places(links: int) -> tuple[list[str], str]:
    """Return the `places` and the `whole` of a walk along some links."""
    text = _("Link {link} of {links}")
    places = [text.format(link=link + 1, links=links) for link in range(links)]
    return places, _("All {links} links").format(links=links)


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
    return sentences(*_pattern_key(deduction), ruled_out_key())


def ruled_out_key() -> str:
    return _("A slashed red ring rules a candidate out.")


def _pattern_key(deduction: Deduction) -> list[str]:
    if deduction.inferences:
        arrows = _(
            "Dashed arrows lead to what is false (round), solid ones to what is true (square)."
        )
        return [arrows, *_groups_key(deduction)]
    if deduction.sets:
        return _groups_key(deduction)
    lines = _("Solid line: at least one end is true. Dashed line: at most one is.")
    if deduction.links and deduction.off:
        return [lines, _("If the round candidates are false, the square ones are true.")]
    if deduction.off:
        return [_("Square candidates make the fish, and round ones are fins.")]
    return [*([lines] if deduction.links else []), _("Square candidates make the pattern.")]


def _groups_key(deduction: Deduction) -> list[str]:
    if deduction.sets:
        return [_("The letters name the sets.")]
    if any(each.has_group() for each in deduction.inferences):
        return [_("Candidates in one outline count as one.")]
    return []
