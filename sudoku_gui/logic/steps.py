"""Every technique that the hints know, simplest first, and the steps that they offer."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice

from sudoku_gui.logic.candidates import Candidates
from sudoku_gui.logic.deduction import Candidate, Deduction, Technique
from sudoku_gui.logic.finders import PATTERNS, Finder, findings
from sudoku_gui.logic.techniques.almost_locked import als_xy_wings, als_xz
from sudoku_gui.logic.techniques.chains import chains_and_loops
from sudoku_gui.logic.techniques.fish import finned_fish
from sudoku_gui.logic.techniques.forcing_chains import forcing_chains
from sudoku_gui.logic.techniques.forcing_nets import forcing_nets
from sudoku_gui.logic.techniques.grouped import grouped_chains_and_loops
from sudoku_gui.logic.techniques.sue_de_coq import sue_de_coq
from sudoku_gui.logic.techniques.uniqueness import hidden_rectangles, rectangles_type_6

_PATTERNS = (
    *PATTERNS,
    Finder(partial(finned_fish, 2), Technique.FINNED_X_WING, Technique.SASHIMI_X_WING),
    Finder(rectangles_type_6, Technique.UNIQUE_RECTANGLE_6, assumes_unique=True),
    Finder(hidden_rectangles, Technique.HIDDEN_RECTANGLE, assumes_unique=True),
    Finder(partial(finned_fish, 3), Technique.FINNED_SWORDFISH, Technique.SASHIMI_SWORDFISH),
    Finder(partial(finned_fish, 4), Technique.FINNED_JELLYFISH, Technique.SASHIMI_JELLYFISH),
)
# These can find a step for most of a board's false candidates.
_SEARCHES = (
    Finder(chains_and_loops, Technique.CHAIN, Technique.LOOP),
    Finder(sue_de_coq, Technique.SUE_DE_COQ),
    Finder(grouped_chains_and_loops, Technique.GROUPED_CHAIN, Technique.GROUPED_LOOP),
    Finder(als_xz, Technique.ALS_XZ),
    Finder(als_xy_wings, Technique.ALS_XY_WING),
)
_LAST_RESORTS = (
    Finder(forcing_chains, Technique.FORCING_CHAIN),
    Finder(forcing_nets, Technique.FORCING_NET),
)
FINDERS = (*_PATTERNS, *_SEARCHES, *_LAST_RESORTS)
SINGLES, ELIMINATING = FINDERS[:3], FINDERS[3:]

_MOST_OF_A_SEARCH = 8


def finder_of(technique: Technique) -> Finder:
    return next(finder for finder in FINDERS if technique in (finder.technique, finder.variant))


def is_pattern(technique: Technique) -> bool:
    """Tell whether a technique is a fixed pattern, which is quick to find, and no search."""
    return finder_of(technique) in _PATTERNS


def every_step(candidates: Candidates, unique: bool) -> list[Deduction]:
    """List every step of every technique, once for each outcome of that technique."""
    steps: dict[tuple[Technique, frozenset[Candidate]], Deduction] = {}
    for found in findings(FINDERS, candidates, unique):
        steps.setdefault((found.technique, _outcome(found)), found)
    return list(steps.values())


def distinct_steps(candidates: Candidates, unique: bool) -> Iterator[Deduction]:
    """Yield the steps that a person would choose among, simplest first.

    A step is left out if a simpler one does all that it does. Each search gives only its shortest
    few, and a last resort is tried only if there is no other step.
    """
    outcomes: list[frozenset[Candidate]] = []

    def distinct(finders: Iterable[Finder]) -> Iterator[Deduction]:
        for found in findings(finders, candidates, unique):
            if not any(map(_outcome(found).issubset, outcomes)):
                outcomes.append(_outcome(found))
                yield found

    yield from distinct(_PATTERNS)
    for finder in (*_SEARCHES, *_LAST_RESORTS):
        if finder in _SEARCHES or not outcomes:
            yield from islice(distinct([finder]), _MOST_OF_A_SEARCH)


def _outcome(deduction: Deduction) -> frozenset[Candidate]:
    return frozenset([deduction.place] if deduction.place else deduction.eliminate)
