"""Exit codes. Where several apply, the highest wins."""

from enum import IntEnum


class Status(IntEnum):
    DONE = 0
    NO_SOLUTION = 1
    BAD_INPUT = 2
    INTERRUPTED = 130
