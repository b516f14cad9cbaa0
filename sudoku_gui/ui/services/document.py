"""The one puzzle that all the modes share, its undo history, and where each mode was left."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, Signal

from sudoku_gui.formats.saved import ModeName, Saved
from sudoku_gui.library.entry import LibraryEntry, Link, ListPlace, Stored
from sudoku_gui.library.open_entry import OpenEntry
from sudoku_gui.logic.game import Game
from sudoku_gui.logic.history import History
from sudoku_gui.logic.position import Position
from sudoku_gui.messages.examples import shown_title
from sudoku_gui.pictures.result import PictureReading
from sudoku_gui.puzzle.geometry import CELLS
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.puzzle.rearranging import Rearrangement, rearranged
from sudoku_gui.search.strategies import CLASSIC, Strategy, strategy_named

if TYPE_CHECKING:
    from sudoku_gui.ui.services.program import Program

_SECONDS_PER_SAVE = 15


@dataclass(frozen=True)
class Revision:
    """The clues at one point of the undo history."""

    puzzle: Grid
    # Edits share it, so undo never changes where Save writes.
    entry: OpenEntry
    # The cell whose edit made this revision; None if the whole puzzle was replaced.
    cell: int | None = None
    # The cells that were read from a picture with some doubt, and are still to be checked.
    doubtful: tuple[int, ...] = ()
    # The game before and after the edit, if it was made to that and the clues together.
    positions: tuple[Position, Position] | None = None

    @staticmethod
    def of(entry: OpenEntry) -> "Revision":
        return Revision(entry.left.puzzle, entry, doubtful=entry.left.doubtful)

    @property
    def title(self) -> str:
        return shown_title(self.entry.title_for(self.puzzle), self.puzzle)


class Picture(NamedTuple):
    """A picture that an entry was read from."""

    # The picture's file as it was read, for reading it again, and where that came from.
    data: bytes
    path: Path | None
    reading: PictureReading


class Document(QObject):
    """Owns the state that is saved. Others call its methods and listen to its signals."""

    # The clues changed. It carries the cell, if they changed in just one.
    changed = Signal(object)
    # The search that Watch shows is now another, though the clues may be the same.
    search_changed = Signal()
    # Something changed that is saved, or that the title shows.
    modified = Signal()
    # The open entry's picture came or went.
    picture_changed = Signal()
    # The player has solved this entry for the first time.
    solved = Signal()

    def __init__(self, puzzle: Grid) -> None:
        super().__init__()
        # What a first launch shows is not the user's work until they do something with it.
        self._untouched = LibraryEntry(Saved(puzzle))
        self._history = History((Revision(puzzle, OpenEntry(self._untouched)),))
        self._mode = ModeName.ENTER
        self._strategy = CLASSIC
        # The user's program, and whether it is chosen in place of that strategy.
        self._program: Program | None = None
        self._program_chosen = False
        # The step at which a mode was left, for the modes that have searched this puzzle.
        self._steps: dict[ModeName, int] = {}
        # What the library has yet to be told of the entries that were left.
        self._changes: dict[Link, LibraryEntry | None] = {}
        # These last only until the app quits.
        self._pictures: WeakKeyDictionary[OpenEntry, Picture] = WeakKeyDictionary()

    @property
    def history(self) -> History[Revision]:
        return self._history

    @property
    def revision(self) -> Revision:
        return self._history.current

    @property
    def entry(self) -> OpenEntry:
        return self.revision.entry

    @property
    def puzzle(self) -> Grid:
        return self.revision.puzzle

    @property
    def title(self) -> str:
        """What is on show. Many programs solve the same puzzle, so one that is watched is named."""
        if self._program and self.strategy.recorded:
            return self._program.name
        return self.revision.title

    @property
    def mode(self) -> ModeName:
        return self._mode

    @property
    def strategy(self) -> Strategy:
        """What Watch shows. The user's program is that only while its puzzle is on the board."""
        return (self._program_chosen and self.program_strategy) or self._strategy

    @property
    def built_in_strategy(self) -> Strategy:
        """The last one of ours that was chosen, which is the one that is saved."""
        return self._strategy

    @property
    def program(self) -> "Program | None":
        return self._program

    @property
    def program_strategy(self) -> Strategy | None:
        """The recording of the user's program, if it was made on this puzzle."""
        program = self._program
        return program.strategy if program and program.puzzle == self.puzzle else None

    @property
    def game(self) -> Game:
        return self.entry.game_for(self.puzzle)

    @property
    def doubtful(self) -> tuple[int, ...]:
        return self.revision.doubtful

    @property
    def picture(self) -> Picture | None:
        return self._pictures.get(self.entry)

    @property
    def sources(self) -> list[Path]:
        """The files that the puzzle and the program were read from, apart from a saved file."""
        picture, program = self.picture, self._program
        paths = self.entry.source, picture and picture.path, program and program.path
        return [path for path in paths if path]

    def attach_picture(self, entry: OpenEntry, picture: Picture) -> None:
        self._pictures[entry] = picture
        self.picture_changed.emit()

    def close_picture(self) -> None:
        self._pictures.pop(self.entry, None)
        self.picture_changed.emit()

    def write(self, cell: int, digit: int) -> None:
        if self.puzzle[cell] != digit:
            self._edit(self.puzzle.with_digit(cell, digit), cell, settled=[cell])

    def revise(self, puzzle: Grid, board: Grid, cell: int) -> None:
        """Change a cell in the clues and in the game together, and settle any doubt of it."""
        if (puzzle, board) == (self.puzzle, self.game.position.board):
            self.confirm([cell])
        else:
            self._edit(puzzle, cell, settled=[cell], position=self._position_with(puzzle, board))

    def reassign(self, puzzle: Grid) -> None:
        """Say which of the game's digits are clues. The rest are the player's own."""
        if cells := [cell for cell in CELLS if puzzle[cell] != self.puzzle[cell]]:
            position = self._position_with(puzzle, self.game.position.board)
            self._edit(puzzle, _only(cells), position=position)

    def rearrange(self, moves: Rearrangement, cell: int) -> None:
        """Move cells with their doubts, and with the player's work unless that is finished."""
        places = (moves.get(each, each) for each in self.doubtful)
        doubtful = tuple(sorted(place for place in places if place is not None))
        played = self.game.has_moves and not self.entry.details.result
        position = self.game.position.rearranged(moves) if played else None
        self._edit(rearranged(self.puzzle, moves), cell, position=position, doubtful=doubtful)

    def confirm(self, cells: Sequence[int]) -> None:
        """Take these cells to have been read rightly from the picture."""
        if set(cells) & set(self.doubtful):
            self._edit(self.puzzle, _only(cells), settled=cells)

    def replace(self, puzzle: Grid, title: str = "") -> None:
        """Go on to a new entry, unless the open one is the same puzzle and no more than that."""
        details = self.entry.details
        is_more = self.game.has_moves or details.file or details.place
        if puzzle != self.puzzle or is_more or self.doubtful or self.picture:
            self.open(OpenEntry(LibraryEntry(Saved(puzzle), title)))

    def open(self, entry: OpenEntry) -> None:
        """Put an entry on the board. The one that was there is one undo away."""
        if entry is not self.entry:
            self._set_history(self._history.then(Revision.of(entry)), None)

    def resume(self, entry: OpenEntry, moment: Saved | None = None) -> ModeName:
        """Open an entry as it was left, or at a given moment. Return the mode to go to."""
        moment = moment or (self.snapshot() if entry is self.entry else entry.left)
        self.open(entry)
        self._take_up(moment)
        return moment.mode

    def begin_with(self, entry: OpenEntry) -> None:
        """Start from an entry as it was left, with nothing before it to undo."""
        self._history = History((Revision.of(entry),))
        self._take_up(entry.left)
        self._mode = entry.left.mode

    def entry_for(self, stored: Stored) -> OpenEntry:
        """Return an entry to open: this window's own, with its undo history, if it is current."""
        for entry in self._entries_with(stored.id):
            if entry.link.seen and entry.link.seen.position == stored.entry.position:
                return entry
        return OpenEntry.of(stored)

    def unwritten_entry_at(self, place: ListPlace) -> OpenEntry | None:
        """Return this window's entry for a puzzle of a list, if no write of it has succeeded."""
        entries = (revision.entry for revision in reversed(self._history.states))
        return next((e for e in entries if e.details.place == place and not e.link.seen), None)

    def undo(self) -> None:
        if self._history.can_undo:
            earlier = self._history.moved(-1)
            if positions := self.revision.positions:
                self._carry_game(*reversed(positions))
            self._set_history(earlier, self.revision.cell)

    def redo(self) -> None:
        if self._history.can_redo:
            self._go_on_to(self._history.moved(1))

    def rename(self, entry_id: str, title: str) -> None:
        for entry in self._entries_with(entry_id):
            entry.rename(title)
        self.modified.emit()

    def note_saved(self, entry: OpenEntry, file: Path, position: str) -> None:
        entry.note_saved(file, position)
        if entry is not self.entry:
            self._note(entry, entry.left)
        self.modified.emit()

    def set_mode(self, mode: ModeName) -> None:
        self._mode = mode
        self.modified.emit()

    def set_strategy(self, strategy: Strategy) -> None:
        """Choose what Watch shows. Its step is forgotten, as it means nothing in another search."""
        before, self._program_chosen = self.strategy, strategy.recorded
        if not strategy.recorded:
            if strategy.all_solutions != self._strategy.all_solutions:
                self.forget_step(ModeName.COMPARE)
            self._strategy = strategy
        if self.strategy != before:
            self.forget_step(ModeName.WATCH)
            self.search_changed.emit()

    def set_program(self, program: "Program") -> None:
        self._program = program
        self.forget_step(ModeName.WATCH)
        self.forget_step(ModeName.COMPARE)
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
        solved = self._give_to_entry(game)
        self.modified.emit()
        if solved:
            self.solved.emit()

    def note_head_start(self) -> None:
        """Note that the game's digits come from elsewhere, so that its time is no best time."""
        self.entry.note_head_start()
        self.modified.emit()

    def count_second(self) -> None:
        """Move the game's timer on. That is worth saving only now and then."""
        game = replace(self.game, seconds=self.game.seconds + 1)
        self._give_to_entry(game)
        if game.seconds % _SECONDS_PER_SAVE == 0:
            self.modified.emit()

    def snapshot(self) -> Saved:
        timeline = _timeline_of(self._mode)
        # A recording is not saved, and its steps mean nothing in another search.
        recorded = timeline is ModeName.WATCH and self.strategy.recorded
        step = 0 if recorded else self._steps.get(timeline, 0)
        game = self.game
        play = game.record if game.seconds or game.has_moves else None
        name, every = self._strategy.name, self._strategy.all_solutions
        saved = Saved(self.puzzle, self._mode, name, step, play, all_solutions=every)
        return replace(saved, doubtful=self.doubtful)

    def take_changes(self) -> dict[Link, LibraryEntry | None]:
        """Return the entries that were left since the last call, and then the open one."""
        self._note(self.entry, self.snapshot())
        changes, self._changes = self._changes, {}
        return changes

    def _edit(
        self,
        puzzle: Grid,
        cell: int | None,
        settled: Sequence[int] = (),
        position: Position | None = None,
        doubtful: tuple[int, ...] | None = None,
    ) -> None:
        """Go on to other clues and, if it is given, another position for the game."""
        if doubtful is None:
            doubtful = tuple(each for each in self.doubtful if each not in settled)
        positions = (self.game.position, position) if position else None
        self._go_on_to(self._history.then(Revision(puzzle, self.entry, cell, doubtful, positions)))

    def _position_with(self, puzzle: Grid, board: Grid) -> Position:
        """Return the game's position with other clues and digits."""
        position = self.game.carried_to(puzzle).position
        for cell in puzzle.empty_cells():
            if board[cell] != position.board[cell]:
                position = (
                    position.write(cell, board[cell]) if board[cell] else position.erase(cell)
                )
        return position

    def _go_on_to(self, later: History[Revision]) -> None:
        if positions := later.current.positions:
            self._carry_game(*positions)
        self._set_history(later, later.current.cell)

    def _carry_game(self, old: Position, new: Position) -> None:
        game, entry = self.game, self.entry
        if not entry.was_last_played_with(self.puzzle):
            self._note(entry, self.snapshot())
        elif entry.details.result:
            # A solved game does not follow its clues, and becomes an entry of its own.
            self._note(entry, Saved(new.puzzle, doubtful=self.doubtful))
        entry.set_game(game.edited(old, new))
        if new.player_cells():
            entry.note_head_start()

    def _give_to_entry(self, game: Game) -> bool:
        """Replace the entry's game. Return whether it solves the puzzle for the first time."""
        if not self.entry.was_last_played_with(self.puzzle):
            # The game of the earlier clues goes now, and no write may have taken it yet.
            self._note(self.entry, self.snapshot())
        return self.entry.keep_game(game)

    def _note(self, entry: OpenEntry, moment: Saved) -> None:
        for link, change in entry.changes(moment).items():
            if entry.details is not self._untouched or change != self._untouched or link.seen:
                self._changes.pop(link, None)  # So that it moves to the end.
                self._changes[link] = change

    def _entries_with(self, entry_id: str) -> list[OpenEntry]:
        entries = (revision.entry for revision in reversed(self._history.states))
        return [entry for entry in entries if entry.link.id == entry_id]

    def _take_up(self, moment: Saved) -> None:
        self.set_strategy(strategy_named(moment.strategy, moment.all_solutions))
        searched = moment.step or moment.mode.searches
        self._steps = {_timeline_of(moment.mode): moment.step} if searched else {}

    def _set_history(self, history: History[Revision], cell: int | None) -> None:
        if history.current.entry is not self.entry:
            self._note(self.entry, self.snapshot())
        self._history = history
        self._steps = {}
        self.changed.emit(cell)
        self.modified.emit()


def _only(cells: Sequence[int]) -> int | None:
    return cells[0] if len(cells) == 1 else None


def _timeline_of(mode: ModeName) -> ModeName:
    return mode if mode is ModeName.COMPARE else ModeName.WATCH
