"""The candidates that a deduction looks at, which are all that a player needs to follow it.

Every technique argues from "these are all the digits of a cell" and "these are all the places of a
digit in a unit". Its scope is those cells and places, and it holds whatever the other candidates.
"""

from collections.abc import Iterable
from functools import reduce
from operator import or_

from sudoku_gui.logic.candidates import IN_UNIT
from sudoku_gui.logic.deduction import Candidate, Deduction, Focus, Technique
from sudoku_gui.logic.families import TECHNIQUES_OF, Family
from sudoku_gui.logic.nodes import cell_nodes, digit_nodes, node_of
from sudoku_gui.puzzle.geometry import CELLS, DIGITS

_OF_CELL = tuple(map(cell_nodes, CELLS))
_NAKED = {Technique.NAKED_PAIR, Technique.NAKED_TRIPLE, Technique.NAKED_QUAD}
_BY_CELLS = {*_NAKED, Technique.NAKED_SINGLE, Technique.XY_WING, Technique.XYZ_WING}


def scope(step: Deduction) -> int:
    """Return the nodes that a deduction looks at, those that it needs to be absent included."""
    technique = step.technique
    if step.sets:
        return _cells(cell for cells in step.sets for cell in cells)
    if step.inferences:
        return _of_inferences(step)
    if technique in _BY_CELLS:
        return _cells(step.cells)
    if step.place:
        return _places([step.place.digit], step.units)
    if technique is Technique.W_WING:
        return _cells(step.focus.cells) | _places(step.digits[1:], step.units)
    if technique in TECHNIQUES_OF[Family.UNIQUENESS]:
        return _of_uniqueness(step)
    # The focus leaves out the units that only carry a weak link.
    return _places(step.digits, step.focus.units)


def focus_scope(focus: Focus) -> int:
    """Return the nodes in the units where a hint says to look."""
    return _places([focus.digit] if focus.digit else DIGITS, focus.units)


def nodes_of(candidates: Iterable[Candidate]) -> int:
    return sum({1 << node_of(*candidate) for candidate in candidates})


def _of_inferences(step: Deduction) -> int:
    nodes = 0
    for false, _true, unit, _causes in step.inferences:
        if false:
            cell, digit = false[0]
            nodes |= _OF_CELL[cell] if unit is None else _places([digit], [unit])
    if step.technique is Technique.FORCING_CHAIN:
        cell, digit = step.inferences[0].true[0]
        nodes |= _places([digit], step.units) if step.units else _OF_CELL[cell]
    return nodes


def _of_uniqueness(step: Deduction) -> int:
    if step.technique is Technique.BUG_PLUS_ONE:
        return _cells(CELLS)
    if step.on:
        return _cells([*step.cells, *(cell for cell, _digit in step.on)])
    if step.technique is Technique.HIDDEN_RECTANGLE:
        corners = sorted(step.cells)
        bare = [corners[3 - corners.index(step.eliminate[0].cell)]]
    else:
        bare = list(step.cells[: 2 if step.links else 3])
    return _cells(bare) | _places((link.start.digit for link in step.links), step.units)


def _cells(cells: Iterable[int]) -> int:
    return reduce(or_, map(_OF_CELL.__getitem__, cells))


def _places(digits: Iterable[int], units: Iterable[int]) -> int:
    cells = reduce(or_, map(IN_UNIT.__getitem__, units), 0)
    return reduce(or_, (digit_nodes(digit, cells) for digit in digits), 0)
