"""The call stack, and going line by line."""

from PySide6.QtCore import QPoint

from sudoku_gui.messages.examples import examples
from sudoku_gui.search.lines import lines_at
from sudoku_gui.search.strategies import CLASSIC
from sudoku_gui.ui.draw.stack import ROW
from tests.reference import ONE_CLUE_SHORT
from tests.search.walks import single_stepped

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
            assert user.modes.watch.board_panel.sentence.text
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
    user.click_button("Next Line")
    assert shown(user) == (step, "if solve(board):", calls - 1)
    returned = "The recursive call has returned False."
    assert user.modes.watch.panels.stack.drawing.returned == returned
    user.press("Right", "Left")
    assert shown(user) == (step, line, calls)


def test_a_click_on_an_option_goes_to_its_first_step(user):
    user.watch(ONE_CLUE_SHORT, 9591)
    stack = user.modes.watch.panels.stack
    branch, centre = next(iter(stack.drawing.options(23).items()))
    user.click(stack.viewport(), centre - QPoint(0, stack.verticalScrollBar().value()))
    user.settle()
    assert user.player.step == branch.first_step < 9591


def test_the_stack_works_by_keyboard(user):
    user.watch(ONE_CLUE_SHORT, 9591)
    taken = user.modes.watch.frame.stack[-3].taken
    user.modes.watch.panels.stack.setFocus()
    user.press("Up", "Up", "Return")
    user.settle()
    assert user.player.step == taken.first_step


def test_no_option_covers_the_variables_of_its_call(user):
    user.modes.watch.strategies["propagation"].trigger()
    user.watch(examples()["inkala"].puzzle, 23)
    drawing = user.modes.watch.panels.stack.drawing
    for drawing.width in (220, 330, 440, 600):
        for depth in drawing.depths:
            text = drawing._metrics.horizontalAdvance(drawing._text(drawing.call(depth)))
            for centre in drawing.options(depth).values():
                assert text + ROW // 2 < centre.x() < drawing.width - ROW // 2
    assert all(drawing.options(depth) for depth in drawing.depths[:-1])
