"""A deduction's full reasoning: its technique's argument, then what to remove."""

from collections.abc import Callable, Iterable

from sudoku_gui.logic.deduction import Candidate, Deduction, Technique
from sudoku_gui.messages.arguments import basic, chains, patterns, uniqueness
from sudoku_gui.messages.language import _
from sudoku_gui.messages.words import cell_names, listed, sentences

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
    Technique.BUG_PLUS_ONE: uniqueness.bug,
    Technique.CHAIN: chains.chain,
}


def reasoning(deduction: Deduction) -> str:
    """Return the whole reasoning as one text."""
    return sentences(*link_sentences(deduction), summary(deduction))


def summary(deduction: Deduction) -> str:
    """Return the reasoning without its `link_sentences`."""
    return sentences(_ARGUMENTS[deduction.technique](deduction), *_removals(deduction.eliminate))


def link_sentences(deduction: Deduction) -> list[str]:
    """Return a sentence for each inference of long reasoning, and none for short reasoning."""
    return [chains.inference_text(each, not at) for at, each in enumerate(deduction.inferences)]


def _removals(eliminate: Iterable[Candidate]) -> list[str]:
    """Return a sentence for each group of digits that leave the same cells."""
    cells_of: dict[int, list[int]] = {}
    for cell, digit in sorted(eliminate):
        cells_of.setdefault(digit, []).append(cell)
    digits_of: dict[str, list[int]] = {}
    for digit, cells in sorted(cells_of.items()):
        digits_of.setdefault(cell_names(cells), []).append(digit)
    return [
        _("Remove {digits} from {cells}.").format(digits=listed(digits), cells=cells)
        for cells, digits in digits_of.items()
    ]
