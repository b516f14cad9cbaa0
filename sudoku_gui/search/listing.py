"""A strategy's recursive function, as the Code panel shows it.

In the source, a comment on each line names its role. The listing that finds all solutions is
derived from the one that stops at the first.
"""

from collections.abc import Iterator
from enum import StrEnum
from functools import cache
from typing import NamedTuple


class LineRole(StrEnum):
    CALL = "call"
    GLOBAL = "global"
    CHOOSE = "choose"
    IS_FULL = "full?"
    COUNT = "count"
    SOLVED = "solved"
    IS_STUCK = "stuck?"
    STUCK = "stuck"
    LOOP = "loop"
    FITS = "fits?"
    PLACE = "place"
    RECURSE = "recurse"
    SUCCEED = "succeed"
    UNDO = "undo"
    FAIL = "fail"
    # The closing braces of a listing in C, which are never lit.
    END_IS_FULL = "end full?"
    END_FITS = "end fits?"
    END = "end"


class Listing(NamedTuple):
    # The text of each line, in order.
    lines: dict[LineRole, str]

    @property
    def all_solutions(self) -> bool:
        return LineRole.COUNT in self.lines

    @property
    def call(self) -> str:
        """The recursive call as the listing writes it, such as `solve(board)`."""
        line = self.lines[LineRole.RECURSE]
        return line[line.index("solve(") : line.index(")") + 1]

    def assigned_by(self, role: LineRole) -> list[str]:
        """List the variables that the choosing line or the loop assigns."""
        targets = self.lines[role].strip().removeprefix("for ")
        return targets.partition(" = ")[0].partition(" in ")[0].split(", ")


def read_listing(source: str) -> Listing:
    """Split each line of a source into its text and its role."""
    parts = (line.partition("  # ") for line in source.splitlines())
    return Listing({LineRole(role): text for text, _mark, role in parts})


@cache
def parse_listing(source: str, all_solutions: bool) -> Listing:
    """Read a listing in Python, and rewrite it if it is to find all solutions."""
    listing = read_listing(source)
    return Listing(dict(_counting(listing.lines))) if all_solutions else listing


def _counting(lines: dict[LineRole, str]) -> Iterator[tuple[LineRole, str]]:
    """Count a full board instead of reporting it, so that no call has anything to return."""
    for role, text in lines.items():
        if role is LineRole.SOLVED:
            yield LineRole.COUNT, text.replace("return True", "count += 1")
        if role is LineRole.RECURSE:
            yield role, text.replace("if ", "").removesuffix(":")
        elif role is not LineRole.SUCCEED:
            yield role, text.removesuffix(" True").removesuffix(" False")
        if role is LineRole.CALL:
            yield LineRole.GLOBAL, "  global count"
