"""Skyscraper, two-string kite and empty rectangle: two strong links on one digit."""

from collections.abc import Iterable, Iterator
from itertools import combinations, product

from sudoku_gui.logic.candidates import IN_UNIT, SEEN_BY, Candidates, members
from sudoku_gui.logic.deduction import Candidate, ChainLink, Deduction, Focus, Technique, from_chain
from sudoku_gui.puzzle.geometry import BOXES, COLUMNS, DIGITS, ROWS, UNITS, UNITS_OF

# A line, then the digit's two places in it: the inner end of a link, and the outer.
_Pair = tuple[int, int, int]

_ROW, _COLUMN, _BOX = range(3)
# For each box, the nine ways to pick one of its rows and one of its columns.
_CROSSES = {box: [UNITS_OF[cell][:_BOX] for cell in UNITS[box]] for box in BOXES}


def skyscrapers(candidates: Candidates) -> Iterator[Deduction]:
    """Find parallel lines whose inner ends share a line. Cells: outer, inner, inner, outer."""
    for digit, (lines, across) in product(DIGITS, ((ROWS, _COLUMN), (COLUMNS, _ROW))):
        pairs = combinations(candidates.conjugate_pairs(digit, lines), 2)
        yield from _joined(Technique.SKYSCRAPER, candidates, digit, pairs, across)


def two_string_kites(candidates: Candidates) -> Iterator[Deduction]:
    """Find a row and a column whose inner ends share a box. Cells: outer, inner, inner, outer."""
    for digit in DIGITS:
        pairs = product(
            candidates.conjugate_pairs(digit, ROWS), candidates.conjugate_pairs(digit, COLUMNS)
        )
        yield from _joined(Technique.TWO_STRING_KITE, candidates, digit, pairs, _BOX)


def _joined(
    technique: Technique,
    candidates: Candidates,
    digit: int,
    pairs: Iterable[tuple[_Pair, _Pair]],
    kind: int,
) -> Iterator[Deduction]:
    """Yield a deduction for each two strong links whose inner ends share a unit.

    Units: the two lines, then the unit of this `kind` that joins their inner ends.
    """
    for (line, inner, outer), (other_line, other_inner, other_outer) in pairs:
        joint = UNITS_OF[inner][kind]
        if joint != UNITS_OF[other_inner][kind] or inner == other_inner:
            continue
        # Outer ends in the joint are locked candidates; in line with each other, an X-wing.
        if len({joint, UNITS_OF[outer][kind], UNITS_OF[other_outer][kind]}) < 3:
            continue
        if eliminate := candidates.of_digit(digit, SEEN_BY[outer] & SEEN_BY[other_outer]):
            chain = [Candidate(cell, digit) for cell in (outer, inner, other_inner, other_outer)]
            focus = Focus(units=(line, other_line), digit=digit)
            yield from_chain(technique, focus, chain, eliminate, (line, other_line, joint))


def empty_rectangles(candidates: Candidates) -> Iterator[Deduction]:
    """Find a box whose places form a cross, and a line with two places, one on an arm of it.

    Cells: the line's outer and inner place, then the box's. Units: the line, the box, the arm
    that the inner place is on. Cover: the other arm.
    """
    for digit in DIGITS:
        pairs = list(candidates.conjugate_pairs(digit, (*ROWS, *COLUMNS)))
        for box, arm, other_arm in _crosses(candidates.places[digit]):
            for pair in pairs:
                line, inner, outer = pair
                if IN_UNIT[arm] >> inner & 1 and not IN_UNIT[line] & IN_UNIT[box]:
                    targets = SEEN_BY[outer] & IN_UNIT[other_arm] & ~IN_UNIT[box]
                    if eliminate := candidates.of_digit(digit, targets):
                        yield _empty_rectangle(candidates, pair, box, arm, other_arm, eliminate)


def _crosses(places: int) -> Iterator[tuple[int, int, int]]:
    """Yield (box, line, line), both ways round, where it takes both to cover the box's places."""
    for box, crosses in _CROSSES.items():
        if inside := places & IN_UNIT[box]:
            for row, column in crosses:
                off_row, off_column = inside & ~IN_UNIT[row], inside & ~IN_UNIT[column]
                if off_row and off_column and not off_row & off_column:
                    yield box, row, column
                    yield box, column, row


def _empty_rectangle(
    candidates: Candidates,
    pair: _Pair,
    box: int,
    arm: int,
    other_arm: int,
    eliminate: tuple[Candidate, ...],
) -> Deduction:
    line, inner, outer = pair
    digit = eliminate[0].digit
    start, pivot = Candidate(outer, digit), Candidate(inner, digit)
    blocked = candidates.of_digit(digit, IN_UNIT[box] & IN_UNIT[arm])
    left = candidates.of_digit(digit, IN_UNIT[box] & ~IN_UNIT[arm])
    return Deduction(
        Technique.EMPTY_RECTANGLE,
        Focus(units=(box, line), digit=digit),
        eliminate=eliminate,
        digits=(digit,),
        cells=(outer, inner, *members(candidates.places[digit] & IN_UNIT[box])),
        units=(line, box, arm),
        cover=(other_arm,),
        off=(start, *blocked),
        on=(pivot, *left),
        links=(
            ChainLink(start, pivot, strong=True),
            *(ChainLink(pivot, end, strong=False) for end in blocked),
        ),
    )
