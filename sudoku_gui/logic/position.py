"""A game in progress, as a value: each move returns a new position, and leaves the old one."""

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, NamedTuple

from sudoku_gui.puzzle.geometry import CELLS, DIGITS_IN, PEERS, bit
from sudoku_gui.puzzle.grid import EMPTY, Grid
from sudoku_gui.puzzle.rearranging import Rearrangement, rearranged, rearranged_values

if TYPE_CHECKING:
    from sudoku_gui.logic.deduction import Deduction

NO_MARKS = (0,) * 81
COLOURS = "ABCDEF"
# The names of the open guesses, from the outermost. There can be no more of them than names.
GUESS_NAMES = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
# As a highlight, in place of a digit: the cells that have two candidates.
PAIRS = 10


class Coloured(NamedTuple):
    cell: int
    digit: int  # 0 for the cell as a whole
    colour: int  # An index into COLOURS


class Guess(NamedTuple):
    """A guess that is open: neither kept nor gone back from."""

    # The position to go back to, which holds the guess around this one. It has no highlight.
    before: "Position"
    # The cell of the digit that is tried, once that is written.
    cell: int | None = None


class Position(NamedTuple):
    """The clues, digits, pencil marks, colours and guesses at one moment of a game.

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
    # A mask for each cell of the guesses that the player ruled out. Unlike `eliminated`, they may
    # be mistaken, so hints check them first.
    ruled_out: tuple[int, ...] = NO_MARKS
    # The innermost open guess.
    guess: Guess | None = None

    @staticmethod
    def start(puzzle: Grid) -> "Position":
        return Position(puzzle, puzzle)

    @property
    def depth(self) -> int:
        """The number of open guesses."""
        return self.guess.before.depth + 1 if self.guess else 0

    @property
    def guess_name(self) -> str:
        """The name of the innermost guess, or "" if none is open."""
        return GUESS_NAMES[self.depth - 1] if self.guess else ""

    @property
    def tried(self) -> tuple[int, int] | None:
        """The cell and the digit of the innermost guess, if it has a digit."""
        cell = self.guess.cell if self.guess else None
        if cell is None or self.puzzle[cell] or not self.board[cell]:
            return None
        return cell, self.board[cell]

    def levels(self) -> list["Position"]:
        """List the position that each open guess marked, from the outermost, and then this one."""
        return [*self.guess.before.levels(), self] if self.guess else [self]

    def at_every_level(self, change: Callable[["Position"], "Position"]) -> "Position":
        """Make a change that no going back from a guess takes away."""
        guess = self.guess and self.guess._replace(before=self.guess.before.at_every_level(change))
        return change(self._replace(guess=guess))

    @property
    def has_work(self) -> bool:
        """Whether it holds anything of the player's."""
        return self._replace(highlight=0) != Position.start(self.puzzle)

    def player_cells(self) -> list[int]:
        return [cell for cell in CELLS if self.board[cell] and not self.puzzle[cell]]

    def cells_not_in(self, other: "Position") -> list[int]:
        """List the cells in which the player has a digit that another position lacks."""
        return [cell for cell in self.player_cells() if self.board[cell] != other.board[cell]]

    def is_solved(self) -> bool:
        return 0 not in self.board and not self.board.clashes()

    def is_fully_marked(self) -> bool:
        return all(self.marks[cell] for cell in self.board.empty_cells())

    def candidates(self) -> tuple[int, ...]:
        """Return the automatic pencil marks: the digits that fit, less all that were ruled out."""
        masks = zip(self.board.candidates(), self.eliminated, self.ruled_out, strict=True)
        return tuple(fits & ~by_hint & ~by_guess for fits, by_hint, by_guess in masks)

    def write(self, cell: int, digit: int) -> "Position":
        """Write a digit in place of the cell's marks, and remove it from its peers' marks.

        The digit that solves the puzzle keeps every open guess.
        """
        if self.puzzle[cell] or self.board[cell] == digit:
            return self
        marks = list(self.marks)
        marks[cell] = 0
        for peer in PEERS[cell]:
            marks[peer] &= ~bit(digit)
        written = self.erase(cell)._replace(
            board=self.board.with_digit(cell, digit),
            marks=tuple(marks),
            ruled_out=_with_mask(self.ruled_out, cell, self.ruled_out[cell] & ~bit(digit)),
        )
        return written._replace(guess=None, ruled_out=NO_MARKS) if written.is_solved() else written

    def erase(self, cell: int) -> "Position":
        """Clear the cell of the player's digit, or else of its marks and ruled-out guesses."""
        if self.puzzle[cell]:
            return self
        erased = self.with_marks(cell, 0)._replace(board=self.board.with_digit(cell, 0))
        if not self.board[cell]:
            erased = erased._replace(ruled_out=_with_mask(self.ruled_out, cell, 0))
        if self.guess and self.guess.cell == cell:
            erased = erased._replace(guess=Guess(self.guess.before))
        if self.premises[cell]:
            return erased._replace(eliminated=NO_MARKS, premises=EMPTY)
        return erased

    def with_marks(self, cell: int, mask: int) -> "Position":
        """Set a cell's marks. A guess that is pencilled in again is no longer ruled out."""
        if self.board[cell]:
            return self
        ruled_out = _with_mask(self.ruled_out, cell, self.ruled_out[cell] & ~mask)
        return self._replace(marks=_with_mask(self.marks, cell, mask), ruled_out=ruled_out)

    def without_marks(self) -> "Position":
        """Erase all marks, and forget what hints ruled out. Ruled-out guesses stay."""
        return self._replace(marks=NO_MARKS, eliminated=NO_MARKS, premises=EMPTY)

    def without_unseen_eliminations(self) -> "Position":
        """Forget what hints ruled out in cells that have no marks to show it."""
        pairs = zip(self.marks, self.eliminated, strict=True)
        seen = tuple(eliminated if marks else 0 for marks, eliminated in pairs)
        return self._replace(eliminated=seen, premises=self.premises if any(seen) else EMPTY)

    def without_candidate(self, cell: int, digit: int) -> "Position":
        """Rule out a guess. It leaves the cell's marks, and no others are pencilled in."""
        return self._replace(
            marks=_with_mask(self.marks, cell, self.marks[cell] & ~bit(digit)),
            ruled_out=_with_mask(self.ruled_out, cell, self.ruled_out[cell] | bit(digit)),
        )

    def with_candidates_back(self, cell: int) -> "Position":
        """Take back the ruling out of a cell's guesses. They return to its marks, if it has any."""
        back = self.ruled_out[cell] & self.board.candidates()[cell] if self.marks[cell] else 0
        return self.erase(cell).with_marks(cell, self.marks[cell] | back)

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
        return self.at_every_level(lambda level: level._over(puzzle))

    def _over(self, puzzle: Grid) -> "Position":
        own = (0 if clue else digit for clue, digit in zip(self.puzzle, self.board, strict=True))
        board = Grid(clue or digit for clue, digit in zip(puzzle, own, strict=True))
        marks = tuple(0 if board[cell] else self.marks[cell] for cell in CELLS)
        return self._replace(
            puzzle=puzzle, board=board, marks=marks, eliminated=NO_MARKS, premises=EMPTY
        )

    def rearranged(self, moves: Rearrangement) -> "Position":
        """Move the cells with all that is in them. What hints had ruled out is forgotten."""
        colours = frozenset(
            each._replace(cell=to)
            for each in self.colours
            if (to := moves.get(each.cell, each.cell)) is not None
        )
        if guess := self.guess:
            cell = None if guess.cell is None else moves.get(guess.cell, guess.cell)
            guess = Guess(guess.before.rearranged(moves), cell)
        return Position(
            rearranged(self.puzzle, moves),
            rearranged(self.board, moves),
            tuple(rearranged_values(self.marks, moves)),
            colours=colours,
            highlight=self.highlight,
            ruled_out=tuple(rearranged_values(self.ruled_out, moves)),
            guess=guess,
        )

    def apply(self, deduction: "Deduction") -> "Position":
        if deduction.place:
            return self.write(*deduction.place)
        marks, eliminated = list(self.marks), list(self.eliminated)
        for cell, digit in deduction.eliminate:
            marks[cell] &= ~bit(digit)
            eliminated[cell] |= bit(digit)
        return self._replace(marks=tuple(marks), eliminated=tuple(eliminated), premises=self.board)


def _with_mask(masks: tuple[int, ...], cell: int, mask: int) -> tuple[int, ...]:
    return (*masks[:cell], mask, *masks[cell + 1 :])
