import json

import pytest

from sudoku_gui.formats.text.documents import is_lesson
from sudoku_gui.lessons import file
from sudoku_gui.lessons.built_in import LessonProgress, lesson_to_take
from sudoku_gui.lessons.exhibit import Exhibit, ExhibitKind
from sudoku_gui.lessons.file import LessonError, LessonFlaw, dump_lesson, load_lesson
from sudoku_gui.lessons.lesson import Answer, Ask, AskKind, Lesson, LessonPanel, Stop
from tests.reference import SMALL_TREE

PUZZLE = SMALL_TREE
ANSWERS = Answer("是", "<b>& 100%", right=True), Answer("{no}", "a\tb\nc")


def content(**fields):
    stops = [{"puzzle": str(PUZZLE)}, {"puzzle": str(PUZZLE), **fields}]
    return json.dumps({"format": file.FORMAT, "version": 1, "stops": stops}).encode()


def test_a_lesson_comes_back_whole():
    stops = (
        Stop(PUZZLE),
        Stop(PUZZLE, exhibit=Exhibit(ExhibitKind.QUEENS, 6, resizable=True), ask=Ask(AskKind.RUN)),
        Stop(PUZZLE, "dancing-links", file.LAST_STEP, tuple(LessonPanel), "🙂", True),
        Stop(PUZZLE, ask=Ask(AskKind.SOLVE, 7, after="Well done.", practice=False), in_c=True),
        Stop(PUZZLE, ask=Ask(AskKind.CHOICE, answers=ANSWERS, until=0), show_pruned=True),
        Stop(PUZZLE, ask=Ask(AskKind.RECIPE, strategy="rows/down/forward")),
        Stop(PUZZLE, ask=Ask(AskKind.LINES, until=4), without_undo=True),
    )
    lesson = Lesson("星期一", stops, "A summary")
    assert load_lesson(dump_lesson(lesson)) == lesson


def test_the_largest_lesson_is_not_too_large():
    answer = Answer("🙂" * file.LONGEST_ANSWER, "🙂" * file.LONGEST_REASON)
    answers = (answer._replace(right=True), *[answer] * (file.MOST_ANSWERS - 1))
    text = "🙂" * file.LONGEST_TEXT
    stop = Stop(PUZZLE, text=text, ask=Ask(AskKind.CHOICE, answers=answers, after=text))
    lesson = Lesson("", (stop,) * file.MOST_STOPS)
    assert load_lesson(dump_lesson(lesson)) == lesson


def test_unprintable_characters_are_replaced_on_the_way_in_and_out():
    odd, plain = "a\ud800b\0c\x1b\r\nd\uffff", "a\ufffdb\ufffdc\ufffd\nd\ufffd"
    assert load_lesson(content(text=odd)).stops[1].text == plain
    lesson = load_lesson(dump_lesson(Lesson(odd, (Stop(PUZZLE, text=odd),), odd)))
    assert lesson == Lesson(plain, (Stop(PUZZLE, text=plain),), plain)


@pytest.mark.parametrize(
    "fields",
    [
        {"puzzle": None},
        {"puzzle": "11" + "." * 79},
        {"strategy": ["classic"]},
        {"strategy": "my-program"},
        {"step": -1},
        {"step": True},
        {"step": 2**62},
        {"panels": [["tree"]]},
        {"text": "x" * 2001},
        {"show_pruned": 1},
        {"in_c": "yes"},
        {"without_undo": True, "strategy": "propagation"},
        {"ask": "next"},
        {"ask": {"kind": "guess"}},
        {"ask": {"kind": "solve", "moves": 0}},
        {"ask": {"kind": "solve"}, "without_undo": True},
        {"ask": {"kind": "choice", "answers": [{"text": "a"}, {"text": "b"}]}},
        {"ask": {"kind": "choice", "answers": [{"text": "a", "right": True}]}},
        {"ask": {"kind": "choice", "answers": [{"text": "a", "right": True}, {}]}},
        {"ask": {"kind": "choice", "answers": ["a", "b"]}},
        {"ask": {"kind": "recipe", "strategy": "classic"}},
        {"ask": {"kind": "recipe", "strategy": "dancing-links"}},
        {"ask": {"kind": "next"}, "exhibit": {"kind": "queens"}},
        {"exhibit": {"kind": "queens", "size": 9}},
        {"ask": {"kind": "run", "until": 3}, "step": 4},
    ],
)
def test_a_bad_field_is_named_with_its_stop(fields):
    with pytest.raises(LessonError) as caught:
        load_lesson(content(**fields))
    assert caught.value.args == (LessonFlaw.BAD_FIELD, next(iter(fields)), 2)


def test_the_lesson_to_take_follows_the_latest():
    new, midway, done = LessonProgress(), LessonProgress(3), LessonProgress(done=True)
    assert lesson_to_take({"a": new, "b": done, "c": new}, "b") == "c"
    assert lesson_to_take({"a": midway, "b": midway, "c": new}, "b") == "b"
    assert lesson_to_take({"a": done, "b": new, "c": done}, "c") == "b"
    assert lesson_to_take({"a": done, "b": done}, "b") == "a"


def test_other_json_with_stops_and_code_that_builds_a_lesson_are_no_lessons():
    assert is_lesson('{"title": "Monday", "stops": [{"puzzle": "1...')
    assert is_lesson('Here it is: {"format": "sudoku-lab-lesson"}')
    assert not is_lesson('{"name": "bus", "stops": [1, 2], "puzzle": "1...')
    assert not is_lesson('lesson = {"format": "sudoku-lab-lesson"}')
