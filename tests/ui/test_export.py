"""What is exported, with no window."""

import os
import re
import subprocess
import sys
from io import BytesIO
from itertools import islice, pairwise
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageSequence
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QImage, QPainter

from sudoku_gui.formats.saved import ModeName, Saved, dump_saved
from sudoku_gui.messages.steps import frame_text
from sudoku_gui.puzzle.geometry import cell_name
from sudoku_gui.search.exercise import MOST_LINES
from sudoku_gui.search.frame import Kind
from sudoku_gui.search.strategies import CLASSIC, STRATEGIES
from sudoku_gui.search.timeline import END
from sudoku_gui.ui.app.main import main
from sudoku_gui.ui.draw.pages.animation import FRAMES_PER_SECOND, Animation, shots_of
from sudoku_gui.ui.draw.pages.layout import PageLayout
from sudoku_gui.ui.draw.pages.panels import usual_panels
from sudoku_gui.ui.draw.pages.parts import write_wrapped
from sudoku_gui.ui.draw.pages.pictures import StepPicture
from sudoku_gui.ui.draw.pages.search import ExportedSearch
from sudoku_gui.ui.draw.pages.slides import Slides
from sudoku_gui.ui.draw.pages.step_page import PageLook
from sudoku_gui.ui.draw.pages.surfaces import image_of, svg_of, text_font
from sudoku_gui.ui.draw.pages.work import carry_out
from sudoku_gui.ui.draw.pages.worksheet import Worksheet
from sudoku_gui.ui.draw.panel import STEP_PANELS, Panel, panels_of
from sudoku_gui.ui.draw.step_view import StepView
from sudoku_gui.ui.kit.theme import DARK, LIGHT
from tests.reference import CLASHING, ENDLESS, SHORT, SMALL_TREE, STUCK_AT_ONCE, UNIQUE
from tests.ui.driver import application

LOOK = PageLook(LIGHT, usual_panels(CLASSIC))


@pytest.fixture(autouse=True)
def english(qtbot, monkeypatch):
    application()
    monkeypatch.setenv("LANGUAGE", "en")


def done(work):
    return carry_out(work, lambda progress: None)


def words_in(svg):
    return " ".join(" ".join(ElementTree.fromstring(svg).itertext()).split())


def words_on(export, page):
    return words_in(done(svg_of(done(export.page(page)), "")))


def pages_in(pdf):
    return len(re.findall(rb"/Type\s*/Page\b", pdf))


def frames_of(strategy, puzzle):
    search = strategy.start(puzzle)
    while not search.finished:
        search.advance(1)
        yield search.frame()


@pytest.mark.parametrize("seconds", [1, 10, 120])
@pytest.mark.parametrize("steps", [range(1), range(7, 9), range(501), range(5, 10**12)])
def test_an_animation_takes_the_chosen_time_from_first_step_to_last(steps, seconds):
    shown = [shot.step for shot in shots_of(steps, 212, seconds)]
    assert len(shown) == seconds * FRAMES_PER_SECOND
    assert (shown[0], shown[-1]) == (steps[0], steps[-1])
    assert shown == sorted(shown)


def test_a_short_animation_still_shows_the_opening_the_first_undo_and_the_end_step_by_step():
    length = 691_752_849
    shots = shots_of(range(length + 1), 212, 10)
    slow = {shot.step for shot in shots if not shot.rate}
    assert slow >= {*range(5), *range(207, 213), *range(length - 3, length + 1)}
    assert all(shot.rate for shot, following in pairwise(shots) if following.step > shot.step + 1)


@pytest.mark.parametrize(("extension", "error"), [(".gif", 24), (".webp", 0)])
def test_each_frame_of_the_file_is_the_page_as_drawn(extension, error):
    animation = Animation(ExportedSearch(CLASSIC, SHORT), LOOK._replace(theme=DARK), 0, END, 1, 321)
    elapsed = 0
    with Image.open(BytesIO(done(animation.file(extension)))) as file:
        assert file.info["loop"] == 0
        for frame in ImageSequence.Iterator(file):
            read = np.asarray(frame.convert("RGBA")).astype(int)
            drawing = done(animation.page(elapsed * FRAMES_PER_SECOND // 1000))
            image = done(image_of(drawing, 321))
            drawn = np.frombuffer(image.constBits(), np.uint8).reshape(read.shape)
            assert np.abs(read - drawn[..., [2, 1, 0, 3]]).max() <= error
            assert tuple(read[0, 0]) == DARK.window.getRgb()
            elapsed += round(frame.info["duration"])
    assert elapsed == 1000


@pytest.mark.parametrize("dead_ends_only", [False, True])
def test_each_slide_has_its_step_and_its_sentence(dead_ends_only):
    frames = list(frames_of(CLASSIC, SHORT))
    ends = [frame.number for frame in frames if frame.dead_end]
    first, last = (ends[1], ends[3]) if dead_ends_only else (ends[1] - 1, ends[1] + 1)
    expected = ends[1:4] if dead_ends_only else range(first, last + 1)
    slides = Slides(ExportedSearch(CLASSIC, SHORT), LOOK, first, last, dead_ends_only)
    assert pages_in(done(slides.file(".pdf"))) == 3
    for page, step in enumerate(expected):
        words = words_on(slides, page)
        assert f"step {step} of 500" in words
        assert frame_text(frames[step - 1], "classic") in words


def test_with_no_last_step_the_slides_stop_at_the_last_dead_end_or_say_that_there_is_none():
    ends = [frame.number for frame in frames_of(CLASSIC, SHORT) if frame.dead_end]
    search = ExportedSearch(CLASSIC, SHORT)
    assert done(Slides(search, LOOK, 0, None, True).prepare()) == len(ends) < 30
    refusal = done(Slides(search, LOOK, ends[-1] + 1, None, True).prepare())
    assert str(refusal) == f"There is no dead end in steps {ends[-1] + 1} to 500."


@pytest.mark.parametrize("strategy", STRATEGIES.values(), ids=STRATEGIES)
@pytest.mark.parametrize("puzzle", [SHORT, STUCK_AT_ONCE], ids=["short", "stuck"])
def test_every_panel_is_drawn_in_shapes_and_text(strategy, puzzle):
    look = PageLook(DARK, frozenset(panels_of(strategy)), "<b>Tom & Jerry", heat_map=True)
    svg = done(StepPicture(look, ExportedSearch(strategy, puzzle), 12).file(".svg"))
    assert b"<image" not in svg
    view = StepView(list(islice(frames_of(strategy, puzzle), 12))[-1], strategy)
    lit = view.listing.lines[view.line.role].strip()
    for text in ("<b>Tom & Jerry", "Search tree", "Call stack", lit, " placed"):
        assert text in words_in(svg)


def test_a_small_tree_has_all_its_nodes_to_come_beside_the_usual_panels():
    picture = StepPicture(LOOK._replace(to_come=True), ExportedSearch(CLASSIC, SMALL_TREE), 1)
    # Only a tree of nodes has crosses to explain in its key.
    assert "dead end" in words_in(done(picture.file(".svg")))


def test_a_slide_says_what_it_leaves_out_of_the_stack_and_the_code():
    look = LOOK._replace(panels=frozenset({Panel.STACK, Panel.CODE}))
    frame = list(frames_of(CLASSIC, SHORT))[399]
    words = words_in(done(StepPicture(look, ExportedSearch(CLASSIC, SHORT), 400).file(".svg")))
    hidden = int(re.search(r"(\d+) earlier calls are not shown", words)[1])
    assert hidden + len(re.findall(r"cell ?= ?r\dc\d", words)) >= frame.counters.depth > hidden
    assert re.search(r"lines \d+ to \d+ of 11", words)


@pytest.mark.parametrize("in_c", [False, True])
@pytest.mark.parametrize("name", ["classic", "fewest-candidates", "propagation"])
def test_the_lit_line_of_a_slide_is_there_in_large_type(name, in_c):
    strategy = STRATEGIES[name]
    search, look = ExportedSearch(strategy, SMALL_TREE), LOOK._replace(code_in_c=in_c)
    for step in (0, 1, 2, 13, 14, END):
        picture = StepPicture(look, search, step)
        svg = ElementTree.fromstring(done(picture.file(".svg")))
        view = StepView(done(search.frame_at(picture.step)), strategy, code_in_c=in_c)
        lit = view.listing.lines[view.line.role].split()
        texts = [it for it in svg.iter() if (it.text or "").split() == lit]
        assert min(float(text.get("font-size")) for text in texts) >= 15


def test_the_command_draws_what_is_to_come_only_if_asked(tmp_path):
    picture = tmp_path / "start.svg"
    for option in ([], ["--show-to-come"]):
        assert main([str(SMALL_TREE), "--export", str(picture), "--to", "0", *option]) == 0
        assert ("r9c1" in words_in(picture.read_bytes())) == bool(option)


def test_no_choice_of_panels_overlaps_or_leaves_the_page():
    for choice in range(2 ** len(STEP_PANELS)):
        panels = {panel for bit, panel in enumerate(STEP_PANELS) if choice >> bit & 1}
        layout = PageLayout(panels)
        boxes = [layout.board, layout.sentence, *layout.cards.values()]
        assert layout.cards.keys() == panels
        assert all(QRect(QPoint(), layout.size).contains(box) for box in boxes)
        assert sum(one.intersects(other) for one in boxes for other in boxes) == len(boxes)


def test_a_worksheet_has_none_of_its_answers_nor_their_length():
    sheet = Worksheet(UNIQUE, STRATEGIES["fewest-candidates"])
    assert pages_in(done(sheet.file(".pdf"))) == pages_in(done(sheet.answers())) == 2
    exercise = sheet.exercise
    assert len(exercise.trace) <= MOST_LINES
    blank, blank_tree, answers, tree = (words_on(sheet, page) for page in range(4))
    samples = blank.partition("from another puzzle")[2]
    assert len(re.findall(r"(place|take back) \d", blank)) == 2
    assert "dead end" in samples and "take back 4" in samples
    named = {cell for cell in exercise.puzzle.empty_cells() if cell_name(cell) in blank}
    assert named == {exercise.trace[0].cell}
    assert re.search(rf"\b{MOST_LINES + 1}\b", blank)
    assert "Depth is how many" in blank and "on a tie the first in reading order" in blank
    assert len(re.findall(r"take back \d", answers)) == exercise.count_of(Kind.UNDO) > 0
    circles = [len(re.findall(r"\b\d\b", words)) for words in (blank_tree, tree)]
    assert circles == [1, exercise.count_of(Kind.PLACE)]
    own = Worksheet(exercise.puzzle, sheet.strategy)
    done(own.prepare())
    assert own.exercise == exercise


def test_the_command_needs_no_display_and_leaves_the_data_folder_alone(tmp_path):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in unset}
    code = "import sys; from sudoku_gui.ui.app.main import main; sys.exit(main())"
    finished = subprocess.run(
        [sys.executable, "-c", code, "-", "--export", tmp_path / "课.PDF", "--to", "3"],
        input=str(SHORT).encode(),
        env=environment | {"SUDOKU_LAB_HOME": str(tmp_path / "home")},
        capture_output=True,
    )
    assert (finished.returncode, finished.stdout) == (0, b"")
    assert [path.name for path in tmp_path.iterdir()] == ["课.PDF"]
    assert pages_in((tmp_path / "课.PDF").read_bytes()) == 3


def test_a_saved_file_brings_its_strategy_and_its_step(tmp_path):
    saved, picture = tmp_path / "lesson.sudokulab", tmp_path / "step.svg"
    saved.write_text(dump_saved(Saved(UNIQUE, ModeName.WATCH, "propagation", 7)))
    assert main([str(saved), "--export", str(picture)]) == 0
    assert re.search("step 7 of .* Constraint propagation", words_in(picture.read_bytes()))
    assert main([str(saved), "--export", str(picture), "--strategy", "classic"]) == 0
    assert "Solved in 39,893 steps." in words_in(picture.read_bytes())


@pytest.mark.parametrize(
    ("puzzle", "words", "status", "reason"),
    [
        (UNIQUE, "a.pdf", 2, "39,893 slides. The most is 500"),
        (UNIQUE, "a.pdf --from 9 --to 3", 2, "The first step, 9, comes after the last, 3."),
        (UNIQUE, "a.svg --from 4 --to 3", 2, "The first step, 4, comes after the last, 3."),
        (SHORT, "a.gif --from 501", 2, "no step 501: the search ends at step 500"),
        (SHORT, "a.png --from 501", 2, "no step 501: the search ends at step 500"),
        (STUCK_AT_ONCE, "a.pdf --strategy propagation --from 5", 2, "no step 5"),
        (ENDLESS, "a.pdf --to 100000000000", 2, "100,000,000,000 slides"),
        (ENDLESS, "a.gif", 2, "trillion steps"),
        (SHORT, "a.gif --seconds 0", 2, "from 1 to 300 seconds"),
        (SHORT, "a.pdf --seconds 5", 2, "Only an animation"),
        (SHORT, "a.mp4", 2, ".gif, .webp, .pdf"),
        (CLASHING, "a.png", 2, "row 1"),
        (f"{SHORT}\n{UNIQUE}", "a.png", 2, "several puzzles"),
        (dump_saved(Saved(SHORT, strategy="magic")), "a.png", 2, "strategy"),
        ("missing.sdk", "a.png", 2, "missing.sdk"),
        (SHORT, "missing/a.png", 1, "its folder does not exist"),
        (SHORT, "x" * 300 + ".svg", 1, "Nothing on the disk was changed"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_the_command_says_why_it_wrote_nothing(tmp_path, capsys, puzzle, words, status, reason):
    name, *options = words.split()
    assert main([str(puzzle), "--export", str(tmp_path / name), *options]) == status
    assert reason.lower() in capsys.readouterr().err.lower()
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("x --to 0", "--to needs --export"),
        ("--export a.gif", "--export needs INPUT"),
        ("x --export a.gif --from 1.5", "a whole number"),
    ],
)
def test_options_that_make_no_sense_open_no_window(capsys, words, reason):
    with pytest.raises(SystemExit, match="2"):
        main(words.split())
    assert reason in capsys.readouterr().err


@pytest.mark.parametrize("text", ["row 2, column 6 " * 40, "x" * 200, "第2行第6列" * 90])
def test_a_long_sentence_is_written_whole_within_its_box(text):
    box, image = QRect(20, 60, 900, 58), QImage(960, 200, QImage.Format.Format_RGB32)
    image.fill(0)
    with QPainter(image) as painter:
        write_wrapped(painter, box, text, text_font(21), DARK.text)
        needed = painter.boundingRect(box, Qt.TextFlag.TextWordWrap, text)
    assert box.contains(needed) and needed.width() > box.width() / 2
