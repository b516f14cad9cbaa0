"""Each technique's pattern on an otherwise open board, and the near misses that spoil it.

A pattern is a list of terms. `r1c1=12`: the cell has just these candidates. `row1:5=r1c1,r1c2`:
the unit has just these places for 5. `r1c1!5`: the cell is filled with 5.
"""

from typing import NamedTuple

from sudoku_gui.logic.candidates import Candidates
from sudoku_gui.logic.deduction import Technique
from sudoku_gui.logic.finders import findings
from sudoku_gui.logic.steps import finder_of
from sudoku_gui.puzzle.grid import EMPTY
from tests.reference import BOXES, COLUMNS, ROWS


class Case(NamedTuple):
    pattern: str
    outcome: str  # The placement, or all the eliminations.
    # Each is a term that replaces the pattern's term for the same cell or unit, or joins it.
    spoilers: tuple[str, ...]


def cell(name):
    return (int(name[1]) - 1) * 9 + int(name[3]) - 1


def mask(digits):
    return sum(1 << int(digit) - 1 for digit in digits)


def candidates_in(text):
    terms = (term.split("=") for term in text.split())
    return {(cell(name), int(digit)) for name, digits in terms for digit in digits}


def sketch(pattern):
    board = EMPTY
    for term in pattern.split():
        if "!" in term:
            board = board.with_digit(cell(term), int(term[-1]))
    masks = board.candidates()
    terms = dict(term.split("=") for term in pattern.split() if "=" in term)
    for subject, allowed in terms.items():
        if ":" not in subject:
            masks[cell(subject)] &= mask(allowed)
            continue
        unit, digits = subject.split(":")
        cells = {"row": ROWS, "col": COLUMNS, "box": BOXES}[unit[:3]][int(unit[3]) - 1]
        for other in set(cells) - set(map(cell, allowed.split(","))):
            masks[other] &= ~mask(digits)
    return Candidates.of(board, masks)


def finds(technique, pattern):
    found = findings([finder_of(technique)], sketch(pattern), unique=True)
    return [deduction for deduction in found if deduction.technique is technique]


def _each(digits, rows, columns):
    return " ".join(f"r{row}c{column}={digits}" for row in rows for column in columns)


_FLOOR = "r1c1=12 r1c2=12"

CASES = {
    Technique.HIDDEN_SINGLE: Case(
        "r2c4!5 r3c7!5 r4c1!5 box1:5=r1c1,r1c3", "r1c3=5", ("box1:5=r1c2,r1c3",)
    ),
    Technique.NAKED_SINGLE: Case(
        "r1c2!1 r1c3!2 r5c1!3 r6c1!4 r2c2!5 r3c3!6 r1c1=9", "r1c1=9", ("r1c1=89",)
    ),
    Technique.POINTING: Case(
        "box1:5=r1c1,r1c3",
        _each(5, "1", "456789"),
        ("box1:5=r1c1,r1c3,r2c2", "row1:5=r1c1,r1c3"),
    ),
    Technique.CLAIMING: Case(
        "col1:5=r1c1,r3c1",
        _each(5, "123", "23"),
        ("col1:5=r1c1,r3c1,r4c1", "box1:5=r1c1,r3c1"),
    ),
    Technique.NAKED_PAIR: Case(
        "r1c1=12 r1c5=12", _each(12, "1", "2346789"), ("r1c5=13", "r1c5=123", "row1:12=r1c1,r1c5")
    ),
    Technique.NAKED_TRIPLE: Case(
        "r1c1=12 r1c5=23 r1c9=13", _each(123, "1", "234678"), ("r1c9=14", "r1c9=134")
    ),
    Technique.NAKED_QUAD: Case(
        "r1c1=12 r1c2=23 r1c5=34 r1c9=124", _each(1234, "1", "34678"), ("r1c9=125",)
    ),
    Technique.HIDDEN_PAIR: Case(
        "row1:1=r1c1,r1c5 row1:2=r1c1,r1c5",
        _each(3456789, "1", "15"),
        ("row1:2=r1c1,r1c6", "row1:2=r1c1,r1c5,r1c6", "r1c1=12 r1c5=12"),
    ),
    Technique.HIDDEN_TRIPLE: Case(
        "box1:1=r1c1,r2c2 box1:2=r2c2,r3c3 box1:3=r1c1,r3c3",
        "r1c1=456789 r2c2=456789 r3c3=456789",
        ("box1:3=r1c1,r3c2",),
    ),
    Technique.HIDDEN_QUAD: Case(
        "col1:1=r1c1,r4c1 col1:2=r4c1,r7c1 col1:3=r7c1,r9c1 col1:4=r1c1,r9c1",
        _each(56789, "1479", "1"),
        ("col1:4=r1c1,r8c1",),
    ),
    Technique.X_WING: Case(
        "row1:5=r1c1,r1c5 row4:5=r4c1,r4c5",
        _each(5, "2356789", "15"),
        ("row4:5=r4c1,r4c6", "row4:5=r4c1,r4c5,r4c6"),
    ),
    Technique.SWORDFISH: Case(
        "col1:5=r1c1,r4c1 col4:5=r4c4,r7c4 col7:5=r1c7,r7c7",
        _each(5, "147", "235689"),
        ("col7:5=r1c7,r8c7",),
    ),
    Technique.JELLYFISH: Case(
        "row1:5=r1c1,r1c4 row4:5=r4c4,r4c7 row7:5=r7c7,r7c9 row9:5=r9c1,r9c9",
        _each(5, "23568", "1479"),
        ("row9:5=r9c1,r9c8",),
    ),
    Technique.SKYSCRAPER: Case(
        "row1:5=r1c1,r1c5 row4:5=r4c1,r4c6",
        "r2c6=5 r3c6=5 r5c5=5 r6c5=5",
        ("row4:5=r4c2,r4c6", "row4:5=r4c1,r4c6,r4c7", "row4:5=r4c1,r4c5"),
    ),
    Technique.TWO_STRING_KITE: Case(
        "row1:5=r1c2,r1c7 col1:5=r2c1,r7c1",
        "r7c7=5",
        ("col1:5=r4c1,r7c1", "col1:5=r2c1,r7c1,r8c1", "r7c7=12"),
    ),
    Technique.EMPTY_RECTANGLE: Case(
        "box1:5=r1c2,r1c3,r2c1,r3c1 col5:5=r1c5,r7c5",
        "r7c1=5",
        ("box1:5=r1c2,r1c3,r2c1,r3c1,r2c2", "col5:5=r2c5,r7c5", "col5:5=r1c5,r7c5,r8c5"),
    ),
    Technique.XY_WING: Case(
        "r1c1=12 r1c5=13 r5c1=23", "r5c5=3", ("r5c1=24", "r1c1=124", "r5c1=234", "r5c5=12")
    ),
    Technique.XYZ_WING: Case(
        "r1c1=123 r1c5=13 r2c2=23", "r1c2=3 r1c3=3", ("r1c1=124", "r2c2=234", "r1c1=1234")
    ),
    Technique.W_WING: Case(
        "r1c1=12 r5c5=12 row9:1=r9c1,r9c5",
        "r1c5=2 r5c1=2",
        ("r5c5=13", "row9:1=r9c1,r9c6", "row9:1=r9c1,r9c5,r9c6"),
    ),
    Technique.UNIQUE_RECTANGLE_1: Case(
        f"{_FLOOR} r4c1=12 r4c2=1234", "r4c2=12", ("r4c1=125", "r4c1=13")
    ),
    Technique.UNIQUE_RECTANGLE_2: Case(
        f"{_FLOOR} r4c1=123 r4c2=123",
        _each(3, "4", "3456789") + " " + _each(3, "56", "123"),
        ("r4c2=124", "r4c2=1234"),
    ),
    Technique.UNIQUE_RECTANGLE_3: Case(
        f"{_FLOOR} r4c1=123 r4c2=124 r4c9=34",
        _each(34, "4", "345678"),
        ("r4c9=35", "r4c2=1245", "r1c2=125"),
    ),
    Technique.UNIQUE_RECTANGLE_4: Case(
        f"{_FLOOR} row4:1=r4c1,r4c2", "r4c1=2 r4c2=2", ("row4:1=r4c1,r4c2,r4c9", "r1c2=123")
    ),
    Technique.CHAIN: Case(
        "r1c1=12 r1c5=23 r5c5=34 r5c9=14", "r1c9=1 r5c1=1", ("r5c5=345", "r5c9=45", "r1c5=25")
    ),
    Technique.FINNED_X_WING: Case(
        "row1:5=r1c1,r1c5 row4:5=r4c1,r4c5,r4c6",
        "r5c5=5 r6c5=5",
        ("row4:5=r4c1,r4c5,r4c7", "row4:5=r4c1,r4c2,r4c5,r4c6", "row4:5=r4c1,r4c5"),
    ),
    Technique.SASHIMI_X_WING: Case(
        "row1:5=r1c1,r1c5 row4:5=r4c1,r4c4,r4c6",
        "r5c5=5 r6c5=5",
        ("row4:5=r4c1,r4c4,r4c7", "row4:5=r4c1,r4c4,r4c5,r4c6", "row1:5=r1c1,r1c5,r1c9"),
    ),
    Technique.FINNED_SWORDFISH: Case(
        "col1:5=r1c1,r4c1 col4:5=r4c4,r7c4 col7:5=r1c7,r7c7,r8c7",
        "r7c8=5 r7c9=5",
        ("col7:5=r1c7,r2c7,r7c7,r8c7", "col4:5=r4c4,r7c4,r9c4", "col7:5=r1c7,r8c7,r9c7"),
    ),
    Technique.SASHIMI_SWORDFISH: Case(
        "col1:5=r1c1,r4c1 col4:5=r4c4,r7c4 col7:5=r1c7,r8c7,r9c7",
        "r7c8=5 r7c9=5",
        ("col7:5=r1c7,r5c7,r9c7", "col7:5=r1c7,r7c7,r8c7,r9c7"),
    ),
    Technique.FINNED_JELLYFISH: Case(
        "row1:5=r1c1,r1c4 row4:5=r4c4,r4c7 row5:5=r5c7,r5c9 row9:5=r9c1,r9c2,r9c9",
        "r7c1=5 r8c1=5",
        ("row9:5=r9c1,r9c2,r9c5,r9c9", "row1:5=r1c1,r1c4,r1c5"),
    ),
    Technique.SASHIMI_JELLYFISH: Case(
        "row1:5=r1c1,r1c4 row4:5=r4c4,r4c7 row5:5=r5c7,r5c9 row9:5=r9c2,r9c3,r9c9",
        "r7c1=5 r8c1=5",
        ("row9:5=r9c2,r9c5,r9c9", "row9:5=r9c1,r9c2,r9c3,r9c9"),
    ),
    Technique.UNIQUE_RECTANGLE_5: Case(
        "r1c1=12 r1c2=123 r4c1=123 r4c2=12",
        "r2c1=3 r3c1=3 r5c2=3 r6c2=3",
        ("r4c1=124", "r4c1=1234", "r1c2=12 r4c2=123"),
    ),
    Technique.UNIQUE_RECTANGLE_6: Case(
        "r1c1=12 r4c2=12 row1:1=r1c1,r1c2 row4:1=r4c1,r4c2",
        "r1c2=1 r4c1=1",
        ("row4:1=r4c1,r4c2,r4c9", "r4c2=123", "r4c1=13"),
    ),
    Technique.HIDDEN_RECTANGLE: Case(
        "r1c1=12 row4:1=r4c1,r4c2 col2:1=r1c2,r4c2",
        "r4c2=2",
        ("col2:1=r1c2,r4c2,r9c2", "row4:1=r4c1,r4c2,r4c9", "r1c1=123", "r4c1=13"),
    ),
    Technique.LOOP: Case(
        "r1c1=12 r1c5=23 r5c5=34 r5c1=14",
        " ".join(
            [
                _each(2, "1", "2346789"),
                _each(3, "2346789", "5"),
                _each(4, "5", "2346789"),
                _each(1, "2346789", "1"),
            ]
        ),
        ("r5c1=45", "r5c5=345"),
    ),
    Technique.GROUPED_CHAIN: Case(
        "row1:5=r1c2,r1c3,r1c7 col1:5=r2c1,r3c1,r7c1",
        "r7c7=5",
        ("row1:5=r1c2,r1c4,r1c7", "row1:5=r1c1,r1c2,r1c3,r1c7 col1:5=r1c1,r2c1,r3c1,r7c1"),
    ),
    Technique.GROUPED_LOOP: Case(
        "row1:5=r1c2,r1c3,r1c7 col1:5=r2c1,r3c1,r7c1 row7:6=r7c1,r7c7 r4c7=56",
        "r2c2=5 r2c3=5 r3c2=5 r3c3=5 r7c1=1234789 "
        f"{_each(5, '2356789', '7')} {_each(6, '1235689', '7')}",
        ("row1:5=r1c2,r1c4,r1c7", "r4c7=567", "row7:6=r7c1,r7c4,r7c7"),
    ),
    Technique.SUE_DE_COQ: Case(
        "r1c1=1234 r1c2=1234 r1c9=12 r2c1=34",
        f"r1c3=1234 {_each(12, '1', '45678')} {_each(34, '2', '23')} {_each(34, '3', '123')}",
        ("r1c9=15", "r2c1=23", "r1c2=12345"),
    ),
    Technique.ALS_XZ: Case(
        "r1c1=12 r1c5=134 r2c5=34 r5c5=234", "r5c1=2", ("r5c5=2345", "r1c1=125", "r2c5=134")
    ),
    Technique.ALS_XY_WING: Case(
        "r1c1=12 r1c5=13 r5c1=245 r5c2=45 r5c3=345",
        "r1c3=3 r5c5=3",
        ("r5c2=46", "r1c1=126", "r5c2=245"),
    ),
    Technique.FORCING_CHAIN: Case(
        "r1c1=123 r1c5=19 r5c1=29 r2c2=34 r5c2=49", "r5c5=9", ("r1c1=1235", "r5c2=48", "r2c2=345")
    ),
    Technique.FORCING_NET: Case(
        "r1c1=189 r1c5=12 r5c1=13 r5c5=234 r5c9=34", "r1c1=1", ("r5c5=2345", "r5c9=345", "r1c5=125")
    ),
}

# These two depend on the whole board.
LAST_CELL = "r1c1!1 r1c2!2 r1c3!3 r1c4!4 r1c5!5 r1c6!6 r1c7!7 r1c8!8"
GRAVE = "534821796197634528682579314.5146.973.76...84..49...26.725143689918256437463...152"
