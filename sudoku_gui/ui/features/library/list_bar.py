"""Moving through a list of puzzles. Its controls show only while one of them is open."""

from contextlib import suppress
from functools import partial

from PySide6.QtWidgets import QWidget

from sudoku_gui.library.database import Library
from sudoku_gui.library.entry import LibraryEntry, Stored
from sudoku_gui.library.errors import LibraryError
from sudoku_gui.library.finding import opened_before
from sudoku_gui.library.lists import (
    ListProgress,
    PuzzleList,
    keep_list,
    load_list,
    progress_in,
)
from sudoku_gui.messages.language import _
from sudoku_gui.messages.library import list_title
from sudoku_gui.messages.words import number
from sudoku_gui.ui.features.library.puzzle_list import PuzzleChooser
from sudoku_gui.ui.kit.access import Role, announce, describe
from sudoku_gui.ui.kit.actions import action
from sudoku_gui.ui.kit.glyphs import Glyph, GlyphButton
from sudoku_gui.ui.kit.widgets import button, row
from sudoku_gui.ui.services.autosave import LibraryWorker
from sudoku_gui.ui.services.context import Context
from sudoku_gui.workspace.opening import Incoming, IncomingList, open_incoming


class ListBar(QWidget):
    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        describe(self, Role.ToolBar, _("List of puzzles"))
        self._workspace, self._navigator = context.workspace, context.navigator
        self._worker = LibraryWorker(context.autosave, self, awaited=True)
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
        context.signals.solved.connect(self.refresh)
        self.refresh()

    def choose_from(self, incoming: IncomingList) -> None:
        chooser = PuzzleChooser(incoming, self.window())
        chooser.chosen.connect(partial(self._open, incoming.puzzles))
        chooser.open()

    def _current(self) -> tuple[PuzzleList, int] | None:
        entry = self._workspace.entry
        puzzles = entry.place and self._lists.get(entry.place.list_id)
        at = puzzles.number_of(entry) if puzzles else None
        return (puzzles, at) if puzzles and at else None

    def refresh(self) -> None:
        entry = self._workspace.entry
        if entry.place and entry.place.list_id not in self._lists:
            self._lists[list_id := entry.place.list_id] = None
            self._worker.use(partial(load_list, list_id=list_id), self._loaded)
        current = self._current()
        self.setVisible(bool(current))
        for command in self.commands:
            command.setVisible(bool(current))
        if current:
            puzzles, at = current
            self.previous.setEnabled(at > 1)
            self.next.setEnabled(at < len(puzzles))
            text = _("{number} of {count}, solved") if entry.result else _("{number} of {count}")
            self.place.setText(text.format(number=number(at), count=number(len(puzzles))))

    def _loaded(self, puzzles: PuzzleList | None) -> None:
        if puzzles:
            self._lists[puzzles.id] = puzzles
            self.refresh()

    def _move(self, by: int) -> None:
        if current := self._current():
            puzzles, at = current
            self._open(puzzles, min(max((self._wanted or at) + by, 1), len(puzzles)))

    def _ask(self) -> None:
        if not (current := self._current()):
            return
        puzzles, at = current

        def list_rows(library: Library) -> IncomingList:
            progress = ListProgress()
            with suppress(LibraryError):  # The list is still of use without its marks.
                progress = progress_in(library, puzzles)
            return IncomingList(puzzles, puzzles.entries(), [], progress._replace(last=at))

        self._worker.use(list_rows, self.choose_from)

    def _open(self, puzzles: PuzzleList, at: int) -> None:
        is_new = self._lists.get(puzzles.id) is not puzzles
        self._lists[puzzles.id], self._wanted = puzzles, at
        new = puzzles.entry(at, list_title(puzzles.name, at))

        def find(library: Library) -> Stored | None:
            if is_new:
                keep_list(library, puzzles)
            return opened_before(library, new)

        # Without the library, the puzzle still opens.
        arrive = partial(self._arrive, new, at)
        self._worker.use(find, arrive, lambda _error: arrive(None))

    def _arrive(self, new: LibraryEntry, at: int, known: Stored | None) -> None:
        if at != self._wanted:
            return
        self._wanted, mode = None, self._workspace.mode
        mode = open_incoming(self._workspace, Incoming(new, known)) or mode
        self.refresh()
        self._navigator.reopen(mode)
        announce(self, self.place.text())
