"""Who races in Compare, and how a moment of a race is stored. A race goes by digits placed."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto

from sudoku_gui.search.frame import Frame
from sudoku_gui.search.recipe import (
    STRATEGY_NAMES,
    CellOrder,
    DigitOrder,
    Pruning,
    Recipe,
    RecipePart,
    recipe_named,
    strategy_name,
)
from sudoku_gui.search.timeline import END

FEWEST_RACERS, MOST_RACERS = 2, 4


class ReadyRace(Enum):
    PRUNING = auto()
    CELLS = auto()
    DIGITS = auto()
    NAMED = auto()


def _varied(parts: Iterable[RecipePart]) -> list[str]:
    return [Recipe().with_part(part).name for part in parts]


# The first three change one of classic's choices, so that nothing else can explain the result.
READY_RACES = {
    ReadyRace.PRUNING: _varied(Pruning),
    ReadyRace.CELLS: _varied(order for order in CellOrder if order is not CellOrder.MOST),
    ReadyRace.DIGITS: _varied(DigitOrder),
    ReadyRace.NAMED: list(STRATEGY_NAMES),
}


def stored_racers(racers: Iterable[str]) -> list[str]:
    """Spell racers for the settings. Recipes are written out, which says that the order counts."""
    return [str(recipe_named(name) or name) for name in racers]


def racers_stored_as(texts: Sequence[str]) -> list[str]:
    """Read the racers of the settings, less any that is unknown or repeated."""
    if set(texts) <= set(STRATEGY_NAMES):
        return [name for name in STRATEGY_NAMES if name in texts]
    return list(dict.fromkeys(filter(None, map(strategy_name, texts))))


def stored_step(frames: Sequence[Frame], placed: int) -> int:
    """Return the step that stands for a moment: that of the racer that has taken most.

    While others go on, a racer that has ended counts a step for its end and one for each further
    digit, or else all the moments until another passed it would have one number.
    """
    if all(frame.finished for frame in frames):
        return max(frame.number for frame in frames)
    return max(it.number + it.finished * (1 + placed - it.counters.placed) for it in frames)


def placed_by_step(frames: Sequence[Frame], step: int) -> int:
    """Return the moment that a stored step stands for, given each racer's frame at that step."""
    if all(frame.finished for frame in frames) and step == stored_step(frames, END):
        return END
    return min(frame.counters.placed + max(step - frame.number - 1, 0) for frame in frames)
