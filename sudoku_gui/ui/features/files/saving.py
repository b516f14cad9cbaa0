"""Saving, copying and exporting the puzzle."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu

from sudoku_gui.formats.entry import Entry
from sudoku_gui.formats.errors import ReadError
from sudoku_gui.formats.saved import EXTENSION, dump_saved, load_saved
from sudoku_gui.formats.writers import FORMATS, POSITION_FORMATS, Format, PositionFormat
from sudoku_gui.library.entry import checked, position_in
from sudoku_gui.library.open_entry import OpenEntry
from sudoku_gui.logic.position import Position
from sudoku_gui.messages.language import _
from sudoku_gui.ui.features.files.disk import (
    Origin,
    ask_to_save,
    done_message,
    failure_text,
    real_path,
    write_whole,
)
from sudoku_gui.ui.kit.actions import Group, LazyMenu, action, fill
from sudoku_gui.ui.kit.banner import Message, Offer
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.kit.worker import Worker
from sudoku_gui.ui.services.context import Context

if TYPE_CHECKING:
    from sudoku_gui.ui.app.window import MainWindow
    from sudoku_gui.ui.features.export.exporter import Exporter

_LARGEST_SAVE = 2**20
_SECONDS_TO_NOTICE = 2


def _format_names() -> dict[str, str]:
    return {
        "line": _("One Line"),
        "grid": _("Text Grid"),
        "sdk": _("SDK File"),
        "csv": _("CSV Table"),
        "c": _("C Array"),
        "python": _("Python List"),
    }


def _position_format_names() -> dict[str, str]:
    return {
        "marks": _("Game as a Pencil-Mark Grid"),
        "hodoku": _("Game as a HoDoKu Line"),
        "link": _("Game as a SudokuWiki Link"),
        "json": _("Game as JSON"),
    }


class Saver(QObject):
    def __init__(self, context: Context, window: "MainWindow") -> None:
        super().__init__(window)
        self._context, self._window = context, window
        self.worker = Worker(self, awaited=True)
        # The time until which the user may not have seen that a write failed.
        self._failure_is_new_until = 0.0
        # The position that each entry last asked to save, which may be on its way to the file.
        self._requested: dict[OpenEntry, str] = {}
        keys = QKeySequence.StandardKey
        self.save = action(self, _("Save"), self._save, keys.Save)
        self.save_as = action(self, _("Save As…"), self._save_as, "Ctrl+Shift+S")
        self.copy = action(self, _("Copy Puzzle"), partial(self._copy, FORMATS["line"]), keys.Copy)
        self.copy_board = action(self, _("Copy Board as Shown"), self._copy_board, "Ctrl+Shift+C")
        # Made on first use, to keep the launch short.
        self._exporter: Exporter | None = None
        self.copy_menu = LazyMenu(
            _("Copy As"), window, lambda: [self.copies.values(), self.game_copies.values()]
        )
        self.export_menu = LazyMenu(_("Export"), window, self._export_entries)

    @cached_property
    def copies(self) -> dict[str, QAction]:
        return {
            name: action(self, text, partial(self._copy, FORMATS[name]))
            for name, text in _format_names().items()
        }

    @cached_property
    def game_copies(self) -> dict[str, QAction]:
        return {
            name: action(self, text, partial(self._copy_game, POSITION_FORMATS[name]))
            for name, text in _position_format_names().items()
        }

    @cached_property
    def exports(self) -> dict[str, QAction]:
        return {
            name: action(self, f"{text}…", partial(self._export, FORMATS[name]))
            for name, text in _format_names().items()
        }

    @cached_property
    def drawings(self) -> dict[str, QAction]:
        """The commands that open the export dialog."""
        names = {
            "animation": _("Animation…"),
            "slides": _("Slides…"),
            "picture": _("Picture…"),
            "worksheet": _("Worksheet…"),
        }
        return {kind: action(self, text, partial(self._draw, kind)) for kind, text in names.items()}

    def origin(self) -> Origin:
        """Describe what is open, for an export of it."""
        document = self._context.document
        saved_file = document.entry.save_path
        return Origin([*document.sources, *filter(None, [saved_file])], document.doubtful)

    def export(
        self, kind: str, extension: str, content: Callable[[], bytes], origin: Origin
    ) -> None:
        """Ask for a name, then make the content and write it, off the GUI thread."""
        write = partial(self._write, content, origin)
        ask_to_save(self._window, kind, self._name(extension), write, origin.files)

    def flush(self) -> bool:
        """Wait for the writes under way. Return False, once, if one fails or has only just failed.

        Someone who presses Save and then Quit would otherwise never see the message. An export
        that is still being drawn is not waited for, but holds up Quit once in the same way.
        """
        start = monotonic()
        self.worker.finish()
        failed = start < self._failure_is_new_until
        self._failure_is_new_until = 0
        return not failed and (not self._exporter or self._exporter.allows_closing())

    def _note_failure(self) -> None:
        self._failure_is_new_until = monotonic() + _SECONDS_TO_NOTICE

    def _save(self) -> None:
        if path := self._context.document.entry.save_path:
            self._save_to(path, replacing=False)
        else:
            self._save_as()

    def _save_as(self) -> None:
        name = self._name(EXTENSION)
        ask_to_save(self._window, _("Sudoku Lab file"), name, self._save_to, self.origin().files)

    def _save_to(self, path: Path, *, replacing: bool = True) -> None:
        """Save the present moment. Unless `replacing`, first see that the file is as it was."""
        document = self._context.document
        saved, entry, sources = document.snapshot(), document.entry, document.sources
        position = position_in(saved)
        own = {position, entry.details.file_position, self._requested.get(entry, "")}
        self._requested[entry] = position

        def write() -> Callable[[], object]:
            if not replacing and _holds_other_work(path, own):
                return partial(self._offer_to_replace, path, entry)
            reason = write_whole(path, dump_saved(saved).encode(), sources)
            return partial(self._report, path, reason, then=partial(adopt, real_path(path)))

        def adopt(file: Path) -> None:
            self._context.settings.remember_file(path)
            document.note_saved(entry, file, position)

        self.worker.run(write, lambda conclude: conclude())

    def _offer_to_replace(self, path: Path, entry: OpenEntry) -> None:
        self._note_failure()
        text = _("Not saved: {name} has changed since this puzzle was opened from it or saved.")
        offers = [
            Offer(_("Save As…"), self._save_as),
            Offer(_("Replace the File"), partial(self._save_to, path)),
        ]
        is_open = entry is self._context.document.entry
        message = Message(text.format(name=path.name), Tone.WARN, offers if is_open else ())
        self._context.banner.show_message(message)

    def _export(self, form: Format) -> None:
        text = form.write(self._context.document.puzzle) + "\n"
        self.export(_format_names()[form.name], form.extension, text.encode, self.origin())

    def _export_entries(self) -> list[Group]:
        as_text = fill(QMenu(_("Puzzle as Text"), self._window), self.exports.values())
        return [self.drawings.values(), [as_text]]

    def _draw(self, kind: str) -> None:
        from sudoku_gui.ui.features.export.exporter import Exporter

        def write(path: Path, content: bytes, origin: Origin) -> None:
            self._write(lambda: content, origin, path)

        window = self._window
        self._exporter = self._exporter or Exporter(self._context, window.modes, window, write)
        # Slides are a PDF too, and one must not be saved over the other.
        stem = self._name("-" + _("worksheet") if kind == "worksheet" else "")
        self._exporter.ask(kind, stem, self.origin())

    def _write(self, content: Callable[[], bytes], origin: Origin, path: Path) -> None:
        report = partial(self._report, path, dropped=origin.doubtful)
        self.worker.run(lambda: write_whole(path, content(), origin.files), report)

    def _report(
        self,
        path: Path,
        reason: str | None,
        then: Callable[[], object] | None = None,
        dropped: tuple[int, ...] = (),
    ) -> None:
        if reason:
            self._note_failure()
            message = Message(failure_text(path, reason), Tone.BAD, lasting=True)
            self._context.banner.show_message(message)
        else:
            if then:
                then()
            self._tell(_("Saved {name}.").format(name=path.name), dropped)

    def _name(self, extension: str) -> str:
        path = self._context.document.entry.details.file
        return (path.stem if path else _("puzzle")) + extension

    def _copy(self, form: Format) -> None:
        QApplication.clipboard().setText(form.write(self._context.document.puzzle))
        self._tell(_("The puzzle is copied."), self._context.document.doubtful)

    def _copy_game(self, form: PositionFormat) -> None:
        document = self._context.document
        entry = _entry_for(document.game.position)._replace(stated_doubts=document.doubtful)
        QApplication.clipboard().setText(form.write(entry))
        dropped = () if form.holds_doubts else document.doubtful
        self._tell(_("The game is copied, with its candidates."), dropped)

    def _copy_board(self) -> None:
        QApplication.clipboard().setText(str(self._window.modes.current_mode.scene().board))
        self._tell(_("The board is copied."), self._context.document.doubtful)

    def _tell(self, text: str, dropped: tuple[int, ...]) -> None:
        self._context.banner.show_message(done_message(text, dropped))


def _entry_for(position: Position) -> Entry:
    """Describe a position with the candidates that a hint would start from."""
    from sudoku_gui.logic.hints import candidates_of  # Not needed at launch.

    return Entry(position.puzzle, 0, board=position.board, candidates=candidates_of(position))


def _holds_other_work(path: Path, own: set[str]) -> bool:
    """Tell whether a file holds anything but one of these positions."""
    try:
        with path.open(encoding="utf-8-sig") as file:
            saved, _game = checked(load_saved(file.read(_LARGEST_SAVE)))
    except OSError:
        return False  # It has gone, or the write will say what is wrong.
    except (ValueError, ReadError):
        return True
    return position_in(saved) not in own
