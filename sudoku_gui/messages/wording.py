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


def deduction_wording(deduction: Deduction) -> Wording:
    key, links = drawing_key(deduction), link_sentences(deduction)
    if not links:
        return Wording(spell_out(summary(deduction)), key)
    headings, (places, whole) = case_headings(deduction), link_places(len(links))
    for at in range(len(links)) if headings else ():
        case = sum(first <= at for first in headings)
        text = _("Case {case}, link {link} of {links}")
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
