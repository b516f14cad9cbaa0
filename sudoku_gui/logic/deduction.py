"""What a technique finds: enough to word and to draw a hint without knowing the technique."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from functools import reduce
from itertools import pairwise
from operator import or_
from typing import NamedTuple

from sudoku_gui.puzzle.geometry import DIGITS_IN, PEERS


class Technique(StrEnum):
    """A solving technique that the hints know.

    The values are what `sudoku-cli explain` prints. steps.py puts them in order.
    """

    FULL_HOUSE = "full-house"
    HIDDEN_SINGLE = "hidden-single"
    NAKED_SINGLE = "naked-single"
    POINTING = "pointing"
    CLAIMING = "claiming"
    NAKED_PAIR = "naked-pair"
    NAKED_TRIPLE = "naked-triple"
    NAKED_QUAD = "naked-quad"
    HIDDEN_PAIR = "hidden-pair"
    HIDDEN_TRIPLE = "hidden-triple"
    HIDDEN_QUAD = "hidden-quad"
    X_WING = "x-wing"
    SWORDFISH = "swordfish"
    JELLYFISH = "jellyfish"
    FINNED_X_WING = "finned-x-wing"
    SASHIMI_X_WING = "sashimi-x-wing"
    FINNED_SWORDFISH = "finned-swordfish"
    SASHIMI_SWORDFISH = "sashimi-swordfish"
    FINNED_JELLYFISH = "finned-jellyfish"
    SASHIMI_JELLYFISH = "sashimi-jellyfish"
    SKYSCRAPER = "skyscraper"
    TWO_STRING_KITE = "two-string-kite"
    EMPTY_RECTANGLE = "empty-rectangle"
    XY_WING = "xy-wing"
    XYZ_WING = "xyz-wing"
    W_WING = "w-wing"
    UNIQUE_RECTANGLE_1 = "unique-rectangle-1"
    UNIQUE_RECTANGLE_2 = "unique-rectangle-2"
    UNIQUE_RECTANGLE_3 = "unique-rectangle-3"
    UNIQUE_RECTANGLE_4 = "unique-rectangle-4"
    UNIQUE_RECTANGLE_5 = "unique-rectangle-5"
    UNIQUE_RECTANGLE_6 = "unique-rectangle-6"
    HIDDEN_RECTANGLE = "hidden-rectangle"
    BUG_PLUS_ONE = "bug-plus-one"
    CHAIN = "chain"
    LOOP = "loop"
    GROUPED_CHAIN = "grouped-chain"
    GROUPED_LOOP = "grouped-loop"
    SUE_DE_COQ = "sue-de-coq"
    ALS_XZ = "als-xz"
    ALS_XY_WING = "als-xy-wing"
    FORCING_CHAIN = "forcing-chain"
    FORCING_NET = "forcing-net"


LOOPS = (Technique.LOOP, Technique.GROUPED_LOOP)
SET_NAMES = "ABC"


class Candidate(NamedTuple):
    cell: int
    digit: int

    def conflicts_with(self, other: "Candidate") -> bool:
        if self.cell == other.cell:
            return self.digit != other.digit
        return self.digit == other.digit and other.cell in PEERS[self.cell]


# Candidates that count as one: the group is true if any of them is.
Group = tuple[Candidate, ...]


class Inference(NamedTuple):
    """One numbered step of long reasoning: all of `false` are ruled out, so `true` holds.

    With nothing false it is a supposition, and with nothing true a contradiction.
    """

    false: Group
    true: Group
    # The unit in which they are all the places of a digit. None for the digits of a cell or set.
    unit: int | None = None
    # In a net, what rules out each of `false`. In a chain, the inference before does.
    causes: Group = ()

    def has_group(self) -> bool:
        return len(self.false) > 1 or len(self.true) > 1


class ChainLink(NamedTuple):
    """An inference between two candidates.

    Strong: at least one end is true. Weak: at most one is. It reads from `start` to `end`.
    """

    start: Candidate
    end: Candidate
    strong: bool


class Witness(NamedTuple):
    """The digit on the board in `cell`, and the empty cells that it is thereby kept out of."""

    cell: int
    rules_out: tuple[int, ...]


class Focus(NamedTuple):
    """Where to look. It never holds both the cell and the digit of a placement."""

    units: tuple[int, ...] = ()
    cells: tuple[int, ...] = ()
    digit: int | None = None


class CandidateRole(Enum):
    PATTERN = auto()
    OFF = auto()
    ON = auto()
    ELIMINATE = auto()
    PLACE = auto()


@dataclass(frozen=True, slots=True)
class Deduction:
    """One use of a technique. Singles `place`; all the others `eliminate`."""

    technique: Technique
    focus: Focus
    place: Candidate | None = None
    eliminate: tuple[Candidate, ...] = ()

    # What the pattern is made of, in the order that its technique's docstring gives.
    digits: tuple[int, ...] = ()
    cells: tuple[int, ...] = ()
    units: tuple[int, ...] = ()
    # Units that cross the pattern and lose candidates to it.
    cover: tuple[int, ...] = ()
    # Sets of cells that the reasoning calls by `SET_NAMES`.
    sets: tuple[tuple[int, ...], ...] = ()

    pattern: tuple[Candidate, ...] = ()
    # A chain's two colours: if the first of `off` is false, all of `off` are, and `on` follows.
    off: tuple[Candidate, ...] = ()
    on: tuple[Candidate, ...] = ()
    links: tuple[ChainLink, ...] = ()
    # Reasoning that is too long to take in at once, in the order in which it is read.
    inferences: tuple[Inference, ...] = ()

    # What rules out a single's rivals: digits on the board, or else earlier eliminations.
    witnesses: tuple[Witness, ...] = ()
    ruled_out_earlier: tuple[Candidate, ...] = ()

    # Each cell's candidates as the reasoning saw them, to draw beneath it. Set by `findings`.
    masks: tuple[int, ...] = ()

    def digits_in(self, cells: Sequence[int]) -> tuple[int, ...]:
        """Return the digits that these cells had between them."""
        return DIGITS_IN[reduce(or_, (self.masks[cell] for cell in cells))]

    def branches(self) -> list[list[Inference]]:
        """Split the inferences before each supposition. Only a forcing chain has several."""
        branches: list[list[Inference]] = []
        for inference in self.inferences:
            if not (branches and inference.false):
                branches.append([])
            branches[-1].append(inference)
        return branches

    def removals(self) -> dict[tuple[int, ...], list[int]]:
        """Group the eliminations: for each set of cells, the digits that leave just those."""
        digits_of: dict[tuple[int, ...], list[int]] = {}
        for digit in sorted({each.digit for each in self.eliminate}):
            cells = sorted(each.cell for each in self.eliminate if each.digit == digit)
            digits_of.setdefault(tuple(cells), []).append(digit)
        return digits_of

    def roles(self) -> dict[Candidate, CandidateRole]:
        """Return the role of each candidate to highlight.

        One that is both pattern and outcome shows as outcome.
        """
        return {
            **dict.fromkeys(self.pattern, CandidateRole.PATTERN),
            **dict.fromkeys(self.off, CandidateRole.OFF),
            **dict.fromkeys(self.on, CandidateRole.ON),
            **dict.fromkeys(self.eliminate, CandidateRole.ELIMINATE),
            **({self.place: CandidateRole.PLACE} if self.place else {}),
        }


def from_chain(
    technique: Technique,
    focus: Focus,
    chain: Sequence[Candidate],
    eliminate: tuple[Candidate, ...],
    units: tuple[int, ...] = (),
) -> Deduction:
    """Build the deduction that one of a chain's two ends is true.

    The candidates are linked strongly, weakly, ..., strongly.
    """
    return Deduction(
        technique,
        focus,
        eliminate=eliminate,
        digits=tuple(dict.fromkeys(digit for _, digit in chain)),
        cells=tuple(dict.fromkeys(cell for cell, _ in chain)),
        units=units,
        off=tuple(chain[0::2]),
        on=tuple(chain[1::2]),
        links=tuple(
            ChainLink(*ends, strong=at % 2 == 0) for at, ends in enumerate(pairwise(chain))
        ),
    )
