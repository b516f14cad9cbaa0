"""X-wing, swordfish and jellyfish, with or without fins: N lines confine a digit to N others."""

from collections.abc import Iterator
from functools import reduce
from itertools import combinations
from operator import or_

from sudoku_gui.logic.candidates import IN_UNIT, Candidates, members, seen_by_all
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


_FINNED_OR_SASHIMI = {
    2: (Technique.FINNED_X_WING, Technique.SASHIMI_X_WING),
    3: (Technique.FINNED_SWORDFISH, Technique.SASHIMI_SWORDFISH),
    4: (Technique.FINNED_JELLYFISH, Technique.SASHIMI_JELLYFISH),
}
_Lines = tuple[int, ...]


def finned_fish(size: int, candidates: Candidates) -> Iterator[Deduction]:
    """Find fish with fins. Either a fin is true or the fish holds, so what both rule out goes.

    It is sashimi if a line has just one place besides its fins. Off: the fins.
    """
    finned, sashimi = _FINNED_OR_SASHIMI[size]
    for digit in DIGITS:
        places = candidates.places[digit]
        for lines, cover in _near_fish(places, size):
            base, covered = places & cells_of(lines), places & cells_of(cover)
            body, fins = base & covered, base & ~covered
            targets = covered & ~base & seen_by_all(members(fins))
            if targets and (fewest := min((body & IN_UNIT[line]).bit_count() for line in lines)):
                yield Deduction(
                    finned if fewest > 1 else sashimi,
                    Focus(units=lines, digit=digit),
                    eliminate=candidates.of_digit(digit, targets),
                    digits=(digit,),
                    cells=members(body),
                    units=lines,
                    cover=cover,
                    pattern=candidates.of_digit(digit, body),
                    off=candidates.of_digit(digit, fins),
                )


def _near_fish(places: int, size: int) -> Iterator[tuple[_Lines, _Lines]]:
    """Yield `size` lines with as many crossing lines that hold all their places but possible fins.

    A box has three crossing lines, and the eliminations need one, which leaves two for fins.
    """
    for crossings in crossings_of(places):
        narrow = [line for line, mask in crossings.items() if 2 <= mask.bit_count() <= size + 2]
        for lines in combinations(narrow, size):
            crossed = reduce(or_, map(crossings.__getitem__, lines))
            spare = crossed.bit_count() - size
            if spare not in (1, 2):
                continue
            for first in range(0, 18, 3):
                side_by_side = crossed & 0b111 << first
                if side_by_side.bit_count() > spare:
                    for finned in combinations(members(side_by_side), spare):
                        yield lines, tuple(line for line in members(crossed) if line not in finned)
