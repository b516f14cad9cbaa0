"""The straightened picture, cell for cell beside the board, and one cell of it enlarged."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QImage, QMouseEvent, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from sudoku_gui.messages.language import _
from sudoku_gui.pictures.result import Pixels
from sudoku_gui.ui.draw.board.shapes import draw_frame, draw_halo
from sudoku_gui.ui.kit import theme
from sudoku_gui.ui.kit.access import Role, describe
from sudoku_gui.ui.kit.scale import follow_font, px
from sudoku_gui.ui.kit.theme import LIGHT, Tone
from sudoku_gui.ui.panels.board.view import BoardView

# A close-up also shows this much of each neighbour, in case the digit is off centre.
_SURROUNDINGS = 0.12
_SELECTION = LIGHT._replace(text=LIGHT.accent)


class PictureView(BoardView):
    """Shows a picture in place of a board's cells, so the two line up and light up alike."""

    clicked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(_("The picture, straightened"))
        # It may lie over the board.
        self.setAutoFillBackground(True)
        self.image = QImage()
        self.doubtful: tuple[int, ...] = ()
        self.selected = 0

    def show_picture(self, image: QImage, doubtful: tuple[int, ...], selected: int) -> None:
        self.image, self.doubtful, self.selected = image, doubtful, selected
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        cell = self.board_painter().layout.cell_at(event.position() * self.devicePixelRatioF())
        if cell is not None and event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit(cell)
        else:
            event.ignore()

    def _paint(self, painter: QPainter, motion: float) -> None:
        super()._paint(painter, motion)
        layout = self.board_painter().layout
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(layout.bounds, self.image)
        # Dark inks on a white band show on any picture, whatever the theme.
        for cell in self.doubtful:
            draw_frame(painter, layout, cell, LIGHT.card)
            draw_frame(painter, layout, cell, LIGHT.ink[Tone.WARN], dashed=True)
        draw_halo(painter, layout, self.selected, _SELECTION)


class CellCloseUp(QWidget):
    def __init__(self) -> None:
        super().__init__()
        describe(self, Role.Graphic, _("The selected cell in the picture"))
        follow_font(self, lambda: self.setFixedSize(px(self, 76), px(self, 76)))
        self._image, self._cell = QImage(), 0

    def show_cell(self, image: QImage, cell: int) -> None:
        self._image, self._cell = image, cell
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        pitch, (row, column) = self._image.width() / 9, divmod(self._cell, 9)
        corner = (column - _SURROUNDINGS) * pitch, (row - _SURROUNDINGS) * pitch
        side = (1 + 2 * _SURROUNDINGS) * pitch
        outline = QPainterPath()
        outline.addRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setClipPath(outline)
            painter.drawImage(QRectF(self.rect()), self._image, QRectF(*corner, side, side))
            painter.setClipping(False)
            painter.setPen(theme.current().line)
            painter.drawPath(outline)


def image_of(pixels: Pixels) -> QImage:
    width, height, data = pixels
    image = QImage(data, width, height, 3 * width, QImage.Format.Format_RGB888)
    # A copy, which owns its bytes, in the format that is quickest to draw.
    return image.convertToFormat(QImage.Format.Format_RGB32)
