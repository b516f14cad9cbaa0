"""Lets any of a recording's steps be reached at once. Compiled by Cython, with step_index.pxd."""

from array import array

import cython

from sudoku_gui.formats.cancellation import in_slices
from sudoku_gui.programs.steps import CLASH, FOUND, PLACE, REJECT, STUCK, UNDO, Steps
from sudoku_gui.puzzle.geometry import CELLS, PEERS
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.frame import Outcome

if cython.compiled:
    from cython.cimports.sudoku_gui.programs.writes import unpack
else:
    from sudoku_gui.programs.writes import unpack

_STEPS_PER_SNAPSHOT = 2**10
# A program that goes round in circles tries any number of options on one level.
MOST_BRANCHES = 9
_PEER_CELLS = [bytes(peers) for peers in PEERS]

# The options that one level is done with, each as its first step and its last.
_Tried = tuple[tuple[int, int], ...]


def options_in(board: bytearray, cell: cython.int) -> int:
    """Count the digits that no peer holds."""
    peers: bytes = _PEER_CELLS[cell]
    held: cython.int = 1
    options: cython.int = 9
    for peer in peers:
        bit: cython.int = 1 << board[peer]
        options -= not held & bit
        held |= bit
    return options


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

    def copy(self) -> "ReplayState":
        twin = ReplayState(Grid(self.board))
        twin.step, twin.guesses, twin.deepest = self.step, self.guesses, self.deepest
        twin.heat, twin.guessed, twin.counts = self.heat[:], self.guessed[:], self.counts[:]
        twin.cells, twin.placed_at, twin.tried = self.cells[:], self.placed_at[:], self.tried[:]
        return twin

    def take(self, word: cython.uint) -> None:
        kind, cell, digit = unpack(word)
        self.step += 1
        self.counts[kind] += 1
        if kind == UNDO:
            self.board[cell] = 0
            self._leave(cell)
        elif kind == REJECT:
            self._add_branch(self.step)
        elif kind in (PLACE, CLASH):
            is_guess = options_in(self.board, cell) > 1
            self.guessed[cell] = is_guess
            self.guesses += is_guess
            self.board[cell] = digit
            self.heat[cell] += 1
            self.cells.append(cell)
            self.placed_at.append(self.step)
            self.tried.append(())
            if len(self.cells) > self.deepest:
                self.deepest += 1

    def _leave(self, cell: cython.int) -> None:
        """Go back to a cell's level. Later digits may stay on the board, but not on the path."""
        cells = self.cells
        depth: cython.int = len(cells) - 1
        while depth >= 0 and cells[depth] != cell:
            depth -= 1
        if depth >= 0:
            first = self.placed_at[depth]
            del cells[depth:], self.placed_at[depth:], self.tried[depth + 1 :]
            self._add_branch(first)

    def _add_branch(self, first: cython.int) -> None:
        """Note on the deepest level an option that it is now done with."""
        tried = self.tried.pop()
        self.tried.append((*tried[len(tried) == MOST_BRANCHES :], (first, self.step)))


class StepIndex:
    """What lets any step be reached at once: each step's depth, and a state now and then."""

    def __init__(self, steps: Steps, outcome: Outcome) -> None:
        self.steps, self.outcome = steps, outcome
        self.depths = bytearray(1)
        # Whether the board is solved after each step, and whether that step is a dead end.
        self.solved, self.dead_ends = bytearray(len(steps) + 1), bytearray(len(steps) + 1)
        self.solved[len(steps)] = steps.ends_solved
        state: ReplayState = ReplayState(steps.puzzle)
        self._snapshots = [state.copy()]
        childless = False
        for word in in_slices(steps.words):
            kind: cython.int = unpack(word)[0]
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
