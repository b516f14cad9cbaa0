"""One run of the app: the settings, the document, its autosave, and a window onto them."""

from pathlib import Path

from PySide6.QtCore import QLibraryInfo, QLocale, QObject, Qt, QTranslator
from PySide6.QtWidgets import QApplication

from sudoku_gui.messages.examples import examples
from sudoku_gui.messages.language import current_language, language_for, set_language
from sudoku_gui.ui.banner import Message
from sudoku_gui.ui.document import Document
from sudoku_gui.ui.files.autosave import Autosave
from sudoku_gui.ui.kit.style import apply_theme, theme_for
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.settings import Settings
from sudoku_gui.ui.window import MainWindow


class _QtTranslator(QTranslator):
    """A translator for Qt's own texts that tries again without the mnemonic.

    Qt's file dialog asks for some labels with a mnemonic that its own catalogue lacks.
    """

    def translate(
        self, context: str, text: str, disambiguation: str | None = None, n: int = -1
    ) -> str:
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
        self.document = Document(examples()["opening"].puzzle)
        self.autosave = Autosave(folder, self.document, self)
        warning = self.autosave.start()
        self.window = MainWindow(self.document, self.settings)
        # Only now: under a style sheet, Qt restyles a widget each time that it gets a new parent.
        self._apply_theme()
        self.window.open()
        if warning:
            self.warn(warning)
        self.autosave.troubled.connect(self.warn)
        # Queued, because the menu that changes the language goes with its window.
        self.settings.changed.connect(self._setting_changed, Qt.ConnectionType.QueuedConnection)
        app.styleHints().colorSchemeChanged.connect(self._apply_theme)

    def warn(self, text: str) -> None:
        self.window.banner.show_message(Message(text, Tone.WARN, lasting=True))

    def close(self) -> None:
        self._open = False
        self.window.shut_down()
        self.autosave.close()
        self.settings.store.sync()
        self._app.removeTranslator(self._translator)

    def _setting_changed(self, name: str) -> None:
        if name == "theme":
            self._apply_theme()
        elif name == "language" and self._language() != current_language() and self._open:
            self._apply_language()
            self._rebuild_window()

    def _apply_theme(self) -> None:
        apply_theme(self._app, theme_for(self.settings.theme))

    def _language(self) -> str:
        # gettext would look at environment variables, which Windows does not set.
        choice = self.settings.language
        return language_for(QLocale.system().uiLanguages() if choice == "system" else [choice])

    def _apply_language(self) -> None:
        set_language(self._language())
        self._app.removeTranslator(self._translator)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if self._translator.load(f"qtbase_{current_language()}", folder):
            self._app.installTranslator(self._translator)

    def _rebuild_window(self) -> None:
        """Replace the window with one in the current language.

        All that matters is in the document, so a new window is the simplest translation.
        """
        old = self.window
        speed, direction = old.modes.player.speed, old.modes.player.direction
        old.shut_down()
        old.deleteLater()
        self.window = MainWindow(self.document, self.settings)
        self.window.open()
        old.hide()
        self.window.modes.player.carry_on(speed, direction)
        if old.banner.message.lasting and not old.banner.message.offers:
            self.window.banner.show_message(old.banner.message)
