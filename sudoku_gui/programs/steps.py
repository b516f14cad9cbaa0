"""Turns a program's writes into the steps of a search.

To overwrite a digit is an undo and a place. A clashing digit that is taken straight back is one
reject, so "write, then check" gives the very steps of "check, then write". A digit that is lifted
and put straight back is no step.
"""

from array import array
from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple

from sudoku_gui.formats.cancellation import in_slices
from sudoku_gui.programs.writes import (
    CELL_MASK,
    CELL_SHIFT,
    DIGIT_MASK,
    DIRECT,
    KIND_MASK,
    KIND_SHIFT,
    LINE_SHIFT,
    MARKER,
    PROPAGATED,
    STUCK_LINE,
    unpack,
)
from sudoku_gui.puzzle.geometry import CELLS, DIGITS, PEERS, UNITS, UNITS_OF
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.frame import Kind

PLACE, REJECT, UNDO, STUCK, FOUND = map(int, Kind)
# A place whose digit a peer already holds.
CLASH = FOUND + 1

_PEER_BITS = [sum(1 << peer for peer in peers) for peers in PEERS]
_PEERS_IN_ORDER = [
    [peer for unit in UNITS_OF[cell] for peer in UNITS[unit] if peer != cell] for cell in CELLS
]
_UNIT_DIGITS = [itemgetter(*unit) for unit in UNITS]
_LINE_BITS = ~0 << LINE_SHIFT


class Marker(NamedTuple):
    """A value that is neither a digit nor a blank, and where the program left it."""

    step: int
    line: int | None
    cell: int


class Steps:
    """The steps that some writes amount to, and what else those writes show.

    Some right programs never erase: they track the digits elsewhere, and write over what is left.
    With `implied_undos`, to change a digit first takes back all that were placed after it.
    """

    def __init__(self, puzzle: Grid, writes: Sequence[int], implied_undos: bool = False) -> None:
        self.puzzle, self._implied_undos = puzzle, implied_undos
        self.words = array("I")
        self.board = bytearray(puzzle)
        # The step at which the board is first solved.
        self.first_solved: int | None = None
        self.has_rejects = False
        # Whether any write was worked out from two boards, so that its order is not known.
        self.inferred = self.propagated = False
        # Whether a digit was changed while later ones stayed.
        self.out_of_order = False
        # With implied undos: whether the program shows that it pays no heed to what it left.
        self.ignores_leftovers = False
        # The first marker that was left in a cell, unless markers turn out to serve as blanks.
        self.marker: Marker | None = None
        # How many writes at the end changed nothing.
        self.idle_writes = 0

        self._actual_board = bytearray(puzzle)
        self._path: list[int] = []
        self.ends_solved = False
        self._solutions: set[int] = set()
        self._marked: set[int] = set()
        self._markers_are_blanks = self._marker_is_a_digit = False
        # For each digit, a bit for each cell that holds it.
        self._holders = [0] + [
            sum(1 << cell for cell, held in enumerate(puzzle) if held == digit) for digit in DIGITS
        ]
        self._read(writes)

    def __len__(self) -> int:
        return len(self.words)

    @property
    def solutions(self) -> int:
        """How many different solutions were on the board."""
        return len(self._solutions)

    def line_of(self, step: int) -> int | None:
        return self.words[step - 1] >> LINE_SHIFT or None if 0 < step <= len(self) else None

    def _read(self, writes: Sequence[int]) -> None:
        board, puzzle = self.board, self.puzzle
        last_change = index = 0
        for index, (word, following) in enumerate(_with_next(writes), 1):
            kind, cell, digit = unpack(word)
            if kind == STUCK_LINE:
                self.words.append(word & ~(KIND_MASK << KIND_SHIFT) | STUCK << KIND_SHIFT)
                continue
            stays = following >> CELL_SHIFT & CELL_MASK != cell
            if digit == MARKER or self._marked:
                self._note_marker(cell, digit, word >> LINE_SHIFT, following)
                digit %= MARKER
            old = board[cell]
            if self._implied_undos:
                self._note_leftovers(cell, digit, following >> CELL_SHIFT & CELL_MASK)
            if digit == old or (not (digit or stays) and following & DIGIT_MASK == old):
                continue
            if puzzle[cell] and self.first_solved:
                return  # The board is being used for another puzzle.
            last_change = index
            if kind != DIRECT:
                self.inferred = True
                self.propagated |= kind == PROPAGATED
            line_bits = word & _LINE_BITS
            if old:
                self._undo(cell, line_bits)
            if digit:
                self._place(cell, digit, line_bits)
        self.idle_writes = index - last_change

    def _place(self, cell: int, digit: int, line_bits: int) -> None:
        kind = CLASH if self._holders[digit] & _PEER_BITS[cell] else PLACE
        self.words.append(line_bits | kind << KIND_SHIFT | cell << CELL_SHIFT | digit)
        self._holders[digit] |= 1 << cell
        self.board[cell] = digit
        self._path.append(cell)
        if 0 not in self.board and self._is_solution():
            self.ends_solved = True
            self._solutions.add(hash(bytes(self.board)))
            self.first_solved = self.first_solved or len(self)

    def _undo(self, cell: int, line_bits: int) -> None:
        words, path = self.words, self._path
        if self.ends_solved:
            words.append(FOUND << KIND_SHIFT)
            self.ends_solved = False
        if path and path[-1] == cell:
            path.pop()
        elif cell in path:
            self.out_of_order = True
            while self._implied_undos and path[-1] != cell:
                self._undo(path[-1], line_bits)
            path.remove(cell)
        digit = self.board[cell]
        self._holders[digit] ^= 1 << cell
        self.board[cell] = 0
        move = cell << CELL_SHIFT | digit
        if words and words[-1] & ~_LINE_BITS == CLASH << KIND_SHIFT | move:
            words[-1] += REJECT - CLASH << KIND_SHIFT
            self.has_rejects = True
        else:
            words.append(line_bits | UNDO << KIND_SHIFT | move)

    def _is_solution(self) -> bool:
        units_differ = all(len(set(digits(self.board))) == 9 for digits in _UNIT_DIGITS)
        return units_differ and Grid(self.board).extends(self.puzzle)

    def _note_leftovers(self, cell: int, digit: int, next_cell: int) -> None:
        """Notice a first digit in a cell that is kept although leftovers there would forbid it."""
        actual, board = self._actual_board, self.board
        goes_on = next_cell != cell and next_cell in CELLS and not board[next_cell]
        if digit and actual[cell] and not board[cell] and goes_on and not self.ignores_leftovers:
            holders = [peer for peer in PEERS[cell] | {cell} if actual[peer] == digit]
            self.ignores_leftovers = bool(holders) and not any(board[peer] for peer in holders)
        actual[cell] = digit

    def _note_marker(self, cell: int, digit: int, line: int, following: int) -> None:
        _kind, next_cell, next_digit = unpack(following)
        if digit in DIGITS and cell in self._marked and not self._marker_is_a_digit:
            self._markers_are_blanks, self.marker = True, None
            self._marked.clear()
        elif digit == MARKER and next_cell != cell and not self._markers_are_blanks:
            self._marked.add(cell)
            if not self.marker:
                step = len(self) + bool(self.board[cell])
                self.marker = Marker(step, line or None, cell)
                # A search goes back from a blank, but on from a 10.
                goes_on = next_cell in CELLS and not self.board[next_cell]
                self._marker_is_a_digit = goes_on and next_digit != 0


def clashing_peer(board: Sequence[int], cell: int, digit: int) -> int:
    """Return a peer that holds the digit: in the row if any, else the column, else the box."""
    return next(peer for peer in _PEERS_IN_ORDER[cell] if board[peer] == digit)


def _with_next(writes: Sequence[int]) -> Iterator[tuple[int, int]]:
    """Pair each write with the next. After the last comes one to no cell."""
    following = array("I", writes[1:])
    following.append(CELL_MASK << CELL_SHIFT)
    return zip(in_slices(writes), following, strict=False)
