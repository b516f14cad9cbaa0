import pytest

from sudoku_gui.logic.deduction import Technique
from sudoku_gui.logic.practice import worked_example
from sudoku_gui.messages.eureka import eureka
from tests.logic.patterns import CASES, finds

NOTATIONS = {
    Technique.HIDDEN_SINGLE: "Hidden Single: r1c3=5",
    Technique.POINTING: r"Locked Candidates (Pointing): (5)b1\r1 => r1c456789<>5",
    Technique.NAKED_PAIR: "Naked Pair: (12)r1c15 => r1c2346789<>12",
    Technique.X_WING: r"X-Wing: (5)r14\c15 => r2356789c15<>5",
    Technique.FINNED_X_WING: r"Finned X-Wing: (5)r14\c15 fr4c6 => r56c5<>5",
    Technique.EMPTY_RECTANGLE: "(5)r7c5 = (5)r1c5 - (5)r1c23 = (5)r23c1 => r7c1<>5",
    Technique.XY_WING: "(3=1)r1c5 - (1=2)r1c1 - (2=3)r5c1 => r5c5<>3",
    Technique.UNIQUE_RECTANGLE_1: "Unique Rectangle 1: (12)r14c12 => r4c2<>12",
    Technique.CHAIN: "(1=2)r1c1 - (2=3)r1c5 - (3=4)r5c5 - (4=1)r5c9 => r1c9,r5c1<>1",
    Technique.LOOP: "(1=2)r1c1 - (2=3)r1c5 - (3=4)r5c5 - (4=1)r5c1 - loop => r2346789c1<>1, "
    "r1c2346789<>2, r2346789c5<>3, r5c2346789<>4",
    Technique.GROUPED_CHAIN: "(5)r1c7 = (5)r1c23 - (5)r23c1 = (5)r7c1 => r7c7<>5",
    Technique.ALS_XZ: "(2=1)r1c1 - (1=342)r125c5 => r5c1<>2",
    Technique.FORCING_CHAIN: "(1)r1c1 - (1=9)r1c5 || (2)r1c1 - (2=9)r5c1 || "
    "(3)r1c1 - (3=4)r2c2 - (4=9)r5c2 => r5c5<>9",
    Technique.FORCING_NET: "(1)r1c1 -> (2)r1c5; (1)r1c1 -> (3)r5c1 -> (4)r5c9; "
    "(2)r1c5 & (3)r5c1 & (4)r5c9 -> r5c5 empty => r1c1<>1",
}


@pytest.mark.parametrize("technique", NOTATIONS)
def test_notation(technique):
    assert eureka(finds(technique, CASES[technique].pattern)[0]) == NOTATIONS[technique]


@pytest.mark.parametrize("technique", Technique)
def test_every_technique_has_a_notation_that_any_forum_can_show(technique):
    _, found = worked_example(technique)
    notation = eureka(found)
    assert notation.isascii()
    assert ("<>" in notation) == bool(found.eliminate)
