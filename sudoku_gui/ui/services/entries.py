"""Undo, Redo and opening bare clues. Each may lead to an entry that only the library holds."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from sudoku_gui.formats.saved import ModeName
from sudoku_gui.library.database import Library
from sudoku_gui.library.entry import Neighbour, Stored, entry_at
from sudoku_gui.library.errors import LibraryError
from sudoku_gui.library.finding import opened_before, undeleted
from sudoku_gui.logic.history import ChangeKind
from sudoku_gui.logic.position import Position
from sudoku_gui.messages.language import _
from sudoku_gui.messages.library import read_failure_text
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.ui.kit.banner import Banner, Message
from sudoku_gui.ui.services.autosave import Autosave, LibraryWorker
from sudoku_gui.ui.services.signals import WorkspaceSignals
from sudoku_gui.workspace.opening import Incoming, neighbour_at_hand, open_incoming, open_neighbour
from sudoku_gui.workspace.state import UNSTORED, Workspace


class Entries(QObject):
    def __init__(
        self, workspace: Workspace, signals: WorkspaceSignals, autosave: Autosave, banner: Banner
    ) -> None:
        super().__init__(banner)
        self._workspace, self._banner = workspace, banner
        self._worker = LibraryWorker(autosave, self, awaited=True)
        # The presses of Undo and Redo that came while an entry was on its way.
        self._waiting: list[int] = []
        # A slow read must not land on top of what was done in the meantime.
        signals.outdated.connect(self._cancel)
        signals.moved.connect(self._cancel)

    @property
    def busy(self) -> bool:
        return self._worker.busy

    def can_undo(self) -> bool:
        return bool(self._workspace.neighbour(-1) or self._workspace.next_change(-1))

    def can_redo(self) -> bool:
        return bool(self._workspace.neighbour(1) or self._workspace.next_change(1))

    def undo(self) -> None:
        self._travel(-1)

    def redo(self) -> None:
        self._travel(1)

    def open_clues(
        self, puzzle: Grid, title: str = "", then: Callable[[], object] = lambda: None
    ) -> None:
        """Open the user's entry for some clues, or a new one if there is none to be had."""
        new = entry_at(Position.start(puzzle), title=title)

        def arrive(known: Stored | None) -> None:
            open_incoming(self._workspace, Incoming(new, known))
            then()

        self._cancel()
        self._read(partial(opened_before, new=new), arrive, lambda _error: arrive(None))

    def borrow_clues(self, puzzle: Grid, then: Callable[[], object]) -> None:
        """Open the user's entry for some clues, or else show them without making one."""
        workspace, new = self._workspace, entry_at(Position.start(puzzle))

        def arrive(known: Stored | None) -> None:
            if known:
                open_incoming(workspace, Incoming(new, known))
            else:
                workspace.borrow(new)
            then()

        own, own_id = workspace.put_aside, workspace.as_neighbour()
        is_own = own is not None and own.entry.game.position.puzzle == puzzle

        def find(library: Library) -> Stored | None:
            """Read the entry that was put aside afresh, since it may have changed or gone."""
            stored = undeleted(library, own_id) if is_own else None
            is_same = stored and stored.entry.game.position.puzzle == puzzle
            return stored if is_same else opened_before(library, new)

        self._cancel()
        if is_own and own_id == UNSTORED:
            arrive(own)
        elif is_own and (unwritten := neighbour_at_hand(workspace, Neighbour(own_id, 0))):
            arrive(unwritten)
        else:
            self._read(find, arrive, lambda _error: arrive(None))

    def _travel(self, by: int) -> None:
        workspace = self._workspace
        if self.busy:
            self._waiting.append(by)
        elif neighbour := workspace.neighbour(by):
            self._cross(by, neighbour)
        else:
            is_move = workspace.next_change(by) is ChangeKind.MOVE
            workspace.travel(by)
            if is_move and workspace.mode is not ModeName.PLAY:
                undone = _("A move of your game in Play is undone.")
                text = undone if by < 0 else _("A move of your game in Play is redone.")
                self._banner.show_message(Message(text))

    def _cross(self, by: int, neighbour: Neighbour) -> None:
        def arrive(stored: Stored | None) -> None:
            open_neighbour(self._workspace, by, stored)
            if not stored:
                self._banner.show_message(Message(_("That puzzle has been deleted.")))

        def fail(error: LibraryError) -> None:
            self._cancel()
            self._banner.fail(read_failure_text(error))

        if stored := neighbour_at_hand(self._workspace, neighbour):
            arrive(stored)
        else:
            self._read(partial(undeleted, entry_id=neighbour.id), arrive, fail)

    def _read(
        self,
        find: Callable[[Library], Stored | None],
        arrive: Callable[[Stored | None], object],
        fail: Callable[[LibraryError], object],
    ) -> None:
        def go_on(stored: Stored | None) -> None:
            waiting, self._waiting = self._waiting, []
            arrive(stored)
            for by in waiting:
                self._travel(by)

        self._worker.use(find, go_on, fail)

    def _cancel(self) -> None:
        self._worker.cancel()
        self._waiting = []
