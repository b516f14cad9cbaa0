"""The one puzzle that all the modes share, its undo history, and where each mode was left."""

from dataclasses import dataclass, replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from sudoku_gui.formats.errors import Cause, ReadError
from sudoku_gui.formats.saved import SEARCHING_MODES, Saved
from sudoku_gui.logic.game import Game, Games
from sudoku_gui.logic.history import History
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.strategies import CLASSIC, STRATEGIES


@dataclass(eq=False)
class Origin:
    """Where a puzzle came from. Its edits share it, so undo never changes where Save writes."""

    title: str = ""
    path: Path | None = None


@dataclass(frozen=True)
class Revision:
    puzzle: Grid
    origin: Origin
    # The cell whose edit made this sheet; None if the whole puzzle was replaced.
    cell: int | None = None

    @property
    def title(self) -> str:
        """A file keeps its name when edited; an example is no longer that example."""
        return self.origin.title if self.origin.path or self.cell is None else ""


class Document(QObject):
    # The clues changed. It carries the cell, if they changed in just one.
    changed = Signal(object)
    # Something changed that is saved, or that the title shows.
    modified = Signal()

    def __init__(self, puzzle: Grid) -> None:
        super().__init__()
        self.history = History((Revision(puzzle, Origin()),))
        self.mode = "enter"
        self.strategy = CLASSIC
        # The step at which a mode was left, for the modes that have searched this puzzle.
        self.steps: dict[str, int] = {}
        self.games = Games()

    @property
    def revision(self) -> Revision:
        return self.history.current

    @property
    def puzzle(self) -> Grid:
        return self.revision.puzzle

    def write(self, cell: int, digit: int) -> None:
        if self.puzzle[cell] != digit:
            revision = replace(self.revision, puzzle=self.puzzle.with_digit(cell, digit), cell=cell)
            self._set_history(self.history.then(revision), cell)

    def replace(self, puzzle: Grid, title: str = "", path: Path | None = None) -> None:
        if puzzle != self.puzzle:
            self._set_history(self.history.then(Revision(puzzle, Origin(title, path))), None)
        elif path:
            self.rename(self.revision.origin, path)

    def undo(self) -> None:
        if self.history.can_undo:
            self._set_history(self.history.moved(-1), self.revision.cell)

    def redo(self) -> None:
        if self.history.can_redo:
            later = self.history.moved(1)
            self._set_history(later, later.current.cell)

    def keep_step(self, mode: str, step: int) -> None:
        if step != self.steps.get(mode):
            self.steps[mode] = step
            self.modified.emit()

    def rename(self, origin: Origin, path: Path) -> None:
        origin.title, origin.path = path.name, path
        self.modified.emit()

    def snapshot(self) -> Saved:
        step = self.steps.get(_timeline_of(self.mode), 0)
        game = self.games.of(self.puzzle)
        play = game.record if game.seconds or game.has_moves else None
        return Saved(self.puzzle, self.mode, self.strategy.name, step, play)

    def restore(self, saved: Saved, game: Game | None, origin: Origin) -> None:
        """Take up a saved moment. It is for the window to go to its mode."""
        self.strategy = STRATEGIES[saved.strategy]
        if game:
            self.games.adopt(game)
        self.replace(saved.puzzle, origin.title, origin.path)
        searched = saved.step or saved.mode in SEARCHING_MODES
        self.steps = {_timeline_of(saved.mode): saved.step} if searched else {}

    def begin_at(self, saved: Saved, game: Game | None, origin: Origin) -> None:
        """Start from a saved moment, with nothing before it to undo."""
        self.history = History((Revision(saved.puzzle, origin),))
        self.restore(saved, game, origin)
        self.mode = saved.mode

    def _set_history(self, history: History[Revision], cell: int | None) -> None:
        self.history = history
        self.steps = {}
        self.changed.emit(cell)
        self.modified.emit()


def game_in(saved: Saved) -> Game | None:
    """Check what the file's reader cannot, before anything is replaced. Raises ReadError."""
    if saved.strategy not in STRATEGIES:
        raise ReadError(Cause.DAMAGED_SAVE, text="strategy")
    try:
        return None if saved.play is None else Game.from_record(saved.puzzle, saved.play)
    except ValueError as error:
        raise ReadError(Cause.DAMAGED_SAVE, text="play") from error


def _timeline_of(mode: str) -> str:
    return "compare" if mode == "compare" else "watch"
