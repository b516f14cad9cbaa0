"""Sue de Coq: cells of a line and a box that have just enough digits to go round."""

from collections.abc import Iterator
from itertools import combinations, product
from typing import NamedTuple

from sudoku_gui.logic.candidates import CROSSINGS, IN_UNIT, Candidates, cell_set, members
from sudoku_gui.logic.deduction import Deduction, Focus, Technique
from sudoku_gui.puzzle.geometry import DIGITS_IN


class _Cells(NamedTuple):
    cells: int
    digits: int


def sue_de_coq(candidates: Candidates) -> Iterator[Deduction]:
    """Find cells in a crossing whose spare digits are taken by cells of its line and of its box.

    The smallest come first. Sets: the crossing's, the line's, the box's. Units: the line, the box.
    """
    found = [each for line, box in CROSSINGS for each in _at_crossing(candidates, line, box)]
    return iter(sorted(found, key=lambda each: len(each.cells)))


def _at_crossing(candidates: Candidates, line: int, box: int) -> Iterator[Deduction]:
    crossing = members(candidates.empty_cells & IN_UNIT[line] & IN_UNIT[box])
    for cells in (*combinations(crossing, 2), *combinations(crossing, 3)):
        core = _Cells(cell_set(cells), candidates.digits_of(cells))
        spare = core.digits.bit_count() - len(cells)
        if spare < 2:
            continue
        sides = product(_takers(candidates, core, line), _takers(candidates, core, box))
        for (in_line, line_takes), (in_box, box_takes) in sides:
            shared = in_line.cells & in_box.cells or in_line.digits & in_box.digits & core.digits
            if line_takes + box_takes == spare and not shared:
                yield from _deduction(candidates, core, in_line, in_box, line, box)


def _takers(candidates: Candidates, core: _Cells, unit: int) -> Iterator[tuple[_Cells, int]]:
    """Yield each set of a unit's other cells that must take some of the core's digits.

    With it comes how many it must take.
    """
    for cells, digits in candidates.subsets(IN_UNIT[unit] & ~core.cells):
        takes = cells.bit_count() - (digits & ~core.digits).bit_count()
        # The other side takes at least one digit, of at least two.
        if takes > 0 and (core.digits & ~digits).bit_count() > 1:
            yield _Cells(cells, digits), takes


def _deduction(
    candidates: Candidates, core: _Cells, in_line: _Cells, in_box: _Cells, line: int, box: int
) -> Iterator[Deduction]:
    eliminate = {
        candidate
        for unit, own, other in ((line, in_line, in_box), (box, in_box, in_line))
        for candidate in candidates.in_cells(
            members(IN_UNIT[unit] & ~core.cells & ~own.cells),
            own.digits | core.digits & ~other.digits,
        )
    }
    if eliminate:
        cells = members(core.cells | in_line.cells | in_box.cells)
        yield Deduction(
            Technique.SUE_DE_COQ,
            Focus(units=(line, box)),
            eliminate=tuple(sorted(eliminate)),
            digits=DIGITS_IN[core.digits | in_line.digits | in_box.digits],
            cells=cells,
            units=(line, box),
            sets=(members(core.cells), members(in_line.cells), members(in_box.cells)),
            pattern=candidates.in_cells(cells),
        )
