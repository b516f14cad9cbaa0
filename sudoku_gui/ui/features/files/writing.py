"""Writing what is open to a file, off the GUI thread, and telling the user how that went."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from sudoku_gui.messages.language import _
from sudoku_gui.messages.reading import describe_dropped_doubts
from sudoku_gui.messages.words import sentences
from sudoku_gui.ui.features.files.disk import ask_to_save, failure_text, write_whole
from sudoku_gui.ui.kit.banner import Message
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.kit.worker import Worker
from sudoku_gui.ui.services.context import Context

_SECONDS_TO_NOTICE = 2


class Origin(NamedTuple):
    """What an export is made from. It is noted at the start, as the board may change meanwhile."""

    # The files that the export may not replace.
    files: list[Path]
    # The doubts that it drops.
    doubtful: tuple[int, ...]


class Writer(QObject):
    """Saving, exporting and printing all go through it, so that Quit can wait for them."""

    def __init__(self, context: Context, window: QWidget) -> None:
        super().__init__(window)
        self._workspace, self._banner, self._window = context.workspace, context.banner, window
        self.worker = Worker(self, awaited=True)
        # The time until which the user may not have seen that a write failed.
        self._failure_is_new_until = 0.0

    def origin(self) -> Origin:
        """Describe what is open, for an export of it."""
        workspace = self._workspace
        saved_file = workspace.entry.save_path
        return Origin([*workspace.sources, *filter(None, [saved_file])], workspace.doubtful)

    def name(self, ending: str) -> str:
        """Suggest a name for a file of what is open."""
        path = self._workspace.entry.file
        return (path.stem if path else _("puzzle")) + ending

    def ask(self, kind: str, extension: str, content: Callable[[], bytes], origin: Origin) -> None:
        """Ask for a name, and then `write`."""
        write = partial(self.write, content, origin)
        ask_to_save(self._window, kind, self.name(extension), write, origin.files)

    def write(self, content: Callable[[], bytes], origin: Origin, path: Path) -> None:
        """Make the content and write it, both off the GUI thread."""
        report = partial(self.report, path, dropped=origin.doubtful)
        self.worker.run(lambda: write_whole(path, content(), origin.files), report)

    def report(self, path: Path, reason: str | None, dropped: tuple[int, ...] = ()) -> None:
        """Say that a file is saved, or the reason why it is not."""
        if reason:
            self.report_failure(Message(failure_text(path, reason), Tone.BAD, lasting=True))
        else:
            saved = _("Saved {name}.").format(name=path.name)
            self._banner.show_message(done_message(saved, dropped))

    def report_failure(self, message: Message) -> None:
        self._failure_is_new_until = monotonic() + _SECONDS_TO_NOTICE
        self._banner.show_message(message)

    def flush(self) -> bool:
        """Wait for the writes under way. Return False, once, if one fails or has only just failed.

        Someone who presses Save and then Quit would otherwise never see the message.
        """
        start = monotonic()
        self.worker.finish()
        failed = start < self._failure_is_new_until
        self._failure_is_new_until = 0
        return not failed


def done_message(text: str, dropped: tuple[int, ...]) -> Message:
    """Say that something is written or copied, and warn of any doubts that it drops."""
    if dropped:
        return Message(sentences(text, describe_dropped_doubts(dropped)), Tone.WARN)
    return Message(text, Tone.GOOD)
