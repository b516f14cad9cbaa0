"""Help for a player without marks: the way to a digit, questions about a cell, and wrong digits."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication

from sudoku_gui.logic.position import Position
from sudoku_gui.messages.eureka import eureka
from sudoku_gui.messages.ways import way_wording
from sudoku_gui.puzzle.geometry import DIGITS_IN
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.puzzle.verdict import solutions
from sudoku_gui.ui.draw.board.scene import Shape
from sudoku_gui.ui.kit.theme import Tone
from tests.logic.games import BEYOND
from tests.ui.driver import all_entries, spin
from tests.ui.test_play_layout import HALF, SMALLEST, laid_out, play, scrolls
from tests.ui.test_text_size import clipped

# Boards with no single. The next digit takes a pair, three patterns, and a forcing chain.
PAIR, PATTERNS, FORCING = map(
    Grid.from_line,
    (
        "2...7.15...3.2....7..1.5..24.2...31...13.246..36.41..5..54.6..1...2975...2751..46",
        "4.12....7..2..1.....35.62....4...6.31.56.48.26.9.......467.31..3.841.7..517862934",
        "..8..3..45..1...3.3.1.9.76.4..8...73.3..7..9....3.9..6.15.3.629.63..2..72.....3..",
    ),
)
# In PAIR, r1c4 is 9. A 6 there fails after some singles, and a 4 in r1c2 at once.
R1C2, R1C4 = 1, 3


def start(user, puzzle):
    user.paste(puzzle)
    user.press("Alt+4")


def press(user, *keys):
    for key in keys:
        user.press(key)
        user.settle()
    return user.modes.play.hint_card.reasoning.text.text()


def click(user, text):
    user.click_button(text, None if text == "Why?" else user.modes.play.hint_card)
    user.settle()
    return press(user)


def game(user):
    return user.modes.play.controller.game


def proposed(user):
    return {mark.cell: int(mark.text) for mark in user.scene.marks if mark.shape is Shape.PROPOSAL}


def context_menu(user, cell, reason=QContextMenuEvent.Reason.Mouse):
    target = user.board.cell_widget(cell)
    at = QPoint(5, 5)
    QApplication.sendEvent(target, QContextMenuEvent(reason, at, target.mapToGlobal(at)))
    return QApplication.activePopupWidget()


def choose(user, menu, text):
    next(entry for entry in all_entries(menu) if entry.text() == text).trigger()
    menu.close()
    user.activate()
    user.settle()
    return press(user)


@pytest.mark.parametrize("puzzle", [PAIR, PATTERNS, FORCING], ids=["pair", "patterns", "forcing"])
def test_four_presses_give_a_digit_and_leave_no_marks(user, puzzle):
    start(user, puzzle)
    press(user, "H", "H")
    assert user.scene.board == puzzle
    press(user, "H")
    cell, digit = user.modes.play.state.shown.hint.place
    assert user.modes.play.hint_card.ask.text() == f"Write the {digit}"
    press(user, "H")
    assert digit == solutions(puzzle)[0][cell]
    assert game(user).position == Position(puzzle, puzzle.with_digit(cell, digit))
    assert (game(user).hints, user.board.selected) == (1, cell)


def test_a_short_way_is_one_argument_with_only_the_candidates_that_matter(user):
    start(user, PAIR)
    text = press(user, "H", "H", "H")
    assert text.endswith("rules out 8 in row 8, column 3. Now row 8, column 3 can only be 4.")
    shown = {cell: DIGITS_IN[mask] for cell, mask in enumerate(user.scene.pencil) if mask}
    assert shown == {65: (4, 8), 70: (3, 8), 71: (3, 8)}
    assert (user.scene.spots[65, 8], user.scene.spots[65, 4]) == (Tone.BAD, Tone.GOOD)


def test_every_line_of_a_long_way_is_drawn_and_the_last_is_the_digit(user):
    start(user, FORCING)
    press(user, "H", "H", "H")
    mode = user.modes.play
    way, lines = mode.state.shown.hint, mode.hint_card.reasoning.links
    for stop, (step, link) in enumerate(way.stops()):
        assert mode.state.shown.link == stop
        assert ("#" in lines.currentItem().text()) == (link is not None)
        assert "Remove" not in lines.currentItem().text()
        if link is None:
            assert all(user.scene.spots[each] is Tone.BAD for each in way.steps[step].eliminate)
        assert (user.scene.fills.get(way.place.cell) is Tone.GOOD) == bool(way.steps[step].place)
        user.press("L")
    assert mode.state.shown.link is None


def test_a_cell_is_asked_about_from_a_hint(user):
    start(user, PAIR)
    press(user, "H")
    assert "Click an empty cell" in click(user, "Ask About a Cell")
    user.click_cell(R1C4)
    user.settle()
    assert press(user).startswith("Row 1, column 4 can be 6, 8 or 9:")
    assert "row 1 already has a 7, in row 1, column 5" in click(user, "7")
    assert game(user).hints == 1
    assert "no place for 6 in column 1" in click(user, "6")
    press(user, "Q")
    assert click(user, "Show the Cell’s Digit") == "Row 1, column 4 is 9."
    assert (game(user).hints, game(user).position.board) == (3, PAIR)
    press(user, "H")
    assert game(user).position.board == PAIR.with_digit(R1C4, 9)


def test_a_long_way_counts_its_steps_has_a_key_for_each_and_is_copied(user):
    start(user, FORCING)
    assert press(user, "H", "H").endswith("That is the first of 3 steps to a digit.")
    press(user, "H", "E")
    way = user.modes.play.state.shown.hint
    assert QApplication.clipboard().text().splitlines() == [eureka(step) for step in way.steps]
    wording = way_wording(way)
    assert wording.places[-1] == "Step 3 of 3"
    for line, (step, _link) in enumerate(way.stops()):
        assert ("arrows" in wording.key_at(line)) == bool(way.steps[step].inferences)


def test_the_hint_button_keeps_the_keyboard_when_it_writes_a_digit(user):
    start(user, PAIR)
    (ask := user.button("Hint")).setFocus()
    press(user, *["Space"] * 4)
    assert (game(user).position.player_cells(), ask.hasFocus()) == ([user.board.selected], True)


def test_an_answer_names_what_was_ruled_out_and_does_not_judge_it(user):
    start(user, PAIR)
    answers = []
    for digit in (6, 9, 8):
        user.press("Y")
        user.play((R1C4, digit))
        answers.append(press(user, "B", "Q"))
        assert (R1C4, digit) not in user.scene.spots
    assert answers[0].startswith("Row 1, column 4 can be 8 or 9. You ruled out 6, and")
    assert answers[1].startswith("Row 1, column 4 can be 8. You ruled out 6 and 9, and")
    assert answers[2] == "You ruled out 6, 8 and 9, which leaves no digit for row 1, column 4."


def test_digit_keys_ask_why_not_until_the_player_moves_on_or_has_the_digit(user):
    start(user, PAIR)
    user.board.select(R1C4)
    assert "row 1 already has a 7" in press(user, "Q", "7")
    user.button("7", user.modes.play.hint_card).setFocus()
    assert "r1c4 were 6" in press(user, "6")
    user.board.take_focus()
    assert (press(user, "9"), game(user).position.board) == ("Row 1, column 4 is 9.", PAIR)
    press(user, "9", "Left", "Q", "Left", "6")
    assert game(user).position.board == PAIR.with_digit(R1C4, 9).with_digit(R1C2, 6)


@pytest.mark.parametrize("tool", ["P", "K"])
def test_digit_keys_do_not_ask_while_they_pencil_or_colour(user, tool):
    start(user, PAIR)
    user.board.select(R1C4)
    press(user, "Ctrl+6", tool, "Q")
    before = game(user)
    press(user, "6")
    assert game(user).hints == before.hints
    assert game(user).position != before.position


def test_the_context_menu_asks_about_its_cell(user):
    start(user, PAIR)
    assert context_menu(user, 0) is None
    assert "cannot be 4" in choose(user, context_menu(user, R1C2), "4")
    user.play((R1C4, 6))
    menu = context_menu(user, R1C4, QContextMenuEvent.Reason.Keyboard)
    assert "r1c4 were 6" in choose(user, menu, "Why Is It Wrong?")


def test_a_check_offers_the_reason_and_the_reason_the_cure(user):
    start(user, PAIR)
    user.play((R1C4, 6))
    user.board.select(40)
    press(user, "Shift+C")
    click(user, "Why?")
    assert len(proposed(user)) == 5
    assert user.scene.outlines == [9]
    press(user, "L", "L")
    assert proposed(user) == {R1C4: 6, 31: 6}
    assert user.modes.play.hint_card.ask.text() == "Erase"
    press(user, "H")
    assert game(user).position.board == PAIR


def test_a_hint_offers_the_reason_for_the_selected_mistake(user):
    start(user, PAIR)
    user.play((R1C2, 4), (R1C4, 6))
    press(user, "H")
    text = click(user, "Why Is It Wrong?")
    assert "r1c4 were 6" in text and "other mistakes are left out" in text
    assert user.scene.board == PAIR


def test_a_right_digit_and_an_empty_cell_are_not_called_wrong(user):
    start(user, PAIR)
    user.play((R1C4, 9))
    press(user, "W")
    assert user.news == "There is no mistake in row 1, column 4."
    press(user, "Left", "W")
    assert (user.news, game(user).hints) == ("Row 1, column 3 is empty.", 0)


def test_the_reason_against_a_guess_ends_by_ruling_it_out(user):
    start(user, PAIR)
    user.modes.play.guesses.begin.trigger()
    user.play((R1C4, 6))
    press(user, "W")
    assert user.modes.play.hint_card.ask.text() == "Rule It Out"
    press(user, "H")
    assert (game(user).position.board, game(user).position.guess) == (PAIR, None)


@pytest.mark.parametrize(("size", "language"), [(HALF, "en"), (SMALLEST, "zh_CN")])
def test_the_answers_are_whole_in_a_small_window(user, size, language):
    mode = play(user, PAIR, size, language)

    def check(*keys):
        press(user, *keys)
        laid_out(user)
        assert mode.hint_card.isVisible()
        assert (clipped(user.window), scrolls(mode)) == ([], False), keys

    check("H", "H", "H")
    user.board.select(R1C4)
    check("Q")
    check("6")
    user.press("Esc", "6")
    check("W")
    user.paste(PATTERNS)
    check("H", "H", "H")
    user.paste(BEYOND.puzzle)
    spin()
    user.play((R1C2, 2))
    check("W")
