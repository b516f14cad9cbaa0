"""Classic backtracking with its undo left out, to show what that line is for.

A cell is never emptied again, so at most one call fills it, and the search is short enough to keep
all its frames.
"""

from collections import Counter
from functools import lru_cache

from sudoku_gui.puzzle.geometry import CELLS, DIGITS, PEERS
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.depths import Depths, merged
from sudoku_gui.search.frame import Branch, Counters, Fate, Frame, Kind, Level, Outcome, Step
from sudoku_gui.search.strategies import CLASSIC


class _Recursion:
    """Runs the listing, and notes a frame at each step."""

    def __init__(self, puzzle: Grid) -> None:
        self._puzzle = self._board = puzzle
        self._stack: list[Level] = []
        self._kinds: Counter[Kind] = Counter()
        self._heat = [0 for _cell in CELLS]
        self._dead_ends = self._deepest = 0
        self.frames: list[Frame] = []
        self._solve(None)

    def _solve(self, placed: Step | None) -> bool:
        cell = self._board.find(0)
        if cell < 0:
            self._note(placed)
            return True
        branches = [Branch(cell, digit, Fate.UNTRIED) for digit in DIGITS]
        options = self._board.candidates()[cell].bit_count()
        self._stack.append(Level(cell, branches, options > 1))
        self._note(placed)
        for index, digit in enumerate(DIGITS):
            first, step = len(self.frames), Step(Kind.PLACE, cell, options, cell, digit)
            if holders := [peer for peer in PEERS[cell] if self._board[peer] == digit]:
                branches[index] = Branch(cell, digit, Fate.REJECTED, first)
                self._note(step._replace(kind=Kind.REJECT, clash=min(holders)))
                continue
            branches[index] = Branch(cell, digit, Fate.TAKEN, first)
            self._board = self._board.with_digit(cell, digit)
            self._heat[cell] += 1
            if self._solve(step):
                return True
            # The step that would erase the digit is taken, and erases nothing.
            branches[index] = Branch(cell, digit, Fate.UNDONE, first, len(self.frames) - first + 1)
            self._note(step._replace(kind=Kind.UNDO))
        self._stack.pop()
        return False

    def _note(self, step: Step | None) -> None:
        stack = [level._replace(branches=[*level.branches]) for level in self._stack]
        depth = sum(level.taken is not None for level in stack)
        solved = depth == len(stack)
        fates = set() if solved else {branch.fate for branch in stack[-1].branches}
        returning, dead_end = not solved and Fate.UNTRIED not in fates, fates == {Fate.REJECTED}
        self._kinds.update([step.kind] if step else [])
        self._dead_ends += dead_end
        self._deepest = max(self._deepest, depth)
        ended = Outcome.EXHAUSTED if returning and not depth else Outcome.RUNNING
        counts = (self._kinds[kind] for kind in (Kind.PLACE, Kind.REJECT, Kind.UNDO))
        placed, rejected, undone = counts
        self.frames.append(
            Frame(
                puzzle=self._puzzle,
                board=self._board,
                number=len(self.frames),
                step=step,
                outcome=Outcome.SOLVED if solved else ended,
                counters=Counters(
                    placed, rejected, undone, 0, solved, 0, self._dead_ends, depth, self._deepest
                ),
                heat=[*self._heat],
                stack=stack,
                returning=returning,
                dead_end=dead_end,
            )
        )


@lru_cache(maxsize=2)
def _frames_of(puzzle: Grid) -> list[Frame]:
    return _Recursion(puzzle).frames


class NoUndo:
    """It meets `protocol.Search`."""

    def __init__(self, puzzle: Grid, _all_solutions: bool) -> None:
        self._frames = _frames_of(puzzle)
        self.step = 0

    @property
    def finished(self) -> bool:
        return self.frame().finished

    def advance(self, steps: int, times: int = 1) -> list[Depths]:
        stretches: list[Depths] = []
        while len(stretches) < times and (passed := self._frames[self.step + 1 :][:steps]):
            self.step += len(passed)
            stretches.append(merged([_depths_at(frame) for frame in passed]))
        return stretches

    def latest_step(self) -> Step | None:
        return self.frame().step

    def frame(self) -> Frame:
        return self._frames[self.step]

    def checkpoint(self) -> int:
        return self.step

    def restore(self, checkpoint: int) -> None:
        self.step = checkpoint


def _depths_at(frame: Frame) -> Depths:
    depth = frame.counters.depth
    return Depths(*[depth] * (4 if frame.outcome is Outcome.SOLVED else 2))


def left_behind(frame: Frame) -> list[int]:
    """List the cells that hold a digit for which no call stands any longer."""
    own = {branch.cell for branch in frame.path}
    return [cell for cell in frame.puzzle.empty_cells() if frame.board[cell] and cell not in own]


# It is no recipe, so it has no listing in C.
WITHOUT_UNDO = CLASSIC._replace(
    machine=NoUndo, source=CLASSIC.source.replace("board[cell] = EMPTY", "pass"), recipe=None
)
