"""The board of Watch, with the sentence on the step."""

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt
from PySide6.QtGui import QLinearGradient, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from sudoku_gui.messages.cells import mentions
from sudoku_gui.messages.language import _
from sudoku_gui.messages.words import number
from sudoku_gui.ui.draw.board.painter import heat_scale_top
from sudoku_gui.ui.draw.step_view import StepView
from sudoku_gui.ui.kit import theme
from sudoku_gui.ui.kit.access import Role, describe
from sudoku_gui.ui.kit.caption import Caption
from sudoku_gui.ui.kit.lettering import scaled
from sudoku_gui.ui.kit.scale import design_painter, design_rect, px
from sudoku_gui.ui.kit.widgets import column
from sudoku_gui.ui.panels.board.input import InputBoard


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
        box = QRectF(design_rect(self))
        with design_painter(self) as painter:
            painter.setFont(scaled(painter.font(), 0.9))
            painter.setPen(colours.muted)
            start = painter.drawText(box, align, _("Times written: 0"))
            ramp = QRectF(start.right() + 6, 3, box.width() / 5, box.height() - 7)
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
        self.sentence = Caption(1.2, lines=2)
        self.sentence.link(mentions).pointed.connect(self.board.light)
        self.legend = HeatLegend()
        self._words = column(self.legend, self.sentence, gap=0)
        self._layout = column(self.board, self._words, gap=2)
        self.setLayout(self._layout)
        self._large = False
        self.board.installEventFilter(self)

    def show_words(self, view: StepView) -> None:
        """Show the sentence, and the legend of a heat map."""
        self.sentence.show_text(view.sentence, view.result_tone)
        if view.heat_map:
            self.legend.show_heat(heat_scale_top(view.scene.heat))
        self.legend.setVisible(view.heat_map)

    def enlarge(self, large: bool) -> None:
        """Put a large sentence beside the board, for a presentation with no panel there."""
        self._large = large
        direction = QBoxLayout.Direction
        self._layout.setDirection(direction.LeftToRight if large else direction.TopToBottom)
        self._layout.setStretch(0, 3)
        self._layout.setStretch(1, 2 if large else 0)
        self.sentence.set_size(*((2.6, 2) if large else (1.2, 2)))
        policy = QSizePolicy.Policy
        self.sentence.setSizePolicy(policy.Expanding, policy.Expanding if large else policy.Fixed)
        self._align()

    def sizeHint(self) -> QSize:
        return QSize(px(self, 530), px(self, 560))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(self, 270), px(self, 200))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._align()
        return False

    def _align(self) -> None:
        """Start the sentence under the board's left edge."""
        left = self.board.board_painter().layout.left / self.devicePixelRatioF()
        most = max(self.width() - px(self, 400), 0)
        self._words.setContentsMargins(20 if self._large else min(round(left), most), 0, 0, 0)
