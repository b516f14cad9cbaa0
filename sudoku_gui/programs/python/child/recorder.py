"""The hooks that a rewritten program calls. They find its board, and log what happens to it.

Until the first step, any board that looks like a puzzle may become the puzzle. From then on, the
board is whichever one with those clues the program last wrote to or passed to its recursion.
"""

import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from itertools import takewhile
from types import FrameType
from typing import Any

from sudoku_gui.programs.python.inspection.boards import (
    PLAIN_DIGITS,
    Digits,
    cells_of,
    holds_candidates,
    is_puzzle,
)
from sudoku_gui.programs.writes import DIRECT, INFERRED, PROPAGATED, Flag, WriteLog
from sudoku_gui.puzzle.geometry import CELLS, DIGITS

# The line of an assignment, and that of the call which led to it.
_Site = tuple[int, int]

# A line that has met no board so many times in a row is then looked at only now and then.
_PATIENCE, _RETRY = 200, 97
# More recursive calls than it takes to pass over the first clues.
_CALLS_IN_A_SEARCH = 20
# What the program's own objects raise when they are looked at is no crash of the program's.
_UNREADABLE = suppress(Exception)
# Not None, which a program may well pass to its functions.
_NO_BOARD = object()


class _Phase(Enum):
    """How much the recorder knows. Only `restart` goes back to an earlier phase."""

    # Nothing that looks like a puzzle has been seen.
    NO_PUZZLE = auto()
    # A board looked like a puzzle. Another may yet take its place.
    PUZZLE_GUESSED = auto()
    # The app supplied the puzzle, and no other is watched.
    PUZZLE_GIVEN = auto()
    # The first step has been taken, which settles the puzzle.
    RECORDING = auto()


class Recorder:
    def __init__(self, log: WriteLog, filename: str) -> None:
        self._log, self._filename = log, filename
        self.restart()

    def restart(self) -> None:
        """Forget all that was seen."""
        self._log.clear()
        self._log.begin(bytes(len(CELLS)))
        self._enter(_Phase.NO_PUZZLE)
        # A count of other signs of work than the writes in the log.
        self.activity = 0
        self._misses: Counter[int] = Counter()
        self._calls = 0
        # A count of writes that are no steps, made with no puzzle in sight or once it is solved.
        self.strays = 0
        # The lines that store or count things before the board is full.
        self._routine: set[int] = set()
        # The line that first did something with a full board.
        self.first_use = 0

        # The puzzle, as a number with a byte for each cell.
        self._clues = self._clue_mask = 0
        # The places that write to a board before it is a puzzle, and the ids of such boards.
        self._loaders: set[_Site] = set()
        self._loaded: set[int] = set()

        # The board that is watched, and how its cells are read.
        self._board: Any = None
        self._digits = PLAIN_DIGITS
        self._of_candidates = False
        # The same board once a write to it has been seen, and stand-ins for its lists by their ids.
        # Until then, its steps are inferred by comparing it at each call.
        self._written: Any = _NO_BOARD
        self._rows: dict[int, _RowStandIn] = {}

    def expect(self, puzzle: bytes) -> None:
        """Watch no other puzzle than this."""
        self._set_puzzle(puzzle, _Phase.PUZZLE_GIVEN)

    def is_answer(self, value: Any) -> bool:
        return any(map(self._answer_in, _with_members([value])))

    def _answer_in(self, board: Any) -> bytes | None:
        digits = PLAIN_DIGITS.of_all(cells_of(board) or [0])
        return digits if 0 not in digits and self._has_clues(digits) else None

    def _enter(self, phase: _Phase) -> None:
        self._phase = phase
        # Whether the first step is still to come. Most of the program's functions read this at
        # each call, which a property would slow.
        self.waiting = phase is not _Phase.RECORDING

    # The hooks.

    def target(self, container: Any, line: int, outer: Any = None) -> Any:
        """Return what to assign into: the container, or a stand-in if it is part of the board."""
        if row := self._rows.get(id(container)):
            row.line = line
            return row
        if not self._is_due(line):
            return container
        frame = sys._getframe(1)
        # One setter may serve both to load the puzzle and to solve it, so its caller counts too.
        caller = frame.f_back
        site = line, caller.f_lineno if caller and caller.f_code is not frame.f_code else 0
        with _UNREADABLE:
            for board in self._holders(container, outer, frame):
                if not (cells := cells_of(board)):
                    continue
                if self._follow_written(board, cells, site):
                    self._misses[line] = 0
                    return _PartStandIn(container, partial(self._after_write, site))
                lacks_puzzle = self._board is None or id(board) in self._loaded
                self.strays += lacks_puzzle or 0 not in self._log.board
        return container

    def see(self, site: int, searching: bool, *values: Any) -> None:
        """Look at a function's arguments, or at what was taken from a stack."""
        for value in values:
            if value is self._written:
                return
        self.activity += searching
        if not self._is_due(-site):
            return
        self._log.set(Flag.CALLED_FUNCTION)
        frame = sys._getframe(1)
        if self.waiting and searching:
            values += (*frame.f_locals.values(), *map(frame.f_globals.get, frame.f_code.co_names))
        with _UNREADABLE:
            for board in takewhile(lambda board: board is not self._written, _with_members(values)):
                if (cells := cells_of(board)) and self._follow_seen(board, cells, searching):
                    self._misses[-site] = 0
                    if not self.waiting:
                        self._compare(cells, self._calling_line(frame, site), INFERRED)
                    break
        if searching and self._board is not None:
            self._log.set(Flag.BEGAN_SEARCH)
            self._calls += 1
            if self._calls == _CALLS_IN_A_SEARCH:
                self._log.set(Flag.SEARCHED_UNSEEN)

    def note_use(self, line: int, prints: bool) -> None:
        """The program prints, counts or stores something, which may be a solution."""
        if 0 in self._log.board:
            self._routine.add(line)
        elif prints or line not in self._routine:
            self._log.set(Flag.USED_FULL_BOARD)
            self.first_use = self.first_use or line

    def finish(self, result: Any) -> None:
        """Look at the board a last time, and at any answer that the solver returned."""
        with _UNREADABLE:
            if not self.waiting:
                self._after_write((0, 0))
            if answer := next(filter(None, map(self._answer_in, _with_members([result]))), None):
                self._log.change_to(answer, 0, INFERRED)
                self._log.set(Flag.USED_FULL_BOARD)

    def _after_write(self, site: _Site) -> None:
        """Compare the whole board with what it was."""
        if not (cells := cells_of(self._board)):
            return
        if self.waiting:
            digits = PLAIN_DIGITS.of_all(cells)
            if digits == self._log.board:
                return
            if id(self._board) in self._loaded and not self._has_clues(digits):
                self._loaders.add(site)  # It is making a puzzle, by taking digits away.
                return
            self._enter(_Phase.RECORDING)
        self._compare(cells, site[0], DIRECT)
        self._watch_rows()

    # Choosing the board.

    def _is_due(self, site: int) -> bool:
        misses = self._misses[site] = self._misses[site] + 1
        return misses < _PATIENCE or not misses % _RETRY

    def _holders(self, container: Any, outer: Any, frame: FrameType) -> Iterator[Any]:
        """Yield what may be the board that a container is, or is a row or a cell of."""
        yield outer
        yield container
        if outer is None and not isinstance(container, dict):
            yield getattr(container, "base", None)
            nearby = [*frame.f_locals.values(), *frame.f_globals.values()] if self.waiting else []
            yield from (v for v in _with_members([self._board, *nearby]) if _holds(v, container))

    def _follow_written(self, board: Any, cells: list[Any], site: _Site) -> bool:
        """Tell whether a board that is about to be written to is the one to watch."""
        if board is self._written:
            return True
        digits = PLAIN_DIGITS.of_all(cells)
        if self.waiting:
            self._misses[site[0]] = 0
            is_own_puzzle = board is self._board or not self._has_clues(digits)
            if is_own_puzzle and self._may_be_puzzle(cells):
                if site in self._loaders or not is_puzzle(digits):
                    self._loaders.add(site)
                    self._loaded.add(id(board))
                    return False
                self._set_puzzle(digits, _Phase.PUZZLE_GUESSED)
        if not self._follow(board, cells, digits):
            return False
        if digits != self._log.board:
            self._enter(_Phase.RECORDING)
            self._compare(cells, site[0], INFERRED)
        return True

    def _follow_seen(self, board: Any, cells: list[Any], searching: bool) -> bool:
        """Tell whether a board that a function was given is the one to watch."""
        digits = PLAIN_DIGITS.of_all(cells)
        if self.waiting and self._may_be_puzzle(cells):
            if id(board) in self._loaded and not (searching and 0 in digits):
                return False
            is_new = not self._has_clues(digits) or id(board) in self._loaded
            if is_new and is_puzzle(digits):
                self._set_puzzle(digits, _Phase.PUZZLE_GUESSED)
        if self.waiting:
            is_news = searching or digits == self._log.board
        else:  # A program may pass its untouched puzzle around, to tell which cells are clues.
            is_news = int.from_bytes(digits) != self._clues
        if not (is_news and self._follow(board, cells, digits)):
            return False
        if searching and self.waiting and digits != self._log.board:
            self._enter(_Phase.RECORDING)
        return True

    def _follow(self, board: Any, cells: list[Any], digits: bytes) -> bool:
        """Make a board the one that is watched, if it has the clues."""
        if not self._has_clues(digits):
            return False
        of_candidates = holds_candidates(cells)
        if of_candidates and not (self.waiting or self._of_candidates):
            return False  # It is bookkeeping beside the board.
        if self.waiting or of_candidates != self._of_candidates:
            blanks = [cell for cell, digit in zip(cells, digits, strict=True) if not digit]
            are_plain = all(isinstance(blank, int | float | str | None) for blank in blanks)
            self._digits = Digits(blanks) if are_plain and not of_candidates else PLAIN_DIGITS
        if self._phase is _Phase.PUZZLE_GIVEN:
            self._log.begin(self._clues.to_bytes(len(CELLS)))
        self._board, self._written, self._rows = board, _NO_BOARD, {}
        self._of_candidates = of_candidates
        return True

    def _may_be_puzzle(self, cells: list[Any]) -> bool:
        if self._phase is _Phase.PUZZLE_GIVEN:
            return False
        # Candidates are filled from a puzzle that was seen before, and soon hold more than it.
        if holds_candidates(cells):
            return self._phase is _Phase.NO_PUZZLE
        # With two kinds of blank, the digits are likely to run from 0 to 8.
        return len({cell for cell in cells if type(cell) is int and cell not in DIGITS}) <= 1

    def _set_puzzle(self, digits: bytes, phase: _Phase) -> None:
        # The log names a given puzzle only once it is seen, so the parent knows if it never is.
        self._log.begin(bytes(len(CELLS)) if phase is _Phase.PUZZLE_GIVEN else digits)
        self._log.board[:] = digits
        self._clues = int.from_bytes(digits)
        self._clue_mask = int.from_bytes(bytes(digit and 0xFF for digit in digits))
        self._enter(phase)

    def _has_clues(self, digits: bytes) -> bool:
        is_known = self._phase is not _Phase.NO_PUZZLE
        return is_known and int.from_bytes(digits) & self._clue_mask == self._clues

    # Logging.

    def _compare(self, cells: list[Any], line: int, kind: int) -> None:
        digits = self._digits.of_all(cells)
        if self._of_candidates:
            # A clue that loses its one candidate is how such a program meets a dead end.
            with_clues = int.from_bytes(digits) & ~self._clue_mask | self._clues
            digits, kind = with_clues.to_bytes(len(CELLS)), PROPAGATED
        self._log.change_to(digits, line, kind)

    def _watch_rows(self) -> None:
        """Give plain lists stand-ins, which log a write without reading the whole board."""
        board = self._written = self._board
        if type(board) is list and not self._of_candidates:
            rows = {len(CELLS): [board], 9: board}.get(len(board), [])
            self._rows = {
                id(row): _RowStandIn(row, index * 9, self._log, self._digits, self._after_write)
                for index, row in enumerate(rows)
                if type(row) is list
            }

    def _calling_line(self, frame: FrameType, site: int) -> int:
        """Return the line that made a board: the call that passed it, or the one that took it."""
        caller = frame.f_back if site == frame.f_code.co_firstlineno else frame
        return caller.f_lineno if caller and caller.f_code.co_filename == self._filename else 0


class _RowStandIn:
    """Takes one assignment to a plain list of cells, and logs it without reading the board."""

    __slots__ = ("_after_write", "_digits", "_first_cell", "_items", "_log", "line")

    def __init__(
        self,
        items: list[Any],
        first_cell: int,
        log: WriteLog,
        digits: Digits,
        after_write: Callable[[_Site], None],
    ) -> None:
        self._items, self._first_cell = items, first_cell
        self._log, self._digits, self._after_write = log, digits, after_write
        self.line = 0

    def __getitem__(self, key: Any) -> Any:
        return self._items[key]

    def __setitem__(self, key: Any, value: Any) -> None:
        self._items[key] = value
        if type(key) is int and 0 <= key < len(CELLS) - self._first_cell:
            self._log.write(self._first_cell + key, self._digits.of(value), self.line)
        else:
            self._after_write((self.line, 0))

    def __delitem__(self, key: Any) -> None:
        del self._items[key]


class _PartStandIn:
    """Takes one assignment to an array, a dict, a cell object or the like, and reports it."""

    def __init__(self, part: Any, after_write: Callable[[], None]) -> None:
        # To assign these as usual would pass them on to the part.
        vars(self).update(_part=part, _after_write=after_write)

    def __getitem__(self, key: Any) -> Any:
        return self._part[key]

    def __setitem__(self, key: Any, value: Any) -> None:
        self._part[key] = value
        self._after_write()

    def __delitem__(self, key: Any) -> None:
        del self._part[key]
        self._after_write()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._part, name)

    def __setattr__(self, name: str, value: Any) -> None:
        setattr(self._part, name, value)
        self._after_write()


def _with_members(values: Iterable[Any]) -> Iterator[Any]:
    """Yield each value, and what it holds if it is an object, a pair or the like."""
    for value in values:
        if value is None or isinstance(value, int | type) or type(value) is type(sys):
            continue
        yield value
        if type(value) in (tuple, list) and len(value) < 9:
            yield from value
        elif not callable(value):
            yield from list(getattr(value, "__dict__", {}).values())


def _holds(board: Any, part: Any) -> bool:
    if not isinstance(board, list) or len(board) > len(CELLS):
        return False
    return any(item is part for item in board + (cells_of(board) or []))
