"""A deduction's full reasoning: its technique's argument, then what to remove."""

from collections.abc import Callable
from typing import NamedTuple

from sudoku_gui.logic.deduction import Deduction, Technique
from sudoku_gui.messages.arguments import basic, chains, forcing, patterns, sets, uniqueness
from sudoku_gui.messages.arguments.phrases import cell_and_digit
from sudoku_gui.messages.language import _
from sudoku_gui.messages.words import cell_names, listed, sentences

# For long reasoning, this is what comes after its links.
_ARGUMENTS: dict[Technique, Callable[[Deduction], str]] = {
    Technique.FULL_HOUSE: basic.full_house,
    Technique.HIDDEN_SINGLE: basic.hidden_single,
    Technique.NAKED_SINGLE: basic.naked_single,
    Technique.POINTING: basic.locked,
    Technique.CLAIMING: basic.locked,
    Technique.NAKED_PAIR: basic.naked_subset,
    Technique.NAKED_TRIPLE: basic.naked_subset,
    Technique.NAKED_QUAD: basic.naked_subset,
    Technique.HIDDEN_PAIR: basic.hidden_subset,
    Technique.HIDDEN_TRIPLE: basic.hidden_subset,
    Technique.HIDDEN_QUAD: basic.hidden_subset,
    Technique.X_WING: patterns.fish,
    Technique.SWORDFISH: patterns.fish,
    Technique.JELLYFISH: patterns.fish,
    Technique.FINNED_X_WING: patterns.finned_fish,
    Technique.SASHIMI_X_WING: patterns.finned_fish,
    Technique.FINNED_SWORDFISH: patterns.finned_fish,
    Technique.SASHIMI_SWORDFISH: patterns.finned_fish,
    Technique.FINNED_JELLYFISH: patterns.finned_fish,
    Technique.SASHIMI_JELLYFISH: patterns.finned_fish,
    Technique.SKYSCRAPER: patterns.two_strings,
    Technique.TWO_STRING_KITE: patterns.two_strings,
    Technique.EMPTY_RECTANGLE: patterns.empty_rectangle,
    Technique.XY_WING: patterns.xy_wing,
    Technique.XYZ_WING: patterns.xyz_wing,
    Technique.W_WING: patterns.w_wing,
    Technique.UNIQUE_RECTANGLE_1: uniqueness.rectangle_1,
    Technique.UNIQUE_RECTANGLE_2: uniqueness.rectangle_2,
    Technique.UNIQUE_RECTANGLE_3: uniqueness.rectangle_3,
    Technique.UNIQUE_RECTANGLE_4: uniqueness.rectangle_4,
    Technique.UNIQUE_RECTANGLE_5: uniqueness.rectangle_2,
    Technique.UNIQUE_RECTANGLE_6: uniqueness.rectangle_6,
    Technique.HIDDEN_RECTANGLE: uniqueness.hidden_rectangle,
    Technique.BUG_PLUS_ONE: uniqueness.bug,
    Technique.CHAIN: chains.conclusion,
    Technique.LOOP: chains.loop_conclusion,
    Technique.GROUPED_CHAIN: chains.conclusion,
    Technique.GROUPED_LOOP: chains.loop_conclusion,
    Technique.SUE_DE_COQ: sets.sue_de_coq,
    Technique.ALS_XZ: sets.conclusion,
    Technique.ALS_XY_WING: sets.conclusion,
    Technique.FORCING_CHAIN: forcing.chain_conclusion,
    Technique.FORCING_NET: forcing.net_conclusion,
}


class _LongReasoning(NamedTuple):
    opening: Callable[[Deduction], str]
    links: Callable[[Deduction], list[str]]


_CHAIN = _LongReasoning(chains.opening, chains.links)
_LONG = {
    Technique.CHAIN: _CHAIN,
    Technique.LOOP: _CHAIN,
    Technique.GROUPED_CHAIN: _CHAIN,
    Technique.GROUPED_LOOP: _CHAIN,
    Technique.ALS_XZ: _LongReasoning(sets.opening, sets.links),
    Technique.ALS_XY_WING: _LongReasoning(sets.opening, sets.links),
    Technique.FORCING_CHAIN: _LongReasoning(forcing.chain_opening, forcing.chain_links),
    Technique.FORCING_NET: _LongReasoning(forcing.net_opening, forcing.net_links),
}


def reasoning(deduction: Deduction) -> str:
    """Return the whole reasoning as one text."""
    return _around(link_sentences(deduction), deduction)


def summary(deduction: Deduction) -> str:
    """Return the reasoning without its `link_sentences`."""
    return _around([], deduction)


def link_sentences(deduction: Deduction) -> list[str]:
    """Return a sentence for each inference of long reasoning, and none for short reasoning."""
    return _LONG[deduction.technique].links(deduction) if deduction.inferences else []


def case_headings(deduction: Deduction) -> dict[int, str]:
    """Return the heading of each case, by the index of its first link. Most reasoning has none."""
    cases = [(at, each.true[0]) for at, each in enumerate(deduction.inferences) if not each.false]
    text = _("Case {case} of {cases}: {cell} is {digit}")
    return {
        at: text.format(case=case, cases=len(cases), **cell_and_digit(supposed))
        for case, (at, supposed) in enumerate(cases, 1)
        if len(cases) > 1
    }


def opening(deduction: Deduction) -> str:
    """Return what long reasoning says before its links."""
    return _LONG[deduction.technique].opening(deduction)


def argument(deduction: Deduction) -> str:
    """Return the technique's argument, without what to remove."""
    return _ARGUMENTS[deduction.technique](deduction)


def _around(links: list[str], deduction: Deduction) -> str:
    before = [opening(deduction)] if deduction.inferences else []
    return sentences(*before, *links, argument(deduction), *_removals(deduction))


def _removals(deduction: Deduction) -> list[str]:
    return [
        _("Remove {digits} from {cells}.").format(digits=listed(digits), cells=cell_names(cells))
        for cells, digits in deduction.removals().items()
    ]
