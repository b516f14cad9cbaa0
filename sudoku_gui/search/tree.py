"""The search tree, as bars and as single nodes.

Bars are read off a profile: each placed digit spans the steps that it stays. Nodes are found
exactly, by replaying around them.
"""

from collections.abc import Iterator
from typing import NamedTuple

from sudoku_gui.search.depths import Depths
from sudoku_gui.search.frame import Frame, Kind, Outcome
from sudoku_gui.search.jumps import leave_branch
from sudoku_gui.search.profile import Profile
from sudoku_gui.search.timeline import Sliced, Timeline


class Bar(NamedTuple):
    """One digit is on the board at this depth through all the steps after `start`, up to `stop`.

    It is the whole samples of a branch, so a branch that has none has no bar.
    """

    depth: int
    start: int
    stop: int
    # Whether the board is full at some step of the branch that lies in the profile.
    solved: bool


def bars_of(profile: Profile) -> list[Bar]:
    bars = []
    # Where each bar that is still open began, and how many of those, from the top, are solved.
    starts: list[int] = []
    solved = 0
    after_solution = 0
    for edge, sample in zip(profile.edges(), [*profile.samples, Depths(0, 0)], strict=True):
        low, _high, before_solution, _after = sample
        solved = max(solved, before_solution)
        for depth in range(len(starts) - 1, low - 1, -1):
            bars.append(Bar(depth, starts.pop(), edge, depth < solved))
        if solved or after_solution:
            solved = min(max(solved, after_solution), low)
        starts += [edge] * (low - len(starts))
        after_solution = sample.after_solution
    return bars


class Node(NamedTuple):
    """A digit that the search tries, and the steps of its branch."""

    # How many digits were placed before it.
    depth: int
    cell: int
    digit: int
    first: int
    # Its undo, or else the last step that is known.
    last: int
    undone: bool = True
    # Whether the board is full at some step of the branch.
    solved: bool = False
    # Whether it does not fit, so that it is rejected in one step and has no branch.
    pruned: bool = False
    # Whether it is placed, and then nothing fits below it.
    dead_end: bool = False

    @property
    def cost(self) -> int:
        return self.last - self.first + 1

    def is_placed_at(self, step: int) -> bool:
        return self.first <= step and (step < self.last or not self.undone)

    def on_path(self, frame: Frame) -> "Node":
        """Return what can be known of it at a frame whose path it is on."""
        dead_end = frame.dead_end and self.depth == frame.counters.depth - 1
        return self._replace(
            last=frame.number, undone=False, solved=shows_solution(frame), dead_end=dead_end
        )


def shows_solution(frame: Frame) -> bool:
    found = frame.step is not None and frame.step.kind is Kind.FOUND
    return found or frame.outcome is Outcome.SOLVED


def nodes_until(nodes: list[Node], frame: Frame) -> list[Node]:
    """Leave out of some nodes all that happens after a frame's step."""
    tried = (node for node in nodes if node.first <= frame.number)
    return [node.on_path(frame) if node.is_placed_at(frame.number) else node for node in tried]


def path_nodes(frame: Frame) -> Iterator[Node]:
    """Yield the nodes of a frame's path from the top, unfolding no more levels than are taken."""
    for depth in range(frame.counters.depth):
        if taken := frame.stack[depth].taken:
            yield Node(depth, taken.cell, taken.digit, taken.first_step, 0).on_path(frame)


def node_at(timeline: Timeline, step: int, depth: int) -> Sliced[Node | None]:
    """Find the node at a depth of the path at a step, if that is known and the path that long."""
    if step > timeline.known:
        return None
    search = timeline.start()
    yield from timeline.replay(search, step)
    stack = search.frame().stack
    if not (taken := stack[depth].taken if depth < len(stack) else None):
        return None
    cell, digit, _fate, first, _cost = taken
    undone = yield from leave_branch(timeline, search, depth + 1)
    end = search.frame()
    yield from timeline.replay(search, first - 1)
    return judged(Node(depth, cell, digit, first, end.number, undone), search.frame(), end)


def nodes_in(timeline: Timeline, start: int, stop: int) -> Sliced[list[Node]]:
    """List, in the order of trying, the nodes that a few known steps touch, and their parent."""
    search = timeline.start()
    yield from timeline.replay(search, start)
    frame = search.frame()
    start_depth = least = frame.counters.depth
    nodes: list[Node] = []
    # The nodes that are placed in these steps and not yet undone, with the frame before each.
    placed: list[tuple[Node, Frame]] = []
    while search.step < stop and not search.finished:
        search.advance(1)
        before, frame = frame, search.frame()
        assert frame.step
        least = min(least, frame.counters.depth)
        node = Node(
            before.counters.depth, frame.step.cell, frame.step.digit, frame.number, frame.number
        )
        if frame.step.kind is Kind.PLACE:
            placed.append((node, before))
        elif frame.step.kind is Kind.REJECT:
            nodes.append(node._replace(pruned=True))
        # A user's program may leave several levels in one step.
        while placed and placed[-1][0].depth >= frame.counters.depth:
            node, before = placed.pop()
            nodes.append(judged(node._replace(last=frame.number), before, frame))
        yield None
    # These begin before the steps, or end after them.
    outlasting = [(start, depth) for depth in range(max(least - 1, 0), start_depth)]
    outlasting += [(node.first, node.depth) for node, _before in placed]
    for step, depth in outlasting:
        if found := (yield from node_at(timeline, step, depth)):
            nodes.append(found)
    return sorted(nodes, key=lambda node: node.first)


def nodes_within(nodes: list[Node], start: int, stop: int) -> list[Node]:
    """Cut what `nodes_in` gave for some steps down to what it would give for a part of them."""
    path = [node for node in nodes if node.is_placed_at(start)]
    least = next((node.depth for node in path if not node.is_placed_at(stop)), None)
    parent = path[-1].depth if path and least is None else (least or 0) - 1
    tried = [node for node in nodes if start < node.first <= stop]
    return [node for node in path if node.depth >= parent] + tried


def judged(node: Node, before: Frame, end: Frame) -> Node:
    """Say what happened in a node's branch, from the frames on either side of it."""
    solved = end.counters.solutions > before.counters.solutions
    childless = end.counters.placed == before.counters.placed + 1
    return node._replace(solved=solved, dead_end=node.undone and childless and not solved)
