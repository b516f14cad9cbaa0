"""An export's pages as they will be written, with a slider to go through them."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QSlider, QWidget

from sudoku_gui.messages.language import _
from sudoku_gui.ui.draw.pages.surfaces import image_of
from sudoku_gui.ui.draw.pages.work import Export, Work
from sudoku_gui.ui.features.export.print_preview import PageView
from sudoku_gui.ui.features.export.tasks import Tasks
from sudoku_gui.ui.kit.access import announce
from sudoku_gui.ui.kit.banner import Offer, Progress
from sudoku_gui.ui.kit.caption import Caption
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.kit.widgets import column

# A page is drawn this many times as wide as it is shown, for smooth lines.
_OVERSAMPLING = 2


class Preview(QWidget):
    # Whether what is chosen can be made. It is taken to be until it is refused.
    judged = Signal(bool)

    def __init__(self) -> None:
        super().__init__()
        self.page, self.slider = PageView(), QSlider(Qt.Orientation.Horizontal)
        self.caption = Caption(lines=2, align=Qt.AlignmentFlag.AlignHCenter)
        self.slider.setAccessibleName(_("Place in the preview"))
        self.slider.hide()
        self.setLayout(column(self.page, self.slider, self.caption, gap=6))
        self.tasks = Tasks(self, self)
        # None until it is prepared.
        self._export: Export | None = None
        self.slider.valueChanged.connect(self._draw)
        self.tasks.refused.connect(self._refuse)

    def show_export(self, export: Export) -> None:
        self._export = None
        self.judged.emit(True)
        self.tasks.cancel()
        self.tasks.start(export.prepare(), partial(self._prepared, export))

    def _prepared(self, export: Export, pages: int) -> None:
        self.slider.setMaximum(pages - 1)
        self.slider.setPageStep(max(pages // 10, 1))
        self.slider.setVisible(pages > 1)
        self._export = export
        self._draw()

    def _draw(self) -> None:
        """Draw the slider's page, after any that is being drawn, so that a drag shows pages too."""
        if self._export and not self.tasks.busy:
            index, width = self.slider.value(), self.page.width() * _OVERSAMPLING
            self.tasks.start(_image(self._export, index, width), partial(self._show, index))

    def _show(self, index: int, image: QImage) -> None:
        self.page.show_picture(image)
        self.caption.show_text(self._export.caption(index) if self._export else "")
        if index != self.slider.value():
            self._draw()

    def show_progress(self, progress: Progress, cancel: Offer) -> None:
        self.caption.show_text(progress.text, Tone.NEUTRAL)

    def end_progress(self) -> None:
        """Leave the caption, which the page's own will replace."""

    def _refuse(self, reason: str) -> None:
        self.page.show_picture(QImage())
        self.slider.hide()
        self.caption.show_text(reason, Tone.BAD)
        announce(self, reason)
        self.judged.emit(False)


def _image(export: Export, index: int, width: int) -> Work[QImage]:
    drawing = yield from export.page(index)
    return (yield from image_of(drawing, width))
