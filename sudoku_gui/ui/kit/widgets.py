"""Labels, buttons, cards and the layouts that hold them."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QAction, QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QScrollArea,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from sudoku_gui.ui.kit.keyboard import keep_keys
from sudoku_gui.ui.kit.scale import follow_font, sized

GAP = 10
# In a row or a column: the room that is left over.
STRETCH = None

Part = QWidget | QLayout | None
Box = TypeVar("Box", bound=QBoxLayout)
Widget = TypeVar("Widget", bound=QWidget)


def row(*parts: Part, gap: int = 6) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, gap)


def column(*parts: Part, gap: int = GAP) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, gap)


def _filled(box: Box, parts: tuple[Part, ...], gap: int) -> Box:
    box.setContentsMargins(0, 0, 0, 0)
    box.setSpacing(gap)
    for part in parts:
        if part is STRETCH:
            box.addStretch(1)
        elif isinstance(part, QLayout):
            box.addLayout(part)
        else:
            box.addWidget(part)
    return box


def widget_with(layout: QLayout) -> QWidget:
    widget = styled(QWidget(), "clear")
    widget.setLayout(layout)
    return widget


def styled(widget: Widget, look: str) -> Widget:
    """Give a widget one of the looks in resources/style.qss."""
    widget.setProperty("look", look)
    return widget


def label(text: str = "", look: str = "", *, wrap: bool = False, size: float = 1) -> QLabel:
    """Make a label of plain text. Left to guess, Qt would read a user's text as HTML."""
    made = styled(QLabel(), look)
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setWordWrap(wrap)
    made.setText(text)
    return sized(made, size)


class Button(QToolButton):
    """A button that takes the focus from Tab but not from a click, so the board keeps the keys."""

    def __init__(
        self, command: QAction | None = None, look: str = "", *, repeats: bool = True
    ) -> None:
        """If it `repeats`, a double click counts as two clicks, and otherwise as one."""
        super().__init__()
        self._repeats = repeats
        self._pressed_at: int | None = None
        styled(self, look)
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
        self._keeps_space = False
        if command:
            self.setDefaultAction(command)

    def focusInEvent(self, event: QFocusEvent) -> None:
        # No sooner, since the filter takes each of the button's events through Python.
        if not self._keeps_space:
            self._keeps_space = True
            keep_keys(self, Qt.Key.Key_Space)
        super().focusInEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.timestamp()
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore the second half if the first was on something that this button has replaced."""
        since = None if self._pressed_at is None else event.timestamp() - self._pressed_at
        if self._repeats and since is not None and since <= QApplication.doubleClickInterval():
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


def button(text: str, run: Callable[[], object], look: str = "") -> Button:
    """Make a button for a command that has no menu entry."""
    made = Button(look=look)
    made.setText(text)
    made.clicked.connect(lambda: run())
    return made


def tall(made: Button) -> Button:
    """Give a button the height of a page's main command."""
    made.setProperty("tall", True)
    return made


def as_wide_as(made: Widget, texts: Iterable[str], margin: int) -> Widget:
    """Fix a widget's width at that of the widest text it may show, so that nothing moves."""
    texts = list(texts)

    def fit() -> None:
        made.setFixedWidth(max(map(made.fontMetrics().horizontalAdvance, texts)) + margin)

    follow_font(made, fit)
    return made


def menu_button(menu: QMenu, look: str = "menu") -> Button:
    made = Button(look=look)
    made.setText(menu.menuAction().iconText())
    made.setMenu(menu)
    made.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    return made


def tab_bar(name: str, tabs: Iterable[QAction]) -> QFrame:
    bar = styled(QFrame(), "tabs")
    bar.setAccessibleName(name)
    layout = row(*(Button(tab, "tab") for tab in tabs), gap=2)
    layout.setContentsMargins(3, 3, 3, 3)
    bar.setLayout(layout)
    return bar


class Card(QFrame):
    """A panel, with a title and perhaps something at the other end of the title's line."""

    def __init__(self, title: str, *parts: Part, beside: QWidget | None = None) -> None:
        super().__init__()
        styled(self, "card")
        self.setAccessibleName(title)
        self.title = label(title, "title")
        heading = [row(self.title, beside) if beside else self.title] if title else []
        if isinstance(beside, Button):
            beside.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.body = column(*heading, *parts, gap=8)
        self.body.setContentsMargins(14, 10, 14, 10)
        self.setLayout(self.body)


class Scrolling(QScrollArea):
    """Lets a column of things be taller than a small screen, but never clips their width."""

    def __init__(self, layout: QLayout) -> None:
        super().__init__()
        self._inside = widget_with(layout)
        self.setWidget(self._inside)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().event(event)

    def minimumSizeHint(self) -> QSize:
        bar = self.verticalScrollBar().sizeHint().width()
        return QSize(self._inside.minimumSizeHint().width() + bar, 60)
