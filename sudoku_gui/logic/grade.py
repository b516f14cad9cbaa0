"""The grades, on their own so that naming one loads no technique."""

from enum import StrEnum


class Grade(StrEnum):
    """The levels of difficulty, easiest first."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"
    EXTREME = "extreme"
