"""The lessons that come with the app, and how far the student has come in each."""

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


def lesson_to_take(progress: dict[str, LessonProgress], latest: str) -> str:
    """Choose the lesson that was left midway, or else the next that is not done, or the first."""
    names = list(progress)
    start = names.index(latest) if latest in names else 0
    in_turn = names[start:] + names[:start]
    open_ones = (name for name in in_turn if progress[name].stop or not progress[name].done)
    return next(open_ones, names[0])
