"""The page of a stop: the board, the words, the student's controls, the panels and the way on."""

from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QEvent, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from sudoku_gui.messages.cells import mentions
from sudoku_gui.messages.language import _
from sudoku_gui.ui.kit import theme
from sudoku_gui.ui.kit.access import Role, describe
from sudoku_gui.ui.kit.links import LinkedLabel
from sudoku_gui.ui.kit.scale import px, sized
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.kit.widgets import (
    STRETCH,
    Button,
    Scrolling,
    WrappingRow,
    as_wide_as,
    column,
    label,
    row,
    tall,
    widget_with,
)
from sudoku_gui.ui.modes.learn.activities import Activity
from sudoku_gui.ui.modes.learn.rows import breakable, narrowable
from sudoku_gui.ui.modes.learn.search import StopSearch
from sudoku_gui.ui.panels.resizing import after_layout

# The most of the width that the board takes, and in an upright window of the width and the height.
_BOARD_SHARE, _COMPACT_SHARE, _UPRIGHT_SHARE = 0.52, 0.46, 0.5
# The sizes of the caption and the title, for a page that is at least so high.
_SIZES = (600, 1.4, 1.8), (490, 1.2, 1.5), (0, 1.1, 1.2)
# A longer caption takes the smallest size.
_LONG_CAPTION = 420
# The share of the column that the panels keep, however long the words are.
_PANELS_SHARE = 0.36


class StopCommands(NamedTuple):
    back: QAction
    all_lessons: QAction
    show_me: QAction
    next: QAction
    # What the end of the last lesson leads on to.
    onward: list[QAction]


class StopBar(QWidget):
    """A piece for each stop, filled up to the present one. A click goes to a stop."""

    picked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        describe(self, Role.ProgressBar, "")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._stop, self._stops = 0, 1

    def show_place(self, stop: int, stops: int) -> None:
        self._stop, self._stops = stop, stops
        self.setAccessibleName(_("Stop {stop} of {stops}").format(stop=stop + 1, stops=stops))
        self.setToolTip(self.accessibleName())
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, px(self, 15))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            share = event.position().x() / self.width()
            self.picked.emit(min(max(int(share * self._stops), 0), self._stops - 1))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, gap = theme.current(), min(6, self.width() / self._stops / 4)
        pitch = (self.width() + gap) / self._stops
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for stop in range(self._stops):
                reached = stop <= self._stop
                painter.setBrush(colours.accent if reached else colours.ahead)
                thickness = px(self, 5 if reached else 3)
                box = QRectF(stop * pitch, (self.height() - thickness) / 2, pitch - gap, thickness)
                painter.drawRoundedRect(box, thickness / 2, thickness / 2)


class StopText(LinkedLabel):
    """A paragraph in a tone, which takes no room while it is empty."""

    def __init__(self) -> None:
        super().__init__(mentions)
        narrowable(self)
        self.tone: Tone | None = None
        self.hide()

    def show_text(self, text: str, tone: Tone | None = None) -> None:
        self.tone = tone
        self.setText(breakable(text))
        self.setVisible(bool(text))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.current()
        with QPainter(self) as painter:
            painter.setPen(colours.ink[self.tone] if self.tone else colours.text)
            self._laid_out().draw(painter)


class StopPage(QWidget):
    """It places its parts itself, so that the words get their height before the panels do."""

    def __init__(self, search: StopSearch, commands: StopCommands) -> None:
        super().__init__()
        self.board, self.stage, self.panels = search.board, search.stage, search.panels
        self.upright = False
        self.activity: Activity | None = None
        self.kicker = label(look="muted")
        self.title = narrowable(label(look="title", wrap=True))
        self.bar = StopBar()
        self.caption, self.prompt, self.feedback, self.after = (StopText() for _part in range(4))
        self._activity_place = column()
        self.onward = widget_with(WrappingRow(*(tall(Button(it)) for it in commands.onward)))
        self._words = column(
            column(self.kicker, self.title, self.bar, gap=1),
            *(self.caption, self.prompt, self._activity_place, self.feedback, self.after),
            *(self.onward, STRETCH),
        )
        self.words = Scrolling(self._words)
        self.words.setAccessibleName(_("Lesson"))
        self.show_me = tall(Button(commands.show_me))
        self.next = tall(Button(commands.next, "primary", repeats=False))
        for each in (self.show_me, self.next):
            as_wide_as(each, (commands.show_me.text(), _("Next Lesson")), margin=40)
        back = as_wide_as(tall(Button(commands.back)), [commands.back.text()], margin=44)
        self.footer = widget_with(
            row(back, Button(commands.all_lessons, "quiet"), STRETCH, self.show_me, self.next)
        )
        for part in (self.board, self.stage, self.words, self.panels, self.footer):
            part.setParent(self)
        for text in (self.caption, self.prompt, self.feedback, self.after):
            text.hover.pointed.connect(self.board.light)

    def set_activity(self, activity: Activity | None) -> None:
        if old := self.activity:
            old.end()
            old.hide()
            old.deleteLater()
        self.activity = activity
        if activity:
            self._activity_place.addWidget(activity)
            activity.setVisible(activity.layout() is not None)
        parts = [activity, self.stage] if activity else []
        buttons = [it for part in (*parts, self.onward) for it in part.findChildren(Button)]
        back, all_lessons = (
            it for it in self.footer.findChildren(Button) if it not in self._ways_on
        )
        chain = [self, self.stage.board, *buttons, *self._ways_on, back, all_lessons]
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for before, after in pairwise(chain):
            QWidget.setTabOrder(before, after)

    @property
    def _ways_on(self) -> list[Button]:
        return [self.show_me, self.next]

    def scroll_to_news(self) -> None:
        """Bring what has just been said into sight, once the words have their places."""

        def scroll() -> None:
            for text in (self.after, self.feedback):
                if text.isVisible():
                    self.words.ensureWidgetVisible(text, 0, 0)

        after_layout(self, scroll)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, bar = event.key(), self.words.verticalScrollBar()
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.next.click() if self.next.isVisible() else event.ignore()
        elif key == Qt.Key.Key_Down and bar.value() == bar.maximum() and self.hasFocus():
            self.focusNextChild()
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            bar.setValue(bar.value() + px(self, 60 if key == Qt.Key.Key_Down else -60))
        else:
            event.ignore()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.arrange()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def arrange(self) -> None:
        width, height, gap = self.width(), self.height(), px(self, 10)
        compact = self._size_text()
        foot = self.footer.sizeHint().height()
        if not self.upright:
            side = min(height, round(width * (_COMPACT_SHARE if compact else _BOARD_SHARE)))
            left = side + px(self, 14 if compact else 36)
            self.board.setGeometry(0, 0, side, side)
            self.stage.setGeometry(0, 0, side, height)
            self._fill(QRect(left, 0 if compact else gap, width - left, 0), height - foot - gap)
            self.footer.setGeometry(left, height - foot, width - left, foot)
            return
        side = round(min(width, height) * _UPRIGHT_SHARE)
        self.board.setGeometry((width - side) // 2, 0, side, side)
        self.stage.setGeometry(0, 0, width, side)
        if self.panels.grows:
            # The words stand beside the board, and the panels have the whole width.
            beside = QRect(side + gap, 0, width - side - gap, 0)
            room = height - foot - 2 * gap
            top = max(
                side, min(self._words_height(beside.width()), room - self.panels.arrange(width))
            )
            self.board.move(0, 0)
            self.stage.setGeometry(0, 0, side, top)
            self.words.setGeometry(beside.x(), 0, beside.width(), top)
            self.panels.setGeometry(0, top + gap, width, room - top)
        else:
            self._fill(QRect(0, side + gap, width, 0), height - foot - gap)
        self.footer.setGeometry(0, height - foot, width, foot)

    def _fill(self, start: QRect, bottom: int) -> None:
        """Share a column between the words and the panels."""
        left, top, width = start.x(), start.y(), start.width()
        least, room = self.panels.arrange(width), bottom - top
        gap = px(self, 8) if least else 0
        kept = min(least, round(room * _PANELS_SHARE))
        words = min(self._words_height(width), room - kept - gap)
        rest = room - words - gap if self.panels.grows else least
        self.words.setGeometry(left, top, width, words)
        self.panels.setGeometry(left, top + words + gap, width, rest)

    def _words_height(self, width: int) -> int:
        self._words.invalidate()
        # With room for the scroll bar, so that its coming and going changes nothing.
        return (
            self._words.totalHeightForWidth(
                width - self.words.verticalScrollBar().sizeHint().width()
            )
            + 2
        )

    def _size_text(self) -> bool:
        """Size the words for the room that there is, and tell whether that is little."""
        height = 0 if self.upright else self.height()
        _least, text, title = next(it for it in _SIZES if height >= px(self, it[0]))
        compact = text < _SIZES[0][1]
        if len(self.caption.text()) > _LONG_CAPTION:
            text = _SIZES[-1][1]
        _resize(self.title, title)
        _resize(self.caption, text)
        for each in (self.prompt, self.feedback, self.after):
            _resize(each, min(text, 1.2))
        self._words.setSpacing(px(self, 6 if compact else 11))
        if self.activity:
            self.activity.set_compact(compact or self.panels.grows)
        return compact


def _resize(text: QLabel, size: float) -> None:
    if text.property("tenths") != round(size * 10):
        text.style().unpolish(text)
        sized(text, size)
        text.style().polish(text)
