"""The widget that shows the strategy's listing."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from sudoku_gui.messages.language import _
from sudoku_gui.search.lines import Line
from sudoku_gui.search.listing import Listing, Role
from sudoku_gui.search.strategies import CLASSIC
from sudoku_gui.ui.kit import access, theme
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.watch.code_painter import SMALLEST, CodePainter

_START = Line(Role.CALL, 0), Tone.ACCENT


class CodeView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        access.describe(self, access.Role.StaticText, _("Code"))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self.set_listing(CLASSIC.listing)

    @property
    def current_line(self) -> str:
        return self._painter.listing.lines[self._lit[0].role].strip()

    def set_listing(self, listing: Listing) -> None:
        self._painter, self._lit = CodePainter(listing), _START
        self.setMinimumHeight(len(listing.lines) * (SMALLEST + 3))
        self.update()

    def show_line(self, line: Line, tone: Tone) -> None:
        lit = Line(line.role, line.depth), tone
        if lit != self._lit:
            self._lit = lit
            self.setAccessibleDescription(self.current_line)
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(270, 170)

    def minimumSizeHint(self) -> QSize:
        return QSize(230, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._painter.paint(painter, theme.current(), QRectF(self.rect()), *self._lit)
