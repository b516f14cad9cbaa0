"""The widget that shows a search's tree over its ruler, for a span of steps."""

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from sudoku_gui.messages.language import _
from sudoku_gui.search.frame import Frame
from sudoku_gui.search.tree import Bar, Node
from sudoku_gui.ui.draw.step_view import StepView
from sudoku_gui.ui.draw.tree import ruler
from sudoku_gui.ui.draw.tree.bar_drawing import BarDrawing
from sudoku_gui.ui.draw.tree.drawing import TreeDrawing, may_fit, tree_drawing
from sudoku_gui.ui.draw.tree.node_drawing import NodeDrawing
from sudoku_gui.ui.draw.tree.span import Span
from sudoku_gui.ui.kit import theme
from sudoku_gui.ui.kit.access import Role, describe
from sudoku_gui.ui.kit.scale import design_font, design_painter, design_rect, follow_font, px
from sudoku_gui.ui.panels.tree.source import TreeSource
from sudoku_gui.ui.playback.run import Run

_REST_MS = 40
# The pixels for each sample of the profile.
COLUMN = 2


class TreeView(QWidget):
    """Draws nodes and edges where they fit, and bars otherwise. `TreeInput` steers it.

    Its places, and those of its drawings, are in design pixels.
    """

    # The span, the kind of drawing or the node that is pointed at has changed.
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        describe(self, Role.Slider, _("Search tree"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.source: TreeSource | None = None
        self.drawing: TreeDrawing | None = None
        # None while the whole search is shown.
        self.zoom: Span | None = None
        self.pointed: Node | None = None
        # Whether the digits that do not fit are wanted.
        self._pruned = False
        self._pointer: QPoint | None = None
        self._marks: list[float] = []
        # All that the drawing was laid out from, to tell when it must be done again.
        self._layout: object = None
        self._stale = self._fast = self._focus_shows = self._paint_is_owed = False
        self._frame: Frame | None = None
        # A longer search is laid out just after a frame, rather than as a part of one.
        self.grown = False
        self._growth = QTimer(self, singleShot=True, interval=1)
        self._growth.timeout.connect(self._grow)
        # The bars beside the cursor are worth asking about only once it rests.
        self._rest = QTimer(self, singleShot=True, interval=_REST_MS)
        self._rest.timeout.connect(self._settle_path)
        follow_font(self, self._invalidate)

    @property
    def length(self) -> int:
        return self.source.run.extent.known if self.source else 0

    @property
    def span(self) -> Span:
        return self.zoom or Span(0, self.length)

    @property
    def track(self) -> QRect:
        """The ruler's place. The tree is over it."""
        return ruler.track_in(design_rect(self))

    @property
    def _step(self) -> int:
        return self._frame.number if self._frame else 0

    def set_run(self, run: Run | None) -> None:
        self.source = TreeSource(run) if run else None
        self.drawing = self.zoom = self.pointed = self._layout = None
        self._marks, self._frame = [], run.frame if run else None
        if self.source:
            self.source.answered.connect(self._note_answer)
            self.source.run.explored.connect(self._note_growth)
        self._invalidate()

    def show_view(self, view: StepView, *, running: bool = False) -> None:
        """Follow the search, unless it is running and the user has gone to look elsewhere."""
        zoom, step, fast = self.zoom, view.frame.number, view.fast
        if (
            zoom
            and (step, fast) != (self._step, self._fast)
            and (zoom.holds(self._step) or not running)
        ):
            # Pages that turned at every frame would show nothing.
            too_fast = running and abs(step - self._step) > zoom.steps / 4
            self.set_span(None if too_fast else zoom.showing(step, max(self.length, step)))
        self._frame, self._fast = view.frame, fast
        self._rest.start()
        self.update()

    def show_pruned(self, shown: bool) -> None:
        self._pruned = shown
        self._invalidate()

    def set_span(self, span: Span | None) -> None:
        zoom = span if span and span.steps < self.length else None
        if zoom != self.zoom:
            self.zoom = zoom
            self._invalidate()

    def zoom_by(self, factor: float, anchor: int | None = None) -> None:
        """Zoom about a step. By default, bring the current one to the middle if it is in view."""
        span = self.span
        if anchor is None:
            anchor = self._step if span.holds(self._step) else span.step_at(0.5)
            span = Span(anchor - span.steps // 2, anchor - span.steps // 2 + span.steps)
        self.set_span(span.zoomed(factor, anchor, self.length))

    def pan_by(self, share: float) -> None:
        self.set_span(self.span.panned(share, self.length))

    def step_at(self, x: int) -> int:
        """Return the step at a place on the ruler."""
        return self.span.step_at((x - self.track.left()) / max(self.track.width(), 1))

    def point_at(self, point: QPoint | None) -> None:
        self._pointer = point
        self._find_pointed()

    def sizeHint(self) -> QSize:
        return QSize(px(self, 600), px(self, 80))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, px(self, ruler.HEIGHT + 24))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._invalidate()

    def focusInEvent(self, event: QFocusEvent) -> None:
        # It holds the focus by default, and a ring that is always there would say nothing.
        reasons = Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason
        self._focus_shows = event.reason() in reasons
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (self.source and self._frame):
            return
        frame, colours = self._frame, theme.current()
        self._paint_is_owed = False
        # Here, so that a burst of zooms or answers costs one layout.
        self._refresh()
        if self.grown:
            self._growth.start()
        if isinstance(self.drawing, BarDrawing):
            self.drawing.learn(self.drawing.near(frame.number), self.source.node)
        with design_painter(self) as painter:
            if self.drawing:
                self.drawing.paint(painter, colours, frame, self.pointed)
            share = self.span.share(frame.number if self.zoom else min(frame.number, self.length))
            ruler.paint_ruler(painter, colours, self.track, share, self._marks)
            if self.hasFocus() and self._focus_shows:
                painter.setPen(QPen(colours.text, 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(QRectF(design_rect(self)).adjusted(1, 1, -1, -1), 5, 5)

    def _invalidate(self) -> None:
        self._stale = True
        self.update()

    def _refresh(self) -> None:
        """Bring the drawing up to date, and ask for the nodes that it lacks."""
        if not (self.source and self._stale and self.isVisible()):
            return
        self._stale = False
        self._lay_out(self.source)
        if isinstance(self.drawing, BarDrawing):
            self._find_nodes("labels", self.drawing.wanted)
        self._find_pointed()
        self._rest.start()
        self.changed.emit()

    def _note_growth(self) -> None:
        self.grown = True
        if self._frame_is_near:
            self._paint_is_owed = True
        else:
            self._growth.start()

    def _note_answer(self) -> None:
        self._stale = True
        if self._frame_is_near:
            self._paint_is_owed = True
        else:
            self.update()

    @property
    def _frame_is_near(self) -> bool:
        """Whether a fast search is about to be painted, so that another paint would delay it."""
        return self._fast and self._rest.isActive()

    def _grow(self) -> None:
        self.grown = False
        self._note_answer()
        self._refresh()

    def _settle_path(self) -> None:
        if self._paint_is_owed:
            self.update()
        if isinstance(self.drawing, BarDrawing):
            self._find_nodes("path", self.drawing.near(self._step))

    def _find_nodes(self, topic: str, bars: list[Bar]) -> None:
        if self.source and isinstance(self.drawing, BarDrawing):
            unknown = self.drawing.learn(bars, self.source.node)
            self.source.find_nodes(topic, [(bar.start + 1, bar.depth) for bar in unknown])

    def _lay_out(self, source: TreeSource) -> None:
        span, track = self.span, self.track
        box = QRect(track.left(), 3, track.width(), track.top() - 4)
        if self.zoom or source.run.extent.end:
            profile = source.profile(span, track.width() // COLUMN)
        else:
            # It is laid out ten times a second, so it makes do with fewer columns.
            profile = source.growing_profile(track.width() // (2 * COLUMN))
        nodes = source.small_tree(span) if may_fit(profile, box) else []
        # A new search's bars would only flash by if its first nodes are on their way.
        waiting = nodes is None or (profile.grain > span.steps and source.run.extent.end)
        layout = span, box, profile.grain, bool(source.run.extent.end), nodes, self._pruned
        if layout == self._layout or (self.drawing is None and (waiting or not span.stop)):
            return
        self._layout = layout
        self._marks = ruler.solution_marks(profile, span, track.width())
        font, zoomed = design_font(), self.zoom is not None
        self.drawing = tree_drawing(
            profile, nodes or [], span, box, font, pruned=self._pruned, zoomed=zoomed
        )

    def _find_pointed(self) -> None:
        node = None
        if self._pointer and isinstance(self.drawing, NodeDrawing):
            node = self.drawing.node_at(self._pointer)
        elif self._pointer and self.source and isinstance(self.drawing, BarDrawing):
            place = self.drawing.place_at(self._pointer)
            if place and not (node := self.source.node(*place)):
                self.source.find_nodes("pointer", [place])
        if node != self.pointed:
            self.pointed = node
            self.changed.emit()
            self.update()
