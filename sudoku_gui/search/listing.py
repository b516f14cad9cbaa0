"""A strategy's recursive function, as the Code panel shows it.

In the source, a comment on a line names its role. A line with none is never lit.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property


class LineRole(StrEnum):
    CALL = "call"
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


ListingRow = tuple[LineRole | None, str]


@dataclass(frozen=True)
class Listing:
    rows: tuple[ListingRow, ...]

    @cached_property
    def lines(self) -> dict[LineRole, str]:
        """The text of each line that has a role, in order."""
        return {role: text for role, text in self.rows if role}

    @property
    def text(self) -> str:
        return "".join(f"{text}\n" for _role, text in self.rows)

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

    def rows_not_in(self, other: "Listing") -> frozenset[int]:
        """Return the places of the lines that another listing lacks. Indents and braces aside."""
        known = {(role, text.strip(" {}")) for role, text in other.rows} | {(None, "")}
        bare = ((role, text.strip(" {}")) for role, text in self.rows)
        return frozenset(index for index, row in enumerate(bare) if row not in known)


@cache
def read_listing(source: str) -> Listing:
    """Split each line of a source into its text and its role."""
    parts = (line.partition("  # ") for line in source.splitlines())
    return Listing(tuple((LineRole(role) if role else None, text) for text, _mark, role in parts))


@cache
def parse_listing(source: str, all_solutions: bool) -> Listing:
    """Read a listing in Python, and rewrite it if it is to find all solutions."""
    listing = read_listing(source)
    return Listing(tuple(_counting(listing))) if all_solutions else listing


def _counting(listing: Listing) -> Iterator[ListingRow]:
    """Count a full board instead of reporting it, so that no call has anything to return."""
    for role, text in listing.rows:
        if role is LineRole.SOLVED:
            yield LineRole.COUNT, text.replace("return True", "count += 1")
        if role is LineRole.RECURSE:
            yield role, text.replace("if ", "").removesuffix(":")
        elif role is not LineRole.SUCCEED:
            yield role, text.removesuffix(" True").removesuffix(" False")
        if role is LineRole.CALL:
            yield None, "  global count"
