"""Moving through a list of puzzles. Its controls show only while one of them is open."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from sudoku_gui.formats.entry import Entry, ReadResult
from sudoku_gui.library.database import Library
from sudoku_gui.library.entry import LibraryEntry, Stored, moment_at
from sudoku_gui.library.errors import LibraryError
from sudoku_gui.library.lists import (
    ListProgress,
    PuzzleList,
    entry_in,
    keep_list,
    load_list,
    progress_in,
)
from sudoku_gui.library.open_entry import OpenEntry
from sudoku_gui.messages.language import _
from sudoku_gui.messages.library import list_title
from sudoku_gui.messages.words import number
from sudoku_gui.ui.kit.access import Role, announce, describe
from sudoku_gui.ui.kit.actions import action
from sudoku_gui.ui.kit.glyphs import Glyph, GlyphButton
from sudoku_gui.ui.kit.widgets import button, row
from sudoku_gui.ui.services.autosave import Autosave
from sudoku_gui.ui.services.context import Context
from sudoku_gui.ui.services.library_worker import LibraryWorker

if TYPE_CHECKING:
    from sudoku_gui.ui.features.files.reading import Reading


class ListBar(QWidget):
    mode_requested = Signal(object)

    def __init__(self, context: Context, autosave: Autosave, parent: QWidget) -> None:
        super().__init__(parent)
        describe(self, Role.ToolBar, _("List of puzzles"))
        self._document = context.document
        self._worker = LibraryWorker(autosave, self, awaited=True)
        # The lists that this window has met. None for one that is being loaded, or has gone.
        self._lists: dict[str, PuzzleList | None] = {}
        # The number that is on its way, so that quick presses of Next add up.
        self._wanted: int | None = None
        self.previous = action(self, _("Previous in List"), partial(self._move, -1), "Ctrl+PgUp")
        self.next = action(self, _("Next in List"), partial(self._move, 1), "Ctrl+PgDown")
        self.go_to = action(self, _("Go to Puzzle in List…"), self._ask, "Ctrl+J")
        self.commands = [self.previous, self.next, self.go_to]
        self.place = button("", self.go_to.trigger)
        self.place.setToolTip(self.go_to.toolTip())
        self.place.setAccessibleDescription(self.go_to.iconText())
        back, on = GlyphButton(self.previous, Glyph.BACK), GlyphButton(self.next, Glyph.FORWARD)
        self.setLayout(row(back, self.place, on, gap=2))
        self._document.changed.connect(self._show)
        self._document.solved.connect(self._show)
        self._show()

    def choose_from(self, reading: "Reading") -> None:
        """Let the user choose from a list that was just read."""
        self._choose(reading.puzzles, reading.results, reading.bad, reading.progress)

    def _current(self) -> tuple[PuzzleList, int] | None:
        place = self._document.entry.details.place
        puzzles = place and self._lists.get(place.list_id)
        return (puzzles, place.number) if place and puzzles else None

    def _show(self) -> None:
        details = self._document.entry.details
        if details.place and details.place.list_id not in self._lists:
            self._lists[list_id := details.place.list_id] = None
            self._worker.use(partial(load_list, list_id=list_id), self._loaded)
        current = self._current()
        self.setVisible(bool(current))
        for command in self.commands:
            command.setVisible(bool(current))
        if current:
            puzzles, at = current
            self.previous.setEnabled(at > 1)
            self.next.setEnabled(at < len(puzzles))
            text = _("{number} of {count}, solved") if details.result else _("{number} of {count}")
            self.place.setText(text.format(number=number(at), count=number(len(puzzles))))

    def _loaded(self, puzzles: PuzzleList | None) -> None:
        if puzzles:
            self._lists[puzzles.id] = puzzles
            self._show()

    def _move(self, by: int) -> None:
        if current := self._current():
            puzzles, at = current
            self._open(puzzles, min(max((self._wanted or at) + by, 1), len(puzzles)))

    def _ask(self) -> None:
        if not (current := self._current()):
            return
        puzzles, at = current

        def list_rows(library: Library) -> tuple[list[Entry], ListProgress]:
            rows = puzzles.entries()
            with suppress(LibraryError):  # The list is still of use without its marks.
                return rows, progress_in(library, puzzles)._replace(last=at)
            return rows, ListProgress(at)

        self._worker.use(list_rows, lambda found: self._choose(puzzles, found[0], [], found[1]))

    def _choose(
        self,
        puzzles: PuzzleList,
        results: Sequence[ReadResult],
        bad: list[int],
        progress: ListProgress,
    ) -> None:
        # Qt's tables are slow to load.
        from sudoku_gui.ui.features.library.puzzle_list import PuzzleChooser, Rows

        name, rows = puzzles.name or _("The text"), Rows(results, bad, progress)
        chooser = PuzzleChooser(name, rows, self.window())
        chooser.chosen.connect(partial(self._open, puzzles))
        chooser.open()

    def _open(self, puzzles: PuzzleList, at: int) -> None:
        is_new = self._lists.get(puzzles.id) is not puzzles
        self._lists[puzzles.id], self._wanted = puzzles, at

        def find(library: Library) -> Stored | None:
            if is_new:
                keep_list(library, puzzles)
            return entry_in(library, puzzles.place(at))

        # Without the library, the puzzle still opens.
        arrive = partial(self._arrive, puzzles, at)
        self._worker.use(find, arrive, lambda _error: arrive(None))

    def _arrive(self, puzzles: PuzzleList, at: int, stored: Stored | None) -> None:
        if at != self._wanted:
            return
        self._wanted = None
        document, mode = self._document, self._document.mode
        place, old_place = puzzles.place(at), document.entry.details.place
        listed = moment_at(puzzles.position(at), puzzles.doubtful(at))
        if stored:
            entry = document.entry_for(stored)
        elif unwritten := document.unwritten_entry_at(place):
            entry = unwritten
        else:
            title, head_start = list_title(puzzles.name, at), bool(listed.play)
            details = LibraryEntry(listed, title, True, place=place, head_start=head_start)
            entry = OpenEntry.new(details)
        # Within a list the mode stays, so that one puzzle after another can be played or watched.
        within = old_place and old_place.list_id == puzzles.id
        if stored and not within:
            mode = document.resume(entry)
        else:
            document.open(entry)
            mode = listed.mode if (listed.play or listed.doubtful) and not within else mode
        self._show()
        self.mode_requested.emit(mode)
        announce(self, self.place.text())
