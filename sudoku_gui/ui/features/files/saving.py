"""Save and Save As, which never write over work that the file has gained from elsewhere."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from sudoku_gui.formats.errors import ReadError
from sudoku_gui.formats.saved import EXTENSION, dump_saved, load_saved
from sudoku_gui.library.entry import LibraryEntry, RowLink, checksum, entry_of_saved
from sudoku_gui.messages.language import _
from sudoku_gui.ui.features.files.disk import ask_to_save, write_whole
from sudoku_gui.ui.features.files.writing import Writer
from sudoku_gui.ui.kit.banner import Message, Offer
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.services.context import Context
from sudoku_gui.workspace.sources import real_path
from sudoku_gui.workspace.state import SavedFile

_LARGEST_SAVE = 2**20


class Saver:
    def __init__(self, context: Context, window: QWidget, writer: Writer) -> None:
        self._workspace, self._settings = context.workspace, context.settings
        self._window, self._writer = window, writer
        # The checksum of what each entry last asked to save, which may be on its way to the file.
        self._requested: dict[RowLink, int] = {}

    def save(self) -> None:
        if path := self._workspace.entry.save_path:
            self._save_to(path, replacing=False)
        else:
            self.save_as()

    def save_as(self) -> None:
        name, sources = self._writer.name(EXTENSION), self._writer.origin().files
        ask_to_save(self._window, _("Sudoku Lab file"), name, self._save_to, sources)

    def _save_to(self, path: Path, *, replacing: bool = True) -> None:
        """Save the present moment. Unless `replacing`, first see that the file is as it was."""
        workspace = self._workspace
        entry, link, sources = workspace.entry, workspace.link, workspace.sources
        saved = entry.saved()
        own = {checksum(saved), entry.file_checksum, self._requested.get(link, 0)}
        self._requested[link] = checksum(saved)

        def write() -> Callable[[], object]:
            if not replacing and _holds_other_work(path, own, entry):
                return partial(self._offer_to_replace, path, link)
            reason = write_whole(path, dump_saved(saved).encode(), sources)
            return partial(conclude, real_path(path), reason)

        def conclude(file: Path, reason: str | None) -> None:
            if not reason:
                self._settings.remember_file(path)
                workspace.note_saved(link, SavedFile(file, entry.position, checksum(saved)))
            self._writer.report(path, reason)

        self._writer.worker.run(write, lambda then: then())

    def _offer_to_replace(self, path: Path, link: RowLink) -> None:
        text = _("Not saved: {name} has changed since this puzzle was opened from it or saved.")
        offers = [
            Offer(_("Save As…"), self.save_as),
            Offer(_("Replace the File"), partial(self._save_to, path)),
        ]
        is_open = link is self._workspace.link
        message = Message(text.format(name=path.name), Tone.WARN, offers if is_open else ())
        self._writer.report_failure(message)


def _holds_other_work(path: Path, own: set[int], entry: LibraryEntry) -> bool:
    """Tell whether a file holds anything but one of the moments with these checksums."""
    try:
        with path.open(encoding="utf-8-sig") as file:
            saved = load_saved(file.read(_LARGEST_SAVE))
        # An entry of an older library knows only the position that its file held.
        if not entry.file_checksum and entry_of_saved(saved).position == entry.origin:
            return False
    except OSError:
        return False  # It has gone, or the write will say what is wrong.
    except (ValueError, ReadError):
        return True
    return checksum(saved) not in own
