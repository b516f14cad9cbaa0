"""The `.sudokulesson` file, which is checked whole before any of it is shown."""

import json
import re
from enum import Enum, auto
from typing import Any

from sudoku_gui.lessons.exhibit import exhibit_from
from sudoku_gui.lessons.lesson import LAST_STEP, Answer, Ask, AskKind, Lesson, LessonPanel, Stop
from sudoku_gui.puzzle.grid import EMPTY, Grid
from sudoku_gui.search.recipe import STRATEGY_NAMES, recipe_named, strategy_name

LESSON_EXTENSION = ".sudokulesson"
FORMAT = "sudoku-lab-lesson"
VERSION = 1

# Room for a lesson that reaches every other limit.
MOST_BYTES = 2**23
MOST_STOPS = 200
LONGEST_TITLE, LONGEST_TEXT = 200, 2000
MOST_MOVES = 200
MOST_ANSWERS, LONGEST_ANSWER, LONGEST_REASON = 6, 200, 600

# Control characters but for the tab and the line break, and code points that are no characters.
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_SWITCHES = "all_solutions", "show_pruned", "without_undo", "in_c"


class LessonFlaw(Enum):
    NOT_A_LESSON = auto()
    BROKEN_JSON = auto()
    NEWER_VERSION = auto()
    TOO_LARGE = auto()
    BAD_FIELD = auto()


class LessonError(Exception):
    """Why a file is no lesson. `stop` counts from 1, and is 0 for a field of the whole lesson."""

    def __init__(self, flaw: LessonFlaw, field: str = "", stop: int = 0, line: int = 0) -> None:
        super().__init__(flaw, field, stop)
        self.flaw, self.field, self.stop, self.line = flaw, field, stop, line


def printable(text: str) -> str:
    """Replace the characters that a file, a database or a slide could not hold."""
    return _UNPRINTABLE.sub("\N{REPLACEMENT CHARACTER}", re.sub(r"\r\n?", "\n", text))


def dump_lesson(lesson: Lesson) -> bytes:
    fields = {"format": FORMAT, "version": VERSION, "title": printable(lesson.title)}
    fields |= _fields_of(lesson)
    return (json.dumps(fields, indent=2, ensure_ascii=False) + "\n").encode()


def load_lesson(content: bytes) -> Lesson:
    """Read and check a file. Unknown fields are ignored, and missing ones take their defaults."""
    if len(content) > MOST_BYTES:
        raise LessonError(LessonFlaw.TOO_LARGE)
    try:
        fields = json.loads(_between_braces(content.decode(json.detect_encoding(content))))
    except json.JSONDecodeError as error:
        flaw = LessonFlaw.BROKEN_JSON if FORMAT in error.doc else LessonFlaw.NOT_A_LESSON
        raise LessonError(flaw, line=error.lineno) from error
    except (ValueError, RecursionError) as error:
        raise LessonError(LessonFlaw.NOT_A_LESSON) from error
    if type(fields) is not dict or fields.get("format") != FORMAT:
        raise LessonError(LessonFlaw.NOT_A_LESSON)
    version, stops = fields.get("version"), fields.get("stops")
    _require(type(version) is int and version >= 1, "version")
    if fields["version"] > VERSION:
        raise LessonError(LessonFlaw.NEWER_VERSION)
    title, summary = (_text(fields, name, LONGEST_TITLE) for name in ("title", "summary"))
    _require(type(stops) is list and 1 <= len(stops) <= MOST_STOPS, "stops")
    checked = (_stop(it, number) for number, it in enumerate(fields["stops"], 1))
    return Lesson(title, tuple(checked), summary)


def _between_braces(text: str) -> str:
    """Drop a note or a fence around the JSON, as a message has. Lines keep their numbers."""
    # A message may also keep its indentation as spaces that JSON does not know.
    before, brace, rest = re.sub(r"(?m)^[^\S\n]+", "", text).partition("{")
    return "\n" * before.count("\n") + brace + rest[: rest.rfind("}") + 1 or None]


def _fields_of(value: Any) -> Any:
    """Turn a lesson or a part of one into JSON's types, without the fields that are at default."""
    if hasattr(value, "_asdict"):
        always = ("strategy", "step", "panels", "text") if isinstance(value, Stop) else ()
        usual = [pair for pair in value._field_defaults.items() if pair[0] not in always]
        return {
            name: _fields_of(it) for name, it in value._asdict().items() if (name, it) not in usual
        }
    if isinstance(value, tuple):
        return list(map(_fields_of, value))
    return printable(str(value)) if isinstance(value, str | Grid) else value


def _stop(fields: Any, number: int) -> Stop:
    _require(type(fields) is dict, "stops", number)
    try:
        exhibit = None if fields.get("exhibit") is None else exhibit_from(fields["exhibit"])
    except ValueError as error:
        raise LessonError(LessonFlaw.BAD_FIELD, "exhibit", number) from error
    try:
        puzzle = Grid.from_line(fields.get("puzzle", str(EMPTY) if exhibit else None))
    except (TypeError, ValueError) as error:
        raise LessonError(LessonFlaw.BAD_FIELD, "puzzle", number) from error
    _require(not puzzle.clashes(), "puzzle", number)
    strategy = _strategy(fields.get("strategy", STRATEGY_NAMES[0]))
    _require(bool(strategy), "strategy", number)
    step, panels = fields.get("step", 0), fields.get("panels", [])
    _require(_is_step(step), "step", number)
    known = type(panels) is list and all(it in list(LessonPanel) for it in panels)
    _require(known, "panels", number)
    switches = {name: fields.get(name, False) for name in _SWITCHES}
    for name, on in switches.items():
        _require(type(on) is bool, name, number)
    panels = tuple(dict.fromkeys(map(LessonPanel, panels)))
    text = _text(fields, "text", LONGEST_TEXT, number)
    stop = Stop(puzzle, strategy, step, panels, text, exhibit=exhibit, **switches)
    if fields.get("ask") is not None:
        stop = stop._replace(ask=_ask(fields["ask"], number))
        _require(_can_ask(stop), "ask", number)
    is_classic = strategy == STRATEGY_NAMES[0] and not stop.all_solutions
    _require(is_classic or not stop.without_undo, "without_undo", number)
    return stop


def _ask(fields: Any, number: int) -> Ask:
    _require(type(fields) is dict and fields.get("kind") in list(AskKind), "ask", number)
    given = Ask(**{name: fields[name] for name in Ask._fields if name in fields})
    answers = fields.get("answers", [])
    strategy = _strategy(given.strategy)
    for holds in (
        type(given.moves) is int and 1 <= given.moves <= MOST_MOVES,
        type(answers) is list and len(answers) <= MOST_ANSWERS,
        strategy != "" or given.strategy == "",
        given.until is None or _is_step(given.until),
        type(given.practice) is bool,
    ):
        _require(holds, "ask", number)
    return given._replace(
        kind=AskKind(given.kind),
        answers=tuple(_answer(it, number) for it in answers),
        strategy=strategy,
        after=_text(fields, "after", LONGEST_TEXT, number),
    )


def _answer(fields: Any, number: int) -> Answer:
    _require(type(fields) is dict and type(fields.get("right", False)) is bool, "ask", number)
    text = _text(fields, "text", LONGEST_ANSWER, number)
    return Answer(text, _text(fields, "reason", LONGEST_REASON, number), fields.get("right", False))


def _can_ask(stop: Stop) -> bool:
    """Tell whether a stop has all that its kind of question needs."""
    assert stop.ask
    if stop.exhibit and stop.ask.kind not in (AskKind.CHOICE, AskKind.SOLVE, AskKind.RUN):
        return False
    match stop.ask.kind:
        case AskKind.CHOICE:
            rights = [answer.right for answer in stop.ask.answers if answer.text]
            return len(rights) == len(stop.ask.answers) > 1 and sum(rights) == 1
        case AskKind.RUN | AskKind.LINES:
            return stop.ask.until is None or stop.ask.until >= stop.step
        case AskKind.RECIPE:
            old, new = recipe_named(stop.strategy), recipe_named(stop.ask.strategy)
            return bool(old and new and old != new and not stop.without_undo)
    return not stop.without_undo


def _strategy(name: object) -> str:
    return (type(name) is str and strategy_name(name)) or ""


def _is_step(step: object) -> bool:
    return type(step) is int and 0 <= step <= LAST_STEP


def _text(fields: dict[str, Any], name: str, longest: int, number: int = 0) -> str:
    text = fields.get(name, "")
    _require(type(text) is str and len(text) <= longest, name, number)
    return printable(text)


def _require(holds: bool, field: str, stop: int = 0) -> None:
    if not holds:
        raise LessonError(LessonFlaw.BAD_FIELD, field, stop)
