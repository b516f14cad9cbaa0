"""The board of Watch, with the legend of its heat map."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QLinearGradient, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from sudoku_gui.messages.language import _
from sudoku_gui.messages.words import number
from sudoku_gui.ui.draw.board.painter import heat_scale_top
from sudoku_gui.ui.draw.step_view import StepView
from sudoku_gui.ui.kit import theme
from sudoku_gui.ui.kit.access import Role, describe
from sudoku_gui.ui.kit.lettering import scaled
from sudoku_gui.ui.kit.scale import design_painter, design_rect, px
from sudoku_gui.ui.kit.widgets import column
from sudoku_gui.ui.panels.board.input import InputBoard

# About the width of the rows' numbers, so that the legend starts under the grid.
_INDENT = 20


class HeatLegend(QWidget):
    def __init__(self) -> None:
        super().__init__()
        describe(self, Role.StaticText, _("Heat map"))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.most = 0

    def show_heat(self, most: int) -> None:
        self.most = most
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, px(self, 15))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, align = theme.current(), Qt.AlignmentFlag.AlignVCenter
        box = QRectF(design_rect(self)).adjusted(_INDENT, 0, 0, 0)
        with design_painter(self) as painter:
            painter.setFont(scaled(painter.font(), 0.9))
            painter.setPen(colours.muted)
            start = painter.drawText(box, align, _("Times written: 0"))
            ramp = QRectF(start.right() + 6, 3, box.width() / 6, box.height() - 7)
            rest = QRectF(ramp.right() + 6, 0, box.width(), box.height())
            painter.drawText(rest, align, _("{most} (log scale)").format(most=number(self.most)))
            gradient = QLinearGradient(ramp.topLeft(), ramp.topRight())
            gradient.setStops([(0, colours.card), (1, colours.hot)])
            painter.setPen(colours.line)
            painter.setBrush(gradient)
            painter.drawRect(ramp)


class BoardPanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.board = InputBoard()
        self.legend = HeatLegend()
        self.setLayout(column(self.board, self.legend, gap=2))
        self.legend.hide()

    def show_legend(self, view: StepView) -> None:
        if view.heat_map:
            self.legend.show_heat(heat_scale_top(view.scene.heat))
        self.legend.setVisible(view.heat_map)
