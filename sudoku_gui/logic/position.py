"""A game in progress, as a value: each move returns a new position, and leaves the old one."""

from collections.abc import Collection
from typing import TYPE_CHECKING, NamedTuple

from sudoku_gui.puzzle.geometry import CELLS, DIGITS_IN, PEERS, bit
from sudoku_gui.puzzle.grid import EMPTY, Grid
from sudoku_gui.puzzle.rearranging import Rearrangement, rearranged, rearranged_values

if TYPE_CHECKING:
    from sudoku_gui.logic.deduction import Deduction

NO_MARKS = (0,) * 81
COLOURS = "ABCDEF"
# As a highlight, in place of a digit: the cells that have two candidates.
PAIRS = 10


class Coloured(NamedTuple):
    cell: int
    digit: int  # 0 for the cell as a whole
    colour: int  # An index into COLOURS


class Position(NamedTuple):
    """The clues, digits, pencil marks and colours at one moment of a game.

    A move that is not allowed, such as writing over a clue, returns an equal position.
    """

    puzzle: Grid
    board: Grid
    # A mask of digits for each cell: the player's pencil marks, and what applied hints ruled out.
    marks: tuple[int, ...] = NO_MARKS
    eliminated: tuple[int, ...] = NO_MARKS
    # The board that `eliminated` was reasoned from. Taking back one of its digits voids them.
    premises: Grid = EMPTY
    colours: frozenset[Coloured] = frozenset()
    # The digit whose candidates stand out, or PAIRS, or 0.
    highlight: int = 0

    @staticmethod
    def start(puzzle: Grid) -> "Position":
        return Position(puzzle, puzzle)

    def player_cells(self) -> list[int]:
        return [cell for cell in CELLS if self.board[cell] and not self.puzzle[cell]]

    def is_solved(self) -> bool:
        return 0 not in self.board and not self.board.clashes()

    def is_fully_marked(self) -> bool:
        return all(self.marks[cell] for cell in self.board.empty_cells())

    def candidates(self) -> tuple[int, ...]:
        """Return the automatic pencil marks: the digits that fit and that no hint ruled out."""
        fitting = self.board.candidates()
        return tuple(fits & ~out for fits, out in zip(fitting, self.eliminated, strict=True))

    def write(self, cell: int, digit: int) -> "Position":
        """Write a digit in place of the cell's marks, and remove it from its peers' marks."""
        if self.puzzle[cell] or self.board[cell] == digit:
            return self
        marks = list(self.marks)
        marks[cell] = 0
        for peer in PEERS[cell]:
            marks[peer] &= ~bit(digit)
        return self.erase(cell)._replace(
            board=self.board.with_digit(cell, digit), marks=tuple(marks)
        )

    def erase(self, cell: int) -> "Position":
        """Clear the cell of the player's digit or marks."""
        if self.puzzle[cell]:
            return self
        erased = self.with_marks(cell, 0)._replace(board=self.board.with_digit(cell, 0))
        if self.premises[cell]:
            return erased._replace(eliminated=NO_MARKS, premises=EMPTY)
        return erased

    def with_marks(self, cell: int, mask: int) -> "Position":
        if self.board[cell]:
            return self
        return self._replace(marks=(*self.marks[:cell], mask, *self.marks[cell + 1 :]))

    def toggle_mark(self, cell: int, digit: int) -> "Position":
        return self.with_marks(cell, self.marks[cell] ^ bit(digit))

    def with_colour(self, places: Collection[tuple[int, int]], colour: int | None) -> "Position":
        """Colour some (cell, digit) places, where digit 0 means the cell. None clears them."""
        kept = {each for each in self.colours if (each.cell, each.digit) not in places}
        added = [] if colour is None else [Coloured(*place, colour) for place in places]
        return self._replace(colours=frozenset(kept.union(added)))

    def toggle_colour(self, places: Collection[tuple[int, int]], colour: int) -> "Position":
        """Colour some places, or clear them if they all have that colour already."""
        coloured = self.with_colour(places, colour)
        return self.with_colour(places, None) if coloured == self else coloured

    def highlighted(self) -> frozenset[tuple[int, int]]:
        """Return the (cell, digit) candidates that the highlight picks out."""
        if not self.highlight:
            return frozenset()
        return frozenset(
            (cell, digit)
            for cell, mask in enumerate(self.fill_marks().marks)
            for digit in DIGITS_IN[mask]
            if digit == self.highlight or (self.highlight == PAIRS and mask.bit_count() == 2)
        )

    def fill_marks(self) -> "Position":
        """Pencil in the candidates of each cell that has no marks."""
        pairs = zip(self.marks, self.candidates(), strict=True)
        return self._replace(marks=tuple(own or candidates for own, candidates in pairs))

    def with_clues(self, puzzle: Grid) -> "Position":
        """Put the player's work over other clues. What hints had ruled out is forgotten."""
        if puzzle == self.puzzle:
            return self
        own = (0 if clue else digit for clue, digit in zip(self.puzzle, self.board, strict=True))
        board = Grid(clue or digit for clue, digit in zip(puzzle, own, strict=True))
        marks = tuple(0 if board[cell] else self.marks[cell] for cell in CELLS)
        return Position(puzzle, board, marks, colours=self.colours, highlight=self.highlight)

    def rearranged(self, moves: Rearrangement) -> "Position":
        """Move the cells with all that is in them. What hints had ruled out is forgotten."""
        colours = frozenset(
            each._replace(cell=to)
            for each in self.colours
            if (to := moves.get(each.cell, each.cell)) is not None
        )
        puzzle, board = rearranged(self.puzzle, moves), rearranged(self.board, moves)
        marks = tuple(rearranged_values(self.marks, moves))
        return Position(puzzle, board, marks, colours=colours, highlight=self.highlight)

    def apply(self, deduction: "Deduction") -> "Position":
        if deduction.place:
            return self.write(*deduction.place)
        marks, eliminated = list(self.marks), list(self.eliminated)
        for cell, digit in deduction.eliminate:
            marks[cell] &= ~bit(digit)
            eliminated[cell] |= bit(digit)
        return self._replace(marks=tuple(marks), eliminated=tuple(eliminated), premises=self.board)
