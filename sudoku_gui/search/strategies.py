"""The one list of strategies."""

from collections.abc import Callable
from typing import NamedTuple

from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.puzzle.solver import COMPILED
from sudoku_gui.search import classic, dancing_links, fewest_candidates, propagation
from sudoku_gui.search.machine import Machine


class Strategy(NamedTuple):
    # As the command line and saved files spell it.
    name: str
    start: Callable[[Grid], Machine]
    # The algorithm in a few lines. A comment names the step or outcome at which its line is lit.
    listing: str
    # About this many steps take a few milliseconds when compiled.
    pace: int = 2**13
    # Whether the search goes on past a solution.
    all_solutions: bool = False

    @property
    def slice(self) -> int:
        """How many steps to take between chances to cancel."""
        return self.pace if COMPILED else max(self.pace // 256, 1)


STRATEGIES = {
    strategy.name: strategy
    for strategy in (
        Strategy("classic", classic.Classic, classic.LISTING, pace=2**21),
        Strategy(
            "fewest-candidates", fewest_candidates.FewestCandidates, fewest_candidates.LISTING
        ),
        Strategy("propagation", propagation.Propagation, propagation.LISTING),
        Strategy("dancing-links", dancing_links.DancingLinks, dancing_links.LISTING),
    )
}
CLASSIC = STRATEGIES["classic"]
