"""The call stack, and going line by line."""

import pytest
from PySide6.QtCore import QPoint

from sudoku_gui.messages.examples import examples
from sudoku_gui.search.lines import lines_at
from sudoku_gui.search.strategies import CLASSIC, STRATEGIES
from sudoku_gui.ui.draw.stack import ROW, StackPainter
from tests.reference import ONE_CLUE_SHORT, SHORT
from tests.search.walks import single_stepped
from tests.ui.driver import spin

TINY = examples()["one-dead-end"].puzzle


def shown(user):
    user.settle()
    panels = user.modes.watch.panels
    return user.player.step, panels.code.current_line, len(panels.stack.drawing.depths)


def test_lines_go_forwards_and_back_through_a_whole_search(user):
    listing = CLASSIC.listing
    expected = [
        (frame.number, listing.lines[line.role].strip(), line.depth + 1)
        for frame in single_stepped(CLASSIC, TINY, 99)
        for line in lines_at(frame, listing)
    ]
    user.watch(TINY)
    for key, lines in (("Down", expected), ("Up", expected[::-1])):
        seen = []
        for _line in lines:
            seen.append(shown(user))
            assert user.modes.watch.commentary.sentence.text
            user.press(key)
        assert seen == lines
        assert shown(user) == lines[-1]
    user.press(*["Down"] * 40, *["Up"] * 7)
    assert shown(user) == expected[33]


def test_a_call_is_seen_to_return_to_its_caller(user):
    user.watch(TINY)
    user.press("D")
    step, line, calls = shown(user)
    assert line == "return False"
    user.press("C")
    user.click_button("Next Line")
    assert shown(user) == (step, "if solve(board):", calls - 1)
    returned = "The recursive call has returned False."
    assert user.modes.watch.panels.stack.drawing.returned == returned
    user.press("Right", "Left")
    assert shown(user) == (step, line, calls)


def test_a_click_on_an_option_goes_to_its_first_step(user):
    user.watch(ONE_CLUE_SHORT, 9591)
    user.press("S", "T")
    spin()
    stack = user.modes.watch.panels.stack
    branch, centre = next(iter(stack.drawing.options(23).items()))
    user.click(stack.viewport(), centre - QPoint(0, stack.verticalScrollBar().value()))
    user.settle()
    assert user.player.step == branch.first_step < 9591


def test_the_stack_works_by_keyboard(user):
    user.watch(ONE_CLUE_SHORT, 9591)
    user.press("S")
    taken = user.modes.watch.frame.stack[-3].taken
    user.modes.watch.panels.stack.setFocus()
    user.press("Up", "Up", "Return")
    user.settle()
    assert user.player.step == taken.first_step


@pytest.mark.parametrize("name", STRATEGIES)
def test_every_row_is_a_call_and_no_option_covers_its_text(user, name):
    user.modes.watch.strategies[name].trigger()
    user.watch(examples()["inkala"].puzzle, 23)
    drawing = user.modes.watch.panels.stack.drawing
    call = "solve(matrix)" if name == "dancing-links" else "solve(board)"
    for drawing.width in (220, 330, 440, 600):
        for depth in drawing.depths:
            text, options = drawing._row(depth)
            assert text.startswith(call)
            end = ROW + drawing._metrics.horizontalAdvance(text)
            assert end < drawing.width
            for centre in options.values():
                assert end + ROW // 3 < centre.x() < drawing.width - ROW // 3
    assert all(drawing.options(depth) for depth in drawing.depths[:-1])


def test_the_depth_is_the_number_of_rows_at_every_line(user):
    user.watch(TINY, 2)
    user.press("S")
    for _line in range(30):
        rows = shown(user)[2]
        assert user.modes.watch.panels.calls_deep.text.split()[0] == str(rows)
        user.press("Down")


def test_going_by_lines_opens_the_code_and_ends_when_that_is_closed(user):
    user.watch(TINY)
    user.press("D")
    user.settle()
    watch = user.modes.watch
    plain = watch.commentary.sentence.text
    user.press("Down")
    assert watch.panels.code.isVisible()
    assert watch.commentary.sentence.text == "The recursive call has returned False."
    user.press("C")
    assert watch.commentary.sentence.text == plain


@pytest.mark.parametrize("width", [150, 170, 200, 260])
def test_a_narrow_row_still_gives_its_cell_and_its_digit(user, width):
    user.watch(SHORT, 2)
    painter = StackPainter(user.window.font(), user.modes.watch.view)
    painter.width = width
    text, options = painter._row(0)
    assert text.startswith("solve(") and "r1c4" in text and (options or text.endswith("2"))
