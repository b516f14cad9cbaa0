"""Starting Qt, and running the app in it."""

import gc
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QMessageLogContext, QObject, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from sudoku_gui import RESOURCES, __version__
from sudoku_gui.ui.crashes import CrashReporter
from sudoku_gui.ui.kit.access import install_roles
from sudoku_gui.ui.session import Session
from sudoku_gui.ui.settings import data_folder

_SMALLEST_FONT = 10


def make_application(why_not: Callable[[], str]) -> QApplication:
    """Create the QApplication.

    Qt aborts if it cannot reach a display, so say `why_not()` and leave before it does.
    """
    held: list[str] = []

    def listen(kind: QtMsgType, context: QMessageLogContext, text: str) -> None:
        held.append(text)
        if kind == QtMsgType.QtFatalMsg:
            print(why_not(), file=sys.stderr, flush=True)
            os._exit(1)

    qInstallMessageHandler(listen)
    app = QApplication(["sudoku-lab"])
    qInstallMessageHandler(None)
    for text in held if sys.stderr else ():
        print(text, file=sys.stderr)
    return app


def prepare(app: QApplication) -> None:
    app.setApplicationName("sudoku-lab")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("sudoku-lab")
    app.setWindowIcon(QIcon(str(RESOURCES / "icons" / "sudoku-lab.svg")))
    # The one style that takes a palette as it is, on every system.
    app.setStyle("Fusion")
    font = app.font()
    font.setPointSizeF(max(font.pointSizeF(), _SMALLEST_FONT))
    app.setFont(font)
    install_roles()
    # How long a busy worker can keep the GUI thread waiting, each time that it needs Python.
    sys.setswitchinterval(0.0005)


def run(app: QApplication, source: str | bytes | None) -> int:
    prepare(app)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    folder = data_folder()
    reporter = CrashReporter(folder, lambda text: session.window.banner.fail(text))
    sys.excepthook = reporter.report
    session: Session = Session(app, folder)
    if source is not None:
        session.window.opener.open_argument(source)
    if sys.platform == "darwin":
        app.installEventFilter(_FinderFiles(session))
    # What launching made lasts, and a collector that goes through it again drops a frame.
    gc.freeze()
    status = app.exec()
    session.close()
    return status


class _FinderFiles(QObject):
    """Opens a file double-clicked on macOS, which arrives as an event, not as an argument."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._session.window.opener.open_path(Path(event.file()))
        return False
