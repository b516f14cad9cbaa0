"""The one list of strategies."""

from collections.abc import Callable
from typing import NamedTuple

from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.puzzle.solver import COMPILED
from sudoku_gui.search import classic, dancing_links, fewest_candidates, propagation
from sudoku_gui.search.listing import Listing, parse_listing
from sudoku_gui.search.protocol import Search

# The name of the strategy that replays a recording of the user's program. It is never saved.
MY_PROGRAM = "my-program"


class FaultSite(NamedTuple):
    """Where a user's program first goes wrong."""

    step: int
    line: int | None
    # The cell at fault, and a second one that shows why.
    cell: int | None
    other: int | None
    # The program's `Recording`, which holds the rest of its review.
    recording: object


class Strategy(NamedTuple):
    # As the command line and saved files spell it.
    name: str
    machine: Callable[[Grid, bool], Search]
    # The algorithm in a few lines, as listing.py describes, or else the user's whole program.
    source: str
    # About this many steps take a few milliseconds when compiled.
    pace: int = 2**13
    # Whether it tries digits that do not fit, at a step each.
    rejects_digits: bool = False
    # Whether it knows every cell's candidates, and so can tell a guess from a forced digit.
    shows_candidates: bool = True
    # Whether it works on an exact-cover matrix, which Watch then shows.
    has_matrix: bool = False
    # Whether the search goes on past a solution.
    all_solutions: bool = False
    fault: FaultSite | None = None
    # The line at which a program was stopped. It is blamed if there is no fault.
    stopped_at: int | None = None

    def start(self, puzzle: Grid) -> Search:
        return self.machine(puzzle, self.all_solutions)

    @property
    def recorded(self) -> bool:
        """Whether it replays the user's program. A view asks for one of the traits instead."""
        return self.name == MY_PROGRAM

    @property
    def has_listing(self) -> bool:
        """Whether `source` is a listing, from which the calls and lines of each step follow."""
        return not self.recorded

    @property
    def may_clash(self) -> bool:
        """Whether it may leave digits on the board that clash."""
        return self.recorded

    @property
    def may_be_endless(self) -> bool:
        """Whether its end may be too far away to run to, so that its length is estimated."""
        return not self.recorded

    @property
    def listing(self) -> Listing:
        return parse_listing(self.source, self.all_solutions)

    @property
    def slice(self) -> int:
        """How many steps to take between chances to cancel."""
        return self.pace if COMPILED else max(self.pace // 256, 1)


CLASSIC = Strategy(
    "classic", classic.Classic, classic.LISTING, 2**21, rejects_digits=True, shows_candidates=False
)
STRATEGIES = {
    strategy.name: strategy
    for strategy in (
        CLASSIC,
        Strategy(
            "fewest-candidates", fewest_candidates.FewestCandidates, fewest_candidates.LISTING
        ),
        Strategy("propagation", propagation.Propagation, propagation.LISTING),
        Strategy(
            "dancing-links", dancing_links.DancingLinks, dancing_links.LISTING, has_matrix=True
        ),
    )
}


def strategy_named(name: str, all_solutions: bool) -> Strategy:
    return STRATEGIES[name]._replace(all_solutions=all_solutions)
