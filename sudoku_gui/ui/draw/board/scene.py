"""What a board shows, as plain data."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from sudoku_gui.messages.language import _
from sudoku_gui.puzzle.geometry import UNITS
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.ui.kit.theme import Tone

# A cell and a digit: the place of one pencil mark.
Spot = tuple[int, int]


class Shape(Enum):
    """The shape of a mark on a cell.

    Each meaning has its own shape, so that none rests on colour.
    """

    FRAME = auto()
    DASHED_FRAME = auto()
    RING = auto()
    STRIKE = auto()
    CROSS = auto()
    BADGE = auto()  # Its text, in a corner
    NUMBER = auto()  # Its text is the number of a link
    PAST_NUMBER = auto()  # The same, for a link that has been walked past
    LETTER = auto()  # Its text names a set of cells
    PROPOSAL = auto()  # Its text is a digit that the empty cell might hold
    ARRIVING = auto()  # The cell's digit drops into place
    LEAVING = auto()  # Its text is a digit that moves out of the cell


class Mark(NamedTuple):
    cell: int
    shape: Shape
    tone: Tone
    text: str = ""
    # Where a number or a letter is, in cells from the cell's centre.
    offset: tuple[float, float] = (0, 0)


class Weight(Enum):
    FAINT = auto()
    PLAIN = auto()
    HEAVY = auto()


class BoardLine(NamedTuple):
    start: Spot
    end: Spot
    dashed: bool
    tone: Tone = Tone.ACCENT
    weight: Weight = Weight.PLAIN
    arrow: bool = False
    # Whether it goes round its ends and all between them, to make them a group.
    encloses: bool = False


class GuessTag(NamedTuple):
    """Says in which guess a digit was written."""

    name: str
    # Whether the digit is the guess itself, and not one that followed it.
    is_guess: bool


@dataclass
class Scene:
    puzzle: Grid
    board: Grid
    fills: dict[int, Tone] = field(default_factory=dict)
    inks: dict[int, Tone] = field(default_factory=dict)
    marks: list[Mark] = field(default_factory=list)
    shaded_units: list[int] = field(default_factory=list)
    # Units with a line around them.
    outlines: list[int] = field(default_factory=list)
    # A mask of pencil marks for each cell, some of them picked out, and lines between those.
    pencil: Sequence[int] = ()
    spots: dict[Spot, Tone] = field(default_factory=dict)
    lines: list[BoardLine] = field(default_factory=list)
    # Arrows from digits to the cells that they might move to.
    moves: dict[int, int] = field(default_factory=dict)
    # The player's own colours, by number, on cells and on pencil marks.
    cell_colours: dict[int, int] = field(default_factory=dict)
    spot_colours: dict[Spot, int] = field(default_factory=dict)
    # The pencil marks that the player has asked to stand out.
    highlighted: frozenset[Spot] = frozenset()
    # The digits that were written in an open guess, and the guesses that were ruled out.
    guessed: dict[int, GuessTag] = field(default_factory=dict)
    struck: list[Spot] = field(default_factory=list)
    heat: Sequence[int] = ()
    # What the marks on a cell mean, for those who cannot see them.
    notes: dict[int, str] = field(default_factory=dict)
    # Whether to shade the selected cell's peers and equal digits, which would muddle a drawing.
    guides: bool = False
    # Whether the selected cell stands out even without them, since a digit would go there.
    editable: bool = False
    # The word on the frame of a finished game.
    seal: str = ""

    def fill_units(self, units: Sequence[int], tone: Tone) -> None:
        self.shaded_units += units
        self.fills.update((cell, tone) for unit in units for cell in UNITS[unit])

    def show_heat(self, heat: Sequence[int]) -> None:
        """Show a heat map in place of the fills, so a shaded unit gets an outline instead."""
        self.heat, self.pencil = heat, ()
        self.outlines = self.shaded_units

    def mark(self, cell: int, shape: Shape, tone: Tone, text: str = "") -> None:
        self.marks.append(Mark(cell, shape, tone, text))

    def mark_clashes(self) -> None:
        for cell in sorted({cell for pair in self.board.clashes() for cell in pair}):
            self.fills[cell] = self.inks[cell] = Tone.BAD
            self.mark(cell, Shape.RING, Tone.BAD)
            self.notes[cell] = _("clashes")
