import pytest

from sudoku_gui.logic.candidates import Candidates
from sudoku_gui.logic.deduction import CandidateRole, Technique
from sudoku_gui.logic.finders import simplest
from sudoku_gui.logic.grading import DIFFICULTY_OF
from sudoku_gui.logic.steps import FINDERS
from sudoku_gui.logic.techniques.uniqueness import bug_plus_one
from sudoku_gui.puzzle.grid import Grid
from tests.logic.patterns import CASES, GRAVE, LAST_CELL, candidates_in, cell, finds, mask, sketch


def test_every_technique_is_covered():
    covered = {*CASES, Technique.FULL_HOUSE, Technique.BUG_PLUS_ONE}
    assert covered == set(Technique) == set(DIFFICULTY_OF)


@pytest.mark.parametrize("technique", CASES)
def test_applies(technique):
    found = finds(technique, CASES[technique].pattern)
    assert found
    for deduction in found:
        outcome = {deduction.place} if deduction.place else set(deduction.eliminate)
        assert (deduction.technique, outcome) == (
            technique,
            candidates_in(CASES[technique].outcome),
        )


@pytest.mark.parametrize(
    ("technique", "spoiler"),
    [(technique, spoiler) for technique, case in CASES.items() for spoiler in case.spoilers],
)
def test_nearly_applies(technique, spoiler):
    assert not finds(technique, f"{CASES[technique].pattern} {spoiler}")


def test_full_house_needs_all_eight_others():
    assert [found.place for found in finds(Technique.FULL_HOUSE, LAST_CELL)] == [(cell("r1c9"), 9)]
    assert not finds(Technique.FULL_HOUSE, LAST_CELL.removesuffix("r1c8!8") + "r1c9=9")


def test_a_rectangle_in_four_boxes_is_harmless():
    assert not finds(Technique.UNIQUE_RECTANGLE_1, "r1c1=12 r1c4=12 r4c1=12 r4c4=1234")


def test_bug_plus_one():
    (found,) = bug_plus_one(Candidates.of(Grid.from_line(GRAVE)))
    assert set(found.eliminate) == candidates_in("r6c6=57")


@pytest.mark.parametrize("digits", ["28", "238"], ids=["a digit thrice", "two cells of three"])
def test_nearly_a_grave(digits):
    board = Grid.from_line(GRAVE)
    masks = board.candidates()
    assert masks[cell("r4c1")] == mask("28")
    masks[cell("r5c1")] = mask(digits)
    assert not list(bug_plus_one(Candidates.of(board, masks)))


def test_uniqueness_is_used_only_when_known():
    candidates = sketch("r1c1=12 r1c2=12 r4c1=12 r4c2=1234")
    while (found := simplest(FINDERS, candidates, unique=False)) is not None:
        assert found.technique in (Technique.NAKED_PAIR, Technique.POINTING, Technique.CLAIMING)
        candidates = candidates.after(found)
    assert simplest(FINDERS, candidates, unique=True).technique is Technique.UNIQUE_RECTANGLE_1


def test_a_single_names_what_rules_out_its_rivals():
    found = finds(Technique.HIDDEN_SINGLE, CASES[Technique.HIDDEN_SINGLE].pattern)[0]
    assert {witness.cell for witness in found.witnesses} == set(map(cell, ["r2c4", "r3c7", "r4c1"]))
    assert set(found.ruled_out_earlier) == candidates_in("r1c2=5")


def test_a_chain_is_drawn_in_two_colours_with_alternating_links():
    (found,) = finds(Technique.XY_WING, CASES[Technique.XY_WING].pattern)
    assert [link.strong for link in found.links] == [True, False, True, False, True]
    assert found.roles() == {
        **dict.fromkeys(candidates_in("r1c5=3 r1c1=1 r5c1=2"), CandidateRole.OFF),
        **dict.fromkeys(candidates_in("r1c5=1 r1c1=2 r5c1=3"), CandidateRole.ON),
        **dict.fromkeys(candidates_in("r5c5=3"), CandidateRole.ELIMINATE),
    }
