"""Opening puzzles by Open, recent files, paste, drag and drop, or the command line."""

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QObject, QTimer, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from sudoku_gui.formats.cancellation import Cancelled
from sudoku_gui.formats.entry import Entry
from sudoku_gui.formats.errors import ReadError
from sudoku_gui.formats.saved import EXTENSION
from sudoku_gui.messages.language import _
from sudoku_gui.messages.words import number
from sudoku_gui.pictures.result import Corners, Pixels
from sudoku_gui.ui.features.files.disk import ask_to_open
from sudoku_gui.ui.features.files.sources import Source, from_argument, from_file, from_mime
from sudoku_gui.ui.kit.actions import action, literal
from sudoku_gui.ui.kit.banner import BannerHandle, Message, Offer
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.kit.worker import DetachedWorker
from sudoku_gui.ui.services.autosave import Autosave
from sudoku_gui.ui.services.context import Context

if TYPE_CHECKING:
    from sudoku_gui.programs.recording import Recording
    from sudoku_gui.ui.features.files.reading import Reading
    from sudoku_gui.ui.features.program.commands import ProgramCommands

_PATTERNS = "*.sdk *.sdm *.ss *.txt *.csv *.tsv *.json *.xml *.opensudoku *.xlsx *.ods *.py"
_PICTURE_PATTERNS = "*.png *.jpg *.jpeg *.webp *.bmp *.heic *.heif"
_SLOW_MS = 200


class Opener(QObject):
    # A saved file or a position asks for its mode.
    mode_requested = Signal(object)
    # It carries the Reading of a source that holds many puzzles.
    list_read = Signal(object)

    def __init__(self, context: Context, autosave: Autosave, window: QWidget) -> None:
        super().__init__(window)
        self._context, self._autosave, self._window = context, autosave, window
        self._worker = DetachedWorker(self, awaited=True)
        self._banner = BannerHandle(context.banner)
        self._slow = QTimer(self, singleShot=True, interval=_SLOW_MS)
        self._slow.timeout.connect(self._show_working)
        self.open = action(self, _("Open…"), self._ask, QKeySequence.StandardKey.Open)
        self.open_picture = action(self, _("Open a Photo or Screenshot…"), self._ask_for_picture)
        self.open_program = action(self, _("Open My Program…"), self._ask_for_program)
        self.mark_corners = action(self, _("Mark the Corners…"), self._move_corners)
        self.paste = action(self, _("Paste"), self._paste, QKeySequence.StandardKey.Paste)
        self.recent = QMenu(_("Open Recent"), window)
        self._list_recent()
        context.settings.changed.connect(self._list_recent)
        # A slow read must not land on top of what was typed in the meantime.
        context.document.changed.connect(self._cancel)

    @cached_property
    def programs(self) -> "ProgramCommands":
        from sudoku_gui.ui.features.program.commands import ProgramCommands

        programs = ProgramCommands(self._context, self.open_program, self._window)
        programs.mode_requested.connect(self.mode_requested)
        return programs

    def open_path(self, path: Path) -> None:
        self._read(from_file(path))

    def open_argument(self, argument: str | bytes) -> None:
        self._read(from_argument(argument))

    def open_data(self, data: QMimeData | None) -> None:
        self._read(*from_mime(data))

    def _paste(self) -> None:
        self.open_data(QApplication.clipboard().mimeData())

    def _ask(self) -> None:
        ask_to_open(self._window, _filters(), self.open_path)

    def _ask_for_picture(self) -> None:
        ask_to_open(self._window, _filters()[1:], self.open_path)

    def _ask_for_program(self) -> None:
        kinds = [_("Python programs, and what any program printed") + " (*.py *.txt *.log *.out)"]
        ask_to_open(
            self._window, [*kinds, _filters()[-1]], self._open_program, _("Open My Program")
        )

    def _open_program(self, path: Path) -> None:
        from sudoku_gui.programs.printed import read_printed_file

        if from_file(path).is_python:
            self.programs.run(path)
            return
        read = partial(read_printed_file, path, self._context.document.puzzle)
        show = partial(self._show_search, path)
        self._worker.run_cancellable(lambda cancelled: read(cancelled=cancelled), show)
        self._slow.start()

    def _move_corners(self) -> None:
        if picture := self._context.document.picture:
            self._ask_for_corners(picture.data, picture.path, picture.reading.corners)

    def _ask_for_corners(self, data: bytes, path: Path | None, corners: Corners | None) -> None:
        from sudoku_gui.pictures.reader import preview
        from sudoku_gui.ui.features.files.corners import CornersDialog
        from sudoku_gui.ui.features.files.rereading import within_corners

        def ask(pixels: Pixels) -> None:
            self._banner.withdraw()
            dialog = CornersDialog(pixels, corners, self._window)
            dialog.chosen.connect(lambda chosen: self._read(within_corners(data, path, chosen)))
            dialog.open()

        self._worker.run_latest(partial(preview, data), ask)
        self._slow.start()

    def _list_recent(self, setting: str = "recent_files") -> None:
        if setting == "recent_files":
            for old in self.recent.actions():
                self.recent.removeAction(old)
                old.deleteLater()
            for name in self._context.settings.recent_files:
                entry = action(self, literal(name), partial(self.open_path, Path(name)))
                self.recent.addAction(entry)
            self.recent.menuAction().setEnabled(not self.recent.isEmpty())

    def _read(self, *sources: Source) -> None:
        from sudoku_gui.ui.features.files.reading import (  # Not at launch.
            Reading,
            read_best,
            read_search,
        )

        puzzle, library = self._context.document.puzzle, self._autosave.up_to_date()

        def read(cancelled: Cancelled) -> "Reading | Recording":
            search = read_search(sources[0], puzzle, cancelled)
            return search or read_best(sources, library, cancelled)

        def show(result: "Reading | Recording") -> None:
            if isinstance(result, Reading):
                self._show_reading(result)
                self._offer_to_run(result)
            else:
                self._show_search(sources[0].path, result)

        self._worker.run_cancellable(read, show)
        self._slow.start()

    def _show_search(self, path: Path | None, recording: "Recording") -> None:
        self._banner.withdraw()
        self.programs.runner.show(recording, path)

    def _offer_to_run(self, reading: "Reading") -> None:
        if reading.source.is_python and (path := reading.source.path) and path.is_file():
            if reading.puzzle_count:
                text = _("{name} was read for its puzzle, and has not been run.")
            else:
                text = _("No puzzle was found in {name}, but it may be a solver.")
            text = text.format(name=path.name)
            if reading.found_anything and not reading.puzzle_count:
                text = self._context.banner.message.text  # It says what is wrong with the puzzle.
            self.programs.runner.offer(path, text)

    def _cancel(self) -> None:
        self._worker.cancel()
        self._banner.withdraw()

    def _show_working(self) -> None:
        if self._worker.busy:
            self._banner.show_progress(_("Reading…"), self._worker.cancel)

    def _show_reading(self, reading: "Reading") -> None:
        from sudoku_gui.ui.features.files.loading import Loading

        self._banner.withdraw()
        first, path = reading.results[0], reading.source.path
        if isinstance(first, ReadError) and not reading.puzzle_count:
            self._show_error(first, reading)
            return
        if path:
            self._context.settings.remember_file(path)
        if isinstance(first, Entry) and len(reading.results) == 1:
            Loading(self._context, first, reading, self.mode_requested.emit).load()
            return
        self.list_read.emit(reading)
        if reading.cut_short:
            text = _("Only the first {count} entries are listed. sudoku-cli reads any number.")
            text = text.format(count=number(len(reading.results)))
            self._banner.show_message(Message(text, Tone.WARN))

    def _show_error(self, error: ReadError, reading: "Reading") -> None:
        from sudoku_gui.messages.reading import describe_failure  # Not needed at launch.

        path, offers = reading.source.path, []
        text = describe_failure(error, path)
        if reading.picture_data:
            mark = partial(self._ask_for_corners, reading.picture_data, path, None)
            offers = [Offer(self.mark_corners.iconText(), mark)]
        elif reading.source.is_web_address and not reading.found_anything:
            text = _("This is only a web address. Copy the picture or the puzzle itself instead.")
        self._context.banner.show_message(Message(text, Tone.BAD, offers))


def _filters() -> list[str]:
    return [
        _("Puzzles and pictures") + f" (*{EXTENSION} {_PATTERNS} {_PICTURE_PATTERNS})",
        _("Pictures") + f" ({_PICTURE_PATTERNS})",
        _("All files") + " (*)",
    ]
