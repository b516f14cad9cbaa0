"""Pixels, as Qt draws them."""

from PySide6.QtGui import QImage


def image_of(width: int, height: int, data: bytes) -> QImage:
    """Take three bytes a pixel, red, green and blue, with no padding."""
    image = QImage(data, width, height, 3 * width, QImage.Format.Format_RGB888)
    # A copy, which owns its bytes, in the format that is quickest to draw.
    return image.convertToFormat(QImage.Format.Format_RGB32)
