"""One run of the app: the settings, the workspace, its autosave, and a window onto them."""

from pathlib import Path

from PySide6.QtCore import QLibraryInfo, QLocale, QObject, Qt, QTimer, QTranslator
from PySide6.QtGui import QSessionManager
from PySide6.QtWidgets import QApplication

from sudoku_gui.library.entry import entry_at
from sudoku_gui.logic.position import Position
from sudoku_gui.messages.examples import examples
from sudoku_gui.messages.language import _, current_language, language_for, set_language
from sudoku_gui.messages.words import sentences
from sudoku_gui.ui.app.window import MainWindow
from sudoku_gui.ui.kit.banner import Message
from sudoku_gui.ui.kit.style import THEMES, SystemLook, apply_theme
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.services.autosave import Autosave
from sudoku_gui.ui.services.settings import Settings
from sudoku_gui.ui.services.signals import WorkspaceSignals
from sudoku_gui.workspace.state import Workspace

_WAIT_FOR_WORK_MS = 100

# Qt's Chinese names for these keys are no words.
_ARROWS = {"Left": "←", "Up": "↑", "Right": "→", "Down": "↓"}


class _QtTranslator(QTranslator):
    """A translator for Qt's own texts that tries again without the mnemonic.

    Qt's file dialog asks for some labels with a mnemonic that its own catalogue lacks.
    """

    def translate(
        self, context: str, text: str, disambiguation: str | None = None, n: int = -1
    ) -> str:
        if context == "QShortcut" and text in _ARROWS:
            return _ARROWS[text]
        found = super().translate(context, text, disambiguation, n)
        found = found or super().translate(context, text.replace("&", ""), disambiguation, n)
        # Only None becomes the null string that tells Qt to keep the English.
        return found or None  # type: ignore[return-value]


class Session(QObject):
    def __init__(self, app: QApplication, folder: Path) -> None:
        super().__init__()
        self._app, self._open = app, True
        self.settings = Settings(folder)
        self._translator = _QtTranslator(self)
        self._apply_language()
        self.signals = WorkspaceSignals(self)
        opening = examples()["opening"]
        first = entry_at(Position.start(opening.puzzle), title=opening.stored_title)
        self.workspace = Workspace(first, self.signals.report)
        self.autosave = Autosave(folder, self.workspace, self.signals, self)
        warnings = [*self._settings_warnings(), *self.autosave.start()]
        self.workspace.learning = self.settings.quit_in_learn
        self.window = MainWindow(self.workspace, self.signals, self.settings, self.autosave)
        self._system_look = SystemLook(self._apply_theme)
        # Only now: under a style sheet, Qt restyles a widget each time that it gets a new parent.
        self._apply_theme()
        self.window.open()
        if self.workspace.learning:
            self.window.modes.learn.resume(self.settings.quit_in_lesson)
        if warnings:
            self.warn(sentences(*warnings))
        self._language_delay = QTimer(self, singleShot=True, interval=_WAIT_FOR_WORK_MS)
        self._language_delay.timeout.connect(self._change_language)
        # Queued, because the menu that changes the language goes with its window.
        self.settings.changed.connect(self._setting_changed, Qt.ConnectionType.QueuedConnection)
        once = Qt.ConnectionType.SingleShotConnection
        self.settings.write_failed.connect(self._settings_not_saved, once)
        app.commitDataRequest.connect(self.log_off, Qt.ConnectionType.DirectConnection)

    def warn(self, text: str) -> None:
        self.window.banner.show_message(Message(text, Tone.WARN, lasting=True))

    def log_off(self, manager: QSessionManager) -> None:
        """Write everything now, since the system may end the app without closing its window."""
        self._keep_place_in_learn()
        self.settings.flush()
        self.window.features.finish_writing()
        unkept_lessons = self.window.features.flush_lessons()
        if (self.autosave.flush() or unkept_lessons) and manager.allowsErrorInteraction():
            manager.cancel()
            self.window.close()

    def close(self) -> None:
        self._open = False
        self._app.commitDataRequest.disconnect(self.log_off)
        self.window.shut_down()
        self.autosave.close()
        self._keep_place_in_learn()
        self.settings.flush()
        self._app.removeTranslator(self._translator)

    def _keep_place_in_learn(self) -> None:
        learning, place = self.workspace.learning, self.workspace.lesson
        self.settings.quit_in_learn = learning
        self.settings.quit_in_lesson = place.name if learning and place else ""

    def _settings_warnings(self) -> list[str]:
        path = self.settings.damaged_file
        text = _("Some settings could not be read. The damaged file is kept as {path}.")
        return [text.format(path=path)] if path else []

    def _settings_not_saved(self) -> None:
        # A folder that takes no settings takes no puzzles either, which matters more.
        if not self.autosave.failure:
            self.warn(_("Your settings could not be saved."))

    def _setting_changed(self, name: str) -> None:
        if name == "theme":
            self._apply_theme()
        elif name == "language":
            self._change_language()
            if self._language_delay.isActive():
                text = _("The language will change as soon as the work under way is done.")
                self.window.banner.reword(text)

    def _change_language(self) -> None:
        """Change the language, once the window has nothing under way that would be lost with it."""
        self._language_delay.stop()
        if self._language() == current_language() or not self._open:
            return
        if self.window.has_work_under_way():
            self._language_delay.start()
        else:
            self._apply_language()
            self._rebuild_window()

    def _apply_theme(self) -> None:
        apply_theme(self._app, THEMES.get(self.settings.theme) or self._system_look.theme())

    def _language(self) -> str:
        # gettext would look at environment variables, which Windows does not set.
        choice = self.settings.language
        return language_for(QLocale.system().uiLanguages() if choice == "system" else [choice])

    def _apply_language(self) -> None:
        set_language(self._language())
        self._app.removeTranslator(self._translator)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        language = current_language()
        if language != "en" and self._translator.load(f"qtbase_{language}", folder):
            self._app.installTranslator(self._translator)

    def _rebuild_window(self) -> None:
        """Replace the window with one in the current language.

        All that matters is in the workspace, so a new window is the simplest translation.
        """
        old = self.window
        speed, direction = old.modes.player.speed, old.modes.player.direction
        old.shut_down()
        old.deleteLater()
        self.window = MainWindow(self.workspace, self.signals, self.settings, self.autosave)
        self.window.open(presenting=old.presentation.active)
        self.window.features.take_over(old.features)
        old.hide()
        self.window.modes.player.carry_on(speed, direction)
        self.window.banner.take_over(old.banner)
