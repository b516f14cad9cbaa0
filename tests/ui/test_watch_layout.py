"""Watch's board, sentence, card and bar: what shows, where, and that it is whole."""

from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtGui import QFontMetricsF, QImage, QPainter
from PySide6.QtTest import QTest

from sudoku_gui.messages.calls import return_text
from sudoku_gui.messages.cells import spell_out
from sudoku_gui.messages.examples import examples
from sudoku_gui.messages.programs import review_text
from sudoku_gui.messages.steps import every_board_text
from sudoku_gui.search.lines import lines_at
from sudoku_gui.search.strategies import CLASSIC, STRATEGIES
from sudoku_gui.ui.draw.code import CodePainter
from sudoku_gui.ui.draw.panel import Panel
from sudoku_gui.ui.draw.stack import StackPainter
from sudoku_gui.ui.draw.step_view import StepView
from sudoku_gui.ui.kit.actions import entries_of
from sudoku_gui.ui.kit.theme import LIGHT
from sudoku_gui.ui.kit.widgets import Scrolling
from tests.reference import ENDLESS, SHORT, SMALL_TREE, UNIQUE
from tests.search.walks import single_stepped
from tests.ui.driver import spin, wait_until
from tests.ui.test_text_size import LAPTOP, LARGEST_ZOOM, SMALLEST, WIDE, clipped, resize

HALF_SCREEN = 683, 700
SIZES = (SMALLEST, 0), (HALF_SCREEN, 0), (LAPTOP, 0), (LAPTOP, LARGEST_ZOOM), (WIDE, 0)


def settle_layout():
    for _level in range(4):
        spin()


def showing(user):
    settle_layout()
    watch = user.modes.watch
    panels, program = watch.panels, watch.program_panels
    parts = {
        "tree": watch.tree.view,
        "stack": panels.stack,
        "code": panels.code,
        "matrix": panels.matrix,
        "counters": panels.counters,
        "timeline": watch.tree.timeline,
        "source": program.source,
        "output": program.output,
    }
    return {name for name, part in parts.items() if part.isVisible()}


def places(user):
    settle_layout()
    watch = user.modes.watch
    parts = user.board, watch.commentary.strategy, watch.panels, watch.controls.speed
    return [QRect(part.mapTo(watch, QPoint()), part.size()) for part in parts]


def speak(user, language):
    user.session.settings.language = language
    spin()
    user.activate()


def test_at_first_there_are_the_board_a_plain_sentence_and_the_tree(user):
    user.watch(SMALL_TREE, 163)
    watch = user.modes.watch
    assert showing(user) == {"tree", "counters"}
    assert watch.commentary.sentence.text == "5 fits in row 2, column 6."
    assert watch.panels.counters.text == "18 placed · 14 taken back"
    assert (watch.controls.field.edit.text(), watch.controls.field.length.text) == ("163", "of 326")


@pytest.mark.parametrize("size", [(1366, 700), (1280, 718)])
def test_the_grid_is_550_pixels_on_a_laptop(user, size):
    resize(user, size)
    user.watch(SHORT)
    settle_layout()
    assert user.board.board_painter().layout.bounds.width() >= 550


def test_pointing_at_a_cells_name_lights_it(user):
    user.watch(SMALL_TREE, 163)
    settle_layout()
    sentence = user.modes.watch.commentary.sentence
    (words,) = sentence.paragraphs
    for share, lit in ((0.7, 14), (0.1, None)):
        point = QPoint(round(words.width * share), words.height // 2)
        QTest.mouseMove(user.window.windowHandle(), sentence.mapTo(user.window, point))
        assert user.board.lit == lit


def test_each_switch_is_one_click_and_they_stand_together_and_are_remembered(user):
    user.watch(SHORT, 40)
    before = places(user)
    user.click_button("Call Stack")
    user.click_button("Code")
    assert showing(user) == {"tree", "stack", "code", "counters"}
    user.click_button("Tree")
    assert places(user) == before
    user.relaunch()
    assert showing(user) == {"stack", "code", "counters", "timeline"}
    user.press("S", "C", "O", "Space")
    assert (showing(user), user.player.direction) == ({"timeline"}, 1)


def test_space_still_runs_once_the_tree_that_had_the_focus_has_gone(user):
    user.watch(SHORT, 40)
    user.press("T", "Space")
    assert user.player.direction == 1


def test_the_panels_that_were_hidden_in_a_release_stay_so_and_no_others(user):
    user.quit()
    (user.folder / "settings.ini").write_text('[General]\nhidden_panels="[\\"code\\"]"\n')
    user.launch()
    user.watch(SHORT)
    assert showing(user) == {"tree", "stack", "counters"}


def test_the_presenters_panels_are_remembered_apart_from_the_desks(user):
    user.watch(SHORT, 40)
    user.press("F11")
    assert showing(user) == {"tree", "code", "counters"}
    user.press("T", "S")
    menu = {entry.text(): entry for entry in entries_of(user.window.presentation.button.menu())}
    menu["Timeline"].trigger()
    presented = {"stack", "code", "counters", "timeline"}
    assert showing(user) == presented
    user.press("Esc")
    assert (user.mode, user.player.step, showing(user)) == ("watch", 40, {"tree", "counters"})
    user.relaunch()
    user.press("F11")
    assert showing(user) == presented


def test_a_presentation_with_no_panel_enlarges_the_sentence_and_the_timeline_steers(user):
    resize(user, LAPTOP)
    user.watch(SHORT, 40)
    # Not by its key, since the offscreen platform's full screen is square.
    user.modes.set_presenting(True)
    settle_layout()
    sentence, timeline = user.modes.watch.commentary.sentence, user.modes.watch.tree.timeline
    usual = sentence.paragraphs[0].height
    user.press("T", "C", "L")
    settle_layout()
    assert sentence.paragraphs[0].height > 1.4 * usual
    user.click(timeline, QPoint(timeline.width() // 4, 5))
    user.settle()
    assert user.player.step == pytest.approx(125, abs=5)


def test_the_matrix_is_offered_only_for_dancing_links(user):
    user.watch(SHORT)
    assert not (user.button("Matrix") or user.modes.watch.choice.toggles[Panel.MATRIX].isVisible())
    user.modes.watch.strategies["dancing-links"].trigger()
    user.press("S", "C")
    assert showing(user) == {"matrix", "tree", "stack", "code", "counters"}
    user.click_button("Matrix")
    assert showing(user) == {"tree", "stack", "code", "counters"}
    user.press("F11")
    assert showing(user) == {"matrix", "counters", "timeline"}


def test_a_program_has_its_own_switches_and_its_output_waits_for_its_end(user):
    user.window.features.programs.examples["right"].trigger()
    user.settle()
    user.go_to(5)
    output = user.modes.watch.program_panels.output
    assert showing(user) == {"tree", "source", "output", "counters"}
    assert output.toPlainText() == ""
    user.press("End")
    user.settle()
    assert len(output.toPlainText().split()) == 81
    user.press("U", "C")
    assert showing(user) == {"tree", "counters"}
    user.window.features.programs.change_call.trigger()
    assert user.modes.watch.program_panels.call.hasFocus()


@pytest.mark.parametrize("size", [SMALLEST, HALF_SCREEN, LAPTOP])
def test_nothing_moves_with_the_sentence_or_at_the_ending(user, size):
    resize(user, size)
    user.watch(SMALL_TREE, 163)
    user.verdict()
    before = places(user)
    for key in ("Home", "Right", "D", "Right", "End"):
        user.press(key)
        user.settle()
        assert places(user) == before, key


def test_c_gets_type_as_large_as_the_windows_text_as_python_does(user):
    resize(user, LAPTOP)
    user.watch(SHORT, 40)
    user.press("S", "C")
    code = user.modes.watch.panels.code
    for _language in range(2):
        user.click_button("In C")
        settle_layout()
        code.grab()
        assert code._painter._font.pixelSize() >= 13
        assert code.visibleRegion().boundingRect() == code.rect()


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_no_choice_of_panels_cuts_a_label_or_widens_the_window(user, language):
    speak(user, language)
    user.watch(SHORT, 3)
    user.modes.watch.strategies["dancing-links"].trigger()
    watch, switched = user.modes.watch, (Panel.TREE, Panel.STACK, Panel.CODE, Panel.MATRIX)
    for size in (SMALLEST, HALF_SCREEN, LAPTOP):
        resize(user, size)
        for chosen in (some for count in (1, 2, 4) for some in combinations(switched, count)):
            for panel in switched:
                watch.choice.show(panel, panel in chosen)
            assert clipped(user.window) == [], (size, chosen)
            assert watch.rect().contains(watch.childrenRect()), (size, chosen)


def test_the_bar_is_whole_after_the_text_grows_at_a_stroke(user):
    resize(user, (1920, 1080))
    user.watch(SMALL_TREE, 163)
    settle_layout()
    user.modes.set_presenting(True)
    user.window.text_size.presenting = True
    user.window.text_size.apply()
    assert clipped(user.window) == []


def test_the_long_numbers_of_an_endless_search_fit_the_smallest_window(user):
    resize(user, SMALLEST)
    user.watch(ENDLESS, 10**6)
    wait_until(lambda: user.player.runs[0].estimate)
    assert clipped(user.window) == []


def every_sentence(user):
    """The longest of all that is said of a step or a line, and of the endings."""
    said = set()
    for strategy in STRATEGIES.values():
        for frame in single_stepped(strategy, examples()["inkala"].puzzle, 150):
            lines = [None, *lines_at(frame, strategy.listing)]
            said |= {StepView(frame, strategy, other_line=line).sentence for line in lines}
    texts = [(spell_out(text), "") for text in sorted(said, key=len)[-40:]]
    end = StepView(list(single_stepped(CLASSIC, SHORT, 999))[-1], CLASSIC)
    user.window.features.programs.examples["forgets_undo"].trigger()
    user.settle()
    review = spell_out(review_text(user.session.workspace.search.program.recording))
    return [*texts, (end.sentence, every_board_text(end.frame)), (end.sentence, review)]


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_no_sentence_is_cut_at_any_size(user, language):
    speak(user, language)
    texts, sentence = every_sentence(user), user.modes.watch.commentary.sentence
    for size, user.session.settings.text_zoom in SIZES:
        resize(user, size)
        settle_layout()
        assert sentence.visibleRegion().boundingRect() == sentence.rect()
        for text, detail in texts:
            sentence.show_text(text, None, detail)
            parts = sentence.paragraphs
            assert sum(part.height for part in parts) <= sentence.height(), (size, text)
            assert max(part.width for part in parts) <= sentence.width(), (size, text)
            if not detail:
                assert parts[0]._layout.font().pointSizeF() >= sentence.font().pointSizeF()


class Recorder(QPainter):
    """Notes each text that is drawn in a box, and whether it fits the box's width."""

    def __init__(self, image):
        super().__init__(image)
        self.fits = {}

    def drawText(self, box, flags, text):
        self.fits[text] = QFontMetricsF(self.font()).horizontalAdvance(text) <= box.width()


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_what_a_call_returned_and_the_waiting_calls_are_told_whole(user, language):
    speak(user, language)
    frame = next(frame for frame in single_stepped(CLASSIC, SHORT, 999) if frame.dead_end)
    view = StepView(frame, CLASSIC, other_line=lines_at(frame, CLASSIC.listing)[-1])
    image = QImage(700, 700, QImage.Format.Format_RGB32)
    for width in (200, 260, 600):
        stack, painter = StackPainter(user.window.font(), view), Recorder(image)
        stack.width = width
        stack.paint(painter, LIGHT, 0, 700)
        box = QRectF(0, 0, width + 60, 250)
        CodePainter(view.listing).paint(painter, LIGHT, box, view.line, view.tone)
        painter.end()
        assert return_text(view.line, frame, view.listing) in painter.fits
        assert [text for text, fits in painter.fits.items() if not fits] == []
    assert language != "en" or f"{view.line.depth} calls wait here" in painter.fits


def in_sight(panel):
    """How many pixels of a panel's height are not scrolled out of the card."""
    port = panel.window().modes.watch.panels.findChild(Scrolling).viewport()
    return QRect(panel.mapTo(port, QPoint()), panel.size()).intersected(port.rect()).height()


@pytest.mark.parametrize("keys", ["C", "S", "SC"])
def test_on_half_a_screen_every_panel_that_is_switched_on_is_in_sight(user, keys):
    user.window.resize(683, 700)
    user.watch(UNIQUE, 200)
    user.press(*keys)
    panels = user.modes.watch.panels
    parts = {"C": panels.code, "S": panels.stack}
    for part in [user.modes.watch.tree.view, *map(parts.get, keys)]:
        wait_until(lambda part=part: in_sight(part) == part.height())


def test_in_the_smallest_window_the_panel_that_was_just_switched_on_is_in_sight(user):
    user.window.resize(660, 440)
    user.watch(UNIQUE, 200)
    for key, part in ("C", user.modes.watch.panels.code), ("S", user.modes.watch.panels.stack):
        user.press(key)
        wait_until(lambda part=part: in_sight(part) > 40)
