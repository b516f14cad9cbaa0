"""The timeline's track: the depth of the search over its steps, to drag along and zoom into."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QWheelEvent,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from sudoku_gui.messages.language import _
from sudoku_gui.search.profile import Profile
from sudoku_gui.ui.kit import theme
from sudoku_gui.ui.kit.access import Role, describe
from sudoku_gui.ui.kit.theme import blend
from sudoku_gui.ui.playback.player import Player
from sudoku_gui.ui.playback.run import Run
from sudoku_gui.ui.watch.skyline import Skyline, columns_for
from sudoku_gui.ui.watch.span import Span

_MARGIN = 4
_PAGES = 20


class DepthPlot(QWidget):
    span_changed = Signal()

    def __init__(self, player: Player) -> None:
        super().__init__()
        describe(self, Role.Slider, _("Timeline"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(28)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._player = player
        self._run: Run | None = None
        # None while the whole search is shown.
        self.zoom: Span | None = None
        self._asked: tuple[Span, int] | None = None
        self._made: tuple[object, Skyline] | None = None
        self._focus_shows = False

    @property
    def span(self) -> Span:
        return self.zoom or Span(0, self._length())

    def set_run(self, run: Run | None) -> None:
        self._run, self._asked, self._made = run, None, None
        self.show_all()

    def follow(self) -> None:
        """The step or the known length has changed."""
        if self.zoom and self._run:
            self._set_zoom(self.zoom.showing(self._run.frame.number, self._length()))
        self.update()

    def zoom_by(self, factor: float, anchor: int | None = None) -> None:
        anchor = min(self._player.step, self._length()) if anchor is None else anchor
        span = self.span.zoomed(factor, anchor, self._length())
        self._set_zoom(span if span.steps < self._length() else None)

    def show_all(self) -> None:
        self._set_zoom(None)

    def _set_zoom(self, span: Span | None) -> None:
        if span != self.zoom or span is None:
            self.zoom = span
            self.span_changed.emit()
            self.update()

    def _length(self) -> int:
        return self._run.extent.known if self._run else 0

    def _track(self) -> QRect:
        return self.rect().adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)

    def sizeHint(self) -> QSize:
        return QSize(600, 80)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._run:
            return
        colours, track = theme.current(), self._track()
        skyline = self._skyline(self._run)
        share = self.span.share(self._run.frame.number)
        cursor = track.left() + round(min(max(share, 0), 1) * track.width())
        with QPainter(self) as painter:
            painter.setClipRect(cursor, 0, self.width(), self.height())
            skyline.paint(painter, track, blend(colours.line, colours.muted, 0.15), colours.card)
            painter.setClipRect(0, 0, cursor, self.height())
            skyline.paint(painter, track, blend(colours.accent, colours.card, 0.25), colours.card)
            painter.setClipping(False)
            if 0 <= share <= 1 or not self.zoom:
                painter.fillRect(cursor - 1, 0, 2, self.height(), colours.text)
                painter.fillRect(cursor - 4, 0, 8, 5, colours.text)
            if self.hasFocus() and self._focus_shows:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(colours.text, 2))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 5, 5)

    def _skyline(self, run: Run) -> Skyline:
        """Made again only when something other than the step has changed."""
        made_from = self._finest(run), self.span, self._track().width()
        if self._made is None or self._made[0] != made_from:
            self._made = made_from, Skyline(*made_from)
        return self._made[1]

    def _finest(self, run: Run) -> Profile:
        """The best profile to hand, having asked for a better one if that is too coarse."""
        span, best, columns = self.span, run.extent.profile, columns_for(self._track().width())
        detail = run.detail
        if detail and detail.start <= span.start and span.stop <= detail.stop:
            best = min(best, detail, key=lambda profile: profile.grain)
        if best.grain > max(span.steps // columns, 1) and self._asked != (span, columns):
            self._asked = span, columns
            run.request_detail(span.start, span.stop, columns * 2)
        return best

    def _step_at(self, x: float) -> int:
        return self.span.step_at((x - _MARGIN) / max(self._track().width(), 1))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self._player.go_to(self._step_at(event.position().x()))

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_by(2 ** (event.angleDelta().y() / 120), self._step_at(event.position().x()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        pages = {Qt.Key.Key_PageDown: 1, Qt.Key.Key_PageUp: -1}.get(Qt.Key(event.key()))
        if pages:
            self._player.step_by(pages * max(self.span.steps // _PAGES, 1))
        else:
            event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        # It holds the focus by default, and a ring that is always there would say nothing.
        reasons = Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason
        self._focus_shows = event.reason() in reasons
        self.update()
