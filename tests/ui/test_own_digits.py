"""From a half-solved paper to a check of it, and the other ways from Enter into Play."""

from sudoku_gui.library.overview import best_times
from sudoku_gui.puzzle.grid import EMPTY
from tests.library.samples import boards_in, entries_in, played, with_moves
from tests.reference import NO_SOLUTION, SHORT, UNIQUE, fitting
from tests.ui.driver import wait_until

RIGHT, (WRONG_CELL, ANSWER) = played(UNIQUE, 11), played(UNIQUE)[30]
SO_FAR = with_moves(UNIQUE, RIGHT)
OWN = [*RIGHT, (WRONG_CELL, next(d for d in fitting(SO_FAR, WRONG_CELL) if d != ANSWER))]
PAPER = with_moves(UNIQUE, OWN)


def position(user):
    now = user.session.workspace.game.position
    return now.puzzle, now.board


def mark_own_digits(user):
    user.paste(PAPER)
    assert "no solution" in user.verdict()
    user.click_button("Some Digits Are Mine")
    for cell, _digit in OWN:
        user.click_cell(cell)


def test_a_paper_typed_as_clues_shows_its_mistake_and_not_the_answer(user):
    mark_own_digits(user)
    assert (user.scene.puzzle, user.scene.board) == (UNIQUE, PAPER)
    assert user.verdict().startswith("This puzzle has one solution.")
    assert user.modes.enter.own_digits_card.count.text() == "28 clues and 12 digits of your own."
    user.click_button("Check Board")
    user.settle()
    assert (user.mode, user.scene.board) == ("play", PAPER)
    assert {mark.cell for mark in user.scene.marks} == {WRONG_CELL}


def test_marking_is_undone_redone_and_kept_as_one_entry(user):
    mark_own_digits(user)
    user.press(*["Ctrl+Z"] * len(OWN))
    assert position(user) == (PAPER, PAPER)
    user.press(*["Ctrl+Y"] * len(OWN))
    assert position(user) == (UNIQUE, PAPER)
    user.relaunch()
    assert position(user) == (UNIQUE, PAPER)
    assert boards_in(user.folder) == [PAPER]


def test_undo_goes_back_through_what_was_played_and_then_the_marking(user):
    mark_own_digits(user)
    user.play(later := played(UNIQUE)[-1])
    user.press("Alt+1", *["Ctrl+Z"] * (len(OWN) + 1))
    assert position(user) == (PAPER, PAPER)
    user.press(*["Ctrl+Y"] * (len(OWN) + 1))
    assert position(user) == (UNIQUE, with_moves(PAPER, [later]))


def test_digits_that_were_played_become_clues_by_the_keyboard(user):
    user.play(*RIGHT[:2])
    user.modes.enter.mark_own_digits.trigger()
    for (cell, _digit), key in zip(RIGHT, ["Space", "Return"], strict=False):
        user.board.select(cell)
        user.press(key)
    assert position(user) == (with_moves(UNIQUE, RIGHT[:2]),) * 2
    user.press("Esc")
    assert user.modes.enter.pad.isVisible()


def test_the_printed_clues_can_be_clicked_instead(user):
    user.paste(PAPER)
    user.choose("Mark Which Digits Are Mine")
    for cell in UNIQUE.filled_cells():
        user.click_cell(cell)
    user.click_button("Swap All")
    assert position(user) == (UNIQUE, PAPER)


def test_an_own_digit_that_is_corrected_stays_ones_own(user):
    mark_own_digits(user)
    user.type(str(ANSWER))
    assert position(user) == (UNIQUE, PAPER.with_digit(WRONG_CELL, ANSWER))


def test_another_puzzle_ends_the_marking(user):
    mark_own_digits(user)
    user.paste(SHORT)
    user.click_cell(0)
    assert position(user) == (SHORT, SHORT)


def test_a_solved_game_keeps_its_time_when_its_digits_become_clues(user):
    user.paste(puzzle := with_moves(SHORT, played(SHORT)[2:]))
    user.play(*(moves := played(puzzle)))
    user.modes.enter.mark_own_digits.trigger()
    user.click_cell(moves[0][0])
    user.quit()
    timed = [entry.puzzle for entry in entries_in(user.folder) if entry.result_seconds is not None]
    assert timed == [str(puzzle)]


def test_own_digits_are_offered_once_the_clues_are_in_and_set_no_best_time(user):
    puzzle = with_moves(SHORT, played(SHORT)[2:])
    user.click_button("Enter Your Own")
    user.verdict()
    assert (user.puzzle, user.button("Check My Paper")) == (EMPTY, None)
    user.paste(puzzle)
    wait_until(lambda: user.button("Check My Paper"))
    user.choose("Now Add My Own Digits")
    assert (user.mode, bool(user.button("Check Board"))) == ("play", True)
    user.play(*played(puzzle))
    wait_until(lambda: any(each.solved and each.grade for each in entries_in(user.folder)))
    assert best_times(entries_in(user.folder)) == {}
    assert user.modes.play.solved_card.text.text() == "Every digit is right."


def test_it_is_solved_like_a_person_and_the_game_stays_as_it_is(user):
    user.play(*RIGHT)
    user.press("Alt+1")
    user.click_button("Solve Like a Person")
    wait_until(lambda: user.scene.spots or user.scene.marks)
    assert (user.mode, position(user)) == ("play", (UNIQUE, SO_FAR))


def test_without_a_solution_there_is_nothing_to_explain(user):
    user.paste(NO_SOLUTION)
    user.verdict()
    user.choose("Solve Like a Person")
    assert (user.mode, user.banner.startswith("Nothing to show.")) == ("enter", True)


def test_the_hardest_technique_is_named_only_on_request(user):
    user.paste(SHORT)
    assert "single" not in user.verdict()
    user.click_button("Hardest Technique")
    user.settle()
    assert user.banner == "Gentle, rated 1.5. Hardest technique: Hidden single."
