"""The row above every mode: the tabs, the banner, and the buttons in the corner."""

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QSizePolicy, QWidget

from sudoku_gui.ui.kit.banner import LINE_GAP, Banner
from sudoku_gui.ui.kit.scale import px
from sudoku_gui.ui.kit.widgets import GAP, widget_with

# In a narrower window the tabs give up their padding to the banner and the corner.
_NARROW = 760


class TopRow(QWidget):
    """A message that has no room between the tabs and the corner gets a line under them."""

    height_changed = Signal()

    def __init__(self, tabs: QWidget, banner: Banner, corner: QBoxLayout) -> None:
        super().__init__()
        self._tabs, self._banner, self._corner = tabs, banner, widget_with(corner)
        self._grid = grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(GAP)
        grid.setVerticalSpacing(LINE_GAP)
        grid.setColumnStretch(1, 1)
        for place, part in enumerate((tabs, banner, self._corner)):
            grid.addWidget(part, 0, place)
        for end in (tabs, self._corner):
            end.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        # A long offer must not widen the window.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        banner.changed.connect(self._follow_message)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._fit_tabs()
            self._follow_message()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._fit_tabs()
            self._place(below=not self._has_room())
        if event.size().height() != event.oldSize().height():
            self.height_changed.emit()

    def _fit_tabs(self) -> None:
        narrow = self.window().width() < px(self, _NARROW)
        sheet = "QToolButton { padding: 1px 2px }" if narrow else ""
        if sheet != self._tabs.styleSheet():
            self._tabs.setStyleSheet(sheet)

    def _follow_message(self) -> None:
        # Progress is reworded all the time, and must not go up and down.
        stays = self._banner.has_own_line and self._banner.message.progress is not None
        self._place(below=stays or not self._has_room())

    def _has_room(self) -> bool:
        ends = self._tabs.sizeHint().width() + self._corner.sizeHint().width()
        return self._banner.fits(self.width() - ends - 2 * GAP)

    def _place(self, *, below: bool) -> None:
        if below != self._banner.has_own_line:
            self._banner.has_own_line = below
            self._grid.removeWidget(self._banner)
            self._grid.addWidget(self._banner, *((1, 0, 1, 3) if below else (0, 1, 1, 1)))
