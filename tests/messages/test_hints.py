import re

import pytest

from sudoku_gui.logic.checking import Mistake, PlayFault
from sudoku_gui.logic.deduction import Technique
from sudoku_gui.logic.families import Family, example
from sudoku_gui.logic.grade import KINDS
from sudoku_gui.logic.grading import grade_puzzle
from sudoku_gui.logic.hints import Reveal, hint, walkthrough
from sudoku_gui.logic.position import Position
from sudoku_gui.logic.rating import rate
from sudoku_gui.messages import techniques
from sudoku_gui.messages.hints import (
    Stage,
    board_check_text,
    cell_check_text,
    hint_text,
    revealed_text,
)
from sudoku_gui.messages.reasoning import link_sentences, reasoning
from sudoku_gui.puzzle.grid import Grid
from tests.logic.games import BEYOND, EXTREME, POINTING, SOLUTION, START
from tests.logic.patterns import CASES, GRAVE, LAST_CELL, finds

# The part of each argument in which cells, units or digits could be mixed up.
ARGUMENTS = {
    Technique.HIDDEN_SINGLE: "The only place for 5 in box 1 is r1c3. The candidate 5 was removed "
    "from r1c2 earlier. The 5s in r2c4, r3c7 and r4c1 rule out the rest of box 1.",
    Technique.NAKED_SINGLE: "r1c1 can only be 9: 7 and 8 were removed earlier",
    Technique.POINTING: "for 5 in box 1 are r1c1 and r1c3. They lie in row 1",
    Technique.CLAIMING: "for 5 in column 1 are r1c1 and r3c1. They lie in box 1",
    Technique.NAKED_PAIR: "r1c1 and r1c5 have only the candidates 1 and 2",
    Technique.NAKED_TRIPLE: "r1c1, r1c5 and r1c9 have only the candidates 1, 2 and 3",
    Technique.NAKED_QUAD: "Remove 1, 2, 3 and 4 from r1c3, r1c4, r1c6, r1c7 and r1c8.",
    Technique.HIDDEN_PAIR: "for 1 and 2 in row 1 are r1c1 and r1c5",
    Technique.HIDDEN_TRIPLE: "for 1, 2 and 3 in box 1 are r1c1, r2c2 and r3c3",
    Technique.HIDDEN_QUAD: "for 1, 2, 3 and 4 in column 1 are r1c1, r4c1, r7c1 and r9c1",
    Technique.X_WING: "In row 1 and row 4, every place for 5 lies within column 1 and column 5. "
    "Each of these rows",
    Technique.SWORDFISH: "within row 1, row 4 and row 7. Each of these columns",
    Technique.JELLYFISH: "within column 1, column 4, column 7 and column 9.",
    Technique.SKYSCRAPER: "As r1c1 and r4c1 share column 1, they cannot both be 5. So r1c5 or r4c6",
    Technique.TWO_STRING_KITE: "In row 1, 5 goes in r1c7 or r1c2; in column 1, in r2c1 or r7c1.",
    Technique.EMPTY_RECTANGLE: "If it is in r1c5, the 5 of box 1 cannot be in row 1, so it is in "
    "column 1. Either way, a cell of column 1 that is outside box 1 and sees r7c5 is not 5.",
    Technique.XY_WING: "r1c1 is 1 or 2. If it is 1, r1c5 is 3; if it is 2, r5c1 is 3.",
    Technique.XYZ_WING: "r1c1 is 1, 2 or 3. If it is 1, r1c5 is 3; if it is 2, r2c2 is 3.",
    Technique.W_WING: "In row 9, 1 goes in r9c1, which sees r1c1, or in r9c5, which sees r5c5. So "
    "r1c1 or r5c5 is 2",
    Technique.UNIQUE_RECTANGLE_1: "Only r4c2 can take another digit",
    Technique.UNIQUE_RECTANGLE_2: "one of r4c1 and r4c2 is 3",
    Technique.UNIQUE_RECTANGLE_3: "r4c1 or r4c2 takes another digit. Together with r4c9, that cell "
    "uses up 3 and 4 in row 4.",
    Technique.UNIQUE_RECTANGLE_4: "In row 4, 1 must go in r4c1 or r4c2. If either were 2",
    Technique.CHAIN: "If r1c1 is not 1, it is 2. Then r1c5 is not 2 but 3. Then r5c5 is not 3 but "
    "4. Then r5c9 is not 4 but 1. So r1c1 or r5c9 is 1, and a cell that sees both is not.",
    Technique.FINNED_X_WING: "Apart from the fin in r4c6, every place for 5 in row 1 and row 4 "
    "lies within column 1 and column 5.",
    Technique.SASHIMI_X_WING: "Apart from the fins in r4c4 and r4c6, every place for 5",
    Technique.FINNED_SWORDFISH: "fin in r8c7, every place for 5 in column 1, column 4 and column 7 "
    "lies within row 1, row 4 and row 7.",
    Technique.SASHIMI_SWORDFISH: "sees every fin is not 5. Remove 5 from r7c8 and r7c9.",
    Technique.FINNED_JELLYFISH: "within column 1, column 4, column 7 and column 9. Either the fin",
    Technique.SASHIMI_JELLYFISH: "fins in r9c2 and r9c3",
    Technique.UNIQUE_RECTANGLE_5: "one of r1c2 and r4c1 is 3",
    Technique.UNIQUE_RECTANGLE_6: "In row 1 and row 4, 1 must go in the rectangle. If r1c2 or r4c1 "
    "were 1, both would be",
    Technique.HIDDEN_RECTANGLE: "In row 4 and column 2, 1 must go in the rectangle. If r4c2 were "
    "2, both corners beside it would be 1, and the last corner 2.",
    Technique.LOOP: "Then r5c1 is not 4 but 1. Its end rules out its start, which closes a loop. "
    "So each dashed arrow has one true end, and what conflicts with both its ends is wrong. "
    "2 is in r1c1 or r1c5.",
    Technique.GROUPED_CHAIN: "If r1c7 is not 5, the 5 of row 1 is in r1c2 or r1c3. Then 5 is not "
    "in r2c1 or r3c1, so the 5 of column 1 is in r7c1. So r1c7 or r7c1 is 5",
    Technique.GROUPED_LOOP: "which closes a loop",
    Technique.SUE_DE_COQ: "Set A is r1c1 and r1c2, with 1, 2, 3 and 4. Set B is r1c9, with 1 and "
    "2. Set C is r2c1, with 3 and 4. These 4 cells have only 4 digits to share: 1 and 2 in row 1, "
    "and 3 and 4 in box 1.",
    Technique.ALS_XZ: "Set A is r1c1, with 1 and 2. If it has no 2, it has 1, in r1c1. Set B is "
    "r1c5, r2c5 and r5c5, with 1, 2, 3 and 4. The set before rules out its 1, so it has 2, in "
    "r5c5. So r1c1 or r5c5 is 2",
    Technique.ALS_XY_WING: "Set C is r5c1, r5c2 and r5c3, with 2, 3, 4 and 5. The set before "
    "rules out its 2, so it has 3, in r5c3.",
    Technique.FORCING_CHAIN: "r1c1 is 1, 2 or 3. Follow each case. Suppose that r1c1 is 1. Then "
    "r1c5 is not 1 but 9. That rules out 9 in r5c5. Suppose that r1c1 is 2.",
    Technique.FORCING_NET: "Suppose that r1c1 is 1. Then r1c5 is not 1 but 2. Then r5c1 is not 1 "
    "but 3. (From 1.) Then r5c9 is not 3 but 4. Then r5c5 is not 2, 3 or 4, which leaves it no "
    "digit. (From 2, 3 and 4.)",
}


def argument(technique, pattern):
    return reasoning(finds(technique, pattern)[0])


@pytest.mark.parametrize("technique", CASES)
def test_argument(technique):
    assert ARGUMENTS[technique] in argument(technique, CASES[technique].pattern)


def test_the_arguments_about_a_whole_unit_or_board():
    assert "r1c9 is the last empty cell of row 1" in argument(Technique.FULL_HOUSE, LAST_CELL)
    text = hint_text(hint(Position.start(Grid.from_line(GRAVE))), Stage.REASONING)
    assert text.endswith("so row 6, column 6 is 8. Remove 5 and 7 from row 6, column 6.")


def test_a_naked_single_cites_no_peers_if_it_has_none():
    text = argument(Technique.NAKED_SINGLE, "r1c1=9")
    assert text == "r1c1 can only be 9: its other candidates were removed earlier."


def test_a_chain_whose_ends_differ_in_digit():
    text = argument(Technique.CHAIN, "col1:1=r1c1,r5c1 r5c5=12 row1:3=r1c1,r1c9 col9:2=r1c9,r5c9")
    assert re.search(
        r"As they see each other, r.c. cannot be . and r.c. cannot be .\. Remove", text
    )


def test_two_sets_that_two_digits_link():
    text = argument(Technique.ALS_XZ, "r1c1=12 r1c5=13 r1c9=23")
    assert "they cannot both have 1, nor both 2." in text


def test_sets_can_be_worded_even_if_the_given_candidates_contradict_each_other():
    found = finds(Technique.ALS_XZ, "r1c1=123 r1c2=123 r1c3=123 r1c4=123")
    assert found
    assert all("Remove" in reasoning(each) for each in found)


def test_only_long_reasoning_has_links_and_the_hint_leaves_them_out():
    (wing,) = finds(Technique.XY_WING, CASES[Technique.XY_WING].pattern)
    chain = finds(Technique.CHAIN, CASES[Technique.CHAIN].pattern)[0]
    assert link_sentences(wing) == []
    assert link_sentences(chain)[:2] == ["If r1c1 is not 1, it is 2.", "Then r1c5 is not 2 but 3."]
    assert hint_text(chain, Stage.REASONING) == (
        "A chain runs from r1c1 to r5c9. So r1c1 or r5c9 is 1, and a cell that sees both is not. "
        "Remove 1 from r1c9 and r5c1. (r1c1 means row 1, column 1.)"
    )


def test_each_stage_says_more():
    where, technique, why = (hint_text(hint(POINTING), stage) for stage in Stage)
    assert where == "Look at where 2 can go in box 3."
    assert technique.startswith(f"{where} Locked candidates (pointing). When")
    assert why.endswith("Remove 2 from row 2, column 6.")


def test_the_early_stages_never_name_a_digit_to_place():
    for _, single in walkthrough(START):
        text = re.sub(r"(row|column|box) \d", "", hint_text(single, Stage.TECHNIQUE))
        assert not re.search(r"\d", text)


def test_a_digit_is_offered_before_it_is_named():
    only, one_of_many = Reveal(0, 7, False), Reveal(0, 7, True)
    for stage in Stage:
        assert "7" not in hint_text(only, stage) + hint_text(one_of_many, stage)
    assert revealed_text(only) == "Row 1, column 1 is 7."
    assert revealed_text(one_of_many) == "Row 1, column 1 can be 7."


@pytest.mark.parametrize(
    ("mistake", "text"),
    [
        (None, "No mistakes so far."),
        (Mistake(PlayFault.WRONG_DIGITS, (0,)), "The digit in row 1, column 1 is wrong."),
        (
            Mistake(PlayFault.WRONG_DIGITS, (0, 1)),
            "The digits in row 1, column 1 and row 1, column 2 are wrong.",
        ),
        (Mistake(PlayFault.INCOMPATIBLE_DIGITS, (0, 1)), "row 1, column 2 are each possible"),
        (
            Mistake(PlayFault.MISSING_MARKS, (0,)),
            "marks in row 1, column 1 leave out the digit that",
        ),
        (Mistake(PlayFault.NO_SOLUTION), "This puzzle has no solution."),
    ],
)
def test_checks(mistake, text):
    assert text in board_check_text(mistake)
    assert (text if mistake else "no mistake in row 1, column 1") in cell_check_text(0, mistake)


@pytest.mark.parametrize(
    ("words", "things"),
    [
        (techniques.technique_name, Technique),
        (techniques.technique_help, Technique),
        (techniques.family_name, Family),
        (techniques.grade_name, KINDS),
        (techniques.grade_help, KINDS),
    ],
)
def test_everything_has_words_of_its_own(words, things):
    assert len(set(map(words, things))) == len(things)


@pytest.mark.parametrize(
    ("puzzle", "banner", "on_request"),
    [
        (example(Family.WINGS).puzzle, "Hard.", "Hard, rated 4.2. Hardest technique: XY-wing."),
        (EXTREME.puzzle, "Extreme.", "Extreme, rated 8.4. Hardest technique: Forcing chain."),
        (BEYOND.puzzle, "Extreme.", "Extreme, rated 10.0. Even forcing nets do not finish it."),
        (SOLUTION, "Every cell is already filled.", "Every cell is already filled."),
    ],
)
def test_the_hardest_technique_is_named_only_on_request(puzzle, banner, on_request):
    assert techniques.grading_text(grade_puzzle(puzzle), puzzle.count(0)) == banner
    assert techniques.rating_text(rate(puzzle).grading, puzzle.count(0)) == on_request
