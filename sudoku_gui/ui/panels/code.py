"""The widget that shows the strategy's listing, in Python or, where there is one, in C."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QAction, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from sudoku_gui.messages.language import _
from sudoku_gui.search.c_listing import in_c
from sudoku_gui.search.lines import Line
from sudoku_gui.search.listing import LineRole
from sudoku_gui.search.strategies import CLASSIC
from sudoku_gui.ui.draw.code import SMALLEST, CodePainter
from sudoku_gui.ui.draw.step_view import StepView
from sudoku_gui.ui.kit import access, theme
from sudoku_gui.ui.kit.scale import design_painter, design_rect, follow_font, px, sized
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.kit.widgets import Button, column


class CodeView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        access.describe(self, access.Role.StaticText, _("Code"))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        # Whoever makes the views follows this switch.
        self.in_c = QAction(_("In C"), self, checkable=True, toolTip=_("Show the code in C"))
        self._switch = sized(Button(self.in_c, "link"), 0.9)
        # The last lines of a listing are short, which leaves that corner free.
        corner = column()
        corner.addWidget(
            self._switch, 0, Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignRight
        )
        self.setLayout(corner)
        self._painter = CodePainter(CLASSIC.listing)
        self._lit = Line(LineRole.CALL, 0), Tone.ACCENT
        self.setAccessibleDescription(self.current_line)
        follow_font(self, self._fit)

    @property
    def current_line(self) -> str:
        return self._painter.listing.lines[self._lit[0].role].strip()

    def show_view(self, view: StepView) -> None:
        lit = Line(view.line.role, view.line.depth), view.tone
        if view.listing != self._painter.listing:
            self._painter = CodePainter(view.listing)
            self._switch.setVisible(in_c(view.strategy.listing) is not None)
            self._fit()
        elif lit == self._lit:
            return
        self._lit = lit
        self.setAccessibleDescription(self.current_line)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with design_painter(self) as painter:
            self._painter.paint(painter, theme.current(), QRectF(design_rect(self)), *self._lit)

    def _fit(self) -> None:
        lines = len(self._painter.listing.lines)
        self.setMinimumSize(px(self, 245), px(self, lines * (SMALLEST + 3)))
