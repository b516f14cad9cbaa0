"""Fetches from a search's thread what the tree needs to be drawn, and keeps the latest of it."""

from functools import lru_cache, partial

from PySide6.QtCore import QObject, Signal

from sudoku_gui.search.profile import NO_STEPS, Profile
from sudoku_gui.search.recent import BLOCK, Passage, passage_from, passage_start
from sudoku_gui.search.timeline import Sliced, Timeline
from sudoku_gui.search.tree import Node, node_at, nodes_in, nodes_within
from sudoku_gui.ui.draw.tree.drawing import MOST_COLUMNS, SHORT_SPAN, grain_until
from sudoku_gui.ui.draw.tree.span import Span
from sudoku_gui.ui.playback.run import Run

# A step, and a depth on the path at that step.
Place = tuple[int, int]

_KEPT_PER_DEPTH = 200
_PLACES_PER_QUERY = 12
_GROWTH = 1.1
_KEPT_PASSAGES = 8
_AHEAD = 4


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
        self._coarse, self._known = NO_STEPS, 0
        # The first steps, more finely than running ahead keeps them, and the step that asked last.
        self._opening = NO_STEPS
        self._opening_for: int | None = None
        self._passages: dict[int, Passage] = {}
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

    def known_profile(self, columns: int) -> Profile:
        """Return all that is known in at most so many samples."""
        known = self.run.extent.profile
        doublings = (len(known.samples) // min(max(columns, 1), MOST_COLUMNS)).bit_length()
        return self._merged(known, known.grain << doublings)

    def profile_from_start(self, step: int, width: int) -> Profile:
        """Return the search at least up to a step, at the grain that suits so much of it."""
        known, grain = self.run.extent.profile, grain_until(step, width)
        if grain >= known.grain:
            return self._merged(known, grain)
        have = self._opening
        # So far ahead that a search that gathers speed finds its samples waiting.
        stop = min(max(step, 1) * _AHEAD, known.stop, known.grain * MOST_COLUMNS)
        suits = have.grain <= grain and have.covers(0, min(step, known.stop))
        asked = self._opening_for is not None and self._opening_for <= step
        if not (asked or (suits and have.covers(0, stop // 2))):
            self._opening_for = step
            query = partial(Timeline.profile, start=0, stop=stop, grain=grain)
            self.run.ask("opening", query, self._keep_opening)
        return self._merged(have, grain) if suits else known

    def passage(self, step: int) -> Passage | None:
        """Return the passage that serves a step, if it has come."""
        return self._passages.get(passage_start(step))

    def find_passages(self, step: int) -> None:
        """Ask for a step's passage, and then for the one that a step on or back will soon need."""
        beside = step + BLOCK // 2 if step % BLOCK > BLOCK // 2 else max(step - BLOCK // 2, 0)
        missing = (s for s in map(passage_start, (step, beside)) if s not in self._passages)
        if (start := next(missing, None)) is not None and self._is_new("passage", start):
            self.run.ask("passage", partial(passage_from, start=start), self._keep_passage)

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

    def _merged(self, profile: Profile, grain: int) -> Profile:
        """Coarsen a profile that begins at the start, merging only the samples that are new."""
        old = self._coarse
        if old.grain != grain or not old.stop:
            # No more than any drawing has room for, since the rest could take long.
            stop = min(profile.stop, grain * MOST_COLUMNS)
            self._coarse = profile.part(0, stop, grain // profile.grain)
        elif old.stop < min(profile.stop, grain * MOST_COLUMNS):
            self._coarse = old.continued(profile)
        return self._coarse

    def _widened(self, span: Span, margin: int) -> Span:
        return Span(max(span.start - margin, 0), min(span.stop + margin, self.run.extent.known))

    def _is_new(self, topic: str, question: object) -> bool:
        new = self._asked.get(topic) != question
        self._asked[topic] = question
        return new

    def _keep_detail(self, profile: Profile) -> None:
        self._detail = profile
        self.answered.emit()

    def _keep_opening(self, profile: Profile) -> None:
        self._opening, self._opening_for = profile, None
        self.answered.emit()

    def _keep_passage(self, passage: Passage) -> None:
        self._passages = dict([*self._passages.items()][-_KEPT_PASSAGES:]) | {
            passage.start: passage
        }
        self._asked.pop("passage", None)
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
