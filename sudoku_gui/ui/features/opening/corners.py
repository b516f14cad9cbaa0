"""Showing the reader where the grid is, by its four corners on the whole picture."""

from collections.abc import Iterator
from math import atan2
from pathlib import Path

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPolygonF,
    QResizeEvent,
    QTransform,
)
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from sudoku_gui.formats.cancellation import Cancelled
from sudoku_gui.formats.errors import Cause, ReadError
from sudoku_gui.formats.parsed import ParsedPuzzle
from sudoku_gui.messages.language import _
from sudoku_gui.pictures.reader import preview, read_picture
from sudoku_gui.pictures.result import Corners, PictureError, Pixels, Point
from sudoku_gui.ui.features.opening.opener import Opener
from sudoku_gui.ui.kit.access import Role, announce, describe
from sudoku_gui.ui.kit.glyphs import square
from sudoku_gui.ui.kit.keyboard import ARROWS
from sudoku_gui.ui.kit.theme import LIGHT
from sudoku_gui.ui.kit.widgets import column, label, row
from sudoku_gui.ui.modes.enter.picture_view import image_of
from sudoku_gui.workspace.sources import Source

_HANDLE = 32
# How far an arrow key moves a corner, as a share of the picture, alone and with Shift.
_STEP, _LONG_STEP = 0.004, 0.04
# The least area, as a share of the picture, that three corners of a grid may span.
_LEAST_AREA = 0.001
_MIDDLE: Corners = ((0.2, 0.2), (0.8, 0.2), (0.8, 0.8), (0.2, 0.8))


def ask_for_corners(
    opener: Opener, window: QWidget, data: bytes, path: Path | None, corners: Corners | None
) -> None:
    """Let the user mark a picture's grid, starting from any `corners`, and then read it again."""

    def ask(pixels: Pixels) -> None:
        dialog = CornersDialog(pixels, corners, window)
        dialog.chosen.connect(lambda chosen: opener.open(_within_corners(data, path, chosen)))
        dialog.open()

    opener.job.run(lambda _cancelled: preview(data), ask, _("Reading…"))


class CornersDialog(QDialog):
    # It carries the Corners.
    chosen = Signal(object)

    def __init__(self, pixels: Pixels, corners: Corners | None, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(_("Mark the Corners"))
        self.editor = CornerEditor(pixels, corners or _MIDDLE)
        how = _(
            "Drag the four rings to the corners of the grid. Or choose a ring with Tab and move it "
            "with the arrow keys, faster with Shift."
        )
        self.problem = label(look="title", wrap=True)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.read = buttons.addButton(_("Read"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.read.setDefault(True)
        foot = row(self.problem, buttons)
        foot.setStretch(0, 1)
        layout = column(label(how, wrap=True), self.editor, foot)
        layout.setStretch(1, 1)
        layout.setContentsMargins(14, 14, 14, 14)
        self.setLayout(layout)
        self.resize(min(parent.width() - 40, 900), parent.height() - 20)
        buttons.accepted.connect(self._choose)
        buttons.rejected.connect(self.reject)
        self.editor.moved.connect(self._check)
        self.editor.handles[0].setFocus()

    def _check(self) -> None:
        sound = _could_be_a_grid(self.editor.corners)
        if sound != self.read.isEnabled():
            self.read.setEnabled(sound)
            self.problem.setText("" if sound else _("No grid has this shape."))
            announce(self, self.problem.text())

    def _choose(self) -> None:
        corners = self.editor.corners
        self.accept()
        self.chosen.emit(corners)


class CornerEditor(QWidget):
    """The picture, with a grid stretched between four handles. A press takes the nearest."""

    moved = Signal()

    def __init__(self, pixels: Pixels, corners: Corners) -> None:
        super().__init__()
        self.setMinimumSize(200, 160)
        self._image = image_of(pixels)
        self.handles = [Handle(self, number, point) for number, point in enumerate(corners, 1)]
        self._dragged = self.handles[0]
        # From the mouse to the dragged corner, so that a ring does not jump when it is taken.
        self._grip = QPointF()
        for handle in self.handles:
            handle.moved.connect(self._place_handles)
            handle.moved.connect(self.moved)

    @property
    def corners(self) -> Corners:
        """The corners, clockwise whichever handle was taken to which."""
        points = [handle.point for handle in self.handles]
        x, y = (sum(along) / 4 for along in zip(*points, strict=True))
        first, second, third, fourth = sorted(points, key=lambda p: atan2(p[1] - y, p[0] - x))
        return first, second, third, fourth

    def place_of(self, point: Point) -> QPointF:
        box = self._box()
        return box.topLeft() + QPointF(point[0] * box.width(), point[1] * box.height())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        def reach(handle: Handle) -> QLineF:
            return QLineF(event.position(), self.place_of(handle.point))

        self._dragged = min(self.handles, key=lambda handle: reach(handle).length())
        line = reach(self._dragged)
        self._grip = line.p2() - line.p1() if line.length() < _HANDLE / 2 else QPointF()
        self._dragged.setFocus()
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        box = self._box()
        at = event.position() + self._grip - box.topLeft()
        self._dragged.go_to(at.x() / box.width(), at.y() / box.height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_handles()

    def paintEvent(self, event: QPaintEvent) -> None:
        outline = QPolygonF([self.place_of(point) for point in self.corners])
        outside, grid = QPainterPath(), QTransform()
        outside.addRect(self._box())
        outside.addPolygon(outline)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(self._box(), self._image)
            painter.fillPath(outside, QColor(0, 0, 0, 90))
            boxes = []
            if _could_be_a_grid(self.corners) and QTransform.squareToQuad(outline, grid):
                for at in (1 / 3, 2 / 3):
                    boxes += [grid.map(QLineF(at, 0, at, 1)), grid.map(QLineF(0, at, 1, at))]
            for pen in _pens(1.5):
                painter.setPen(pen)
                painter.drawPolygon(outline)
                painter.drawLines(boxes)

    def _box(self) -> QRectF:
        """Return where the picture is. A handle at its edge must still be whole."""
        room = QSizeF(self.size()) - QSizeF(_HANDLE, _HANDLE)
        size = QSizeF(self._image.size()).scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
        box = QRectF(QPointF(), size.expandedTo(QSizeF(1, 1)))
        box.moveCenter(QRectF(self.rect()).center())
        return box

    def _place_handles(self) -> None:
        for handle in self.handles:
            handle.setGeometry(square(self.place_of(handle.point), _HANDLE).toRect())
        self.update()


class Handle(QWidget):
    moved = Signal()

    def __init__(self, parent: QWidget, number: int, point: Point) -> None:
        super().__init__(parent)
        describe(self, Role.Grip, _("Corner {number}").format(number=number))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.point: Point
        self.go_to(*point)

    def go_to(self, x: float, y: float) -> None:
        self.point = min(max(x, 0), 1), min(max(y, 0), 1)
        self.moved.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if direction := ARROWS.get(Qt.Key(event.key())):
            step = _LONG_STEP if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else _STEP
            (down, across), (x, y) = direction, self.point
            self.go_to(x + across * step, y + down * step)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        width, diameter = (4, _HANDLE - 8) if self.hasFocus() else (2, _HANDLE - 14)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for pen in _pens(width):
                painter.setPen(pen)
                painter.drawEllipse(square(QRectF(self.rect()).center(), diameter))


def _pens(width: float) -> tuple[QPen, QPen]:
    """Return a white pen, and a blue one to draw over it. Together they show on any picture."""
    return QPen(LIGHT.card, width + 2.5), QPen(LIGHT.accent, width)


def _could_be_a_grid(corners: Corners) -> bool:
    """Tell whether clockwise corners turn the same way at each, and are not too close."""
    triples = ((corners[at - 2], corners[at - 1], corners[at]) for at in range(4))
    return all(
        (bx - ax) * (cy - by) - (by - ay) * (cx - bx) > 2 * _LEAST_AREA
        for (ax, ay), (bx, by), (cx, cy) in triples
    )


def _within_corners(data: bytes, path: Path | None, corners: Corners) -> Source:
    def read(*, cancelled: Cancelled) -> Iterator[ParsedPuzzle]:
        try:
            picture = read_picture(data, corners, cancelled)
        except PictureError as error:  # It has been decoded before, so it is not damaged.
            raise ReadError(Cause.NO_GRID) from error
        if not any(picture.board):
            raise ReadError(Cause.NO_GRID)
        yield ParsedPuzzle(picture.puzzle, 0, board=picture.board, picture=picture)

    return Source(read, path, lambda: data)
