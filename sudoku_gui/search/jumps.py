"""Seeks whose step is found on the way: to a dead end, a solution, or the end of a branch."""

from collections.abc import Callable

from sudoku_gui.search.depths import Depths
from sudoku_gui.search.frame import Counters
from sudoku_gui.search.protocol import Search
from sudoku_gui.search.timeline import END, Seek, Sliced, Timeline

# Picks the counter of the events to go between.
CounterOf = Callable[[Counters], int]


def to_next(count: CounterOf, timeline: Timeline, step: int) -> Seek:
    """Go to the first step after `step` at which a counter rises, or stay if there is none."""
    so_far = yield from _count_at(count, timeline, step)
    return (yield from _to_count(count, timeline, so_far + 1, step))


def to_previous(count: CounterOf, timeline: Timeline, step: int) -> Seek:
    """Go to the last step before `step` at which a counter rose, or stay if there is none."""
    if so_far := (yield from _count_at(count, timeline, max(step - 1, 0))):
        return (yield from _to_count(count, timeline, so_far, step))
    return (yield from timeline.to_step(step))


def past_branch(timeline: Timeline, step: int) -> Seek:
    """Go to the undo of the last digit on the path at `step`, or to the end if it stays."""
    cursor = timeline.cursor
    yield from timeline.replay(cursor, step)
    depth = cursor.frame().counters.depth
    while not ((yield from leave_branch(timeline, cursor, depth)) or cursor.finished):
        timeline.explore()
        yield cursor
    return cursor


def leave_branch(timeline: Timeline, search: Search, depth: int) -> Sliced[bool]:
    """Advance to the first step shallower than `depth`, and tell whether a known step is."""
    while search.step < timeline.known:
        yield from timeline.replay(search, timeline.stays_until(depth, search.step))
        stop = min(timeline.sample_end(search.step), timeline.known)
        if (yield from _advance_until(timeline, search, lambda depths: depths.low < depth, stop)):
            return True
    return False


def _count_at(count: CounterOf, timeline: Timeline, step: int) -> Sliced[int]:
    yield from timeline.replay(timeline.cursor, step)
    return count(timeline.cursor.frame().counters)


def _to_count(count: CounterOf, timeline: Timeline, target: int, otherwise: int) -> Seek:
    before = yield from timeline.step_before(lambda counters: count(counters) >= target)
    if before is None:
        return (yield from timeline.to_step(otherwise))
    cursor = timeline.cursor
    yield from timeline.replay(cursor, before)
    yield from _advance_until(timeline, cursor, lambda _: count(cursor.frame().counters) >= target)
    return cursor


def _advance_until(
    timeline: Timeline, search: Search, happened: Callable[[Depths], bool], stop: int = END
) -> Sliced[bool]:
    """Advance to the first step at which something happens, and tell whether it does by `stop`.

    The strides grow until one goes too far. That one is taken back, and then they shrink.
    """
    stride, longest = 1, timeline.slice_steps
    while search.step < stop and not search.finished:
        checkpoint = search.checkpoint()
        if not happened(*search.advance(min(stride, stop - search.step))):
            stride = min(stride * 8, longest)
        elif stride > 1:
            search.restore(checkpoint)
            stride = longest = stride // 2
        else:
            return True
        yield None
    return False
