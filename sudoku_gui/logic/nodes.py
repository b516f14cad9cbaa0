"""Sets of candidates as 729-bit masks, so that "all that both ends rule out" is one AND.

A candidate's bit is its *node*, `(digit-1)*81 + cell`.
"""

from functools import cache

from sudoku_gui.logic.candidates import Candidates
from sudoku_gui.logic.cellsets import SEEN_BY, members
from sudoku_gui.logic.deduction import Candidate, Group
from sudoku_gui.puzzle.geometry import DIGITS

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
