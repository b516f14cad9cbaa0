"""The ruler of the whole search without its tree, for a presentation that has no room for more."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from sudoku_gui.messages.language import _
from sudoku_gui.ui.draw.tree import ruler
from sudoku_gui.ui.draw.tree.span import Span
from sudoku_gui.ui.kit import theme
from sudoku_gui.ui.kit.access import Role, describe
from sudoku_gui.ui.kit.scale import design_painter, design_point, design_rect, px
from sudoku_gui.ui.playback.player import Player


class TimelineBar(QWidget):
    def __init__(self, player: Player) -> None:
        super().__init__()
        describe(self, Role.Slider, _("Timeline"))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._player, self._to_come = player, False
        # The marks of the solutions, and the extent and the width for which they were found.
        self._marks: list[float] = []
        self._marked: object = None
        for signal in (player.moved, player.explored):
            signal.connect(self.update)

    def show_to_come(self, shown: bool) -> None:
        self._to_come = shown
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, px(self, ruler.HEIGHT + 1))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._player.runs:
            return
        extent, track = self._player.runs[0].extent, ruler.track_in(design_rect(self))
        span = Span(0, extent.known)
        if (extent, track) != self._marked:
            self._marked = extent, track
            self._marks = ruler.solution_marks(extent.profile, span, track.width())
        with design_painter(self) as painter:
            share = span.share(min(self._player.step, span.stop))
            marks = [mark for mark in self._marks if self._to_come or mark <= share]
            ruler.paint_ruler(painter, theme.current(), track, share, marks)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton and self._player.runs:
            track = ruler.track_in(design_rect(self))
            x = design_point(self, event.position().toPoint()).x() - track.left()
            span = Span(0, self._player.runs[0].extent.known)
            self._player.go_to(span.step_at(x / track.width()))
