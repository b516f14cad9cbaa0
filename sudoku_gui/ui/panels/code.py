"""The widget that shows the strategy's listing, in Python or, where there is one, in C."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QAction, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from sudoku_gui.messages.language import _
from sudoku_gui.search.c_listing import in_c
from sudoku_gui.search.lines import Line
from sudoku_gui.search.listing import LineRole, Listing
from sudoku_gui.search.strategies import CLASSIC
from sudoku_gui.ui.draw.code import SMALLEST, CodePainter
from sudoku_gui.ui.kit import access, theme
from sudoku_gui.ui.kit.scale import design_painter, design_rect, follow_font, px, sized
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.kit.widgets import Button, column

_START = Line(LineRole.CALL, 0), Tone.ACCENT


class CodeView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        access.describe(self, access.Role.StaticText, _("Code"))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self.in_c = QAction(_("In C"), self, checkable=True, toolTip=_("Show the code in C"))
        self.in_c.toggled.connect(self._show_listing)
        self._switch = sized(Button(self.in_c, "link"), 0.9)
        # The last lines of a listing are short, which leaves that corner free.
        corner = column()
        corner.addWidget(
            self._switch, 0, Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignRight
        )
        self.setLayout(corner)
        self.set_listing(CLASSIC.listing)
        follow_font(self, self._show_listing)

    @property
    def listing(self) -> Listing:
        """The listing in the language that is shown."""
        return self._painter.listing

    @property
    def current_line(self) -> str:
        return self.listing.lines[self._lit[0].role].strip()

    def set_listing(self, listing: Listing) -> None:
        self._python, self._c, self._lit = listing, in_c(listing), _START
        self._switch.setVisible(self._c is not None)
        self._show_listing()

    def show_line(self, line: Line, tone: Tone) -> None:
        lit = Line(line.role, line.depth), tone
        if lit != self._lit:
            self._lit = lit
            self.setAccessibleDescription(self.current_line)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with design_painter(self) as painter:
            self._painter.paint(painter, theme.current(), QRectF(design_rect(self)), *self._lit)

    def _show_listing(self) -> None:
        listing = self._c if self._c and self.in_c.isChecked() else self._python
        self._painter = CodePainter(listing)
        self.setMinimumSize(px(self, 245), px(self, len(listing.lines) * (SMALLEST + 3)))
        self.setAccessibleDescription(self.current_line)
        self.update()
