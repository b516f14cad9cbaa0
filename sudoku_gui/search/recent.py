"""The tree as it stands at a step: the path, what hangs from it, and the latest steps in full.

A frame names every branch that hangs from its path, however large. So a frame a little earlier
and the steps since then give an exact tree, in which only the older branches are left closed.
"""

from typing import NamedTuple

from sudoku_gui.search.frame import Fate, Frame, Kind, Step
from sudoku_gui.search.timeline import Sliced, Timeline
from sudoku_gui.search.tree import Node, judged

# A passage is two blocks long, and serves the steps of the second.
BLOCK = 500
# No drawing shows more levels than this, so branches further up are not looked into.
MOST_LEVELS = 16
# A place, nine rejects and an undo.
_LONGEST_DEAD_END = 11


class TakenStep(NamedTuple):
    step: Step
    # After the step: how many digits are on the path, and whether the board is solved.
    depth: int
    solved: bool


class Passage(NamedTuple):
    """The path at step `start` with the branches that hang from it, and the steps that follow."""

    start: int
    nodes: list[Node]
    steps: list[TakenStep]

    def depths_until(self, step: int) -> list[int]:
        """List the depth at the start, and after each step up to this one."""
        at_start = max((node.depth + 1 for node in self.nodes if not node.undone), default=0)
        return [at_start, *(taken.depth for taken in self.steps[: step - self.start])]

    def nodes_at(self, frame: Frame) -> list[Node]:
        """List the nodes that have been tried by a frame's step, in the order of trying."""
        nodes = list(self.nodes)
        path = [index for index, node in enumerate(nodes) if not node.undone]
        steps = self.steps[: frame.number - self.start]
        for number, (step, depth, solved) in enumerate(steps, self.start + 1):
            if step.kind is Kind.REJECT:
                nodes.append(Node(depth, step.cell, step.digit, number, number, pruned=True))
            elif step.kind is Kind.PLACE:
                if path and nodes[path[-1]].dead_end:
                    nodes[path[-1]] = nodes[path[-1]]._replace(dead_end=False)
                path.append(len(nodes))
                nodes.append(
                    Node(depth - 1, step.cell, step.digit, number, 0, False, dead_end=True)
                )
            # A user's program may leave several levels in one step.
            while len(path) > depth:
                index = path.pop()
                nodes[index] = nodes[index]._replace(last=number, undone=True)
            for index in reversed(path) if solved else ():
                if nodes[index].solved:
                    break
                nodes[index] = nodes[index]._replace(solved=True, dead_end=False)
        for index in path:
            nodes[index] = nodes[index].on_path(frame)
        return nodes


def passage_start(step: int) -> int:
    return max(step // BLOCK - 1, 0) * BLOCK


def outline_of(frame: Frame) -> Passage:
    """Return what a frame tells by itself of the levels near it: no finished branch is open."""
    return Passage(
        frame.number, _hanging(frame, max(frame.counters.depth - MOST_LEVELS - 1, 0)), []
    )


def _hanging(frame: Frame, top: int = 0) -> list[Node]:
    """List the path from a depth on, and the finished branches that hang from it."""
    nodes = []
    for depth, level in enumerate(frame.stack[top:], top):
        for cell, digit, fate, first, cost in level.branches:
            if fate is Fate.REJECTED:
                nodes.append(Node(depth, cell, digit, first, first, pruned=True))
            elif fate is Fate.UNDONE:
                nodes.append(Node(depth, cell, digit, first, first + cost - 1))
            elif fate is Fate.TAKEN:
                nodes.append(Node(depth, cell, digit, first, frame.number, undone=False))
    return nodes


def passage_from(timeline: Timeline, start: int) -> Sliced[Passage]:
    """Replay the passage that begins at a known step."""
    search = timeline.start()
    yield from timeline.replay(search, start)
    frame, steps = search.frame(), []
    while search.step < start + 2 * BLOCK and not search.finished:
        depths, step = search.advance(1)[0], search.latest_step()
        assert step
        steps.append(TakenStep(step, depths.low, depths.has_solution))
        yield None
    highest = min([frame.counters.depth, *(taken.depth for taken in steps)]) - MOST_LEVELS
    nodes = _hanging(frame)
    any_solved = frame.counters.solutions or all(frame.board)
    for index, node in enumerate(nodes):
        in_doubt = any_solved or node.cost <= _LONGEST_DEAD_END
        if node.depth >= highest and in_doubt and not node.pruned:
            yield from timeline.replay(search, node.first - 1)
            before = search.frame()
            if node.undone:
                yield from timeline.replay(search, node.last)
            # It counts as a dead end until it gets a child, as one that is placed later does.
            ended = judged(
                node._replace(undone=True), before, search.frame() if node.undone else frame
            )
            nodes[index] = ended._replace(undone=node.undone)
    return Passage(start, nodes, steps)
