"""What is known of one run of a program, apart from its steps."""

from enum import StrEnum, auto
from typing import NamedTuple


class Ending(StrEnum):
    FINISHED = auto()
    CRASHED = auto()
    ENDLESS = auto()
    # It asked for what it cannot have: typed input, an argument, a file or a module.
    UNSUPPLIED = auto()
    CANCELLED = auto()
    TIME_LIMIT = auto()
    STEP_LIMIT = auto()
    OUTPUT_LIMIT = auto()
    MEMORY_LIMIT = auto()

    @property
    def is_cut_short(self) -> bool:
        """Whether the program might have gone on to do better."""
        return self not in (Ending.FINISHED, Ending.CRASHED, Ending.ENDLESS)


class Execution(NamedTuple):
    ending: Ending = Ending.FINISHED
    # The file's name and text. Printed output has neither.
    name: str = ""
    source: str = ""
    # The call that started the solver, unless the script did, and whether the app chose it.
    call: str = ""
    call_chosen: bool = False
    output: str = ""
    traceback: str = ""
    # The exception, as in the last line of the traceback.
    error: str = ""
    # Where it raised, or the loop that did not end.
    line: int | None = None
    missing_module: str = ""
    # The run of the whole script, if the app turned to a call because that showed nothing.
    script: "Execution | None" = None
