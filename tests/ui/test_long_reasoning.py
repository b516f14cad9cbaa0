"""Forcing chains link by link, the rating, playing on from a step, and gentle puzzles."""

import pytest

from sudoku_gui.library.entry import HeadStart
from sudoku_gui.logic.deduction import Technique
from sudoku_gui.logic.grading import grade_puzzle
from sudoku_gui.logic.hints import mistake_in
from sudoku_gui.logic.position import Position
from sudoku_gui.logic.practice import worked_example
from sudoku_gui.messages.hints import wording_of
from sudoku_gui.messages.reasoning import case_headings
from sudoku_gui.puzzle.geometry import bit
from sudoku_gui.ui.draw.board.scene import Shape
from tests.library.samples import played
from tests.logic.games import EXTREME, TWINS
from tests.reference import SHORT
from tests.ui.stories import game
from tests.ui.test_play_layout import (
    HALF,
    LAPTOP,
    SMALLEST,
    both_languages,
    laid_out,
    play,
    scrolls,
)
from tests.ui.test_stuck_player import FORCING as STUCK
from tests.ui.test_stuck_player import PAIR, R1C2, R1C4, press, start
from tests.ui.test_text_size import clipped

FORCING = worked_example(Technique.FORCING_CHAIN)[0].board


def solution_of(user, puzzle, technique=None, size=LAPTOP, language="en"):
    """Open the logical solution, at the first step of a technique."""
    card = play(user, puzzle, size, language).solution_card
    user.press("S")
    user.settle()
    if technique:
        card.list.setCurrentRow([step.technique for step in card.shown.steps].index(technique))
    return card


def tags(user):
    return [m.text for m in user.scene.marks if m.shape in (Shape.NUMBER, Shape.PAST_NUMBER)]


def test_a_forcing_chain_begins_with_its_first_link_and_ends_with_the_whole(user):
    card = solution_of(user, FORCING, Technique.FORCING_CHAIN)
    index, links = card.shown.index, len(card.shown.steps[card.shown.index].inferences)
    assert (tags(user), user.scene.lines) == (["1"], [])
    for link in [*range(1, links), None]:
        user.press("PgDown")
        assert (card.shown.index, card.shown.link) == (index, link)
    assert len(tags(user)) == links
    user.press("PgDown")
    assert card.shown.index == index + 1


def test_each_case_has_a_heading_that_the_keys_pass_over(user):
    card = solution_of(user, FORCING, Technique.FORCING_CHAIN)
    step, links = card.shown.steps[card.shown.index], card.reasoning.links
    lines = [links.item(row).text() for row in range(links.count())]
    for number, case in enumerate(cases := step.branches(), 1):
        cell, digit = case[0].true[0]
        claim = f"r{cell // 9 + 1}c{cell % 9 + 1} is {digit}"
        below = lines[lines.index(f"Case {number} of {len(cases)}: {claim}") + 1]
        assert f"  Suppose that {claim}." in below
    links.setFocus()
    for link in range(1, len(step.inferences)):
        user.press("Down")
        assert card.shown.link == link
        assert links.currentItem().text().startswith(f"#{link + 1} ")
    assert wording_of(step).places[-1] == f"Link {link + 1} of {link + 1} (case {len(cases)})"


@pytest.mark.parametrize("technique", [Technique.CHAIN, Technique.FORCING_NET, Technique.X_WING])
def test_other_reasoning_has_no_cases(technique):
    assert case_headings(worked_example(technique)[1]) == {}


@both_languages
@pytest.mark.parametrize("size", [LAPTOP, HALF, SMALLEST])
def test_the_card_is_whole_with_a_forcing_chain(user, size, language):
    steps = solution_of(user, FORCING, Technique.FORCING_CHAIN, size, language).list
    laid_out(user)
    assert steps.viewport().rect().contains(steps.visualItemRect(steps.currentItem()).center())
    mode = user.modes.play
    assert (clipped(user.window), scrolls(mode)) == ([], False)
    links = mode.solution_card.reasoning.links
    assert size == HALF or links.height() > 2 * steps.height()
    assert links.visualItemRect(links.item(0)).top() == 0


def test_the_solution_shows_the_rating_of_a_puzzle_that_has_one(user):
    text = "Extreme, rated 8.4. Hardest technique: Forcing chain."
    assert solution_of(user, EXTREME.puzzle).rating.text == text
    assert solution_of(user, TWINS.puzzle).rating.text == ""


def test_playing_on_is_one_move_that_brings_the_digits_and_the_candidates(user):
    card = solution_of(user, EXTREME.puzzle, Technique.FORCING_CHAIN)
    before, scene, step = game(user).position, user.scene, card.shown.index + 1
    user.click_button("Play from Here")
    after = game(user).position
    assert (card.shown, after.board, after.marks) == (None, scene.board, scene.pencil)
    assert mistake_in(after) is None
    assert user.banner == f"You play on from step {step}. This game sets no best time."
    user.click_button("Undo", user.window.banner)
    assert game(user).position == before


def test_playing_on_from_a_plain_single_adds_no_marks(user):
    solution_of(user, SHORT)
    user.press("PgDown", "PgDown", "Shift+S")
    position = game(user).position
    assert (len(position.player_cells()), any(position.marks)) == (2, False)


def test_playing_on_from_the_first_step_gives_no_head_start_and_the_end_is_not_offered(user):
    card = solution_of(user, SHORT)
    card.list.setCurrentRow(card.list.count() - 1)
    assert not card.play_on.isEnabled()
    card.list.setCurrentRow(0)
    user.press("Shift+S")
    assert (card.shown, user.session.workspace.entry.head_start) == (None, HeadStart.NONE)
    assert not game(user).has_work


def test_the_solution_and_playing_on_keep_rulings_and_colours(user):
    start(user, STUCK)
    user.press("Y")
    user.play((7, 5))
    press(user, "B", "K", "Space", "Esc")
    before = game(user).position
    assert before.colours and before.ruled_out[7]
    press(user, "S")
    assert user.modes.play.solution_card.shown.steps[0].place == (7, 1)
    press(user, "Shift+S")
    assert game(user).position == before.fill_marks()


@pytest.mark.parametrize("automatic", [False, True])
def test_playing_on_leaves_the_players_own_marks(user, automatic):
    start(user, STUCK)
    user.board.select(3)
    press(user, *["A"] * automatic, "Ctrl+2", "Ctrl+7")
    marks = game(user).position.marks[3]
    press(user, "S", "Shift+S")
    position = game(user).position
    assert marks == (bit(5) | bit(6) if automatic else bit(2) | bit(7))
    assert (position.marks[3], position.is_fully_marked()) == (marks, not automatic)


def test_playing_on_without_marks_leaves_no_unseen_eliminations(user):
    shown = (card := solution_of(user, PAIR)).shown
    steps = enumerate(shown.steps)
    index = next(at for at, step in steps if step.place and not step.ruled_out_earlier)
    assert any(shown.positions[index].eliminated)
    card.list.setCurrentRow(index)
    user.press("Shift+S")
    assert game(user).position == Position(PAIR, shown.positions[index].board)


def test_playing_on_from_the_clues_says_what_it_takes_away(user):
    user.paste(PAIR)
    user.play((R1C2, 6), (R1C4, 6))
    press(user, "Left", "Ctrl+4", "S", "Shift+S")
    assert user.banner == "You play on from step 1. That took away 2 digits. Your marks are erased."


def test_a_gentle_puzzle_is_followed_by_another(user):
    user.choose("Gentle")
    user.settle()
    user.verdict()
    assert user.modes.play.clock.grade.text() == "Gentle"
    user.play(*played(first := user.puzzle))
    user.press("Return")
    user.settle()
    assert user.puzzle != first
    for puzzle in (first, user.puzzle):
        assert (len(puzzle.filled_cells()) >= 36, grade_puzzle(puzzle).grade) == (True, "easy")
