"""Recorded steps as a search that the timeline can drive."""

from array import array
from collections.abc import Sequence
from copy import copy
from operator import itemgetter
from typing import Self

from sudoku_gui.formats.cancellation import in_slices
from sudoku_gui.programs.steps import CLASH, FOUND, PLACE, REJECT, STUCK, UNDO, Steps, clashing_peer
from sudoku_gui.programs.writes import CELL_SHIFT, unpack
from sudoku_gui.puzzle.geometry import CELLS, PEERS
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.depths import Depths
from sudoku_gui.search.frame import Branch, Counters, Fate, Frame, Kind, Level, Outcome, Step

# How many steps a `Timeline` should take between chances to cancel.
SLICE = 2**15
_STEPS_PER_SNAPSHOT = 2**10
# A program that goes round in circles tries any number of options on one level.
_MOST_BRANCHES = 9
_PEER_DIGITS = [itemgetter(*peers) for peers in PEERS]

# The options that one level is done with, each as its first step and its last.
_Tried = tuple[tuple[int, int], ...]


def _options(board: Sequence[int], cell: int) -> int:
    """Count the digits that no peer holds."""
    return 10 - len({0, *_PEER_DIGITS[cell](board)})


class ReplayState:
    """The board, the path and the counts after some steps."""

    def __init__(self, puzzle: Grid) -> None:
        self.step = 0
        self.board = bytearray(puzzle)
        self.heat = array("I", [0] * len(CELLS))
        # Whether several digits fitted in a cell when it was last filled.
        self.guessed = bytearray(len(CELLS))
        # The cell of each placed digit, and the step that placed it.
        self.cells: list[int] = []
        self.placed_at: list[int] = []
        # One more than the path, for the level being filled.
        self.tried: list[_Tried] = [()]
        self.counts = [0] * (CLASH + 1)
        self.guesses = self.deepest = 0

    @property
    def placed(self) -> int:
        return self.counts[PLACE] + self.counts[CLASH]

    def copy(self) -> Self:
        twin = copy(self)
        vars(twin).update({name: copy(value) for name, value in vars(self).items()})
        return twin

    def take(self, word: int) -> None:
        kind, cell, digit = unpack(word)
        self.step = step = self.step + 1
        self.counts[kind] += 1
        if kind == UNDO:
            self.board[cell] = 0
            self._leave(cell)
        elif kind == REJECT:
            self.tried[-1] = (*self.tried[-1][1 - _MOST_BRANCHES :], (step, step))
        elif kind in (PLACE, CLASH):
            is_guess = _options(self.board, cell) > 1
            self.guessed[cell] = is_guess
            self.guesses += is_guess
            self.board[cell] = digit
            self.heat[cell] += 1
            self.cells.append(cell)
            self.placed_at.append(step)
            self.tried.append(())
            if len(self.cells) > self.deepest:
                self.deepest += 1

    def _leave(self, cell: int) -> None:
        """Go back to a cell's level. Later digits may stay on the board, but not on the path."""
        cells = self.cells
        if cell in cells:
            depth = cells.index(cell)
            branch = self.placed_at[depth], self.step
            del cells[depth:], self.placed_at[depth:], self.tried[depth + 1 :]
            self.tried[-1] = (*self.tried[-1][1 - _MOST_BRANCHES :], branch)


class StepIndex:
    """What lets any step be reached at once: each step's depth, and a state now and then."""

    def __init__(self, steps: Steps, outcome: Outcome) -> None:
        self.steps, self.outcome = steps, outcome
        self.depths = bytearray(1)
        # Whether the board is solved after each step, and whether that step is a dead end.
        self.solved, self.dead_ends = bytearray(len(steps) + 1), bytearray(len(steps) + 1)
        self.solved[-1] = steps.ends_solved
        state = ReplayState(steps.puzzle)
        self._snapshots = [state.copy()]
        childless = False
        for word in in_slices(steps.words):
            kind = unpack(word)[0]
            if kind == FOUND:
                self.solved[state.step] = self.solved[state.step + 1] = True
            elif kind == UNDO and childless:
                self.dead_ends[state.step] = True
            if kind not in (REJECT, STUCK):
                childless = kind in (PLACE, CLASH)
            state.take(word)
            self.depths.append(len(state.cells))
            if not state.step % _STEPS_PER_SNAPSHOT:
                self._snapshots.append(state.copy())

    def state_at(self, step: int, near: ReplayState | None = None) -> ReplayState:
        """Return the state after a step. `near` is moved there, if that is the shorter way."""
        snapshot = self._snapshots[step // _STEPS_PER_SNAPSHOT]
        state = near if near and snapshot.step <= near.step <= step else snapshot.copy()
        for word in self.steps.words[state.step : step]:
            state.take(word)
        return state


class Replay:
    """A `Search` over recorded steps. To advance only counts; a frame is built when asked for."""

    def __init__(self, index: StepIndex) -> None:
        self._index, self._words = index, index.steps.words
        self._state: ReplayState | None = None
        self.step = 0

    @property
    def finished(self) -> bool:
        return self.step == len(self._words)

    def advance(self, steps: int, times: int = 1) -> list[Depths]:
        stretches: list[Depths] = []
        while steps and len(stretches) < times and not self.finished:
            start = self.step + 1
            self.step = min(self.step + steps, len(self._words))
            stretches.append(self._depths(start, self.step + 1))
        return stretches

    def checkpoint(self) -> int:
        return self.step

    def restore(self, checkpoint: int) -> None:
        self.step = checkpoint

    def frame(self) -> Frame:
        index, state = self._index, self._current_state()
        stack = [self._level(state, depth) for depth in range(len(state.cells))]
        if 0 in state.board:
            stack.append(self._open_level(state))
        following = unpack(self._words[self.step])[0] if not self.finished else None
        return Frame(
            puzzle=index.steps.puzzle,
            board=Grid(state.board),
            number=self.step,
            step=self.latest_step(),
            line=index.steps.line_of(self.step),
            outcome=index.outcome if self.finished else Outcome.RUNNING,
            counters=self._counters(state),
            heat=state.heat[:],
            stack=stack,
            returning=following == UNDO and bool(state.cells),
            # Only where the program showed which cell it found nothing for.
            dead_end=bool(index.dead_ends[self.step]) and self._names_next_cell(state),
        )

    def _current_state(self) -> ReplayState:
        self._state = self._index.state_at(self.step, self._state)
        return self._state

    def _depths(self, start: int, stop: int) -> Depths:
        depths, solved = self._index.depths, self._index.solved
        present = set(depths[start:stop])
        first, last = solved.find(1, start, stop), solved.rfind(1, start, stop)
        if first < 0:
            return Depths(min(present), max(present))
        around = min(depths[start : first + 1]), min(depths[last:stop])
        return Depths(min(present), max(present), *around)

    def _counters(self, state: ReplayState) -> Counters:
        counts = state.counts
        return Counters(
            placed=state.placed,
            rejected=counts[REJECT],
            undone=counts[UNDO],
            stuck=counts[STUCK],
            solutions=counts[FOUND] + (self.finished and self._index.steps.ends_solved),
            guesses=state.guesses,
            dead_ends=self._index.dead_ends.count(1, 0, self.step + 1),
            depth=len(state.cells),
            deepest=state.deepest,
        )

    def latest_step(self) -> Step | None:
        if not self.step:
            return None
        kind, cell, digit = unpack(self._words[self.step - 1])
        if kind == FOUND:
            return Step(Kind.FOUND)
        if kind == STUCK:
            return Step(Kind.STUCK, cell << CELL_SHIFT | digit)
        board = self._current_state().board
        clash = clashing_peer(board, cell, digit) if kind in (REJECT, CLASH) else -1
        return Step(
            Kind(PLACE if kind == CLASH else kind), cell, _options(board, cell), cell, digit, clash
        )

    def _level(self, state: ReplayState, depth: int) -> Level:
        cell = state.cells[depth]
        taken = Branch(cell, state.board[cell], Fate.TAKEN, state.placed_at[depth])
        branches = [self._branch(*steps) for steps in state.tried[depth][1 - _MOST_BRANCHES :]]
        return Level(cell, [*branches, taken], bool(state.guessed[cell]))

    def _open_level(self, state: ReplayState) -> Level:
        """Describe the level being filled. Until it tries a digit, its cell is a likely one."""
        branches = [self._branch(*steps) for steps in state.tried[-1]]
        step = self.latest_step()
        if step and step.kind is Kind.STUCK:
            return Level(step.constraint, branches, guess=False)
        if branches:
            return Level(branches[-1].cell, branches, _options(state.board, branches[-1].cell) > 1)
        kind, cell, _digit = unpack(0 if self.finished else self._words[self.step])
        tries_next = kind in (PLACE, CLASH, REJECT)
        cell = cell if tries_next else state.board.index(0)
        return Level(cell, branches, _options(state.board, cell) > 1)

    def _branch(self, first: int, last: int) -> Branch:
        _kind, cell, digit = unpack(self._words[first - 1])
        if first == last:
            return Branch(cell, digit, Fate.REJECTED, first)
        return Branch(cell, digit, Fate.UNDONE, first, last - first + 1)

    def _names_next_cell(self, state: ReplayState) -> bool:
        return bool(state.cells) and unpack(self._words[self.step - 1])[0] in (REJECT, STUCK)
