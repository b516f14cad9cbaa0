"""The 81 digits of a puzzle, a board or a solution."""

import re

from sudoku_gui.puzzle.geometry import ALL_DIGITS, CELLS, PEERS, UNITS, UNITS_OF, bit

_FROM_TEXT = bytes.maketrans(b".0123456789", bytes([0, *range(10)]))
_TO_TEXT = bytes.maketrans(bytes(range(10)), b".123456789")
_LINE = re.compile(r"[.0-9]{81}")

# No puzzle with one solution has fewer.
FEWEST_CLUES = 17


class Grid(bytes):
    """A digit for each cell, 0 for a blank. Being bytes, it is immutable, hashable and small."""

    __slots__ = ()

    @staticmethod
    def from_line(line: str) -> "Grid":
        """Parse the text that `str(grid)` gives.

        What people type or paste goes through `formats` instead.
        """
        if not _LINE.fullmatch(line):
            raise ValueError(f"not 81 digits and dots: {line!r}")
        return Grid(line.encode().translate(_FROM_TEXT))

    def __str__(self) -> str:
        return self.translate(_TO_TEXT).decode()

    def __repr__(self) -> str:
        return f"Grid.from_line('{self}')"

    def with_digit(self, cell: int, digit: int) -> "Grid":
        return Grid(self[:cell] + bytes([digit]) + self[cell + 1 :])

    def extends(self, other: "Grid") -> bool:
        """Tell whether this grid holds every digit of the other, in the same cell."""
        return all(digit in (0, own) for digit, own in zip(other, self, strict=True))

    def filled_cells(self) -> list[int]:
        return [cell for cell in CELLS if self[cell]]

    def empty_cells(self) -> list[int]:
        return [cell for cell in CELLS if not self[cell]]

    def clashes(self) -> list[tuple[int, int]]:
        """Return each pair of peers that hold the same digit, in reading order."""
        return sorted(
            (cell, peer)
            for cell in self.filled_cells()
            for peer in PEERS[cell]
            if cell < peer and self[peer] == self[cell]
        )

    def holder(self, cell: int, digit: int) -> int | None:
        """Return the first peer that holds a digit: in the row, else the column, else the box."""
        peers = (peer for unit in UNITS_OF[cell] for peer in UNITS[unit] if peer != cell)
        return next((peer for peer in peers if self[peer] == digit), None)

    def candidates(self) -> list[int]:
        """Return each cell's mask of the digits that no peer holds; 0 for a filled cell."""
        used = [sum({bit(self[cell]) for cell in unit}) for unit in UNITS]
        return [
            0 if digit else ALL_DIGITS & ~(used[row] | used[column] | used[box])
            for digit, (row, column, box) in zip(self, UNITS_OF, strict=True)
        ]


EMPTY = Grid(81)
