from collections import Counter
from random import Random

import pytest

from sudoku_gui.lessons.lesson import Ask, AskKind, Stop
from sudoku_gui.lessons.no_undo import WITHOUT_UNDO, left_behind
from sudoku_gui.lessons.questions import Deed, predictions, strategy_of
from sudoku_gui.messages.questions import question_of
from sudoku_gui.messages.strategies import part_wording
from sudoku_gui.puzzle.geometry import PEERS
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.frame import Kind, Outcome
from sudoku_gui.search.recipe import DANCING_LINKS, RECIPES, CellOrder, Pruning
from tests.reference import LONG, SMALL_TREE, UNIQUE
from tests.search.walks import single_stepped

SMALL, LARGE = SMALL_TREE, UNIQUE
# Its clues do not clash, but it has no solution.
UNSOLVABLE = SMALL.with_digit(9, 2)
NAMES = [*(recipe.name for recipe in RECIPES), DANCING_LINKS]


def deed_after(frames, number):
    """Find the next move by running on, past the rejects."""
    for frame in frames[number + 1 :]:
        step = frame.step
        if frame.dead_end:
            return (Deed.FIND_STUCK, -1, 0), frame.number
        if step.kind is Kind.FOUND:
            return (Deed.COUNT_SOLUTION, -1, 0), frame.number
        if step.kind is not Kind.REJECT:
            deed = Deed.WRITE if step.kind is Kind.PLACE else Deed.TAKE_BACK
            return (deed, step.cell, step.digit), frame.number
    return (Deed.END, -1, 0), frames[-1].number


@pytest.mark.parametrize("name", NAMES)
def test_the_right_answer_is_what_the_search_does_next_and_each_wrong_one_has_a_reason(name):
    rng = Random(name)
    for puzzle, every in ((SMALL, False), (SMALL, True), (UNSOLVABLE, False), (LARGE, False)):
        stop = Stop(puzzle, name, all_solutions=every, ask=Ask(AskKind.NEXT))
        strategy = strategy_of(stop)
        frames = single_stepped(strategy, puzzle, 149)
        known = frames if frames[-1].finished else frames[:-11]
        for frame in [*rng.sample(known, min(len(known), 5)), *known[-2:]]:
            rights = [it for it in predictions(frame, strategy) if not it.objection]
            deed, step = deed_after(frames, frame.number)
            assert [(it.deed, it.cell, it.digit) for it in rights] == [deed]
            question = question_of(stop._replace(step=frame.number), frame)
            assert question.revealed.step == step
            texts, reasons, _rights = zip(*question.answers, strict=True)
            assert len(set(texts)) == len(set(reasons)) == len(texts) > 1
            assert all(bool(answer.reason) != answer.right for answer in question.answers)


def test_the_right_answer_comes_in_every_place():
    stop = Stop(SMALL, ask=Ask(AskKind.NEXT))
    places = Counter(
        [answer.right for answer in question_of(stop, frame).answers].index(True)
        for frame in single_stepped(strategy_of(stop), SMALL, 149)
    )
    assert set(places) == {0, 1, 2, 3}
    assert max(places.values()) < places.total() / 2


@pytest.mark.parametrize("puzzle", [SMALL, LARGE])
def test_the_search_without_undo_does_what_its_listing_does(puzzle):
    boards = []

    class Board(list):
        def __setitem__(self, cell, digit):
            super().__setitem__(cell, digit)
            boards.append(Grid(self))

    helpers = {
        "first_empty": lambda board: board.index(0) if 0 in board else None,
        "fits": lambda board, cell, digit: all(board[peer] != digit for peer in PEERS[cell]),
    }
    exec(WITHOUT_UNDO.listing.text, helpers)
    assert helpers["solve"](Board(puzzle)) is False
    frames = single_stepped(WITHOUT_UNDO, puzzle, 2000)
    assert [frame.board for frame in frames[1:] if frame.step.kind is Kind.PLACE] == boards
    assert frames[-1].outcome is Outcome.EXHAUSTED
    assert left_behind(frames[-1]) == [cell for cell in puzzle.empty_cells() if boards[-1][cell]]


@pytest.mark.parametrize("name", ["classic", "rows/up/forward"])
def test_the_question_says_when_it_passes_over_rejects(name):
    stop = Stop(SMALL_TREE, name, ask=Ask(AskKind.NEXT))
    search, passed_over = strategy_of(stop).start(SMALL_TREE), []
    while not search.finished:
        says_so = "rejected" in question_of(stop, search.frame()).prompt
        search.advance(1)
        if search.frame().step.kind is Kind.REJECT:
            assert says_so
        passed_over.append(says_so)
    assert any(passed_over) == (name == "classic")


def reasons_at(stop, frame):
    return " ".join(answer.reason for answer in question_of(stop, frame).answers)


def test_another_cell_is_refused_by_the_rule_that_chose_this_one():
    stop, rules = Stop(LONG, "propagation", ask=Ask(AskKind.NEXT)), set()
    for frame in single_stepped(strategy_of(stop), LONG, 60):
        if "not that cell’s turn" in (reasons := reasons_at(stop, frame)):
            rules.add(rule := CellOrder.FEWEST if frame.stack[-1].guess else Pruning.SINGLES)
            assert part_wording(rule).summary in reasons
    assert len(rules) == 2


@pytest.mark.parametrize("name", ["rows/up/forward", "classic"])
def test_to_go_on_at_a_dead_end_is_offered_where_looking_ahead_finds_it(name):
    stop = Stop(SMALL, name, ask=Ask(AskKind.NEXT))
    frames = single_stepped(strategy_of(stop), SMALL, 149)
    before = frames[next(frame.number for frame in frames if frame.dead_end) - 1]
    assert ("looks ahead" in reasons_at(stop, before)) == (name != "classic")
