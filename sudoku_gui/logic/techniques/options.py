"""The 324 choices that a solution makes: a digit for each cell, and a place for it in each unit."""

from collections.abc import Iterator
from typing import NamedTuple

from sudoku_gui.logic.candidates import Candidates
from sudoku_gui.logic.cellsets import IN_UNIT, members
from sudoku_gui.logic.nodes import node_of
from sudoku_gui.puzzle.geometry import DIGITS, DIGITS_IN


class Options(NamedTuple):
    """Nodes of which exactly one is true."""

    nodes: tuple[int, ...]
    unit: int | None  # None for the digits of a cell.


def open_options(candidates: Candidates) -> Iterator[Options]:
    """Yield the options of each choice that is still to be made, those of cells first."""
    for cell in members(candidates.empty_cells):
        yield Options(tuple(node_of(cell, d) for d in DIGITS_IN[candidates.masks[cell]]), None)
    for unit, cells in enumerate(IN_UNIT):
        for digit in DIGITS:
            if places := members(candidates.places[digit] & cells):
                yield Options(tuple(node_of(cell, digit) for cell in places), unit)
