"""Every technique, simplest first, and the reasoning that always takes the simplest."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from sudoku_gui.logic.candidates import Candidates
from sudoku_gui.logic.deduction import Deduction, Technique
from sudoku_gui.logic.grade import Grade
from sudoku_gui.logic.techniques import locked, single_digit, singles, uniqueness, wings
from sudoku_gui.logic.techniques.chains import chains
from sudoku_gui.logic.techniques.fish import fish
from sudoku_gui.logic.techniques.subsets import hidden_subsets, naked_subsets


class Entry(NamedTuple):
    grade: Grade
    rating: float  # Near Sudoku Explainer's scale, which many players know.
    find: Callable[[Candidates], Iterator[Deduction]]
    assumes_unique: bool = False


REPERTOIRE = {
    Technique.FULL_HOUSE: Entry(Grade.EASY, 1.0, singles.full_houses),
    Technique.HIDDEN_SINGLE: Entry(Grade.EASY, 1.5, singles.hidden_singles),
    Technique.NAKED_SINGLE: Entry(Grade.EASY, 2.3, singles.naked_singles),
    Technique.POINTING: Entry(Grade.MEDIUM, 2.6, locked.pointing),
    Technique.CLAIMING: Entry(Grade.MEDIUM, 2.8, locked.claiming),
    Technique.NAKED_PAIR: Entry(Grade.MEDIUM, 3.0, partial(naked_subsets, 2)),
    Technique.HIDDEN_PAIR: Entry(Grade.MEDIUM, 3.2, partial(hidden_subsets, 2)),
    Technique.X_WING: Entry(Grade.HARD, 3.4, partial(fish, 2)),
    Technique.NAKED_TRIPLE: Entry(Grade.HARD, 3.6, partial(naked_subsets, 3)),
    Technique.HIDDEN_TRIPLE: Entry(Grade.HARD, 3.8, partial(hidden_subsets, 3)),
    Technique.SWORDFISH: Entry(Grade.HARD, 3.9, partial(fish, 3)),
    Technique.SKYSCRAPER: Entry(Grade.HARD, 4.0, single_digit.skyscrapers),
    Technique.TWO_STRING_KITE: Entry(Grade.HARD, 4.1, single_digit.two_string_kites),
    Technique.XY_WING: Entry(Grade.HARD, 4.2, wings.xy_wings),
    Technique.EMPTY_RECTANGLE: Entry(Grade.HARD, 4.3, single_digit.empty_rectangles),
    Technique.XYZ_WING: Entry(Grade.HARD, 4.4, wings.xyz_wings),
    Technique.UNIQUE_RECTANGLE_1: Entry(Grade.HARD, 4.5, uniqueness.rectangles_type_1, True),
    Technique.UNIQUE_RECTANGLE_2: Entry(Grade.HARD, 4.6, uniqueness.rectangles_type_2, True),
    Technique.UNIQUE_RECTANGLE_4: Entry(Grade.HARD, 4.6, uniqueness.rectangles_type_4, True),
    Technique.UNIQUE_RECTANGLE_3: Entry(Grade.HARD, 4.7, uniqueness.rectangles_type_3, True),
    Technique.W_WING: Entry(Grade.HARD, 4.8, wings.w_wings),
    Technique.NAKED_QUAD: Entry(Grade.HARD, 5.0, partial(naked_subsets, 4)),
    Technique.JELLYFISH: Entry(Grade.HARD, 5.2, partial(fish, 4)),
    Technique.HIDDEN_QUAD: Entry(Grade.HARD, 5.4, partial(hidden_subsets, 4)),
    Technique.BUG_PLUS_ONE: Entry(Grade.HARD, 5.6, uniqueness.bug_plus_one, True),
    Technique.CHAIN: Entry(Grade.EXPERT, 6.0, chains),
}


def simplest(candidates: Candidates, unique: bool) -> Deduction | None:
    """Return the simplest deduction that applies, or None.

    `unique` says whether the puzzle is known to have exactly one solution.
    """
    for entry in REPERTOIRE.values():
        if unique or not entry.assumes_unique:
            for deduction in entry.find(candidates):
                return replace(deduction, masks=candidates.masks)
    return None


def deductions(candidates: Candidates, unique: bool) -> Iterator[Deduction]:
    """Yield the simplest deductions in turn, until the board is full or the techniques run out."""
    while 0 in candidates.board and (deduction := simplest(candidates, unique)):
        yield deduction
        candidates = candidates.after(deduction)
