"""Fetches from a search's thread what the tree needs to be drawn, and keeps the latest of it."""

from functools import lru_cache, partial

from PySide6.QtCore import QObject, Signal

from sudoku_gui.search.profile import NO_STEPS, Profile
from sudoku_gui.search.timeline import Sliced, Timeline
from sudoku_gui.search.tree import Node, node_at, nodes_in, nodes_within
from sudoku_gui.ui.draw.tree.drawing import SHORT_SPAN
from sudoku_gui.ui.draw.tree.span import Span
from sudoku_gui.ui.playback.run import Run

# A step, and a depth on the path at that step.
Place = tuple[int, int]

_KEPT_PER_DEPTH = 200
_PLACES_PER_QUERY = 12
_GROWTH = 1.1


class TreeSource(QObject):
    """Each method answers at once with what it has, and asks for what it lacks."""

    # Something that was asked for has come.
    answered = Signal()

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        self.run = run
        self._detail: Profile | None = None
        self._small_tree: tuple[Span, list[Node]] | None = None
        self._nodes: dict[int, list[Node]] = {}
        # What is being worked out on each topic.
        self._asked: dict[str, object] = {}
        self._growing, self._known = NO_STEPS, 0
        self._part = lru_cache(maxsize=1)(Profile.part)
        run.explored.connect(self._explored)

    def profile(self, span: Span, columns: int) -> Profile:
        """Return the span in about so many samples, or in coarser ones until those come."""
        best, wanted = self.run.extent.profile, span.steps / max(columns, 1)
        wanted = 1 if span.steps <= SHORT_SPAN else max(wanted, 1)
        if self._detail and self._detail.covers(*span) and self._detail.grain < best.grain:
            best = self._detail
        if best.grain > wanted * 1.5 and span.stop and self._is_new("profile", (span, columns)):
            # With a margin, so that a short pan needs no replay.
            start, stop = self._widened(span, span.steps // (1 if wanted == 1 else 4))
            grain = max(int(wanted), 1)
            self.run.ask(
                "profile", lambda timeline: timeline.profile(start, stop, grain), self._keep_detail
            )
        return self._part(best, *span, max(round(wanted / best.grain), 1))

    def growing_profile(self, columns: int) -> Profile:
        """Return all that is known in at most so many samples, merging only those that are new."""
        known, old = self.run.extent.profile, self._growing
        factor = 1 << (len(known.samples) // max(columns, 1)).bit_length()
        if old.grain == known.grain * factor:
            self._growing = old.continued(known)
        else:
            self._growing = known.part(0, known.stop, factor)
        return self._growing

    def small_tree(self, span: Span) -> list[Node] | None:
        """Return every node of a short span, or None until they come."""
        have, nodes = self._small_tree or (Span(0, 0), [])
        # With a margin, renewed in time, so that a pan or a zoom finds its nodes waiting.
        wanted, least = (self._widened(span, span.steps // share) for share in (1, 2))
        if not have.covers(least) and self._is_new("small tree", wanted):
            query = partial(nodes_in, start=wanted.start, stop=wanted.stop)
            self.run.ask("small tree", query, partial(self._keep_small_tree, wanted))
        return nodes_within(nodes, *span) if have.covers(span) else None

    def node(self, step: int, depth: int) -> Node | None:
        """Return the node at a place, if it has been found."""
        for node in self._nodes.get(depth, ()):
            if node.first <= step <= node.last - node.undone:
                return node
        return None

    def find_nodes(self, topic: str, places: list[Place]) -> None:
        """Ask for the nodes at the first few of these places."""
        places = places[:_PLACES_PER_QUERY]
        if places and self._is_new(topic, places):
            self.run.ask(topic, partial(_nodes_at, places), self._keep_nodes)

    def _widened(self, span: Span, margin: int) -> Span:
        return Span(max(span.start - margin, 0), min(span.stop + margin, self.run.extent.known))

    def _is_new(self, topic: str, question: object) -> bool:
        new = self._asked.get(topic) != question
        self._asked[topic] = question
        return new

    def _keep_detail(self, profile: Profile) -> None:
        self._detail = profile
        self.answered.emit()

    def _keep_small_tree(self, span: Span, nodes: list[Node]) -> None:
        self._small_tree = span, nodes
        self.answered.emit()

    def _keep_nodes(self, nodes: list[Node]) -> None:
        for node in nodes:
            others = [old for old in self._nodes.get(node.depth, ()) if old.first != node.first]
            self._nodes[node.depth] = [node, *others[:_KEPT_PER_DEPTH]]
        self.answered.emit()

    def _explored(self) -> None:
        """Forget the branches that were still open, at the end and now and then before it."""
        extent = self.run.extent
        if extent.end or extent.known > self._known * _GROWTH:
            self._known = extent.known
            self._nodes = {
                d: [node for node in row if node.undone] for d, row in self._nodes.items()
            }
            self._small_tree, self._asked = None, {}


def _nodes_at(places: list[Place], timeline: Timeline) -> Sliced[list[Node]]:
    nodes = []
    for step, depth in places:
        if node := (yield from node_at(timeline, step, depth)):
            nodes.append(node)
    return nodes
