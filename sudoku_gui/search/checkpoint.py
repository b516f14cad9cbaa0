"""A machine's state as plain data, whose stack unfolds into the levels of a frame."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from sudoku_gui.puzzle.constraints import cell_and_digit
from sudoku_gui.search.frame import Branch, Counters, Fate, Level


@dataclass(frozen=True)
class PackedStack(Sequence[Level]):
    """The arrays of stack.py, cut to size. A level is unfolded when it is first asked for."""

    choices: Sequence[int]
    order: bytes
    options: Sequence[int]
    tried: Sequence[int]
    # The last step of each undone branch that hangs from the path, from the top down.
    undone_at: Sequence[int]
    depth: int
    # Whether an option that does not fit costs a step, or is never looked at.
    rejects: bool

    def __len__(self) -> int:
        return len(self.choices)

    def __getitem__(self, index: Any) -> Any:
        depths = range(len(self))[index]
        if isinstance(depths, range):
            return [self[depth] for depth in depths]
        if depths not in self._levels:
            self._levels[depths] = self._unfold(depths)
        return self._levels[depths]

    @cached_property
    def _levels(self) -> dict[int, Level]:
        return {}

    @cached_property
    def _entries(self) -> list[tuple[int, int]]:
        """For each level, the step that led to it and the place of its first `undone_at`."""
        step = index = 0
        entries = [(step, index)]
        for options, tried in zip(self.options, self.tried[: self.depth], strict=False):
            undone = options & ((1 << (tried - 1)) - 1)
            index += undone.bit_count()
            step = self.undone_at[index - 1] if undone else step
            # After the last undo come any rejects, and the place.
            step += tried - undone.bit_length() if self.rejects else 1
            entries.append((step, index))
        return entries

    def _unfold(self, depth: int) -> Level:
        constraint, (step, index) = self.choices[depth], self._entries[depth]
        undone_at = iter(self.undone_at[index:])
        branches = []
        for rank, fate in self._fates(depth):
            cell, digit = cell_and_digit(constraint, self.order[depth * 9 + rank])
            if fate is Fate.UNTRIED:
                branches.append(Branch(cell, digit, fate))
            elif fate is Fate.UNDONE:
                undo = next(undone_at)
                branches.append(Branch(cell, digit, fate, step + 1, undo - step))
                step = undo
            else:
                step += 1
                branches.append(Branch(cell, digit, fate, step))
        return Level(constraint, branches, self.options[depth].bit_count() > 1)

    def _fates(self, depth: int) -> list[tuple[int, Fate]]:
        """List the places in `order` that a level looks at, with what has become of each."""
        fitting, tried = self.options[depth], self.tried[depth]
        fates = [Fate.UNDONE if fitting >> rank & 1 else Fate.REJECTED for rank in range(tried)]
        if depth < self.depth:
            fates[-1] = Fate.TAKEN
        fates += [Fate.UNTRIED] * (9 - tried)
        return [pair for pair in enumerate(fates) if self.rejects or fitting >> pair[0] & 1]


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
