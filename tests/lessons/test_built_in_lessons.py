"""The built-in lessons keep to their rules of teaching, and their numbers are the search's."""

import re
from collections import Counter

import pytest

from sudoku_gui.lessons.built_in import LESSON_FOLDER, built_in_lessons
from sudoku_gui.lessons.lesson import LAST_STEP, AskKind
from sudoku_gui.messages.cells import mentions
from sudoku_gui.messages.language import LANGUAGES, current_language, set_language
from sudoku_gui.puzzle.geometry import cell_name
from tests.lessons.lesson_facts import FACTS, NINE, RIGHT_ANSWERS, Facts
from tests.messages.test_chinese import HAN, REPLACED

NAMES = list(built_in_lessons("en"))
DOING = AskKind.SOLVE, AskKind.RECIPE, AskKind.RUN, AskKind.LINES


@pytest.fixture(params=LANGUAGES)
def lessons(request):
    set_language(request.param)
    yield built_in_lessons(request.param)
    set_language("en")


def texts_of(stop):
    answers = stop.ask.answers if stop.ask else ()
    return [stop.text, *(text for it in answers for text in it[:2]), stop.ask and stop.ask.after]


def without_words(stop):
    if not (ask := stop.ask):
        return stop._replace(text="")
    rights = tuple(answer.right for answer in ask.answers)
    return stop._replace(text="", ask=ask._replace(answers=rights, after=bool(ask.after)))


def numbers_in(*texts):
    """List the cells that texts name, and the numbers that are no part of a name."""
    found = []
    for text in filter(None, texts):
        text = re.sub(r"(\d+) 亿", r"\g<1>00000000", text)
        for start, end, cell in reversed(mentions(text)):
            text = f"{text[:start]} {cell_name(cell)} {text[end:]}"
        words = re.findall(r"r\dc\d|\d+(?:,\d{3})*", text)
        found += [it if it[0] == "r" else int(it.replace(",", "")) for it in words]
    return found


def test_every_language_has_the_same_lessons_in_its_own_words():
    english = built_in_lessons("en")
    for language in LANGUAGES.keys() - {"en"}:
        assert sorted(path.stem for path in (LESSON_FOLDER / language).iterdir()) == NAMES
        for name, lesson in built_in_lessons(language).items():
            assert lesson.title != english[name].title
            for stop, original in zip(lesson.stops, english[name].stops, strict=True):
                assert without_words(stop) == without_words(original)
                assert stop.text != original.text


@pytest.mark.parametrize("name", NAMES)
def test_a_lesson_keeps_to_the_rules_of_teaching(lessons, name):
    stops = lessons[name].stops
    assert lessons[name].summary and 7 <= len(stops) <= 10
    assert stops[0].panels == ()
    seen = set()
    for stop in stops:
        assert len(set(stop.panels) - seen) <= 1, "panels come one at a time"
        seen |= set(stop.panels)
        assert 0 < len(stop.text) <= 300
    doing = [bool(stop.ask and stop.ask.kind in DOING) for stop in stops]
    assert all(any(doing[at : at + 3]) for at in range(len(stops) - 2))
    choices = [stop.ask.answers for stop in stops if stop.ask and stop.ask.answers]
    for answers in choices:
        reasons = [answer.reason for answer in answers]
        assert all(reasons) and len(set(reasons)) == len(reasons)
    places = {[answer.right for answer in answers].index(True) for answers in choices}
    assert len(places) > 1, "the right answer is not always in the same place"


@pytest.mark.parametrize("name", FACTS)
def test_every_number_and_cell_is_what_the_search_says(lessons, name):
    for stop, facts in zip(lessons[name].stops, FACTS[name], strict=True):
        # Another language may order its sentences otherwise.
        form = list if current_language() == "en" else Counter
        assert form(numbers_in(*texts_of(stop))) == form(facts(Facts(stop))), stop.text


def test_the_answer_that_is_called_right_is_the_searchs(lessons):
    for (name, index), facts in RIGHT_ANSWERS.items():
        stop = lessons[name].stops[index]
        (right,) = (answer.text for answer in stop.ask.answers if answer.right)
        assert Counter(numbers_in(right)) == Counter(facts(Facts(stop))), stop.text


def test_what_the_lessons_say_without_numbers_is_true():
    _first, pruning, dead_ends, tree, recursion, ahead = (
        [Facts(stop) for stop in lesson.stops] for lesson in [*built_in_lessons("en").values()][:6]
    )
    assert 2000 < pruning[7].count("placed") < 10_000
    assert dead_ends[1].at(12).dead_end and dead_ends[6].count("undone")
    assert dead_ends[5].holds(0) != dead_ends[5].digit(2)
    assert dead_ends[5].holds(1) == dead_ends[5].digit(3)
    assert not dead_ends[7].count("solutions")
    assert tree[8].count("placed", strategy="rows/down/clashes") < tree[8].count("placed")
    assert tree[5].digit(tree[5].stop.step) == NINE
    assert recursion[0].count("solutions") and not recursion[8].count("solutions")
    assert recursion[9].holds(1) == recursion[0].holds(0)
    assert ahead[0].fits(8, step=5) == () and ahead[1].count("depth", 95) == 0
    assert ahead[2].fits(8, step=1) == () and len(ahead[2].fits(0)) > 1
    assert ahead[2].count("undone", ahead[2].stop.ask.until) == ahead[2].count("placed", 3) == 1
    assert ahead[5].cell(5) == ahead[5].blank(1) and len(ahead[5].fits(1, step=4)) == 1
    assert ahead[3].count("undone", strategy="rows/up/forward") == 1
    assert len(ahead[4].fits(3)) == 1 and not ahead[5].count("guesses")
    assert min(len(ahead[6].fits(at)) for at in range(ahead[6].blanks)) == 2
    assert ahead[8].count("guesses", 1) == 1


def test_a_search_that_is_to_be_improved_is_shown_whole(lessons):
    asking = [stop for lesson in lessons.values() for stop in lesson.stops if stop.ask]
    assert {stop.step for stop in asking if stop.ask.kind is AskKind.RECIPE} == {LAST_STEP}


def test_no_colour_is_named_since_the_themes_differ(lessons):
    colours = r"\b(black|white|grey|blue|red|green|orange|pale|dark|shaded)\b|[黑灰蓝红绿橙]|.色"
    for stop in (stop for lesson in lessons.values() for stop in lesson.stops):
        assert not [text for text in texts_of(stop) if text and re.search(colours, text)]


def test_the_chinese_keeps_to_the_glossary_and_the_style():
    for lesson in built_in_lessons("zh_CN").values():
        texts = [text for stop in lesson.stops for text in texts_of(stop) if text]
        for text in (lesson.title, lesson.summary, *texts):
            assert not [word for word in REPLACED if word in text], text
            assert not re.search(f"{HAN}[,.;:!?A-Za-z0-9]|[,;:!?A-Za-z0-9]{HAN}", text), text
