"""A widget that shows a scene."""

from PySide6.QtCore import QEasingCurve, QSize, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from sudoku_gui.messages.language import _
from sudoku_gui.puzzle.grid import EMPTY
from sudoku_gui.ui.draw.board.layout import BoardLayout
from sudoku_gui.ui.draw.board.painter import BoardPainter
from sudoku_gui.ui.draw.board.scene import Scene
from sudoku_gui.ui.kit import theme
from sudoku_gui.ui.kit.access import Role, describe
from sudoku_gui.ui.kit.scale import px


class BoardView(QWidget):
    def __init__(self, *, numbers: bool = True) -> None:
        super().__init__()
        describe(self, Role.Graphic, _("Board"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(90, 90)
        self.scene = Scene(EMPTY, EMPTY)
        self.lit: int | None = None
        self._numbers = numbers
        self._painter: BoardPainter | None = None
        self._made_for = (QSize(), 0.0, 0)
        self._motion = QVariantAnimation(self)
        self._motion.setStartValue(0.0)
        self._motion.setEndValue(1.0)
        self._motion.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._motion.valueChanged.connect(self._moved)

    @property
    def moving(self) -> bool:
        return self._motion.state() == QVariantAnimation.State.Running

    def show_scene(self, scene: Scene, motion_ms: int = 0) -> None:
        self.scene = scene
        self._motion.stop()
        if motion_ms:
            self._motion.setDuration(motion_ms)
            self._motion.start()
        self.update()

    def light(self, cell: int | None) -> None:
        """Pick out the cell whose name is being pointed at, or none."""
        self.lit = cell
        self.update()

    def board_painter(self) -> BoardPainter:
        """Return the painter for the current size, screen and text. It works in device pixels."""
        ratio, text = self.devicePixelRatioF(), self.fontInfo().pixelSize()
        if self._painter is None or self._made_for != (self.size(), ratio, text):
            side = min(self.width(), self.height())
            gutter = max(side / 27, min(px(self, 16), side / 18)) * ratio if self._numbers else 0
            layout = BoardLayout(self.width() * ratio, self.height() * ratio, gutter, ratio)
            # A board without numbers is one of several small ones, which heavy marks would blot.
            self._painter = BoardPainter(layout, self.font(), text * ratio if self._numbers else 0)
            self._made_for = self.size(), ratio, text
        return self._painter

    def sizeHint(self) -> QSize:
        return QSize(520, 520)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.scale(1 / self.devicePixelRatioF(), 1 / self.devicePixelRatioF())
            self._paint(painter, self._motion.currentValue() if self.moving else 1)
            if self.lit is not None:
                self.board_painter().paint_light(painter, self.lit, theme.current())

    def _paint(self, painter: QPainter, motion: float) -> None:
        self.board_painter().paint(painter, self.scene, theme.current(), motion=motion)

    def _moved(self) -> None:
        self.update()
