"""A strategy as three choices, written `CELLS/DIGITS/PRUNING`, and the names of all strategies.

It loads no engine, so the launch can use it.
"""

from enum import StrEnum
from itertools import product
from typing import NamedTuple

from sudoku_gui.puzzle.geometry import BOXES, COLUMNS, DIGITS, ROWS, UNITS
from sudoku_gui.puzzle.grid import Grid


class CellOrder(StrEnum):
    ROWS = "rows"
    COLUMNS = "columns"
    BOXES = "boxes"
    # The cell with the fewest or most candidates. A tie goes to the first in reading order.
    FEWEST = "fewest"
    MOST = "most"


class DigitOrder(StrEnum):
    UP = "up"
    DOWN = "down"
    # First the digit that takes a candidate from the fewest peers. A tie goes to the lower.
    LEAST_CONSTRAINING = "least-constraining"


class Pruning(StrEnum):
    # Fill the whole board, and only then check it.
    NONE = "none"
    # Reject a digit that clashes.
    CLASHES = "clashes"
    # Stop as soon as a cell has no candidate.
    FORWARD = "forward"
    # Also stop when a digit has no place, and place forced digits first.
    SINGLES = "singles"


RecipePart = CellOrder | DigitOrder | Pruning
# The choices for each of a recipe's parts.
RECIPE_PARTS: tuple[list[RecipePart], ...] = [*CellOrder], [*DigitOrder], [*Pruning]

_UNITS_IN_ORDER = {CellOrder.ROWS: ROWS, CellOrder.COLUMNS: COLUMNS, CellOrder.BOXES: BOXES}


class Recipe(NamedTuple):
    cells: CellOrder = CellOrder.ROWS
    digits: DigitOrder = DigitOrder.UP
    pruning: Pruning = Pruning.CLASHES

    def __str__(self) -> str:
        return "/".join(self)

    @property
    def parts(self) -> tuple[RecipePart, ...]:
        return self.cells, self.digits, self.pruning

    @property
    def name(self) -> str:
        """The strategy's name: its own if it has one, and otherwise the three choices."""
        return next((name for name, recipe in _NAMED.items() if recipe == self), str(self))

    @property
    def has_fixed_cells(self) -> bool:
        return self.cells in _UNITS_IN_ORDER

    @property
    def is_fixed(self) -> bool:
        """Whether neither of its orders depends on the candidates."""
        return self.has_fixed_cells and self.digits is not DigitOrder.LEAST_CONSTRAINING

    @property
    def looks_ahead(self) -> bool:
        """Whether it keeps every cell's candidates, and stops when one has none."""
        return self.pruning in (Pruning.FORWARD, Pruning.SINGLES)

    def blanks_of(self, puzzle: Grid) -> list[int]:
        """List the empty cells in the order of filling, or else in reading order."""
        units = _UNITS_IN_ORDER.get(self.cells, ROWS)
        return [cell for unit in units for cell in UNITS[unit] if not puzzle[cell]]

    @property
    def digit_list(self) -> list[int]:
        """The digits in the order of trying, or else from 1 up."""
        return sorted(DIGITS, reverse=self.digits is DigitOrder.DOWN)

    def with_part(self, part: RecipePart) -> "Recipe":
        """Change one choice.

        A board that may clash has no candidates to go by. So to stop pruning also fixes the
        orders, and to choose an order that needs candidates also starts pruning.
        """
        cells, digits, pruning = (part if type(old) is type(part) else old for old in self)
        changed = Recipe(CellOrder(cells), DigitOrder(digits), Pruning(pruning))
        if changed in RECIPES:
            return changed
        if part is not Pruning.NONE:
            return changed._replace(pruning=Pruning.CLASHES)
        return Recipe(
            self.cells if self.has_fixed_cells else CellOrder.ROWS,
            DigitOrder.DOWN if self.digits is DigitOrder.DOWN else DigitOrder.UP,
            Pruning.NONE,
        )


RECIPES = [
    recipe
    for recipe in map(Recipe._make, product(CellOrder, DigitOrder, Pruning))
    if recipe.is_fixed or recipe.pruning is not Pruning.NONE
]

_NAMED = {
    "classic": Recipe(),
    "fewest-candidates": Recipe(CellOrder.FEWEST, pruning=Pruning.FORWARD),
    "propagation": Recipe(CellOrder.FEWEST, pruning=Pruning.SINGLES),
}
_BY_NAME = _NAMED | {str(recipe): recipe for recipe in RECIPES}

DANCING_LINKS = "dancing-links"
# The strategy that replays a recording of the user's program. It is never saved.
MY_PROGRAM = "my-program"
# The starting points, as the command line and saved files spell them. The first is the default.
STRATEGY_NAMES = (*_NAMED, DANCING_LINKS)


def recipe_named(name: str) -> Recipe | None:
    return _BY_NAME.get(name)


def strategy_name(text: str) -> str | None:
    """Return the one name of the strategy that a text spells, or None if there is no such."""
    if recipe := recipe_named(text):
        return recipe.name
    return text if text == DANCING_LINKS else None
