"""The finders that decide a grade, simplest first, and reasoning that always takes the simplest.

A puzzle's grade, and so the puzzles that a seed gives, depend on `GRADING` and on the order of
what each of its finders yields. Neither may change. Further techniques belong in steps.py.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from sudoku_gui.logic.candidates import Candidates
from sudoku_gui.logic.deduction import Deduction, Technique
from sudoku_gui.logic.techniques import locked, single_digit, singles, uniqueness, wings
from sudoku_gui.logic.techniques.chains import chains
from sudoku_gui.logic.techniques.fish import fish
from sudoku_gui.logic.techniques.subsets import hidden_subsets, naked_subsets


class Finder(NamedTuple):
    """A search for one technique, or for two that differ only in what it turns up."""

    find: Callable[[Candidates], Iterator[Deduction]]
    technique: Technique
    variant: Technique | None = None
    assumes_unique: bool = False


PATTERNS = (
    Finder(singles.full_houses, Technique.FULL_HOUSE),
    Finder(singles.hidden_singles, Technique.HIDDEN_SINGLE),
    Finder(singles.naked_singles, Technique.NAKED_SINGLE),
    Finder(locked.pointing, Technique.POINTING),
    Finder(locked.claiming, Technique.CLAIMING),
    Finder(partial(naked_subsets, 2), Technique.NAKED_PAIR),
    Finder(partial(hidden_subsets, 2), Technique.HIDDEN_PAIR),
    Finder(partial(fish, 2), Technique.X_WING),
    Finder(partial(naked_subsets, 3), Technique.NAKED_TRIPLE),
    Finder(partial(hidden_subsets, 3), Technique.HIDDEN_TRIPLE),
    Finder(partial(fish, 3), Technique.SWORDFISH),
    Finder(single_digit.skyscrapers, Technique.SKYSCRAPER),
    Finder(single_digit.two_string_kites, Technique.TWO_STRING_KITE),
    Finder(wings.xy_wings, Technique.XY_WING),
    Finder(single_digit.empty_rectangles, Technique.EMPTY_RECTANGLE),
    Finder(wings.xyz_wings, Technique.XYZ_WING),
    Finder(uniqueness.rectangles_type_1, Technique.UNIQUE_RECTANGLE_1, assumes_unique=True),
    Finder(
        uniqueness.rectangles_types_2_and_5,
        Technique.UNIQUE_RECTANGLE_2,
        Technique.UNIQUE_RECTANGLE_5,
        assumes_unique=True,
    ),
    Finder(uniqueness.rectangles_type_4, Technique.UNIQUE_RECTANGLE_4, assumes_unique=True),
    Finder(uniqueness.rectangles_type_3, Technique.UNIQUE_RECTANGLE_3, assumes_unique=True),
    Finder(wings.w_wings, Technique.W_WING),
    Finder(partial(naked_subsets, 4), Technique.NAKED_QUAD),
    Finder(partial(fish, 4), Technique.JELLYFISH),
    Finder(partial(hidden_subsets, 4), Technique.HIDDEN_QUAD),
    Finder(uniqueness.bug_plus_one, Technique.BUG_PLUS_ONE, assumes_unique=True),
)
GRADING = (*PATTERNS, Finder(chains, Technique.CHAIN))


def findings(
    finders: Iterable[Finder], candidates: Candidates, unique: bool
) -> Iterator[Deduction]:
    """Yield all that the finders find, in their order.

    `unique` says whether the puzzle is known to have exactly one solution.
    """
    for finder in finders:
        if unique or not finder.assumes_unique:
            for deduction in finder.find(candidates):
                yield replace(deduction, masks=candidates.masks)


def simplest(finders: Iterable[Finder], candidates: Candidates, unique: bool) -> Deduction | None:
    return next(findings(finders, candidates, unique), None)


def deductions(
    finders: Sequence[Finder], candidates: Candidates, unique: bool
) -> Iterator[Deduction]:
    """Yield the simplest deductions in turn, until the board is full or the techniques run out."""
    while 0 in candidates.board and (deduction := simplest(finders, candidates, unique)):
        yield deduction
        candidates = candidates.after(deduction)
