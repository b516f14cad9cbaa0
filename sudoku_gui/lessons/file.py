"""The `.sudokulesson` file, which is checked whole before any of it is shown."""

import json
from enum import Enum, auto
from typing import Any

from sudoku_gui.lessons.lesson import Ask, AskKind, Lesson, LessonPanel, Stop
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.recipe import strategy_name

LESSON_EXTENSION = ".sudokulesson"
FORMAT = "sudoku-lab-lesson"
VERSION = 1

MOST_BYTES = 2**21
MOST_STOPS = 200
LONGEST_TITLE, LONGEST_TEXT = 200, 2000
MOST_MOVES = 200


class LessonFlaw(Enum):
    NOT_A_LESSON = auto()
    NEWER_VERSION = auto()
    TOO_LARGE = auto()
    BAD_FIELD = auto()


class LessonError(Exception):
    """Why a file is no lesson. `stop` counts from 1, and is 0 for a field of the whole lesson."""

    def __init__(self, flaw: LessonFlaw, field: str = "", stop: int = 0) -> None:
        super().__init__(flaw, field, stop)
        self.flaw, self.field, self.stop = flaw, field, stop


def dump_lesson(lesson: Lesson) -> bytes:
    stops = [_fields_of(stop) for stop in lesson.stops]
    fields = {"format": FORMAT, "version": VERSION, "title": lesson.title, "stops": stops}
    return (json.dumps(fields, indent=2, ensure_ascii=False) + "\n").encode()


def load_lesson(content: bytes) -> Lesson:
    """Read and check a file. Unknown fields are ignored, and missing ones take their defaults."""
    if len(content) > MOST_BYTES:
        raise LessonError(LessonFlaw.TOO_LARGE)
    try:
        fields = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise LessonError(LessonFlaw.NOT_A_LESSON) from error
    if type(fields) is not dict or fields.get("format") != FORMAT:
        raise LessonError(LessonFlaw.NOT_A_LESSON)
    version, title, stops = fields.get("version"), fields.get("title", ""), fields.get("stops")
    _require(type(version) is int and version >= 1, "version")
    if fields["version"] > VERSION:
        raise LessonError(LessonFlaw.NEWER_VERSION)
    _require(type(title) is str and len(title) <= LONGEST_TITLE, "title")
    _require(type(stops) is list and 1 <= len(stops) <= MOST_STOPS, "stops")
    return Lesson(title, tuple(_stop(it, number) for number, it in enumerate(fields["stops"], 1)))


def _fields_of(stop: Stop) -> dict[str, object]:
    fields: dict[str, object] = {
        "puzzle": str(stop.puzzle),
        "strategy": stop.strategy,
        "step": stop.step,
        "panels": list(stop.panels),
        "text": stop.text,
    }
    if stop.all_solutions:
        fields["all_solutions"] = True
    if stop.ask:
        fields["ask"] = stop.ask._asdict()
    return fields


def _stop(fields: Any, number: int) -> Stop:
    _require(type(fields) is dict, "stops", number)
    try:
        default = Stop(Grid.from_line(fields.get("puzzle")))
    except (TypeError, ValueError) as error:
        raise LessonError(LessonFlaw.BAD_FIELD, "puzzle", number) from error
    _require(not default.puzzle.clashes(), "puzzle", number)
    stop = default._replace(**{name: fields[name] for name in Stop._fields[1:] if name in fields})
    strategy = strategy_name(stop.strategy) if type(stop.strategy) is str else None
    _require(strategy is not None, "strategy", number)
    _require(type(stop.step) is int and 0 <= stop.step < 2**62, "step", number)
    panels = fields.get("panels", [])
    _require(
        type(panels) is list and all(it in list(LessonPanel) for it in panels), "panels", number
    )
    _require(type(stop.text) is str and len(stop.text) <= LONGEST_TEXT, "text", number)
    _require(type(stop.all_solutions) is bool, "all_solutions", number)
    ask = None if stop.ask is None else _ask(stop.ask, number)
    return stop._replace(strategy=str(strategy), panels=tuple(map(LessonPanel, panels)), ask=ask)


def _ask(fields: Any, number: int) -> Ask:
    _require(type(fields) is dict and fields.get("kind") in list(AskKind), "ask", number)
    ask = Ask(AskKind(fields["kind"]))
    moves = fields.get("moves", ask.moves)
    _require(type(moves) is int and 1 <= moves <= MOST_MOVES, "ask", number)
    return ask._replace(moves=moves)


def _require(holds: bool, field: str, stop: int = 0) -> None:
    if not holds:
        raise LessonError(LessonFlaw.BAD_FIELD, field, stop)
