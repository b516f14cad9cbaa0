"""The board of Watch, with the sentence on the step."""

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt
from PySide6.QtGui import QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from sudoku_gui.messages.language import _
from sudoku_gui.messages.words import number
from sudoku_gui.ui.board.input import InputBoard
from sudoku_gui.ui.board.names import light_named_cells
from sudoku_gui.ui.kit import theme
from sudoku_gui.ui.kit.access import Role, describe
from sudoku_gui.ui.kit.caption import Caption
from sudoku_gui.ui.kit.widgets import column, scaled


class HeatLegend(QWidget):
    def __init__(self) -> None:
        super().__init__()
        describe(self, Role.StaticText, _("Heat map"))
        self.setFont(scaled(self.font(), 0.9))
        self.setFixedHeight(self.fontMetrics().height())
        self.most = 0

    def show_heat(self, most: int) -> None:
        self.most = most
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, align = theme.current(), Qt.AlignmentFlag.AlignVCenter
        with QPainter(self) as painter:
            painter.setPen(colours.muted)
            start = painter.drawText(QRectF(self.rect()), align, _("Times written: 0"))
            ramp = QRectF(start.right() + 6, 3, self.width() / 5, self.height() - 7)
            rest = QRectF(ramp.right() + 6, 0, self.width(), self.height())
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
        self.sentence = Caption(1.2, lines=2)
        light_named_cells(self.sentence, self.board)
        self.legend = HeatLegend()
        self._words = column(self.legend, self.sentence, gap=0)
        self._layout = column(self.board, self._words, gap=2)
        self.setLayout(self._layout)
        self._large = False
        self.board.installEventFilter(self)

    def enlarge(self, large: bool) -> None:
        """Lay out for a projector, where a large sentence goes beside the board, or undo that."""
        self._large = large
        direction = QBoxLayout.Direction
        self._layout.setDirection(direction.LeftToRight if large else direction.TopToBottom)
        self._layout.setStretch(0, 3)
        self._layout.setStretch(1, 2 if large else 0)
        self.sentence.set_size(*((3.6, 2) if large else (1.2, 2)))
        policy = QSizePolicy.Policy
        self.sentence.setSizePolicy(policy.Expanding, policy.Expanding if large else policy.Fixed)
        self._align()

    def sizeHint(self) -> QSize:
        return QSize(530, 560)

    def minimumSizeHint(self) -> QSize:
        return QSize(240, 200)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._align()
        return False

    def _align(self) -> None:
        """Start the sentence under the board's left edge."""
        left = self.board.board_painter().layout.left / self.devicePixelRatioF()
        most = max(self.width() - 330, 0)
        self._words.setContentsMargins(20 if self._large else min(round(left), most), 0, 0, 0)
