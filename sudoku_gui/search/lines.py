"""The lines of a listing that run from one step to the next, and the call stack at each.

They are derived from a frame, so going line by line does not change the numbers of the steps.
"""

from collections.abc import Iterator
from typing import NamedTuple

from sudoku_gui.search.frame import Branch, Fate, Frame, Kind, Level
from sudoku_gui.search.listing import LineRole, Listing

RETURNS = (LineRole.SOLVED, LineRole.STUCK, LineRole.SUCCEED, LineRole.FAIL)

Move = tuple[int, int]
Value = int | Move | list[int] | list[Move] | None


class Line(NamedTuple):
    """A line that has just run."""

    role: LineRole
    # Of the call that ran it: 0 for the first.
    depth: int
    # Whether that call has chosen what to fill, and the option that its loop has reached.
    chosen: bool = True
    option: Branch | None = None
    # Whether this is the recursive call, and it has come back.
    resumed: bool = False


class Call(NamedTuple):
    """A frame of the call stack."""

    # None until it has chosen what to fill, and on a full board.
    level: Level | None
    option: Branch | None
    variables: dict[str, Value]


def lines_at(frame: Frame, listing: Listing) -> list[Line]:
    """List the line that took the frame's step, then those that run before the next step."""
    depth = frame.counters.depth
    match frame.step and frame.step.kind:
        case Kind.PLACE:
            option = frame.stack[depth - 1].latest
            own = [
                Line(role, depth - 1, option=option) for role in (LineRole.PLACE, LineRole.RECURSE)
            ]
            return [*own, *_enter(frame, listing)]
        case Kind.REJECT | Kind.UNDO as kind:
            role = LineRole.FITS if kind is Kind.REJECT else LineRole.UNDO
            return [Line(role, depth, option=frame.stack[depth].latest), *_loop(frame, listing)]
        case Kind.STUCK:
            chosen = _runs_before(LineRole.CHOOSE, LineRole.STUCK, listing)
            return [Line(LineRole.STUCK, depth, chosen), *_resume(frame, depth)]
        case Kind.FOUND:
            chosen = _runs_before(LineRole.CHOOSE, LineRole.COUNT, listing)
            own = [Line(role, depth, chosen) for role in (LineRole.COUNT, LineRole.SOLVED)]
            return [*own, *_resume(frame, depth)]
    return list(_enter(frame, listing))


def main_line(frame: Frame, lines: list[Line]) -> int:
    """Pick the line that stands for the step: its own, unless the news is that the call returns."""
    last_reject = frame.returning and lines[0].role is LineRole.FITS
    if not (last_reject or frame.finished):
        return 0
    return next(index for index, line in enumerate(lines) if line.role in RETURNS)


def call_at(frame: Frame, listing: Listing, line: Line, depth: int) -> Call:
    """Return one of the calls that have not returned, down to the one that ran the line."""
    if depth < line.depth:
        return _call(listing, frame.stack[depth], frame.stack[depth].latest)
    if not line.chosen:
        return Call(None, None, {})
    if depth == len(frame.stack):
        return Call(None, None, dict.fromkeys(listing.assigned_by(LineRole.CHOOSE)))
    return _call(listing, frame.stack[depth], line.option)


def result_of(line: Line, frame: Frame, listing: Listing) -> bool | None:
    """Return what a `return` line gives back, or what a resumed call was given."""
    if listing.all_solutions:
        return None
    return line.role in (LineRole.SOLVED, LineRole.SUCCEED) or (line.resumed and frame.at_solution)


def is_stuck(frame: Frame, depth: int) -> bool:
    """Tell whether a call has no option to try, though the board is not solved."""
    return depth < len(frame.stack) and not frame.stack[depth].branches


def _enter(frame: Frame, listing: Listing) -> Iterator[Line]:
    """Run the deepest call from its first line."""
    depth = frame.counters.depth
    chosen = False
    for role in listing.lines:
        chosen = chosen or role is LineRole.CHOOSE
        if role in (LineRole.CALL, LineRole.CHOOSE, LineRole.IS_FULL, LineRole.IS_STUCK):
            yield Line(role, depth, chosen)
        if role is LineRole.IS_FULL and frame.at_solution:
            if not listing.all_solutions:
                yield Line(LineRole.SOLVED, depth, chosen)
                yield from _succeed(frame)
            return
        if role is LineRole.IS_STUCK and is_stuck(frame, depth):
            return
    yield from _loop(frame, listing)


def _loop(frame: Frame, listing: Listing) -> Iterator[Line]:
    """Go round the deepest call's loop to its next option, or leave it."""
    depth = frame.counters.depth
    level = frame.stack[depth]
    option = next((branch for branch in level.branches if branch.fate is Fate.UNTRIED), None)
    yield Line(LineRole.LOOP, depth, option=option or level.latest)
    if option is None:
        yield Line(LineRole.FAIL, depth, option=level.latest)
        yield from _resume(frame, depth)
    elif LineRole.FITS in listing.lines and frame.board.holder(option.cell, option.digit) is None:
        yield Line(LineRole.FITS, depth, option=option)


def _resume(frame: Frame, depth: int) -> Iterator[Line]:
    """Come back from the call at `depth` to its caller, if it has one."""
    if depth:
        yield Line(LineRole.RECURSE, depth - 1, option=frame.stack[depth - 1].latest, resumed=True)


def _succeed(frame: Frame) -> Iterator[Line]:
    """Pass True up through every call."""
    for depth in reversed(range(frame.counters.depth)):
        yield from _resume(frame, depth + 1)
        yield Line(LineRole.SUCCEED, depth, option=frame.stack[depth].latest)


def _runs_before(role: LineRole, other: LineRole, listing: Listing) -> bool:
    roles = list(listing.lines)
    return roles.index(role) < roles.index(other)


def _call(listing: Listing, level: Level, option: Branch | None) -> Call:
    """Give the listing's variables their values. Every listing takes its names from these."""
    chosen: dict[str, Value] = {
        "cell": level.constraint,
        "column": level.constraint,
        "moves": [(branch.cell, branch.digit) for branch in level.branches],
    }
    variables = {name: chosen[name] for name in listing.assigned_by(LineRole.CHOOSE)}
    if option:
        move = option.cell, option.digit
        looped: dict[str, Value] = {"cell": option.cell, "digit": option.digit, "row": move}
        variables |= {name: looped[name] for name in listing.assigned_by(LineRole.LOOP)}
    return Call(level, option, variables)
