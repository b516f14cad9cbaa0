"""The search tree on a page, over its ruler."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QRect
from PySide6.QtGui import QPainter

from sudoku_gui.search.frame import Frame
from sudoku_gui.search.profile import Profile
from sudoku_gui.search.tree import Bar, Node, nodes_until
from sudoku_gui.ui.draw.pages.search import ExportedSearch
from sudoku_gui.ui.draw.pages.surfaces import text_font
from sudoku_gui.ui.draw.pages.work import Work
from sudoku_gui.ui.draw.step_view import StepView
from sudoku_gui.ui.draw.tree import ruler
from sudoku_gui.ui.draw.tree.bar_drawing import BarDrawing, GrownBars
from sudoku_gui.ui.draw.tree.drawing import (
    SHORT_SPAN,
    TreeDrawing,
    all_nodes,
    can_follow,
    grain_until,
    key_of,
    may_fit,
    nearby_nodes,
    span_so_far,
)
from sudoku_gui.ui.draw.tree.key import paint_key
from sudoku_gui.ui.draw.tree.node_drawing import NodeDrawing
from sudoku_gui.ui.draw.tree.span import Span
from sudoku_gui.ui.kit.theme import Theme

_KEY_TEXT = 12


class TreeScope(Enum):
    """How much of the tree a page shows."""

    # As Watch does: the nodes around the step, or the whole tree at speed and at the end.
    FOLLOWING = auto()
    WHOLE = auto()
    # The steps of the ruler.
    SPAN = auto()


class PageTree(NamedTuple):
    """The tree at one step, ready to be painted."""

    drawing: TreeDrawing
    frame: Frame
    # Empty if there is no ruler.
    track: QRect
    share: float
    marks: list[float]
    to_come: bool

    def paint(self, painter: QPainter, theme: Theme, key: QRect) -> None:
        self.drawing.paint(painter, theme, self.frame, None)
        if not self.track.isEmpty():
            ruler.paint_ruler(painter, theme, self.track, self.share, self.marks)
        painter.setFont(text_font(_KEY_TEXT))
        paint_key(painter, theme, key, key_of(self.drawing, self.frame, self.to_come))


class TreePanel:
    """Lays out the tree for any step. The ruler has the steps of `span`."""

    def __init__(
        self,
        search: ExportedSearch,
        span: Span,
        scope: TreeScope,
        box: QRect,
        *,
        pruned: bool,
        to_come: bool,
        ruled: bool = True,
    ) -> None:
        self._search, self._span, self._scope = search, span, scope
        self._pruned, self._to_come = pruned, to_come
        self._track = ruler.track_in(box) if ruled else QRect()
        self._box = box.adjusted(7, 0, -7, -ruler.HEIGHT - 2 if ruled else 0)
        # With what is to come, one drawing serves every step.
        self._all: TreeDrawing | None = None

    def at(self, view: StepView, rate: float = 0, motion: float = 1) -> Work[PageTree]:
        frame, span, marks = view.frame, self._span, []
        if self._to_come:
            drawing = yield from self.with_all_to_come()
            if isinstance(drawing, BarDrawing) and not view.fast:
                yield from self._learn(drawing, drawing.near(frame.number))
            marks = ruler.solution_marks((yield from self._of_span()), span, self._track.width())
        else:
            drawing = yield from self._so_far(view, rate, motion)
            if frame.counters.solutions and not self._track.isEmpty():
                profile = yield from self._past_profile(frame)
                marks = ruler.passed_marks(profile, frame, span, self._track.width())
        return PageTree(drawing, frame, self._track, span.share(frame.number), marks, self._to_come)

    def with_all_to_come(self) -> Work[TreeDrawing]:
        if not self._all:
            search, span, box, font = self._search, self._span, self._box, text_font()
            profile = yield from self._of_span()
            nodes = (yield from search.nodes_in(span)) if may_fit(profile, box) else []
            singly = all_nodes(nodes, box, font, self._pruned)
            drawing = singly or BarDrawing(profile, span, box, font, span.steps < search.known)
            if isinstance(drawing, BarDrawing):
                yield from self._learn(drawing, drawing.wanted)
            self._all = drawing
        return self._all

    def _so_far(self, view: StepView, rate: float, motion: float) -> Work[TreeDrawing]:
        frame, slow, zoomed = view.frame, can_follow(view, rate), self._scope is TreeScope.SPAN
        if slow and self._scope is TreeScope.FOLLOWING and not frame.finished:
            return (yield from self._gliding(frame, motion))
        span = self._span if zoomed else span_so_far(frame, self._search.length)
        taken = Span(span.start, min(span.stop, frame.number))
        if slow and 0 < taken.stop - taken.start <= SHORT_SPAN:
            nodes = nodes_until((yield from self._search.nodes_in(taken)), frame)
            if singly := all_nodes(nodes, self._box, text_font(), self._pruned):
                return singly
        profile = yield from self._past_profile(frame)
        bars = GrownBars(profile, span, self._box, text_font(), zoomed, frame)
        yield from self._learn(bars, [] if view.fleeting else bars.wanted)
        return bars

    def _gliding(self, frame: Frame, motion: float) -> Work[NodeDrawing]:
        """Lay out the nodes around a step, part of the way from where the step before had them."""
        drawing = yield from self._nearby(frame)
        if motion < 1 and frame.number:
            before = yield from self._nearby((yield from self._search.frame_at(frame.number - 1)))
            share = QEasingCurve(QEasingCurve.Type.OutCubic).valueForProgress(motion)
            if drawing.continues(before) and drawing.has_moved_from(before):
                drawing.pose = drawing.layout.moving_from(before.pose, share)
        return drawing

    def _nearby(self, frame: Frame) -> Work[NodeDrawing]:
        passage = yield from self._search.passage(frame.number)
        return nearby_nodes(passage, frame, self._box, text_font(), self._pruned)

    def _of_span(self) -> Work[Profile]:
        columns = SHORT_SPAN if self._span.steps <= SHORT_SPAN else self._box.width()
        return self._search.profile(self._span, columns)

    def _past_profile(self, frame: Frame) -> Work[Profile]:
        if self._scope is TreeScope.SPAN:
            return self._of_span()
        return self._search.profile_from_start(grain_until(frame.number, self._box.width()))

    def _learn(self, drawing: BarDrawing, bars: list[Bar]) -> Work[None]:
        found: dict[tuple[int, int], Node | None] = {}
        for bar in bars:
            place = bar.start + 1, bar.depth
            found[place] = yield from self._search.node_at(*place)
        drawing.learn(bars, lambda step, depth: found[step, depth])
