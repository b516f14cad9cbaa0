"""The lessons that come with the app, and how far the student has come in each."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from sudoku_gui import RESOURCES
from sudoku_gui.lessons.file import LESSON_EXTENSION, load_lesson
from sudoku_gui.lessons.lesson import Lesson

# It has a folder for each language. A lesson's file has the same name and stops in all of them.
LESSON_FOLDER = RESOURCES / "lessons"


@cache
def built_in_lessons(language: str) -> dict[str, Lesson]:
    """Read the lessons in order, by their files' names. An untranslated one is in English."""
    lessons = {}
    for english in sorted((LESSON_FOLDER / "en").glob(f"*{LESSON_EXTENSION}")):
        translated = LESSON_FOLDER / language / english.name
        path = translated if translated.exists() else english
        lessons[english.stem] = load_lesson(path.read_bytes())
    return lessons


class LessonProgress(NamedTuple):
    # Where the student left the lesson, counted from 0.
    stop: int = 0
    # Whether they have ever been to its end.
    done: bool = False


def read_progress(lines: Iterable[str]) -> dict[str, LessonProgress]:
    """Read the lines that `progress_lines` gives. A damaged one counts as a lesson not begun."""
    progress = {}
    for line in lines:
        match line.split():
            case [name, stop, "done" | "begun" as state] if stop.isdecimal() and len(stop) < 4:
                progress[name] = LessonProgress(int(stop), state == "done")
    return progress


def progress_lines(progress: dict[str, LessonProgress]) -> list[str]:
    return [f"{name} {it.stop} {'done' if it.done else 'begun'}" for name, it in progress.items()]
