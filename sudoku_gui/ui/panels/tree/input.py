"""What the mouse does on a tree."""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QApplication

from sudoku_gui.search.tree import Node
from sudoku_gui.ui.draw.tree.bar_drawing import BarDrawing
from sudoku_gui.ui.draw.tree.node_drawing import NodeDrawing
from sudoku_gui.ui.draw.tree.span import NARROWEST, Span, span_within
from sudoku_gui.ui.kit.scale import design_point
from sudoku_gui.ui.panels.tree.view import TreeView
from sudoku_gui.ui.playback.player import Player

# What a wheel reports for one notch.
_NOTCH = 120


class TreeInput(QObject):
    """A click goes to a branch, the wheel zooms, and a drag pans.

    On the ruler, and wherever there is nothing to pan, a drag goes along the steps instead.
    """

    def __init__(self, view: TreeView, player: Player, *, zooms: bool = True) -> None:
        super().__init__(view)
        self._view, self._player, self._zooms = view, player, zooms
        # Where the button went down and the span then, and whether that has become a drag.
        self._pressed: tuple[QPoint, Span] | None = None
        self._dragging = False
        # A double click means this, though its first click may have moved the view.
        self._clicked: Node | None = None
        view.setMouseTracking(True)
        view.setCursor(Qt.CursorShape.PointingHandCursor)
        view.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent):
            self._mouse(event)
        elif isinstance(event, QWheelEvent) and self._zooms:
            self._wheel(event)
        else:
            if event.type() == QEvent.Type.Leave:
                self._view.point_at(None)
            return False
        return True

    def _mouse(self, event: QMouseEvent) -> None:
        point, kind = design_point(self._view, event.position().toPoint()), event.type()
        if kind == QEvent.Type.MouseMove:
            self._move(point)
        elif event.button() != Qt.MouseButton.LeftButton:
            return
        elif kind == QEvent.Type.MouseButtonDblClick and not self._on_ruler(point):
            self._zoom_to_clicked()
        elif kind != QEvent.Type.MouseButtonRelease:
            self._pressed, self._dragging = (point, self._view.span), self._on_ruler(point)
            self._move(point)
        elif self._pressed:
            self._pressed = None
            if not self._dragging:
                self._click(point)

    def _move(self, point: QPoint) -> None:
        view = self._view
        if self._pressed:
            origin, span = self._pressed
            self._dragging |= abs(point.x() - origin.x()) >= QApplication.startDragDistance()
        if not (self._pressed and self._dragging):
            view.point_at(None if self._on_ruler(point) else point)
            return
        view.point_at(None)
        if view.zoom and not self._on_ruler(origin):
            view.set_span(span.panned((origin.x() - point.x()) / view.track.width(), view.length))
        else:
            self._player.go_to(view.step_at(point.x()))

    def _click(self, point: QPoint) -> None:
        view = self._view
        self._clicked = view.pointed
        if view.pointed:
            self._go_to(view.pointed.first)
        elif isinstance(view.drawing, BarDrawing):
            self._go_to(view.drawing.step_at(point.x()))

    def _go_to(self, step: int) -> None:
        self._player.go_to(step)

    def _zoom_to_clicked(self) -> None:
        if self._zooms and (node := self._clicked):
            steps = max(node.cost, NARROWEST)
            self._view.set_span(span_within(node.first - 1, steps, self._view.length))

    def _wheel(self, event: QWheelEvent) -> None:
        view, turned = self._view, event.angleDelta()
        x = design_point(view, event.position().toPoint()).x()
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier or abs(turned.x()) > abs(
            turned.y()
        ):
            view.pan_by(-(turned.x() or turned.y()) / _NOTCH / 8)
        elif isinstance(view.drawing, NodeDrawing):
            span = view.drawn_span
            nearest = min(max(view.drawing.nearest_step(x), span.start), span.stop)
            view.zoom_by(2 ** (turned.y() / _NOTCH), nearest)
        elif view.drawing:
            view.zoom_by(2 ** (turned.y() / _NOTCH), view.drawing.step_at(x))

    def _on_ruler(self, point: QPoint) -> bool:
        return point.y() >= self._view.track.top()
