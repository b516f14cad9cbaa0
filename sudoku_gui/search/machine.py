"""A search that can stop after any step, and be put back to any step.

It counts the moves of stack.py as steps, and keeps what the views show of them. A strategy
supplies `_choose`. Compiled by Cython, with machine.pxd.
"""

from array import array
from collections.abc import Sequence

import cython

from sudoku_gui.puzzle.constraints import cell_and_digit
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.checkpoint import Checkpoint, PackedStack
from sudoku_gui.search.depths import Depths
from sudoku_gui.search.frame import Frame, Kind, Outcome, Step
from sudoku_gui.search.sizes import zeros

if cython.compiled:
    from cython.cimports.sudoku_gui.search.sizes import CELLS, DIGITS, LEVELS
    from cython.cimports.sudoku_gui.search.stack import Stack
else:
    from sudoku_gui.search.sizes import CELLS, DIGITS, LEVELS
    from sudoku_gui.search.stack import Stack

PLACE = cython.declare(cython.int, Kind.PLACE)
REJECT = cython.declare(cython.int, Kind.REJECT)
STUCK = cython.declare(cython.int, Kind.STUCK)
UNDO = cython.declare(cython.int, Kind.UNDO)
FOUND = cython.declare(cython.int, Kind.FOUND)


class Machine(Stack):
    """The base of every strategy. It meets `protocol.Search`."""

    def __init__(
        self, puzzle: Grid, all_solutions: bool, digits: Sequence[int], rejects: bool
    ) -> None:
        """With `rejects`, an option that does not fit takes a step. Without, it is passed over."""
        Stack.__init__(self, puzzle, digits)
        self.all_solutions = all_solutions
        self.rejects = rejects
        # The number and the kind of the latest step.
        self.step = self.kind = 0
        self.stuck = self.found = self.guesses = self.dead_ends = 0
        # The depths of the current stretch of steps (see depths.py). `low` is the least since the
        # latest solution.
        self.lowest = self.low = self.high = self.before_solution = 0
        self.has_solution = False
        self.deepest = 0
        # How many digits have been written in each cell.
        self.heat = zeros(CELLS)
        # In the places of `order`: the step that took each option back.
        self.undone_at = zeros(LEVELS * DIGITS)

    # Going forward.

    def advance(self, steps: cython.longlong, times: cython.int = 1) -> list[Depths]:
        """Take `steps` steps, so many times or until the search ends. Return each time's depths."""
        summaries = bytearray(times * 4)
        summary: cython.p_uchar = summaries
        done: cython.int = 0
        with cython.nogil:
            while done < times and self._stretch(self.step + steps):
                summary[done * 4] = self.lowest
                summary[done * 4 + 1] = self.high
                summary[done * 4 + 2] = self.before_solution
                summary[done * 4 + 3] = self.low if self.has_solution else 0
                done += 1
        return [Depths(*summaries[at : at + 4]) for at in range(0, done * 4, 4)]

    def _stretch(self, last: cython.longlong) -> cython.bint:
        """Go to step `last`, noting the depths on the way. Tell whether it moved at all."""
        # The first step goes alone, since the depth before it does not count.
        if not self._go_on(min(self.step + 1, last)):
            return False
        self.lowest = self.low = self.high = self.depth
        self.before_solution = 0
        self.has_solution = False
        # Each round ends on a solution, or on the last step.
        while True:
            self.lowest = min(self.lowest, self.low)
            self.deepest = max(self.deepest, self.high)
            if self.depth == self.goal:
                self.before_solution = max(self.before_solution, self.lowest)
                self.has_solution = True
                self.low = self.depth
            if not self._go_on(last):
                return True

    def _go_on(self, last: cython.longlong) -> cython.bint:
        """Go towards step `last`, no further than a solution. Tell whether it moved at all."""
        start: cython.longlong = self.step
        if self.clashing or start >= last:
            return False
        if self.depth < self.goal:
            self._run(last)
        elif self.all_solutions and self.kind != FOUND:
            self.step += 1
            self.kind = FOUND
            self.found += 1
        elif self.all_solutions and self.depth > 0:
            self._undo()
        return self.step > start

    def _run(self, last: cython.longlong) -> cython.void:
        """Take steps until step `last`, a solution, or the end of the search."""
        while self.step < last and self.depth < self.goal:
            options: cython.int = self.options[self.depth]
            tried: cython.int = self.tried[self.depth]
            if self.rejects and tried < DIGITS and not options >> tried & 1:
                self.tried[self.depth] += 1
                self.step += 1
                self.kind = REJECT
            elif options >> tried:
                while not options >> tried & 1:
                    tried += 1
                self.tried[self.depth] = tried + 1
                self._place()
            elif not (options or self.rejects or self.kind == STUCK):
                self.step += 1
                self.kind = STUCK
                self.stuck += 1
            elif self.depth > 0:
                self._undo()
            else:
                break

    # Two of the steps, as a mirrored pair.

    def _place(self) -> cython.void:
        """Place the option last gone past, and go down a level."""
        self.step += 1
        self.kind = PLACE
        options: cython.int = self.options[self.depth]
        self.guesses += options & (options - 1) != 0
        self.heat[self._move_at(self.depth) // DIGITS] += 1
        self._descend()
        self.high = max(self.high, self.depth)

    def _undo(self) -> cython.void:
        """Go up a level, and take its digit back."""
        self.step += 1
        self.kind = UNDO
        self.dead_ends += self.depth < self.goal and not self.options[self.depth]
        self._ascend()
        self.undone_at[self.depth * DIGITS + self.tried[self.depth] - 1] = self.step
        self.low = min(self.low, self.depth)

    # The state, as others see it.

    @property
    def returning(self) -> bool:
        """Whether the deepest level has nothing left to try, and has said so."""
        if self.depth == self.goal:
            return self.kind == FOUND
        if self.rejects:
            return self.tried[self.depth] == DIGITS
        if self.options[self.depth]:
            return not self.options[self.depth] >> self.tried[self.depth]
        return self.kind == STUCK

    @property
    def outcome(self) -> Outcome:
        if self.clashing or (self.depth == 0 and self.returning):
            return Outcome.EXHAUSTED
        if self.depth == self.goal and not self.all_solutions:
            return Outcome.SOLVED
        return Outcome.RUNNING

    @property
    def finished(self) -> bool:
        return self.outcome is not Outcome.RUNNING

    def latest_step(self) -> Step | None:
        if not self.step:
            return None
        kind = Kind(self.kind)
        if kind is Kind.FOUND:
            return Step(kind)
        depth = self.depth - 1 if kind is Kind.PLACE else self.depth
        constraint = self.choice[depth]
        options = int(self.options[depth]).bit_count()
        if kind is Kind.STUCK and depth < self.puzzle.count(0):
            return Step(kind, constraint)
        if kind is Kind.STUCK:
            cell, digit = constraint, self.board()[constraint]
        else:
            option = self.order[depth * DIGITS + self.tried[depth] - 1]
            cell, digit = cell_and_digit(constraint, option)
        if kind in (Kind.PLACE, Kind.UNDO):
            return Step(kind, constraint, options, cell, digit)
        clash = self.board().holder(cell, digit)
        assert clash is not None
        return Step(kind, constraint, options, cell, digit, clash)

    def frame(self) -> Frame:
        state = self.checkpoint()
        dead_end = self.returning and self.depth < self.goal and not self.options[self.depth]
        return Frame(
            puzzle=self.puzzle,
            board=self.board(),
            number=self.step,
            step=self.latest_step(),
            outcome=self.outcome,
            counters=state.counters(self.outcome is Outcome.SOLVED, dead_end),
            heat=state.heat,
            stack=state.stack,
            returning=self.returning,
            dead_end=dead_end,
        )

    def checkpoint(self) -> Checkpoint:
        levels = 0 if self.clashing else min(self.depth + 1, self.goal)
        stack = PackedStack(
            array("h", self.choice)[:levels],
            bytes(self.order[: levels * DIGITS]),
            array("h", self.options)[:levels],
            array("h", self.tried)[:levels],
            array("q", [self.undone_at[at] for at in self._undone_branches()]),
            self.depth,
            self.rejects,
        )
        counts = self.stuck, self.found, self.guesses, self.dead_ends, self.deepest
        return Checkpoint(self.step, self.kind, stack, array("q", self.heat), *counts)

    def restore(self, checkpoint: Checkpoint) -> None:
        """Leave the current path, and walk down that of the checkpoint."""
        while self.depth > 0:
            self._ascend()
        stack = checkpoint.stack
        for at, option in enumerate(stack.order):
            self.order[at] = option
        for depth in range(len(stack)):
            self.choice[depth] = stack.choices[depth]
            self.options[depth] = stack.options[depth]
            self.tried[depth] = stack.tried[depth]
        self.depth = stack.depth
        for depth in range(self.depth):
            self._write(self._move_at(depth))
        for at, step in zip(self._undone_branches(), stack.undone_at, strict=True):
            self.undone_at[at] = step
        self.step = checkpoint.step
        self.kind = checkpoint.kind
        self.heat = list(checkpoint.heat)
        self.stuck = checkpoint.stuck
        self.found = checkpoint.found
        self.guesses = checkpoint.guesses
        self.dead_ends = checkpoint.dead_ends
        self.deepest = checkpoint.deepest

    def _undone_branches(self) -> list[int]:
        """List the entries of `undone_at` that belong to the current path."""
        depth: cython.int
        option: cython.int
        entries = []
        for depth in range(min(self.depth + 1, self.goal)):
            for option in range(self.tried[depth] - (depth < self.depth)):
                if self.options[depth] >> option & 1:
                    entries.append(depth * DIGITS + option)
        return entries
