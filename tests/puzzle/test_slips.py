from random import Random

import pytest

from sudoku_gui.messages.slips import mending_label, slip_question
from sudoku_gui.puzzle.diagnosis import find_suspects
from sudoku_gui.puzzle.grid import EMPTY, Grid
from sudoku_gui.puzzle.rearranging import rearranged
from sudoku_gui.puzzle.slips import SlipKind, find_slips, rivals
from sudoku_gui.puzzle.verdict import Verdict, verdict_of
from tests import reference

MEANT = "050703060007000800000816000000030000005000100730040086906000204840572093000409000"
NEWSPAPER = str(reference.UNIQUE)


def slips_of(puzzle):
    puzzle = Grid.from_line(str(puzzle))
    return find_slips(puzzle, find_suspects(puzzle))


def over(line, cell, text):
    return line[:cell] + text + line[cell + len(text) :]


def turned(line):
    return "".join(line[column::9] for column in range(9))


@pytest.mark.parametrize(
    ("slipped", "meant", "question", "label"),
    [
        (over(MEANT, 36, "000500010"), MEANT, "Is row 5 one cell too far right?", "Move It Left"),
        (over(MEANT, 0, "507030600"), MEANT, "Is row 1 one cell too far left?", "Move It Right"),
        (
            turned(over(MEANT, 36, "000500010")),
            turned(MEANT),
            "Is column 5 one cell too low?",
            "Move It Up",
        ),
        (
            MEANT[:28] + MEANT[29:] + "0",
            MEANT,
            "Is a blank missing before row 4, column 4?",
            "Insert a Blank",
        ),
        (
            over(MEANT, 0, "057030600"),
            MEANT,
            "Is a blank missing before row 1, column 3?",
            "Insert a Blank",
        ),
        (
            MEANT[:28] + "0" + MEANT[28:80],
            MEANT,
            "Is there a blank too many before row 4, column 6?",
            "Remove the Blank",
        ),
        (
            NEWSPAPER[:28] + "0" + NEWSPAPER[28:80],
            over(NEWSPAPER, 80, "0"),
            "Is there a blank too many before row 4, column 6?",
            "Remove the Blank",
        ),
        (
            over(over(MEANT, 11, "0"), 20, "7"),
            MEANT,
            "Does the 7 in row 3, column 3 belong in row 2, column 3?",
            "Move It Up",
        ),
        (over(MEANT, 0, "8"), MEANT, "Should row 1, column 1 be empty?", "Erase It"),
        (over(NEWSPAPER, 80, "0"), NEWSPAPER, "Should row 9, column 9 hold 9?", "Add 9"),
        (over(NEWSPAPER, 4, "2"), NEWSPAPER, "Should row 1, column 5 hold 5?", "Change to 5"),
        (
            NEWSPAPER[:18] + NEWSPAPER[27:] + "0" * 9,
            over(NEWSPAPER, 18, "0" * 9),
            "Did you skip row 3?",
            "Make Room for It",
        ),
    ],
)
def test_the_slip_that_was_made_comes_first(slipped, meant, question, label):
    first = slips_of(slipped)[0]
    assert first.mended == Grid.from_line(meant)
    assert (slip_question(first), mending_label(first)) == (question, label)


def test_a_row_that_was_shifted_round_its_end_is_shifted_back():
    first = slips_of(over(MEANT, 45, "300400867"))[0]
    assert (first.mended, mending_label(first)) == (Grid.from_line(MEANT), "Move It Right")


def test_an_empty_last_row_counts_for_more_than_a_digit_that_fits_by_chance():
    assert slips_of(MEANT[:27] + MEANT[36:] + "0" * 9)[0].kind is SlipKind.ROW_SKIPPED


def test_a_shifted_row_comes_first_though_a_typo_remains():
    first = slips_of(over(over(MEANT, 36, "000500010"), 1, "7"))[0]
    assert (first.kind, first.cell, first.verdict) == (SlipKind.ROW_SHIFTED, 39, Verdict.NONE)


def test_a_typo_that_leaves_several_solutions_is_found():
    meant = reference.UNIQUE
    typos = [meant.with_digit(c, d) for c in meant.filled_cells() for d in range(1, 10)]
    loose = [typo for typo in typos if verdict_of(typo) is Verdict.MULTIPLE]
    assert loose
    for typo in loose[:5]:
        assert meant in [slip.mended for slip in slips_of(typo)]


def test_a_gap_in_the_pattern_has_no_rival():
    first, *others = slips = slips_of(reference.ONE_CLUE_SHORT)
    assert others
    assert rivals(slips, first) == []


@pytest.mark.parametrize("puzzle", [reference.UNIQUE, EMPTY], ids=str)
def test_no_slip_is_suspected_without_cause(puzzle):
    assert slips_of(puzzle) == []


@pytest.mark.parametrize("seed", range(10))
def test_every_slip_leads_where_it_says(seed):
    rng = Random(seed)
    line, cell = str(reference.shuffled(reference.UNIQUE, rng)), rng.randrange(70)
    puzzle = Grid.from_line(line[:cell] + line[cell + 1 :] + ".")
    slips = slips_of(puzzle)
    assert len({slip.mended for slip in slips}) == len(slips)
    for slip in slips:
        assert verdict_of(slip.mended) is slip.verdict
        rewritten = puzzle.with_digit(slip.cell, slip.mended[slip.cell])
        assert slip.mended == (rearranged(puzzle, slip.moves) if slip.moves else rewritten)
