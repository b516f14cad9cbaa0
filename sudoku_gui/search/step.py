"""One step of a search."""

from enum import IntEnum
from typing import NamedTuple


class Kind(IntEnum):
    PLACE = 1
    REJECT = 2
    UNDO = 3
    STUCK = 4
    # The board is full, and the search goes on for more solutions.
    FOUND = 5


class Step(NamedTuple):
    kind: Kind
    # What this level of the search is filling (see puzzle/constraints.py), and how many of its
    # options fit. On a full board there is nothing to fill.
    constraint: int = -1
    options: int = 0
    # The option in hand. A stuck step has none; its constraint says what ran out.
    cell: int = -1
    digit: int = 0
    # For a reject, the peer that already holds the digit.
    clash: int = -1
