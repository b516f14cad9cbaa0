"""Locked candidates: a digit that one unit confines to its crossing with another."""

from collections.abc import Iterator

from sudoku_gui.logic.candidates import IN_UNIT, Candidates, members
from sudoku_gui.logic.deduction import Deduction, Focus, Technique
from sudoku_gui.puzzle.geometry import BOXES, COLUMNS, DIGITS, ROWS

_LINES = (*ROWS, *COLUMNS)
_LINES_THROUGH = {box: [line for line in _LINES if IN_UNIT[box] & IN_UNIT[line]] for box in BOXES}
_BOXES_ALONG = {line: [box for box in BOXES if IN_UNIT[box] & IN_UNIT[line]] for line in _LINES}


def pointing(candidates: Candidates) -> Iterator[Deduction]:
    """Find boxes whose places for a digit lie in one line, so the rest of the line loses it."""
    return _locked(candidates, Technique.POINTING, _LINES_THROUGH)


def claiming(candidates: Candidates) -> Iterator[Deduction]:
    """Find lines whose places for a digit lie in one box, so the rest of the box loses it."""
    return _locked(candidates, Technique.CLAIMING, _BOXES_ALONG)


def _locked(
    candidates: Candidates, technique: Technique, crossings: dict[int, list[int]]
) -> Iterator[Deduction]:
    for unit, covers in crossings.items():
        for digit in DIGITS:
            inside = candidates.places[digit] & IN_UNIT[unit]
            if not 2 <= inside.bit_count() <= 3:
                continue
            for cover in covers:
                covered = candidates.places[digit] & IN_UNIT[cover]
                if inside & covered == inside != covered:
                    yield Deduction(
                        technique,
                        Focus(units=(unit,), digit=digit),
                        eliminate=candidates.of_digit(digit, covered & ~inside),
                        digits=(digit,),
                        cells=members(inside),
                        units=(unit,),
                        cover=(cover,),
                        pattern=candidates.of_digit(digit, inside),
                    )
