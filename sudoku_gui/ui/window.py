"""The main window. It only wires the parts together."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from sudoku_gui.messages.language import _
from sudoku_gui.ui.analysis import PuzzleAnalysis
from sudoku_gui.ui.banner import Banner, BannerHandle, Message
from sudoku_gui.ui.document import Document
from sudoku_gui.ui.files.opening import Opener
from sudoku_gui.ui.files.saving import Saver
from sudoku_gui.ui.help.menu import Help
from sudoku_gui.ui.kit.actions import action, toggle
from sudoku_gui.ui.kit.widgets import GAP, column, row, widget_with
from sudoku_gui.ui.kit.worker import Worker
from sudoku_gui.ui.menus import WindowCommands, build_menus
from sudoku_gui.ui.mode import ModeContext
from sudoku_gui.ui.modes import Modes
from sudoku_gui.ui.settings import Settings, from_text, to_text

if TYPE_CHECKING:
    from sudoku_gui.ui.files.printing import Printing


class MainWindow(QMainWindow):
    def __init__(self, document: Document, settings: Settings) -> None:
        super().__init__()
        self.banner = Banner()
        # Before the modes listen, so that what they say of a change stays.
        document.changed.connect(self.banner.puzzle_changed)
        self._banner = BannerHandle(self.banner)
        self.context = context = ModeContext(
            document, PuzzleAnalysis(document, self), self.banner, settings
        )
        self.modes = modes = Modes(context)
        self.opener = Opener(context, self)
        self.saver = Saver(context, self, lambda: modes.current_mode.scene())
        self.menus: list[QMenu] = []
        self.help = Help(self, self.menus)
        keys = QKeySequence.StandardKey
        self.print = action(self, _("Print or PDF…"), lambda: self._printing.ask(), keys.Print)
        self.quit = action(self, _("Quit"), self.close, "Ctrl+Q")
        self.presentation = toggle(self, _("Presentation"), False, self.set_presentation, "F11")
        self._lay_out()

        self.opener.mode_requested.connect(modes.reopen)
        document.modified.connect(self._show_title)

    @cached_property
    def _printing(self) -> "Printing":
        from sudoku_gui.ui.files.printing import Printing

        return Printing(self.context, self, self.saver)

    def _lay_out(self) -> None:
        commands = WindowCommands(self.print, self.quit, self.presentation, self.help.commands())
        self.menus += build_menus(self, self.context, self.modes, self.opener, self.saver, commands)
        for menu in self.menus:
            self.menuBar().addMenu(menu)
            # Their keys must work while a presentation hides the menu bar.
            self.addAction(menu.menuAction())
        self.addAction(self.presentation)
        top = row(gap=GAP)
        top.addWidget(self.modes.tab_bar(), 0, Qt.AlignmentFlag.AlignVCenter)
        top.addWidget(self.banner, 1)
        layout = column(top, self.modes)
        layout.setStretch(1, 1)
        layout.setContentsMargins(12, 4, 12, 12)
        self.setCentralWidget(widget_with(layout))
        self.setAcceptDrops(True)
        if not self.restoreGeometry(from_text(self.context.settings.geometry)):
            room = self.screen().availableGeometry()
            self.resize(min(1280, room.width() - 20), min(830, room.height() - 50))

    def open(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowFullScreen)
        self.show()
        self.modes.reopen(self.context.document.mode)

    def _show_title(self) -> None:
        # Qt reads a single [*] as a placeholder.
        title = self.context.document.revision.title.replace("[*]", "[*][*]")
        self.setWindowTitle(f"{title} – {_('Sudoku Lab')}" if title else _("Sudoku Lab"))

    def set_presentation(self, large: bool) -> None:
        self.menuBar().setHidden(large)
        # Escape is expected to leave full screen, and must not stop the search on the way.
        self.modes.controls.stop.setShortcut("" if large else "Esc")
        self.modes.watch.enlarge(large)
        full = Qt.WindowState.WindowFullScreen
        self.setWindowState(self.windowState() | full if large else self.windowState() & ~full)
        if large:
            self._banner.show_message(Message(_("Press Esc or F11 to leave the presentation.")))
        else:
            self._banner.withdraw()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.presentation.isChecked():
            self.presentation.trigger()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            # Never a move, which would have the source delete what was dropped.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        self.opener.open_data(event.mimeData())
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.saver.flush():
            self.shut_down()
        else:
            event.ignore()

    def shut_down(self) -> None:
        """Stop every thread, since exiting with one still running would abort the process."""
        self.context.settings.geometry = to_text(self.saveGeometry())
        self.modes.deactivate()
        self.saver.flush()
        for worker in self.findChildren(Worker):
            worker.close()
        self.help.close()
