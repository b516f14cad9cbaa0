"""The record of a small recursive search, as the frames and the tree that sudoku's views draw."""

from collections.abc import Iterable

from sudoku_gui.puzzle.geometry import CELLS
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.frame import Branch, Counters, Fate, Frame, Kind, Level, Outcome, Step
from sudoku_gui.search.recent import Passage, TakenStep, outline_of, passage_start
from sudoku_gui.search.tree import Node

_NO_CLUES = Grid(len(CELLS))


class Trail:
    """A search reports each thing that it does. A call fills a cell, and its options are digits."""

    def __init__(self) -> None:
        self.steps: list[TakenStep] = []
        self._counts = dict.fromkeys(Counters._fields, 0)
        # At the start and after each step. A level's branches are as they will be in the end.
        self._stacks: list[tuple[Level, ...]] = [()]
        self._counters = [Counters(*self._counts.values())]

    def __len__(self) -> int:
        return len(self.steps)

    # Recording.

    def enter(self, cell: int, digits: Iterable[int]) -> None:
        """Note the cell that a new call has chosen, and the digits that it will try."""
        branches = [Branch(cell, digit, Fate.UNTRIED) for digit in digits]
        self._stacks[-1] += (Level(cell, branches, len(branches) > 1),)

    def reject(self, digit: int, clash: int) -> None:
        cell = self._settle(digit, Fate.REJECTED)
        self._add(Step(Kind.REJECT, cell, 0, cell, digit, clash), rejected=1)

    def place(self, digit: int) -> None:
        cell, now = self._settle(digit, Fate.TAKEN), self._counters[-1]
        step, guess = Step(Kind.PLACE, cell, 0, cell, digit), self._stacks[-1][-1].guess
        self._add(step, placed=1, guesses=guess, depth=1, deepest=now.depth == now.deepest)

    def undo(self) -> None:
        depth = self._counters[-1].depth - 1
        level = self._stacks[-1][depth]
        taken = level.taken
        assert taken
        cost = len(self) + 2 - taken.first_step
        level.branches[level.branches.index(taken)] = taken._replace(fate=Fate.UNDONE, cost=cost)
        step = Step(Kind.UNDO, taken.cell, 0, taken.cell, taken.digit)
        self._add(
            step, undone=1, depth=-1, dead_ends=self._is_dead_end(taken.first_step, len(self))
        )
        self._stacks[-1] = self._stacks[-1][: depth + 1]

    def stuck(self) -> None:
        self._add(Step(Kind.STUCK, self._stacks[-1][-1].constraint), stuck=1)

    def found(self) -> None:
        """Note a solution, after which the search goes on."""
        self._add(Step(Kind.FOUND), solutions=1)

    def solved(self) -> None:
        """Note a solution that ends the search."""
        self._counters[-1] = self._counters[-1]._replace(solutions=1)
        self.steps[-1] = self.steps[-1]._replace(solved=True)

    def _settle(self, digit: int, fate: Fate) -> int:
        cell, branches, _guess = self._stacks[-1][-1]
        index = branches.index(Branch(cell, digit, Fate.UNTRIED))
        branches[index] = Branch(cell, digit, fate, len(self) + 1)
        return cell

    def _add(self, step: Step, **changes: int) -> None:
        for name, change in changes.items():
            self._counts[name] += change
        now = Counters._make(self._counts.values())
        self._counters.append(now)
        self._stacks.append(self._stacks[-1])
        self.steps.append(TakenStep(step, now.depth, step.kind is Kind.FOUND))

    # Reading.

    def frame(self, number: int) -> Frame:
        """Return the state after so many steps. The cells are the first of a sudoku's."""
        counters, step = self._counters[number], self.steps[number - 1].step if number else None
        stack = [
            level._replace(branches=[_as_of(branch, number) for branch in level.branches])
            for level in self._stacks[number]
        ]
        placed = {it.cell: it.digit for level in stack if (it := level.taken)}
        fates = {it.fate for level in stack[counters.depth :] for it in level.branches}
        if fates:
            returning = Fate.UNTRIED not in fates
        else:
            returning = step is not None and step.kind in (Kind.STUCK, Kind.FOUND)
        full = counters.depth == len(stack)
        dead_end = returning and not full and Fate.UNDONE not in fates
        ending = Outcome.SOLVED if full else Outcome.EXHAUSTED
        return Frame(
            puzzle=_NO_CLUES,
            board=Grid(placed.get(cell, 0) for cell in CELLS),
            number=number,
            step=step,
            outcome=ending if number == len(self) else Outcome.RUNNING,
            counters=counters._replace(dead_ends=counters.dead_ends + dead_end),
            heat=(),
            stack=stack,
            returning=returning,
            dead_end=dead_end,
        )

    def passage(self, number: int) -> Passage:
        """Return what the tree needs to draw the nodes around a step."""
        start = passage_start(number)
        nodes = [self._judged(node) for node in outline_of(self.frame(start)).nodes]
        return Passage(start, nodes, self.steps[start:number])

    def _judged(self, node: Node) -> Node:
        if node.pruned:
            return node
        solved = self._counters[node.last].solutions > self._counters[node.first].solutions
        return node._replace(solved=solved, dead_end=self._is_dead_end(node.first, node.last))

    def _is_dead_end(self, first: int, last: int) -> bool:
        """Tell whether nothing was placed or found after one step, up to another."""
        before, after = self._counters[first], self._counters[last]
        return (before.placed, before.solutions) == (after.placed, after.solutions)


def _as_of(branch: Branch, number: int) -> Branch:
    if not 0 < branch.first_step <= number:
        return Branch(branch.cell, branch.digit, Fate.UNTRIED)
    if number < branch.first_step + branch.cost - 1:
        return branch._replace(fate=Fate.TAKEN, cost=0)
    return branch
