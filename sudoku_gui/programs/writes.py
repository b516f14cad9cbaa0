"""The log of what a program writes on its board.

It lives in a buffer, which a child process shares with its parent, so that nothing is lost however
the child ends. A write is one 32-bit word, and so is a step:

    line (18 bits) | kind (3) | cell (7) | digit (4)
"""

from array import array
from collections.abc import Callable, Iterable
from contextlib import closing
from enum import IntEnum
from mmap import mmap

from sudoku_gui.programs import limits
from sudoku_gui.puzzle.geometry import CELLS
from sudoku_gui.puzzle.grid import Grid

CELL_SHIFT, KIND_SHIFT, LINE_SHIFT = 4, 11, 14
DIGIT_MASK, CELL_MASK, KIND_MASK = 0xF, 0x7F, 0x7
LAST_LINE = 2**18 - 1
# In place of a digit: a value that is neither a digit nor the program's blank.
MARKER = 10
# The kinds of write.
DIRECT = 0  # It was seen as it happened.
INFERRED = 1  # It was worked out by comparing two boards.
PROPAGATED = 2  # Likewise, and it is one of several new digits, or a cell's last candidate.
STUCK_LINE = 3  # A step line, with a constraint in place of the cell and the digit.

# The files of a run's scratch folder.
LOG_FILE, REPORT_FILE = "log", "report.json"

# The header has the count of writes, the flags, and the puzzle.
_HEADER_BYTES = 128
_PUZZLE = slice(_HEADER_BYTES - len(CELLS), _HEADER_BYTES)
LOG_BYTES = _HEADER_BYTES + 4 * limits.WRITES


def pack(line: int, kind: int, cell: int, digit: int) -> int:
    return line << LINE_SHIFT | kind << KIND_SHIFT | cell << CELL_SHIFT | digit


def unpack(word: int) -> tuple[int, int, int]:
    """Return the kind, the cell and the digit of a write or a step."""
    return word >> KIND_SHIFT & KIND_MASK, word >> CELL_SHIFT & CELL_MASK, word & DIGIT_MASK


class Flag(IntEnum):
    """Something that the program was seen to do, as the place of its byte in the header."""

    # It called a recursive function once its puzzle was known.
    BEGAN_SEARCH = 4
    # It printed, counted or stored something while the board was full.
    USED_FULL_BOARD = 5
    # The call was given a puzzle, in a form that the app chose.
    TOOK_ARGUMENT = 6
    # That function went on working with no write to the board, so it keeps its digits elsewhere.
    SEARCHED_UNSEEN = 7
    # It called any function of its own. Only Python tells.
    CALLED_FUNCTION = 8


class WriteLog:
    def __init__(self, buffer: mmap, when_full: Callable[[], None] = lambda: None) -> None:
        self._buffer, self._when_full = buffer, when_full
        self._words = memoryview(buffer).cast("I")
        self.board = bytearray(len(CELLS))
        # When each cell was last changed, as a count of writes.
        self._changed_at = [0] * len(CELLS)

    def close(self) -> None:
        self._words.release()
        self._buffer.close()

    def make_private(self) -> None:
        """Stop sharing the buffer. A forked process would mix its writes with its parent's."""
        self._buffer = mmap(-1, LOG_BYTES)
        self._words, self._when_full = memoryview(self._buffer).cast("I"), lambda: None

    @property
    def count(self) -> int:
        return self._words[0]

    @property
    def puzzle(self) -> Grid:
        return Grid(self._buffer[_PUZZLE])

    def writes(self) -> "array[int]":
        return array("I", self._buffer[_HEADER_BYTES : _HEADER_BYTES + 4 * self.count])

    def has(self, flag: Flag) -> bool:
        return bool(self._buffer[flag])

    def set(self, flag: Flag) -> None:
        self._buffer[flag] = True

    def begin(self, puzzle: bytes) -> None:
        self._buffer[_PUZZLE] = self.board[:] = puzzle

    def clear(self) -> None:
        self._words[0] = 0

    def replay(self, writes: Iterable[int]) -> None:
        """Log again the writes of another log."""
        for word in writes:
            kind, cell, digit = unpack(word)
            self.write(cell, digit, word >> LINE_SHIFT, kind)

    def write(self, cell: int, digit: int, line: int, kind: int = DIRECT) -> None:
        if self.append(line << LINE_SHIFT | kind << KIND_SHIFT | cell << CELL_SHIFT | digit):
            self.board[cell] = digit
            self._changed_at[cell] = self._words[0]

    def append(self, word: int) -> bool:
        """Add a word, and tell whether there was room."""
        words = self._words
        count = words[0]
        if count == limits.WRITES:
            self._when_full()
            return False
        words[_HEADER_BYTES // 4 + count] = word
        words[0] = count + 1
        return True

    def change_to(self, board: bytes, line: int, kind: int = DIRECT) -> None:
        """Log the writes that lead to a board. Several at once are put in a search's order."""
        changed = changed_cells(self.board, board)
        if len(changed) == 1 and kind == DIRECT:
            self.write(changed[0], board[changed[0]], line)
            return
        is_batch = sum(board[cell] != 0 for cell in changed) > 1
        kind = PROPAGATED if is_batch else max(kind, INFERRED)
        when = self._changed_at
        if removed := [when[cell] for cell in changed if self.board[cell]]:
            # To take a digit back is to take back all that were placed after it.
            first = max(min(removed), 1)
            later = [cell for cell in CELLS if when[cell] >= first and self.board[cell]]
            later.sort(key=when.__getitem__)
            for cell in reversed(later):
                self.write(cell, 0, line, kind)
            changed = list(dict.fromkeys(later + changed))
        for cell in changed:
            if board[cell] != self.board[cell]:
                self.write(cell, board[cell], line, kind)


def with_unseen_answer(puzzle: Grid, writes: Iterable[int], answer: Grid) -> "array[int]":
    """Add the writes that lead to an answer which was reached out of the recorder's sight."""
    with closing(WriteLog(mmap(-1, LOG_BYTES))) as log:
        log.begin(puzzle)
        log.replay(writes)
        log.change_to(answer, 0, INFERRED)
        return log.writes()


def changed_cells(one: bytes | bytearray, other: bytes) -> list[int]:
    # As whole numbers, two boards are compared many times faster than cell by cell.
    difference = int.from_bytes(one) ^ int.from_bytes(other)
    cells = []
    while difference:
        from_end = (difference.bit_length() - 1) // 8
        cells.append(CELLS[-1] - from_end)
        difference &= (1 << 8 * from_end) - 1
    return cells
