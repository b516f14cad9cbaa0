"""Sets of candidates as 729-bit masks, so that "all that both ends rule out" is one AND.

A candidate's bit is its *node*, `(digit-1)*81 + cell`.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from sudoku_gui.logic.candidates import IN_UNIT, SEEN_BY, Candidates, members
from sudoku_gui.logic.deduction import Candidate, Group
from sudoku_gui.puzzle.geometry import DIGITS, DIGITS_IN

NODES = 729


def node_of(cell: int, digit: int) -> int:
    return (digit - 1) * 81 + cell


def candidate_of(node: int) -> Candidate:
    return Candidate(node % 81, node // 81 + 1)


def group_of(nodes: int) -> Group:
    return tuple(map(candidate_of, members(nodes)))


def digit_nodes(digit: int, cells: int) -> int:
    """Return the nodes of a digit in a set of cells."""
    return cells << node_of(0, digit)


def cell_nodes(cell: int) -> int:
    return sum(1 << node_of(cell, digit) for digit in DIGITS)


def live_nodes(candidates: Candidates) -> int:
    return sum(digit_nodes(digit, candidates.places[digit]) for digit in DIGITS)


@cache
def rivals(node: int) -> int:
    """Return the nodes weakly linked to this: its digit in its peers, and its cell's others."""
    cell, digit = candidate_of(node)
    return digit_nodes(digit, SEEN_BY[cell]) | cell_nodes(cell) ^ 1 << node


class Options(NamedTuple):
    """Nodes of which exactly one is true."""

    nodes: tuple[int, ...]
    unit: int | None  # None for the digits of a cell.


def open_options(candidates: Candidates) -> Iterator[Options]:
    """Yield the options of each choice that is still to be made, those of cells first.

    A solution makes 324 choices: a digit for each cell, and a place for each digit in each unit.
    """
    for cell in members(candidates.empty_cells):
        yield Options(tuple(node_of(cell, d) for d in DIGITS_IN[candidates.masks[cell]]), None)
    for unit, cells in enumerate(IN_UNIT):
        for digit in DIGITS:
            if places := members(candidates.places[digit] & cells):
                yield Options(tuple(node_of(cell, digit) for cell in places), unit)
