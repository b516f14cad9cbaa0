"""What a program was doing between two writes to its board, as a second run of it shows.

A run logs only its writes, since tracing all of it would be slow. But it can be repeated, and
traced just where someone wants to look.
"""

from collections.abc import Collection
from enum import Enum, auto
from typing import NamedTuple, Protocol

from sudoku_gui.formats.cancellation import Cancelled

# Of the moments between two writes, only the last so many are kept.
MOST_MOMENTS = 5000


class ProgramCall(NamedTuple):
    """One call of a function of the program's own that has not yet returned."""

    function: str
    # What it was called with. A number, a character or a short tuple is written as the language
    # writes it, such as `8`, `'8'` or `(0, 5)`. Anything else is the parameter's name.
    arguments: tuple[str, ...]
    # The line that it is on.
    line: int
    # The names of its local variables with their present values, in brief. Only Python has them.
    variables: tuple[tuple[str, str], ...] = ()

    def __str__(self) -> str:
        return f"{self.function}({', '.join(self.arguments)})"


class Happening(Enum):
    # The innermost call is about to run its line. Only Python has these.
    LINE = auto()
    # It is returning, from its line.
    RETURN = auto()
    # It has just written on the board. This is the first moment with its count of writes.
    WRITE = auto()


class Moment(NamedTuple):
    # How many writes have been logged.
    writes: int
    happening: Happening
    # The outermost first. A script's top level is a call named `<module>`; comprehensions and
    # lambdas are no calls.
    calls: tuple[ProgramCall, ...]
    # What is returned, in brief and as the language writes it. Empty if nothing is.
    value: str = ""


class Tracer(Protocol):
    def __call__(
        self, writes: Collection[int], lines: bool, cancelled: Cancelled
    ) -> list[Moment] | None:
        """Repeat a run, and list the moments at which its count of writes is one of `writes`.

        Without `lines`, there are only writes and returns, and no variables. None means that the
        run could not be repeated: its writes differed, or it was cancelled or met a limit.
        It blocks, and any thread may call it.
        """
