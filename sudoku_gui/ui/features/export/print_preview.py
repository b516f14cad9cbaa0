"""A booklet's pages as they will be printed."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPageSize, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from sudoku_gui.messages.language import _
from sudoku_gui.ui.draw.pages.paper import MARGIN_MM, Booklet, paint_page, usual_page_size
from sudoku_gui.ui.kit import theme
from sudoku_gui.ui.kit.access import Role, describe
from sudoku_gui.ui.kit.pager import Pager
from sudoku_gui.ui.kit.widgets import column
from sudoku_gui.ui.kit.worker import Worker

_DOTS_PER_INCH = 130
_MM_PER_INCH = 25.4


class PrintPreview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.page, self.pager = PageView(), Pager()
        self.setLayout(column(self.page, self.pager, gap=6))
        self.worker = Worker(self)
        self._booklet: Booklet
        self.pager.turned.connect(self._render)

    def show_booklet(self, booklet: Booklet) -> None:
        self._booklet, pages = booklet, len(booklet.pages)
        self.pager.set_pages(pages, _("Page {page} of {pages}"), min(self.pager.page, pages - 1))
        self._render()

    def _render(self) -> None:
        job = partial(_picture_of_page, self._booklet, self.pager.page + 1)
        self.worker.run_latest(job, self.page.show_picture)


class PageView(QWidget):
    """Shows the picture of a page, as large as it fits."""

    def __init__(self) -> None:
        super().__init__()
        describe(self, Role.Graphic, _("Preview"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(150, 200)
        self.picture = QImage()

    def show_picture(self, picture: QImage) -> None:
        self.picture = picture
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.picture.isNull():
            return
        ratio = self.devicePixelRatioF()
        fitted = self.picture.scaled(
            (self.size() - QSize(2, 2)) * ratio,
            Qt.AspectRatioMode.KeepAspectRatio,
            Qt.TransformationMode.SmoothTransformation,
        )
        fitted.setDevicePixelRatio(ratio)
        size = fitted.deviceIndependentSize()
        box = QRectF(QPointF((self.width() - size.width()) // 2, 1), size)
        with QPainter(self) as painter:
            painter.fillRect(box.adjusted(-1, -1, 1, 1), theme.current().disabled)
            painter.drawImage(box.topLeft(), fitted)


def _picture_of_page(booklet: Booklet, number: int) -> QImage:
    size = usual_page_size().size(QPageSize.Unit.Inch) * _DOTS_PER_INCH
    margin = round(MARGIN_MM / _MM_PER_INCH * _DOTS_PER_INCH)
    picture = QImage(size.toSize(), QImage.Format.Format_RGB32)
    picture.fill(Qt.GlobalColor.white)
    with QPainter(picture) as painter:
        painter.translate(margin, margin)
        within = size - QSizeF(margin, margin) * 2
        paint_page(painter, within, _DOTS_PER_INCH, booklet.page(number), booklet.per_page)
    return picture
