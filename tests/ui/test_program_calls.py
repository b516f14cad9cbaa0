"""Why a user's program does what it does: its calls, lines and input in the window."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, QObject, QPoint

from sudoku_gui.programs.source import Language
from sudoku_gui.programs.trace import Happening
from sudoku_gui.ui.draw.board.scene import Shape
from sudoku_gui.ui.draw.stack import ROW
from sudoku_gui.ui.draw.syntax import coloured_lines
from sudoku_gui.ui.kit.theme import Tone
from tests.compilers import needs_c
from tests.library.samples import entries_in
from tests.reference import SMALL_TREE, UNIQUE
from tests.ui.driver import spin, wait_until
from tests.ui.test_my_program import ONLY_DEFINED, RIGHT, TOO_EASY, c_array, run, watch_example

SOLVER = RIGHT[RIGHT.index("def first_empty") :]
WRONG_BOX = SOLVER.replace("row - row % 3, col - col % 3", "row // 3, col // 3")
READS = "board = [[int(digit) for digit in input().split()] for _ in range(9)]\n"
IN_C = """
int fits(int r, int c, int d) {
    for (int i = 0; i < 9; i++)
        if (grid[r][i] == d || grid[i][c] == d || grid[r / 3 + i / 3][c / 3 + i % 3] == d)
            return 0;
    return 1;
}
int solve(int at) {
    if (at == 81) return 1;
    if (grid[at / 9][at % 9]) return solve(at + 1);
    for (int d = 1; d <= 9; d++)
        if (fits(at / 9, at % 9, d)) {
            grid[at / 9][at % 9] = d;
            if (solve(at + 1)) return 1;
            grid[at / 9][at % 9] = 0;
        }
    return 0;
}
int main(void) { solve(0); return 0; }
"""


def as_input(puzzle):
    return "\n".join(" ".join(map(str, puzzle[at : at + 9])) for at in range(0, 81, 9))


def press(user, *keys):
    user.press(*keys)
    user.settle()
    return user.modes.watch.view


@pytest.mark.parametrize(
    ("name", "source", "stepper"),
    [
        ("box.py", RIGHT.replace(SOLVER, WRONG_BOX), "Next Line"),
        pytest.param(
            "box.c",
            c_array(SMALL_TREE) + IN_C,
            "Next Return",
            marks=needs_c,
        ),
    ],
    ids=["Python", "C"],
)
def test_the_cause_is_marked_and_gone_to(user, tmp_path, monkeypatch, name, source, stepper):
    # As on a machine that is slow to reach any step.
    monkeypatch.setattr("sudoku_gui.ui.playback.progress._SLOW_MS", 0)
    run(user, tmp_path / name, source)
    watch, cause = user.modes.watch, user.session.workspace.search.program.recording.cause
    assert watch.view.cause_line == cause.line != watch.view.blamed_line
    user.click_button("Go to the Cause", user.window.banner)
    view, call = press(user), cause.returned.calls[-1]
    assert view.sentence == f"{call} returns {cause.returned.value} at line {cause.line}."
    assert watch.program_panels.source.current_line.startswith("return")
    assert watch.panels.stack.isVisible()
    assert (str(watch.panels.stack.program_call), call.function) == (str(call), "fits")
    assert cause.cell in user.scene.notes
    assert f"{call} returned" in user.news
    assert watch.program_panels.variables.isVisible() == name.endswith(".py")
    user.click_button(stepper)
    assert not press(user).cause
    assert press(user, "Up") == view


def is_in_view(widget):
    for _layout in range(3):
        spin()
    return widget.visibleRegion().boundingRect().height() == widget.height()


def test_the_cause_is_in_view_in_a_small_window_and_stays_marked_through_its_call(user, tmp_path):
    user.window.resize(800, 560)
    run(user, tmp_path / "box.py", READS + WRONG_BOX)
    view, watch = press(user, "Ctrl+Shift+E"), user.modes.watch
    panels, cause = watch.program_panels, view.cause
    assert all(map(is_in_view, [panels.source, watch.panels.stack, panels.variables]))
    assert "from 0" in panels.variables.toolTip()
    while view.moment.calls[-1].function == "fits":
        view = press(user, "Up")
        marks = {(mark.cell, mark.shape, mark.text) for mark in view.scene.marks}
        assert marks == {(cause.cell, Shape.FRAME, ""), (cause.cell, Shape.PROPOSAL, "2")}
    assert not press(user, "Up").scene.marks


def test_lines_are_gone_through_across_steps_and_back_with_their_variables(user):
    watch_example(user, "forgets_box")
    user.go_to(47)
    start, watch = press(user, "S"), user.modes.watch
    step = start.frame.step
    assert start.moment.calls[-1].line == start.frame.line
    assert f"digit={step.digit}" in watch.program_panels.variables.toPlainText()
    seen = [start]
    while seen[-1].frame.number == 47:
        seen.append(press(user, "Down"))
    assert (seen[-1].frame.number, seen[-1].other_moment) == (48, None)
    assert {view.moment.happening for view in seen} == set(Happening)
    assert all(view.source_line == view.moment.calls[-1].line for view in seen)
    assert press(user, *["Up"] * (len(seen) - 1)).moment == start.moment

    stack = watch.panels.stack
    stack.verticalScrollBar().setValue(0)
    user.click(stack, QPoint(60, ROW + ROW // 2))
    assert stack.program_call == start.moment.calls[1]
    assert "row=0  col=0" in watch.program_panels.variables.toPlainText()


def with_tracer(user, tracer):
    program = user.session.workspace.search.program
    recording = replace(program.recording, tracer=tracer)
    user.window.features.runner.show(recording, program.path, program.start)
    user.settle()


def test_it_is_traced_only_when_paused_and_in_view_and_stale_work_is_dropped(user):
    asked, dropped = [], []

    def tracer(writes, _lines, cancelled):
        asked.append(min(writes))
        while 100 in writes and not cancelled():
            pass
        dropped.extend([100] if cancelled() else [])

    watch_example(user, "forgets_box")
    with_tracer(user, tracer)
    user.go_to(50)
    press(user, "Space", "S")
    stack = user.modes.watch.panels.stack
    assert (asked, stack.note) == ([], "Pause to see the program’s calls.")
    user.player.go_to(100)
    wait_until(lambda: asked)
    user.go_to(205)
    view = press(user, "Right", "Left", "Left")
    assert (asked, dropped) == ([96, 192], [100])
    assert "could not be repeated" in stack.note
    assert "file beside it" in stack.note
    assert not view.depths
    assert press(user, "Down").frame.number == 205


def test_input_is_shown_only_if_it_is_read_and_can_be_changed(user, tmp_path):
    watch_example(user, "forgets_box")
    panels, commands = user.modes.watch.program_panels, user.window.features.programs
    assert not (panels.input.isVisible() or commands.change_input.isVisible())
    run(user, tmp_path / "reads.py", READS + SOLVER)
    own = user.puzzle
    assert panels.input.toPlainText().split() == list(map(str, own))
    commands.change_input.trigger()
    panels.input.setPlainText(typed := as_input(SMALL_TREE))
    press(user, "Ctrl+Return")
    assert (user.puzzle, panels.input.toPlainText().strip()) == (SMALL_TREE, typed)
    assert user.tone is Tone.GOOD
    commands.on_own.trigger()
    user.settle()
    assert user.puzzle == own


@pytest.mark.parametrize("way", ["Ctrl+R", "offer"])
def test_input_is_run_as_its_box_shows_it_and_its_puzzle_is_kept(user, tmp_path, way):
    user.window.resize(800, 560)
    run(user, path := tmp_path / "reads.py", READS + SOLVER)
    box = user.modes.watch.program_panels.input
    user.window.features.programs.change_input.trigger()
    assert is_in_view(box)
    assert box.viewport().height() >= 9 * box.fontMetrics().lineSpacing()
    if way == "offer":
        path.write_text(READS + WRONG_BOX)
        wait_until(lambda: "has changed" in user.news)
    box.setPlainText(typed := as_input(SMALL_TREE))
    press(user, "Ctrl+R")
    assert (user.puzzle, box.toPlainText().strip()) == (SMALL_TREE, typed)
    assert user.session.workspace.search.program.recording.tried == 1
    user.relaunch()
    assert user.puzzle == SMALL_TREE


def test_a_clash_in_the_input_is_named_beside_its_box_and_is_not_stored(user, tmp_path):
    run(user, tmp_path / "reads.py", READS + SOLVER)
    box, puzzle = user.modes.watch.program_panels.input, user.puzzle
    mistyped = UNIQUE.with_digit(1, UNIQUE[0])
    box.setPlainText(as_input(mistyped))
    press(user, "Ctrl+R")
    assert (user.mode, user.puzzle, user.tone) == ("watch", puzzle, Tone.BAD)
    assert "clash: row 1 has" in user.banner
    assert (box.hasFocus(), box.toPlainText()) == (True, as_input(mistyped))
    user.session.autosave.flush()
    assert str(mistyped) not in [entry.puzzle for entry in entries_in(user.folder)]
    box.setPlainText(as_input(SMALL_TREE))
    press(user, "Ctrl+R")
    assert (user.puzzle, user.tone) == (SMALL_TREE, Tone.GOOD)


def test_what_is_typed_during_a_run_is_kept(user, tmp_path):
    run(user, tmp_path / "reads.py", READS + SOLVER)
    box = user.modes.watch.program_panels.input
    user.window.features.programs.change_input.trigger()
    box.setPlainText(as_input(SMALL_TREE))
    user.press("Ctrl+R")
    box.setPlainText("")
    box.insertPlainText("1 2")
    user.settle()
    user.type(" 3")
    assert (user.puzzle, box.toPlainText()) == (SMALL_TREE, "1 2 3")
    assert user.session.workspace.search.program.next_start.input == "1 2 3"


@pytest.mark.parametrize("way", ["input", "Run on My Puzzle"])
def test_a_pass_on_a_chosen_puzzle_says_so_and_offers_the_whole_review(user, tmp_path, way):
    user.paste(SMALL_TREE)
    run(user, tmp_path / "mine.py", READS + SOLVER if way == "input" else TOO_EASY)
    if way == "input":
        user.modes.watch.program_panels.input.setPlainText(as_input(SMALL_TREE) + " ")
    else:
        (tmp_path / "mine.py").write_text(TOO_EASY[: TOO_EASY.index("def ")] + SOLVER)
        user.window.features.programs.on_mine.trigger()
        user.settle()
    press(user, "Ctrl+R")
    assert user.banner.endswith("Only this puzzle was tried, which may hide a fault.")
    user.click_button("Run the Whole Review", user.window.banner)
    user.settle()
    assert user.banner.startswith("No fault was found. It solved all")
    assert "Only this" not in user.banner


def test_the_call_is_run_as_its_box_shows_it(user, tmp_path):
    run(user, tmp_path / "fill.py", ONLY_DEFINED)
    user.window.features.programs.change_call.trigger()
    user.type("fill(grid)")
    press(user, "Ctrl+R")
    assert user.session.workspace.search.program.recording.run.call == "fill(grid)"


def test_all_of_the_output_is_repainted_when_its_note_changes(user, tmp_path):
    class Spy(QObject):
        def eventFilter(self, _watched, event):
            if event.type() == QEvent.Type.Paint:
                heights.append(event.rect().height())
            return False

    run(user, tmp_path / "fill.py", ONLY_DEFINED)
    press(user, "Home")
    heights, port = [], user.modes.watch.program_panels.output.viewport()
    port.installEventFilter(Spy(port))
    press(user, "End")
    spin()
    assert port.height() in heights


@pytest.mark.parametrize(
    ("language", "source", "comments", "keywords"),
    [
        (
            Language.C,
            '#include <a>\nint/* if\nfor */x = "//";// do',
            "/* iffor */// do",
            "#include int",
        ),
        (Language.CPP, "bool f(char c = '\"') { delete p; }", "", "bool char delete"),
        (Language.JAVA, "boolean intact = null; /* open", "/* open", "boolean null"),
        (Language.PYTHON, "if a // 3: '''#\nfor''' # in", "# in", "if"),
    ],
)
def test_source_is_coloured_by_its_language(language, source, comments, keywords):
    lines = list(coloured_lines(source, language))
    assert "\n".join("".join(text for text, _tone in line) for line in lines) == source
    pieces = [piece for line in lines for piece in line]
    assert "".join(text for text, tone in pieces if tone is Tone.NEUTRAL) == comments
    assert " ".join(text for text, tone in pieces if tone is Tone.ACCENT) == keywords
