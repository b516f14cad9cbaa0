"""Exporting from the window: it opens the dialog, and then does the work behind the banner."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QWidget

from sudoku_gui.messages.language import _
from sudoku_gui.messages.verdicts import clash_text
from sudoku_gui.messages.words import sentences
from sudoku_gui.ui.app.modes import Modes
from sudoku_gui.ui.draw.pages.pictures import Picture
from sudoku_gui.ui.draw.pages.work import Export, Progress, Refusal, Work
from sudoku_gui.ui.features.export.dialog import ExportDialog
from sudoku_gui.ui.features.export.forms import FORMS
from sudoku_gui.ui.features.export.subject import subject_of
from sudoku_gui.ui.features.export.tasks import Tasks
from sudoku_gui.ui.features.files.disk import Origin, done_message, failure_text, reason_to_spare
from sudoku_gui.ui.kit.banner import BannerHandle
from sudoku_gui.ui.services.context import Context


class Exporter(QObject):
    def __init__(
        self,
        context: Context,
        modes: Modes,
        window: QWidget,
        write: Callable[[Path, bytes, Origin], object],
    ) -> None:
        """`write` writes a file whole, and tells the user how that went."""
        super().__init__(window)
        self._context, self._modes, self._window, self._write = context, modes, window, write
        self._banner = BannerHandle(context.banner)
        # Whether the user has been told that quitting would lose the export under way.
        self._warned = False
        self.tasks = Tasks(self, awaited=True)
        self.tasks.progressed.connect(self._show_progress)
        self.tasks.refused.connect(self._refuse)

    def ask(self, kind: str, stem: str, origin: Origin) -> None:
        """Open the dialog for one of FORMS. `stem` is the name to suggest for the file."""
        puzzle = self._context.document.puzzle
        if FORMS[kind].searches and puzzle.clashes():
            advice = _("Fix that, and the search can start.")
            self._context.banner.fail(sentences(clash_text(puzzle), advice))
            return
        self._modes.player.pause()
        form = FORMS[kind](subject_of(self._context, self._modes))
        dialog = ExportDialog(self._window, form, stem, origin.files)
        dialog.save_requested.connect(partial(self._save, origin))
        dialog.copy_requested.connect(partial(self._copy, origin))
        dialog.open()

    def allows_closing(self) -> bool:
        """Return False, once, if an export is under way."""
        if self._warned or not self.tasks.worker.busy:
            return True
        self._warned = True
        self._show_progress(Progress(""))
        return False

    def _save(self, origin: Origin, export: Export, path: Path, extension: str) -> None:
        self._warned = False
        work = _unless_over_source(export.file(extension), path, origin)
        self.tasks.start(work, partial(self._made, origin, path))

    def _made(self, origin: Origin, path: Path, content: bytes) -> None:
        self._banner.withdraw()
        self._write(path, content, origin)

    def _copy(self, origin: Origin, picture: Picture) -> None:
        self.tasks.start(_in_both_forms(picture), partial(self._to_clipboard, origin))

    def _to_clipboard(self, origin: Origin, forms: tuple[QImage, bytes]) -> None:
        data = QMimeData()
        data.setImageData(forms[0])
        data.setData("image/svg+xml", forms[1])
        QApplication.clipboard().setMimeData(data)
        self._banner.show_message(done_message(_("The picture is copied."), origin.doubtful))

    def _refuse(self, reason: str) -> None:
        self._banner.withdraw()
        self._context.banner.fail(reason)

    def _show_progress(self, progress: Progress) -> None:
        text = _("An export is under way. Quit again to give it up.")
        text = text if self._warned else progress.text
        self._banner.show_progress(text, self.tasks.worker.cancel, progress.share)


def _unless_over_source(work: Work[bytes], path: Path, origin: Origin) -> Work[bytes]:
    """Refuse at once what the write would refuse only after all the drawing."""
    if reason := reason_to_spare(path, origin.files):
        raise Refusal(failure_text(path, reason))
    return (yield from work)


def _in_both_forms(picture: Picture) -> Work[tuple[QImage, bytes]]:
    """Draw a picture as pixels and as SVG, so that each program can paste the form it likes."""
    svg = yield from picture.file(".svg")
    return (yield from picture.image()), svg
