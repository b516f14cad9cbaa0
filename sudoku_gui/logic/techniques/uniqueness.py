"""Unique rectangles and BUG+1: patterns that would give the puzzle a second solution.

Both argue that the solution could be rearranged within cells that are still empty. No clue is
among those, so the argument holds whatever else has been filled in or eliminated, provided that
the puzzle is unique and the candidates include its solution.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, permutations, product
from typing import NamedTuple

from sudoku_gui.logic.candidates import IN_UNIT, Candidates, cell_set, members, seen_by_all
from sudoku_gui.logic.deduction import Candidate, ChainLink, Deduction, Focus, Technique
from sudoku_gui.puzzle.geometry import CELLS, DIGITS, DIGITS_IN, UNITS, UNITS_OF, bit


@cache
def _corner_sets() -> list[int]:
    """List the corners of each rectangle that lies in exactly two boxes.

    Only within two boxes does swapping two digits round a rectangle leave every unit whole.
    """
    return [
        cell_set(row * 9 + column for row in rows for column in columns)
        for rows in combinations(range(9), 2)
        for columns in combinations(range(9), 2)
        if (rows[0] // 3 == rows[1] // 3) != (columns[0] // 3 == columns[1] // 3)
    ]


class _Rectangle(NamedTuple):
    """Four corners that can all hold a pair of digits. Those of the roof can hold extras too."""

    corners: tuple[int, ...]
    pair: int
    roof: tuple[int, ...]
    extras: int

    def roof_units(self) -> list[int]:
        """Return the units that hold a roof of two corners."""
        if len(self.roof) != 2:
            return []
        return [unit for unit in UNITS_OF[self.roof[0]] if unit in UNITS_OF[self.roof[1]]]

    def deduction(
        self,
        technique: Technique,
        eliminate: tuple[Candidate, ...],
        units: tuple[int, ...] = (),
        escapes: tuple[Candidate, ...] = (),
        links: tuple[ChainLink, ...] = (),
    ) -> Deduction:
        """Build a deduction from this rectangle.

        Cells: the corners, roof last. Digits: the pair. On: the ways out of the pattern.
        """
        digits = DIGITS_IN[self.pair]
        return Deduction(
            technique,
            Focus(cells=self.corners),
            eliminate=eliminate,
            digits=digits,
            cells=tuple(sorted(self.corners, key=self.roof.__contains__)),
            units=units,
            pattern=tuple(Candidate(cell, digit) for cell in self.corners for digit in digits),
            on=escapes,
            links=links,
        )


def _rectangles(candidates: Candidates) -> Iterator[_Rectangle]:
    masks = candidates.masks
    for pair in sorted({masks[cell] for cell in members(candidates.two_candidate_cells)}):
        first, second = DIGITS_IN[pair]
        both = candidates.places[first] & candidates.places[second]
        if both.bit_count() < 4:
            continue
        for cells in _corner_sets():
            if cells & both == cells and cells & candidates.two_candidate_cells:
                roof = members(cells & ~candidates.two_candidate_cells)
                yield _Rectangle(members(cells), pair, roof, candidates.digits_of(roof) & ~pair)


def rectangles_type_1(candidates: Candidates) -> Iterator[Deduction]:
    """Find rectangles in which only one corner has extras, so it takes one of them."""
    for rectangle in _rectangles(candidates):
        if len(rectangle.roof) == 1:
            eliminate = candidates.in_cells(rectangle.roof, rectangle.pair)
            yield rectangle.deduction(Technique.UNIQUE_RECTANGLE_1, eliminate)


def rectangles_types_2_and_5(candidates: Candidates) -> Iterator[Deduction]:
    """Find rectangles whose roof has a single extra digit, so one of its corners takes that.

    In type 2 the roof is two neighbouring corners.
    """
    for rectangle in _rectangles(candidates):
        if len(rectangle.roof) > 1 and rectangle.extras.bit_count() == 1:
            (extra,) = DIGITS_IN[rectangle.extras]
            if eliminate := candidates.of_digit(extra, seen_by_all(rectangle.roof)):
                technique = (
                    Technique.UNIQUE_RECTANGLE_2
                    if rectangle.roof_units()
                    else Technique.UNIQUE_RECTANGLE_5
                )
                escapes = candidates.in_cells(rectangle.roof, rectangle.extras)
                yield rectangle.deduction(technique, eliminate, escapes=escapes)


def rectangles_type_3(candidates: Candidates) -> Iterator[Deduction]:
    """Find rectangles whose roof's extras act as one cell in a naked subset of its unit."""
    for rectangle in _rectangles(candidates):
        for unit in rectangle.roof_units():
            others = [c for c in UNITS[unit] if candidates.masks[c] and c not in rectangle.roof]
            for partners in (group for size in (1, 2, 3) for group in combinations(others, size)):
                digits = rectangle.extras | candidates.digits_of(partners)
                if digits.bit_count() != len(partners) + 1:
                    continue
                rest = (cell for cell in others if cell not in partners)
                if eliminate := candidates.in_cells(rest, digits):
                    subset = candidates.in_cells(rectangle.roof, rectangle.extras)
                    subset += candidates.in_cells(partners)
                    yield rectangle.deduction(
                        Technique.UNIQUE_RECTANGLE_3, eliminate, (unit,), subset
                    )


def rectangles_type_4(candidates: Candidates) -> Iterator[Deduction]:
    """Find rectangles whose roof must hold one digit of the pair, and so cannot hold the other."""
    for rectangle in _rectangles(candidates):
        for unit in rectangle.roof_units():
            for locked, other in permutations(DIGITS_IN[rectangle.pair]):
                if links := _strong_links(candidates, locked, (unit,)):
                    eliminate = candidates.in_cells(rectangle.roof, bit(other))
                    yield rectangle.deduction(
                        Technique.UNIQUE_RECTANGLE_4, eliminate, (unit,), links=links
                    )


def rectangles_type_6(candidates: Candidates) -> Iterator[Deduction]:
    """Find rectangles with a diagonal roof in which one digit of the pair makes an X-wing.

    That digit takes one diagonal, and it cannot be the roof. Units: the X-wing's lines.
    """
    for rectangle in _rectangles(candidates):
        if len(rectangle.roof) != 2 or rectangle.roof_units():
            continue
        # The two rows, then the two columns.
        sides = zip(*(UNITS_OF[corner][:2] for corner in rectangle.roof), strict=True)
        for lines, digit in product(sides, DIGITS_IN[rectangle.pair]):
            if links := _strong_links(candidates, digit, lines):
                eliminate = candidates.in_cells(rectangle.roof, bit(digit))
                yield rectangle.deduction(
                    Technique.UNIQUE_RECTANGLE_6, eliminate, lines, links=links
                )


def hidden_rectangles(candidates: Candidates) -> Iterator[Deduction]:
    """Find a corner whose row and column keep one digit of the pair within the rectangle.

    If the opposite corner has no extras, this one cannot be the other digit. Units: those lines.
    """
    for rectangle in _rectangles(candidates):
        for corner, opposite in zip(rectangle.corners, reversed(rectangle.corners), strict=True):
            if opposite in rectangle.roof or len(rectangle.roof) < 2:
                continue
            lines = UNITS_OF[corner][:2]
            for locked, other in permutations(DIGITS_IN[rectangle.pair]):
                if links := _strong_links(candidates, locked, lines):
                    eliminate = (Candidate(corner, other),)
                    yield rectangle.deduction(
                        Technique.HIDDEN_RECTANGLE, eliminate, lines, links=links
                    )


def _strong_links(
    candidates: Candidates, digit: int, units: Sequence[int]
) -> tuple[ChainLink, ...]:
    """Return the digit's strong link in each unit, or nothing unless each has one."""
    places = [candidates.of_digit(digit, IN_UNIT[unit]) for unit in units]
    if any(len(ends) != 2 for ends in places):
        return ()
    return tuple(ChainLink(start, end, strong=True) for start, end in places)


def bug_plus_one(candidates: Candidates) -> Iterator[Deduction]:
    """Find the one candidate without which each cell has two digits and each digit two places.

    Any solution of such a "bivalue universal grave" has a twin, so that candidate is true.
    """
    masks = candidates.masks
    odd = [cell for cell in CELLS if masks[cell].bit_count() not in (0, 2)]
    if len(odd) != 1 or masks[odd[0]].bit_count() != 3:
        return
    for extra in candidates.in_cells(odd):
        if _all_in_twos_without(candidates, extra):
            yield Deduction(
                Technique.BUG_PLUS_ONE,
                Focus(cells=(extra.cell,)),
                eliminate=candidates.in_cells(odd, ~bit(extra.digit)),
                digits=(extra.digit,),
                cells=(extra.cell,),
                units=UNITS_OF[extra.cell][:1],
                pattern=candidates.of_digit(extra.digit, IN_UNIT[UNITS_OF[extra.cell][0]]),
                on=(extra,),
            )


def _all_in_twos_without(candidates: Candidates, extra: Candidate) -> bool:
    places = list(candidates.places)
    places[extra.digit] &= ~(1 << extra.cell)
    return all((places[digit] & unit).bit_count() in (0, 2) for digit in DIGITS for unit in IN_UNIT)
