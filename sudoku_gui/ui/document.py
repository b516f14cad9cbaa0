"""The one puzzle that all the modes share, its undo history, and where each mode was left."""

from dataclasses import dataclass, replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from sudoku_gui.formats.errors import Cause, ReadError
from sudoku_gui.formats.saved import ModeName, Saved
from sudoku_gui.logic.game import Game, Games
from sudoku_gui.logic.history import History
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.strategies import CLASSIC, STRATEGIES, Strategy

_SECONDS_PER_SAVE = 15


@dataclass(eq=False)
class Origin:
    """Where a puzzle came from. Its edits share it, so undo never changes where Save writes."""

    title: str = ""
    path: Path | None = None


@dataclass(frozen=True)
class Revision:
    """The clues at one point of the undo history."""

    puzzle: Grid
    origin: Origin
    # The cell whose edit made this revision; None if the whole puzzle was replaced.
    cell: int | None = None

    @property
    def title(self) -> str:
        """The title to show. A file keeps its name when edited, but an example does not."""
        return self.origin.title if self.origin.path or self.cell is None else ""


class Document(QObject):
    """Owns the state that is saved. Others call its methods and listen to its signals."""

    # The clues changed. It carries the cell, if they changed in just one.
    changed = Signal(object)
    # The search that Watch shows is now another, though the clues may be the same.
    search_changed = Signal()
    # Something changed that is saved, or that the title shows.
    modified = Signal()

    def __init__(self, puzzle: Grid) -> None:
        super().__init__()
        self._history = History((Revision(puzzle, Origin()),))
        self._mode = ModeName.ENTER
        self._strategy = CLASSIC
        # The step at which a mode was left, for the modes that have searched this puzzle.
        self._steps: dict[ModeName, int] = {}
        self._games = Games()

    @property
    def history(self) -> History[Revision]:
        return self._history

    @property
    def revision(self) -> Revision:
        return self._history.current

    @property
    def puzzle(self) -> Grid:
        return self.revision.puzzle

    @property
    def mode(self) -> ModeName:
        return self._mode

    @property
    def strategy(self) -> Strategy:
        return self._strategy

    @property
    def game(self) -> Game:
        return self._games.of(self.puzzle)

    def write(self, cell: int, digit: int) -> None:
        if self.puzzle[cell] != digit:
            revision = replace(self.revision, puzzle=self.puzzle.with_digit(cell, digit), cell=cell)
            self._set_history(self._history.then(revision), cell)

    def replace(self, puzzle: Grid, title: str = "", path: Path | None = None) -> None:
        if puzzle != self.puzzle:
            self._set_history(self._history.then(Revision(puzzle, Origin(title, path))), None)
        elif path:
            self.rename(self.revision.origin, path)

    def undo(self) -> None:
        if self._history.can_undo:
            self._set_history(self._history.moved(-1), self.revision.cell)

    def redo(self) -> None:
        if self._history.can_redo:
            later = self._history.moved(1)
            self._set_history(later, later.current.cell)

    def rename(self, origin: Origin, path: Path) -> None:
        origin.title, origin.path = path.name, path
        self.modified.emit()

    def set_mode(self, mode: ModeName) -> None:
        self._mode = mode
        self.modified.emit()

    def set_strategy(self, strategy: Strategy) -> None:
        """Choose what Watch shows. Its step is forgotten, as it means nothing in another search."""
        if strategy != self._strategy:
            if strategy.all_solutions != self._strategy.all_solutions:
                self.forget_step(ModeName.COMPARE)
            self._strategy = strategy
            self.forget_step(ModeName.WATCH)
            self.search_changed.emit()

    def step_in(self, mode: ModeName) -> int | None:
        """Return the step at which a mode was left, or None if it has not searched this puzzle."""
        return self._steps.get(mode)

    def keep_step(self, mode: ModeName, step: int) -> None:
        if step != self._steps.get(mode):
            self._steps[mode] = step
            self.modified.emit()

    def forget_step(self, mode: ModeName) -> None:
        self._steps.pop(mode, None)
        self.modified.emit()

    def keep_game(self, game: Game) -> None:
        self._games.keep(game)
        self.modified.emit()

    def count_second(self) -> None:
        """Move the game's timer on. That is worth saving only now and then."""
        game = replace(self.game, seconds=self.game.seconds + 1)
        self._games.keep(game)
        if game.seconds % _SECONDS_PER_SAVE == 0:
            self.modified.emit()

    def unfinished_games(self) -> list[Game]:
        """List the games that were left for another puzzle, latest first."""
        return self._games.unfinished(besides=self.puzzle)

    def snapshot(self) -> Saved:
        step = self._steps.get(_timeline_of(self._mode), 0)
        game = self.game
        play = game.record if game.seconds or game.has_moves else None
        name, every = self._strategy.name, self._strategy.all_solutions
        return Saved(self.puzzle, self._mode, name, step, play, all_solutions=every)

    def restore(self, saved: Saved, game: Game | None, origin: Origin) -> None:
        """Take up a saved moment. It is for the window to go to its mode."""
        if game:
            self._games.adopt(game)
        self.replace(saved.puzzle, origin.title, origin.path)
        self.set_strategy(STRATEGIES[saved.strategy]._replace(all_solutions=saved.all_solutions))
        searched = saved.step or saved.mode.searches
        self._steps = {_timeline_of(saved.mode): saved.step} if searched else {}

    def begin_at(self, saved: Saved, game: Game | None, origin: Origin) -> None:
        """Start from a saved moment, with nothing before it to undo."""
        self._history = History((Revision(saved.puzzle, origin),))
        self.restore(saved, game, origin)
        self._mode = saved.mode

    def _set_history(self, history: History[Revision], cell: int | None) -> None:
        self._history = history
        self._steps = {}
        self.changed.emit(cell)
        self.modified.emit()


def game_in(saved: Saved) -> Game | None:
    """Return a file's game, having checked what its reader cannot. Raises ReadError."""
    if saved.strategy not in STRATEGIES:
        raise ReadError(Cause.DAMAGED_SAVE, text="strategy")
    try:
        return None if saved.play is None else Game.from_record(saved.puzzle, saved.play)
    except ValueError as error:
        raise ReadError(Cause.DAMAGED_SAVE, text="play") from error


def _timeline_of(mode: ModeName) -> ModeName:
    return mode if mode is ModeName.COMPARE else ModeName.WATCH
