"""A machine's state as plain data."""

from collections.abc import Sequence
from typing import NamedTuple

from sudoku_gui.search.frame import Counters
from sudoku_gui.search.packed_stack import PackedStack


class Checkpoint(NamedTuple):
    """The fields of `Machine` that change as it runs."""

    step: int
    kind: int
    stack: PackedStack
    heat: Sequence[int]
    stuck: int
    found: int
    guesses: int
    dead_ends: int
    deepest: int

    def counters(self, solved: bool, dead_end: bool) -> Counters:
        """Derive the counts that the machine's loop does not spend time on."""
        placed = sum(self.heat)
        undone = placed - self.stack.depth
        return Counters(
            placed=placed,
            rejected=self.step - placed - undone - self.stuck - self.found,
            undone=undone,
            stuck=self.stuck,
            solutions=self.found + solved,
            guesses=self.guesses,
            # The machine counts a dead end as it leaves it.
            dead_ends=self.dead_ends + dead_end,
            depth=self.stack.depth,
            deepest=self.deepest,
        )
