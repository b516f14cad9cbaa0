"""The grades and the kinds of puzzle, on their own so that naming one loads no technique."""

from enum import StrEnum
from typing import Final, Literal


class Grade(StrEnum):
    """The levels of difficulty, easiest first."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"
    EXTREME = "extreme"


# An easy puzzle with many clues. It is made and timed apart from the others, but it is no grade.
GENTLE: Final = "gentle"
FEWEST_GENTLE_CLUES = 36

PuzzleKind = Grade | Literal["gentle"]
KINDS: tuple[PuzzleKind, ...] = (GENTLE, *Grade)


def kind_of(grade: Grade, blanks: int) -> PuzzleKind:
    return GENTLE if grade is Grade.EASY and 81 - blanks >= FEWEST_GENTLE_CLUES else grade
