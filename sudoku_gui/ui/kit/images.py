"""Pictures from the reader, as Qt draws them."""

from PySide6.QtGui import QImage

from sudoku_gui.pictures.result import Pixels


def image_of(pixels: Pixels) -> QImage:
    width, height, data = pixels
    image = QImage(data, width, height, 3 * width, QImage.Format.Format_RGB888)
    # A copy, which owns its bytes, in the format that is quickest to draw.
    return image.convertToFormat(QImage.Format.Format_RGB32)
