"""Opening puzzles by Open, recent files, paste, drag and drop, or the command line."""

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from io import BytesIO
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, QTimer, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from sudoku_gui.formats.entry import Entry, ReadResult
from sudoku_gui.formats.errors import Cause, ReadError
from sudoku_gui.formats.reader import read_argument, read_file, read_stream, read_text
from sudoku_gui.formats.saved import EXTENSION
from sudoku_gui.logic.game import Game
from sudoku_gui.messages.language import _
from sudoku_gui.messages.reading import describe_error, describe_notice
from sudoku_gui.messages.words import number
from sudoku_gui.ui.banner import BannerHandle, Message
from sudoku_gui.ui.document import Origin, game_in
from sudoku_gui.ui.files.disk import ask_to_open
from sudoku_gui.ui.kit.actions import action, literal
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.kit.worker import DetachedWorker
from sudoku_gui.ui.mode import ModeContext

LONGEST_LIST = 250_000
_PATTERNS = "*.sdk *.sdm *.ss *.txt *.csv *.tsv *.json *.xml *.opensudoku *.xlsx *.ods"
_SLOW_MS = 200


@dataclass
class Reading:
    results: list[ReadResult] = field(default_factory=list)
    # The places among `results` of the errors.
    bad: list[int] = field(default_factory=list)
    game: Game | None = None
    cut_short: bool = False


class Opener(QObject):
    # A saved file asks for its mode.
    mode_requested = Signal(object)

    def __init__(self, context: ModeContext, window: QWidget) -> None:
        super().__init__(window)
        self._context, self._window, self._worker = context, window, DetachedWorker(self)
        self._banner = BannerHandle(context.banner)
        self._slow = QTimer(self, singleShot=True, interval=_SLOW_MS)
        self._slow.timeout.connect(self._show_working)
        self.open = action(self, _("Open…"), self._ask, QKeySequence.StandardKey.Open)
        self.paste = action(self, _("Paste"), self._paste, QKeySequence.StandardKey.Paste)
        self.recent = QMenu(_("Open Recent"), window)
        self._list_recent()
        context.settings.changed.connect(self._list_recent)
        # A slow read must not land on top of what was typed in the meantime.
        context.document.changed.connect(self._cancel)

    def open_path(self, path: Path) -> None:
        self._read(partial(read_file, path), path.absolute())

    def open_text(self, text: str) -> None:
        self._read(partial(read_text, text), None)

    def open_argument(self, argument: str | bytes) -> None:
        """Open a command-line argument: a file's name, a puzzle's text, or standard input."""
        if isinstance(argument, bytes):
            self._read(partial(read_stream, BytesIO(argument)), None)
        elif os.path.lexists(argument):
            self.open_path(Path(argument))
        else:
            self._read(partial(read_argument, argument), None)

    def open_data(self, data: QMimeData | None) -> None:
        files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
        if files:
            self.open_path(Path(files[0]))
        elif data and data.hasImage() and not data.hasText():
            self._show_error(ReadError(Cause.PICTURE), None)
        else:
            self.open_text(data.text() if data else "")

    def _paste(self) -> None:
        self.open_data(QApplication.clipboard().mimeData())

    def _ask(self) -> None:
        filters = [f"{_('Puzzles')} (*{EXTENSION} {_PATTERNS})", f"{_('All files')} (*)"]
        ask_to_open(self._window, filters, self.open_path)

    def _list_recent(self, setting: str = "recent_files") -> None:
        if setting == "recent_files":
            for old in self.recent.actions():
                self.recent.removeAction(old)
                old.deleteLater()
            for name in self._context.settings.recent_files:
                entry = action(self, literal(name), partial(self.open_path, Path(name)))
                self.recent.addAction(entry)
            self.recent.menuAction().setEnabled(not self.recent.isEmpty())

    def _read(self, source: Callable[[], Iterator[ReadResult]], path: Path | None) -> None:
        self._worker.run_cancellable(partial(_read_all, source), partial(self._show_reading, path))
        self._slow.start()

    def _cancel(self) -> None:
        self._worker.cancel()
        self._banner.withdraw()

    def _show_working(self) -> None:
        if self._worker.busy:
            self._banner.show_progress(_("Reading…"), self._worker.cancel)

    def _show_reading(self, path: Path | None, reading: Reading) -> None:
        self._banner.withdraw()
        first = reading.results[0]
        if isinstance(first, ReadError) and len(reading.bad) == len(reading.results):
            self._show_error(first, path)
            return
        if path:
            self._context.settings.remember_file(path)
        if isinstance(first, Entry) and len(reading.results) == 1:
            self._load(path, reading.game, first._replace(title="") if path else first)
            return
        from sudoku_gui.ui.files.puzzle_list import PuzzleList  # Qt's tables are slow to load.

        name = path.name if path else _("The text")
        chooser = PuzzleList(name, reading.results, reading.bad, self._window)
        chooser.chosen.connect(partial(self._load, path, None))
        chooser.open()
        if reading.cut_short:
            text = _("Only the first {count} entries are listed. sudoku-cli reads any number.")
            self._banner.show_message(Message(text.format(count=number(LONGEST_LIST)), Tone.WARN))

    def _load(self, path: Path | None, game: Game | None, entry: Entry) -> None:
        document, title = self._context.document, entry.title or (path.name if path else "")
        self._context.banner.puzzle_changed()
        if entry.saved:
            document.restore(entry.saved, game, Origin(title, path))
            self.mode_requested.emit(entry.saved.mode)
        else:
            document.replace(entry.puzzle, title)
        if entry.notice:
            self._context.banner.show_message(Message(describe_notice(entry.notice)))

    def _show_error(self, error: ReadError, path: Path | None) -> None:
        text = _("Could not open {name}. {why}") if path else _("Could not read a puzzle. {why}")
        self._context.banner.fail(text.format(name=path and path.name, why=describe_error(error)))


def _read_all(source: Callable[[], Iterator[ReadResult]], cancelled: Callable[[], bool]) -> Reading:
    """Collect the puzzles and errors of a source. There is always at least one result."""
    reading = Reading()
    try:
        for result in source():
            reading.cut_short = len(reading.results) == LONGEST_LIST
            if reading.cut_short or cancelled():
                break
            if isinstance(result, Entry) and result.saved:
                reading.game = game_in(result.saved)
            reading.results.append(result)
    except ReadError as error:
        reading.results.append(error)
    reading.results = reading.results or [ReadError(Cause.NO_PUZZLE)]
    reading.bad = [at for at, result in enumerate(reading.results) if isinstance(result, ReadError)]
    return reading
