"""A lesson's file as it was released, and its slides."""

from itertools import product
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QPoint, QRect, QSize

from sudoku_gui.cli.main import main as cli
from sudoku_gui.lessons.built_in import built_in_lessons
from sudoku_gui.lessons.exhibit import Exhibit, ExhibitKind
from sudoku_gui.lessons.file import dump_lesson, load_lesson
from sudoku_gui.lessons.lesson import LAST_STEP, Answer, Ask, AskKind, Lesson, LessonPanel, Stop
from sudoku_gui.puzzle.grid import EMPTY
from sudoku_gui.search.listing import LineRole
from sudoku_gui.search.strategies import strategy_named
from sudoku_gui.search.timeline import finish
from sudoku_gui.ui.app.main import main
from sudoku_gui.ui.draw.code import CodePainter, shown_listing
from sudoku_gui.ui.draw.pages.lesson_slides import LessonSlides
from sudoku_gui.ui.draw.pages.stop_layout import Paragraph, StopLayout
from sudoku_gui.ui.draw.pages.surfaces import image_of, svg_of
from sudoku_gui.ui.draw.step_view import StepView
from sudoku_gui.ui.kit.theme import LIGHT
from tests.reference import SMALL_TREE, UNIQUE
from tests.ui.driver import application

VERSION_1 = Path(__file__).parents[1] / "lessons" / "fixtures" / "version-1.sudokulesson"
TREE, STACK, CODE, MATRIX, COUNTERS = LessonPanel


@pytest.fixture(autouse=True)
def english(qtbot, monkeypatch):
    application()
    monkeypatch.setenv("LANGUAGE", "en")


def words_on(lesson):
    """The text of each slide, without its spaces."""
    slides = LessonSlides(lesson, LIGHT)
    pages = (finish(slides.page(index)) for index in range(finish(slides.prepare())))
    files = (ElementTree.fromstring(finish(svg_of(page, ""))) for page in pages)
    return [packed("".join(file.itertext())) for file in files]


def packed(text):
    return "".join(text.split())


def test_a_version_1_file_still_opens_whole():
    caption, puzzle = "Is <b>this</b>\n& 100% plain?", SMALL_TREE
    answers = Answer("Yes", "The tree is finite.", True), Answer("No", "No board comes twice.")
    panels, queens = (TREE, STACK, CODE, COUNTERS), Exhibit(ExhibitKind.QUEENS, 6, True, True)
    stops = (
        Stop(puzzle, "classic", 0, (), ""),
        Stop(puzzle, "rows/down/clashes", 12, panels, caption, True, show_pruned=True, in_c=True),
        Stop(puzzle, "dancing-links", 3, (MATRIX,), ask=Ask(AskKind.NEXT)),
        Stop(puzzle, ask=Ask(AskKind.SOLVE, 3, practice=True, after="Well done.")),
        Stop(puzzle, text="Will it end?", ask=Ask(AskKind.CHOICE, answers=answers, until=999)),
        Stop(puzzle, ask=Ask(AskKind.RECIPE, strategy="rows/up/forward")),
        Stop(puzzle, without_undo=True, ask=Ask(AskKind.RUN)),
        Stop(puzzle, ask=Ask(AskKind.LINES, until=2)),
        Stop(EMPTY, panels=(CODE,), ask=Ask(AskKind.SOLVE, 2), exhibit=queens),
        Stop(EMPTY, step=2, exhibit=Exhibit(ExhibitKind.COVER, links=True)),
    )
    lesson = Lesson("Monday 星期一", stops, "Every field of version 1.")
    assert load_lesson(VERSION_1.read_bytes()) == lesson


def test_each_question_comes_before_its_answer_and_tells_nothing_of_it():
    slides = words_on(load_lesson(VERSION_1.read_bytes()))
    assert len(slides) == 17
    assert packed("Is <b>this</b> & 100% plain?") in slides[1]
    for question, told in (
        (4, "1. Write 2 in row 2, column 1 2. Write 3 in row 2, column 2"),
        (4, "Well done."),
        (6, "The tree is finite."),
        (14, "2. "),
    ):
        assert packed("the question") in slides[question]
        assert packed(told) not in slides[question]
        assert packed(told) in slides[question + 1]
    assert packed("A. Yes B. No") in slides[6]
    assert packed("B. No") not in slides[7]


@pytest.mark.parametrize(("in_c", "head"), [(False, "def solve("), (True, "bool solve(")])
def test_a_dead_end_shows_the_whole_function_and_what_it_cuts(in_c, head):
    strategy = strategy_named("rows/up/forward")
    search = strategy.start(UNIQUE)
    while not search.frame().dead_end:
        search.advance(1)
    view = StepView(search.frame(), strategy, code_in_c=in_c)
    stop = Stop(UNIQUE, strategy.name, view.frame.number, (TREE, CODE), "Look.", in_c=in_c)
    (slide,) = words_on(Lesson("", (stop,)))
    assert packed(head) in slide
    assert all(packed(text) in slide for _role, text in view.listing.rows)
    assert view.cut and packed(view.cut) in slide


@pytest.mark.parametrize("name", ["classic", "rows/up/forward", "propagation", "dancing-links"])
def test_a_part_of_a_listing_has_no_return_without_its_if(name):
    guarded = LineRole.COUNT, LineRole.SOLVED, LineRole.STUCK, LineRole.SUCCEED
    for in_c, every in product((False, True), repeat=2):
        listing = shown_listing(strategy_named(name, every), in_c)
        for height, lit in product(range(30, 300, 12), listing.lines):
            rows = CodePainter(listing).rows_in(height, 10, lit)
            roles = [listing.rows[at][0] for at in rows]
            assert lit in roles and roles[0] not in guarded


@pytest.mark.parametrize("kind", [AskKind.SOLVE, AskKind.NEXT])
def test_nothing_is_asked_at_the_end_of_a_search(kind):
    (slide,) = words_on(Lesson("", (Stop(SMALL_TREE, step=LAST_STEP, ask=Ask(kind, after="So.")),)))
    assert "So." in slide and "question" not in slide and "moves" not in slide


def test_a_question_looks_the_same_whichever_answer_is_right():
    def question(right):
        answers = tuple(Answer(f"{it}", "So. " * 40 * right, it == right) for it in range(2))
        ask = Ask(AskKind.CHOICE, answers=answers, until=300 * right, after="Then. " * 90 * right)
        slides = LessonSlides(
            Lesson("", (Stop(SMALL_TREE, step=9, panels=(TREE,), ask=ask),)), LIGHT
        )
        finish(slides.slide(0, True))
        return finish(image_of(finish(slides.slide(0, False)), 480))

    assert question(0) == question(1)


@pytest.mark.parametrize(
    "text", ["word " * 400, "回溯" * 1000, "x" * 2000, "a\n" * 1000], ids=range(4)
)
def test_the_longest_words_leave_the_board_and_the_panels_their_room(text):
    paragraphs = [Paragraph(text), *[Paragraph(text[:200], boxed=True)] * 6]
    for panels in range(3):
        layout = StopLayout(paragraphs, panels)
        words, page = (
            QRect(layout.corner, QSize(1, layout.text.height)),
            QRect(QPoint(), layout.size),
        )
        assert all(map(page.contains, (words, layout.board)))
        assert not (words.intersects(layout.board) or words.intersects(layout.panels))
        assert layout.board.height() > page.height() / 3
    (slide,) = words_on(Lesson("", (Stop(SMALL_TREE, text=text, panels=(TREE,)),)))
    assert packed(text) in slide


def test_a_caption_has_no_ligature_that_would_hide_it_from_a_search():
    def glyphs(text):
        (_paragraph, lines, _box), *_ = StopLayout([Paragraph(text)], 0).text.placed
        return sum(len(run.glyphIndexes()) for run in lines.glyphRuns())

    assert glyphs("difficult") == len("difficult")


def test_every_built_in_stop_has_its_caption_on_its_slides():
    for lesson in built_in_lessons("en").values():
        captions = [stop.text for stop in lesson.stops for _slide in range(1 + bool(stop.ask))]
        for caption, slide in zip(captions, words_on(lesson), strict=True):
            assert packed(caption) in slide


@pytest.mark.parametrize(
    ("name", "flags", "why"),
    [
        ("a.gif", [], "must end in .pdf"),
        ("a.pdf", ["--strategy", "classic"], "--strategy does not apply to a lesson"),
        ("a.pdf", ["--from", "0"], "--from does not apply"),
        ("a.pdf", ["--to", "3"], "--to does not apply"),
        ("a.pdf", ["--seconds", "3"], "--seconds does not apply"),
        ("a.pdf", ["--show-to-come"], "--show-to-come does not apply"),
    ],
)
def test_what_makes_no_sense_for_a_lesson_is_refused(tmp_path, capsys, name, flags, why):
    assert main([str(VERSION_1), "--export", str(tmp_path / name), *flags]) == 2
    assert why in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_a_step_out_of_reach_is_refused_by_its_stop(tmp_path, capsys):
    stops = Stop(UNIQUE), Stop(UNIQUE, "rows/up/none", LAST_STEP)
    (path := tmp_path / "far.sudokulesson").write_bytes(dump_lesson(Lesson("", stops)))
    assert main([str(path), "--export", str(tmp_path / "far.pdf")]) == 2
    assert capsys.readouterr().err.startswith("Stop 2: That is about")


@pytest.mark.parametrize("command", ["solve", "convert", "review"])
def test_the_command_line_says_that_it_is_a_lesson(capsys, command):
    assert cli([command, str(VERSION_1)]) == 2
    out, err = capsys.readouterr()
    assert (out, "This is a lesson" in err) == ("", True)
