"""X-wing, swordfish and jellyfish: N lines that confine a digit to N crossing lines."""

from collections.abc import Iterator

from sudoku_gui.logic.candidates import IN_UNIT, Candidates, members
from sudoku_gui.logic.deduction import Deduction, Focus, Technique
from sudoku_gui.logic.techniques.subsets import tight_groups
from sudoku_gui.puzzle.geometry import COLUMNS, DIGITS, ROWS, UNITS_OF

_FISH = {2: Technique.X_WING, 3: Technique.SWORDFISH, 4: Technique.JELLYFISH}


def fish(size: int, candidates: Candidates) -> Iterator[Deduction]:
    """Find `size` lines that confine a digit to as many crossing lines.

    The lines use up the digit of the crossing lines, which lose it everywhere else.
    """
    for digit in DIGITS:
        places = candidates.places[digit]
        for crossings in crossings_of(places):
            for lines, crossing in tight_groups(crossings, size):
                cover = members(crossing)
                body = places & cells_of(lines)
                if eliminate := candidates.of_digit(digit, cells_of(cover) & ~body):
                    yield Deduction(
                        _FISH[size],
                        Focus(units=lines, digit=digit),
                        eliminate=eliminate,
                        digits=(digit,),
                        cells=members(body),
                        units=lines,
                        cover=cover,
                        pattern=candidates.of_digit(digit, body),
                    )


def crossings_of(places: int) -> tuple[dict[int, int], dict[int, int]]:
    """Map each row to the mask of the columns where it has a place, and the other way round."""
    columns_of, rows_of = dict.fromkeys(ROWS, 0), dict.fromkeys(COLUMNS, 0)
    for cell in members(places):
        row, column, _ = UNITS_OF[cell]
        columns_of[row] |= 1 << column
        rows_of[column] |= 1 << row
    return columns_of, rows_of


def cells_of(parallel_lines: tuple[int, ...]) -> int:
    return sum(IN_UNIT[line] for line in parallel_lines)
