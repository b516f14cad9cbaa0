"""What a strategy is, and the one that each name stands for."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.puzzle.solver import COMPILED
from sudoku_gui.search import dancing_links
from sudoku_gui.search.classic import Classic
from sudoku_gui.search.general import General
from sudoku_gui.search.listing import Listing, parse_listing, read_listing
from sudoku_gui.search.protocol import Search
from sudoku_gui.search.recipe import (
    DANCING_LINKS,
    MY_PROGRAM,
    STRATEGY_NAMES,
    Pruning,
    Recipe,
    recipe_named,
)
from sudoku_gui.search.recipe_code import c_source, python_source
from sudoku_gui.search.unpruned import Unpruned


class FaultSite(NamedTuple):
    """Where a user's program first goes wrong."""

    step: int
    line: int | None
    # The cell at fault, and a second one that shows why.
    cell: int | None
    other: int | None
    # The program's `Recording`, which holds the rest of its review.
    recording: object
    # The line at which a call decided wrongly.
    cause_line: int | None = None


class Strategy(NamedTuple):
    # As the command line and saved files spell it.
    name: str
    machine: Callable[[Grid, bool], Search]
    # The algorithm in a few lines, as listing.py describes, or else the user's whole program.
    source: str
    recipe: Recipe | None = None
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
    # That of a program's `source`.
    language: str | None = None
    # False for a program whose review did not find it right, whatever it leaves on the board.
    is_right: bool = True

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
        """Whether a clash on its board is a fault, to be marked at once."""
        return self.recorded

    @property
    def prunes(self) -> bool:
        return not self.recipe or self.recipe.pruning is not Pruning.NONE

    @property
    def with_pruning(self) -> "Strategy | None":
        """The same search with clashes rejected, if this one does not prune."""
        if self.prunes or not self.recipe:
            return None
        return strategy_named(self.recipe.with_part(Pruning.CLASHES).name, self.all_solutions)

    @property
    def looks_ahead(self) -> bool:
        """Whether a placed digit takes candidates from its peers, which may end a branch."""
        return self.recipe is not None and self.recipe.looks_ahead

    @property
    def may_be_endless(self) -> bool:
        """Whether its end may be too far away to run to, so that its length is estimated."""
        return not self.recorded

    @property
    def listing(self) -> Listing:
        return parse_listing(self.source, self.all_solutions)

    @property
    def listing_in_c(self) -> Listing | None:
        return self.recipe and read_listing(c_source(self.recipe, self.all_solutions))

    @property
    def slice(self) -> int:
        """How many steps to take between chances to cancel."""
        return self.pace if COMPILED else max(self.pace // 256, 1)


def strategy_named(name: str, all_solutions: bool = False) -> Strategy:
    """Return the strategy of a name or a recipe. An unknown one raises KeyError."""
    recipe = recipe_named(name)
    strategy = _following(recipe) if recipe else STRATEGIES[name]
    return strategy._replace(all_solutions=all_solutions)


@cache
def _following(recipe: Recipe) -> Strategy:
    rejects = recipe.pruning is Pruning.CLASHES
    machine: Callable[[Grid, bool], Search]
    if recipe.pruning is Pruning.NONE:
        machine, pace = partial(Unpruned, recipe), 2**18
    elif rejects and recipe.is_fixed:
        machine, pace = partial(Classic, recipe), 2**21
    else:
        machine, pace = partial(General, recipe), 2**15 if rejects else 2**13
    knows = recipe.looks_ahead or not recipe.is_fixed
    return Strategy(recipe.name, machine, python_source(recipe), recipe, pace, rejects, knows)


_DANCING_LINKS = Strategy(
    DANCING_LINKS, dancing_links.DancingLinks, dancing_links.LISTING, has_matrix=True
)
# The named starting points.
STRATEGIES = {
    name: _following(recipe) if (recipe := recipe_named(name)) else _DANCING_LINKS
    for name in STRATEGY_NAMES
}
CLASSIC = _following(Recipe())
