"""The main window. It only wires the parts together."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QKeyEvent,
    QKeySequence,
    QResizeEvent,
    QWindowStateChangeEvent,
)
from PySide6.QtWidgets import QDialog, QMainWindow, QMenu, QWidget

from sudoku_gui.messages.language import _
from sudoku_gui.ui.app.menus import WindowCommands, build_menus
from sudoku_gui.ui.app.modes import Modes
from sudoku_gui.ui.app.presentation import Presentation
from sudoku_gui.ui.app.text_size import SMALLEST_WINDOW, TextSize
from sudoku_gui.ui.features.files.opening import Opener
from sudoku_gui.ui.features.files.saving import Saver
from sudoku_gui.ui.features.files.sources import has_picture
from sudoku_gui.ui.features.help.menu import Help
from sudoku_gui.ui.features.library.commands import LibraryCommands
from sudoku_gui.ui.features.library.list_bar import ListBar
from sudoku_gui.ui.features.library.notices import LibraryNotices
from sudoku_gui.ui.features.library.quitting import QuitGuard
from sudoku_gui.ui.kit.actions import action
from sudoku_gui.ui.kit.banner import Banner
from sudoku_gui.ui.kit.widgets import GAP, column, row, tab_bar
from sudoku_gui.ui.kit.worker import Worker
from sudoku_gui.ui.services.analysis import PuzzleAnalysis
from sudoku_gui.ui.services.autosave import Autosave
from sudoku_gui.ui.services.context import Context
from sudoku_gui.ui.services.document import Document
from sudoku_gui.ui.services.settings import Settings, from_text, to_text

if TYPE_CHECKING:
    from sudoku_gui.ui.features.export.printing import Printing


class MainWindow(QMainWindow):
    def __init__(self, document: Document, settings: Settings, autosave: Autosave) -> None:
        super().__init__()
        self.banner = Banner()
        # Before the modes listen, so that what they say of a change stays.
        document.changed.connect(self.banner.puzzle_changed)
        self.context = context = Context(
            document, PuzzleAnalysis(document, self), self.banner, settings
        )
        self.opener = Opener(context, autosave, self)
        self.modes = modes = Modes(context, self.opener)
        self.saver = Saver(context, self)
        self.library = LibraryCommands(context, autosave, self)
        self.list_bar = ListBar(context, autosave, self)
        self.notices = LibraryNotices(context, autosave, self.saver.save_as, self.list_bar.next)
        self.quit_guard = QuitGuard(autosave, self.banner, self)
        self.menus: list[QMenu] = []
        self.help = Help(self, self.menus)
        keys = QKeySequence.StandardKey
        self.print = action(self, _("Print or PDF…"), lambda: self._printing.ask(), keys.Print)
        self.quit = action(self, _("Quit"), self.close, "Ctrl+Q")
        self._contents = QWidget()
        self.setCentralWidget(self._contents)
        self.text_size = TextSize(self._contents, settings, self.banner)
        self.presentation = Presentation(self, modes, self.text_size, self.banner)
        self._lay_out()

        for source in (self.opener, self.library, self.list_bar, self.notices):
            source.mode_requested.connect(modes.reopen)
        self.opener.list_read.connect(self.list_bar.choose_from)
        self.text_size.changed.connect(lambda: modes.current_mode.fit())
        document.modified.connect(self._show_title)

    @cached_property
    def _printing(self) -> "Printing":
        from sudoku_gui.ui.features.export.printing import Printing

        return Printing(self.context, self, self.saver)

    def _lay_out(self) -> None:
        commands = WindowCommands(
            self.print,
            self.quit,
            self.presentation.command,
            self.text_size.commands,
            self.library.my_puzzles,
            self.list_bar.commands,
            self.help.commands(),
        )
        self.menus += build_menus(self, self.context, self.modes, self.opener, self.saver, commands)
        for menu in self.menus:
            self.menuBar().addMenu(menu)
            # Their keys must work while a presentation hides the menu bar.
            self.addAction(menu.menuAction())
        self.addActions([self.presentation.command, *self.text_size.commands])
        self.addActions([self.library.my_puzzles, *self.list_bar.commands])
        top = row(gap=GAP)
        tabs = tab_bar(_("Mode"), self.modes.tabs.values())
        top.addWidget(tabs, 0, Qt.AlignmentFlag.AlignVCenter)
        top.addWidget(self.banner, 1)
        top.addWidget(self.list_bar, 0, Qt.AlignmentFlag.AlignVCenter)
        top.addLayout(self.presentation.corner)
        layout = column(top, self.modes, gap=7)
        layout.setStretch(1, 1)
        layout.setContentsMargins(12, 3, 12, 9)
        self._contents.setLayout(layout)
        self.setMinimumSize(SMALLEST_WINDOW)
        self.setAcceptDrops(True)
        if not self.restoreGeometry(from_text(self.context.settings.geometry)):
            room = self.screen().availableGeometry()
            self.resize(min(1280, room.width() - 20), min(830, room.height() - 50))

    def open(self, *, presenting: bool = False) -> None:
        if presenting:
            self.presentation.command.trigger()
        else:
            self.setWindowState(self.windowState() & ~Qt.WindowState.WindowFullScreen)
        self.text_size.apply()
        self.show()
        self.modes.reopen(self.context.document.mode)

    def has_work_under_way(self) -> bool:
        """Tell whether the user is waiting for a job, or is in a dialog."""
        working = any(worker.awaited and worker.busy for worker in self.findChildren(Worker))
        dialogs = self.findChildren(QDialog)
        return working or any(dialog.isModal() and dialog.isVisible() for dialog in dialogs)

    def _show_title(self) -> None:
        # Qt reads a single [*] as a placeholder.
        title = self.context.document.title.replace("[*]", "[*][*]")
        name = _("Sudoku Lab")
        self.setWindowTitle(f"{title} – {name}" if title else name)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.text_size.apply_soon()

    def changeEvent(self, event: QEvent) -> None:
        # The system has its own ways out of full screen.
        if isinstance(event, QWindowStateChangeEvent) and not self.isFullScreen():
            self.presentation.leave()
        super().changeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.presentation.active:
            self.presentation.leave()
        elif event.key() == Qt.Key.Key_Escape:
            self.banner.cancel_work()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        if data.hasUrls() or data.hasText() or has_picture(data):
            # Never a move, which would have the source delete what was dropped.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        self.opener.open_data(event.mimeData())
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.saver.flush() and self.quit_guard.allows_closing():
            self.shut_down()
        else:
            event.ignore()

    def shut_down(self) -> None:
        """Stop every thread, since exiting with one still running would abort the process."""
        self.context.settings.geometry = to_text(self.saveGeometry())
        self.modes.deactivate()
        self.saver.flush()
        self.library.worker.finish()
        for worker in self.findChildren(Worker):
            worker.close()
        self.help.close()
