"""What all strategies share: the stack, the counters, and going to and from frames.

A strategy is a deterministic machine with an explicit stack, so the same code takes one step or
a billion. Each level of the stack fills one constraint (see puzzle/constraints.py):

    choice[depth]    the constraint
    options[depth]   a mask of those among its nine options that fit
    tried[depth]     how many of the nine it has gone past, 0-9

Above `depth`, the last option gone past is on the board. Compiled by Cython, with machine.pxd.
"""

from array import array

import cython

from sudoku_gui.puzzle import constraints
from sudoku_gui.puzzle.geometry import UNITS, UNITS_OF
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.frame import Counters, Frame, Outcome, Stack
from sudoku_gui.search.profile import Profile
from sudoku_gui.search.step import Kind, Step

MOVE = cython.declare(cython.short[2916], constraints.MOVES)


@cython.cclass
class Machine:
    def __init__(self, puzzle: Grid, *, rejects: bool) -> None:
        self.puzzle, self.rejects = puzzle, rejects
        self.goal, self.clashing = puzzle.count(0), bool(puzzle.clashes())
        self.step = self.guesses = self.stuck = 0
        self.depth = self.deepest = self.low = self.high = self.kind = 0
        self.choice, self.options, self.tried = [0] * 82, [0] * 82, [0] * 82
        # At depth*9 + option: the step that took that option back.
        self.undone_at = [0] * 738
        self.heat = [0] * 81
        # The digits in each unit, and each cell's three units.
        self.used = [0] * 27
        self.row = [units[0] for units in UNITS_OF]
        self.column = [units[1] for units in UNITS_OF]
        self.box = [units[2] for units in UNITS_OF]
        if not self.clashing:
            for cell in puzzle.filled_cells():
                self._write(cell * 9 + puzzle[cell] - 1)
        if not self.clashing and self.goal:
            self._choose()

    def advance(self, steps: cython.longlong, floor: cython.int = 0) -> None:
        """Take `steps` steps, or fewer if the search ends or backs up to less than `floor` deep."""
        if not self.clashing:
            self.low = self.high = self.depth
            with cython.nogil:
                self._run(self.step + steps, floor)
            self.deepest = max(self.deepest, self.high)

    def survey(self, steps: cython.longlong, profile: Profile) -> None:
        """Advance, noting the depths in `profile`, and no further than it reaches."""
        lows: cython.p_uchar = profile.lows
        highs: cython.p_uchar = profile.highs
        start: cython.longlong = profile.start
        grain: cython.longlong = profile.grain
        last: cython.longlong = min(self.step + steps, profile.stop)
        with cython.nogil:
            while self.step < last and not self.clashing:
                first: cython.longlong = self.step + 1
                sample: cython.longlong = (self.step - start) // grain
                self._run(first, 0)
                if self.step < first:
                    break
                self.low = self.high = self.depth
                self._run(min(last, start + (sample + 1) * grain), 0)
                lows[sample] = min(lows[sample], self.low)
                highs[sample] = max(highs[sample], self.high)
                self.deepest = max(self.deepest, self.high)

    def outcome(self) -> Outcome:
        if self.clashing:
            return Outcome.EXHAUSTED
        if self.depth == self.goal:
            return Outcome.SOLVED
        left: cython.int = (511 if self.rejects else self.options[0]) >> self.tried[0]
        # At step 0 a level with no options has yet to say that it is stuck.
        return Outcome.RUNNING if self.depth or left or not self.step else Outcome.EXHAUSTED

    def board(self) -> Grid:
        digits = bytearray(self.puzzle)
        depth: cython.int
        for depth in range(self.depth):
            move: cython.int = self._move_at(depth)
            digits[move // 9] = move % 9 + 1
        return Grid(digits)

    def describe(self) -> Step | None:
        """The step just taken."""
        if not self.step:
            return None
        kind = Kind(self.kind)
        depth: cython.int = self.depth - 1 if kind is Kind.PLACE else self.depth
        constraint, options = self.choice[depth], int(self.options[depth]).bit_count()
        if kind is Kind.STUCK:
            return Step(kind, constraint, options)
        cell, digit = constraints.cell_and_digit(constraint, self.tried[depth] - 1)
        if kind is not Kind.REJECT:
            return Step(kind, constraint, options, cell, digit)
        board = self.board()
        holders = [peer for unit in UNITS_OF[cell] for peer in UNITS[unit] if board[peer] == digit]
        return Step(kind, constraint, options, cell, digit, holders[0])

    def frame(self) -> Frame:
        levels = 0 if self.clashing else min(self.depth + 1, self.goal)
        stack = Stack(
            array("h", self.choice)[:levels],
            array("h", self.options)[:levels],
            array("h", self.tried)[:levels],
            array("q", [self.undone_at[at] for at in self._dead_branches()]),
            self.rejects,
        )
        heat = array("q", self.heat)
        placed = sum(heat)
        undone = placed - self.depth
        rejected = self.step - placed - undone - self.stuck
        counters = Counters(
            placed, rejected, undone, self.stuck, self.guesses, self.depth, self.deepest
        )
        board, step, outcome = self.board(), self.describe(), self.outcome()
        return Frame(self.puzzle, board, self.step, step, outcome, counters, heat, stack)

    def restore(self, frame: Frame) -> None:
        """Become the machine that made `frame`, by leaving this path and walking down that one."""
        depth: cython.int
        for depth in reversed(range(self.depth)):
            self._erase(self._move_at(depth))
        stack, counters = frame.stack, frame.counters
        for depth in range(len(stack.choices)):
            self.choice[depth] = stack.choices[depth]
            self.options[depth] = stack.options[depth]
            self.tried[depth] = stack.tried[depth]
        self.depth, self.deepest = counters.depth, counters.deepest
        for depth in range(self.depth):
            self._write(self._move_at(depth))
        for at, step in zip(self._dead_branches(), stack.undone_at, strict=True):
            self.undone_at[at] = step
        self.step, self.kind = frame.number, frame.step.kind if frame.step else 0
        self.guesses, self.stuck, self.heat = counters.guesses, counters.stuck, list(frame.heat)

    def _dead_branches(self) -> list[int]:
        """The entries of `undone_at` that are current."""
        depth: cython.int
        option: cython.int
        entries = []
        for depth in range(min(self.depth + 1, self.goal)):
            for option in range(self.tried[depth] - (depth < self.depth)):
                if self.options[depth] >> option & 1:
                    entries.append(depth * 9 + option)
        return entries

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _run(self, last: cython.longlong, floor: cython.int) -> cython.void:
        """A strategy's loop: go on to step `last`, widening `low` and `high` to the depths met."""

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _choose(self) -> cython.void:
        """A strategy's choice: set `choice` and `options` at the present depth."""

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _write(self, move: cython.int) -> cython.void:
        self.used[self.row[move // 9]] |= 1 << move % 9
        self.used[self.column[move // 9]] |= 1 << move % 9
        self.used[self.box[move // 9]] |= 1 << move % 9

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _erase(self, move: cython.int) -> cython.void:
        self.used[self.box[move // 9]] &= ~(1 << move % 9)
        self.used[self.column[move // 9]] &= ~(1 << move % 9)
        self.used[self.row[move // 9]] &= ~(1 << move % 9)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _move_at(self, depth: cython.int) -> cython.int:
        return MOVE[self.choice[depth] * 9 + self.tried[depth] - 1]

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _fitting(self, cell: cython.int) -> cython.int:
        """The digits that no unit of the cell holds."""
        held: cython.int = self.used[self.row[cell]] | self.used[self.column[cell]]
        return 511 & ~(held | self.used[self.box[cell]])
