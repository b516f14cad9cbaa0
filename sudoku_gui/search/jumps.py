"""Seeks whose step is found on the way: to a dead end, a solution, a digit or a branch's end."""

from collections.abc import Callable

from sudoku_gui.search.depths import Depths
from sudoku_gui.search.frame import Counters
from sudoku_gui.search.protocol import Search
from sudoku_gui.search.timeline import END, Seek, Sliced, Timeline

# Picks the counter of the events to go between.
CounterOf = Callable[[Counters], int]
# The last few digits before a goal are looked for step by step, so many steps at a time.
_NEAR_DIGITS, _SCANNED_STEPS = 16, 128


def to_next(count: CounterOf, timeline: Timeline, step: int) -> Seek:
    """Go to the first step after `step` at which a counter rises, or stay if there is none."""
    so_far = yield from _count_at(count, timeline, step)
    return (yield from _to_count(count, timeline, so_far + 1, step))


def to_previous(count: CounterOf, timeline: Timeline, step: int) -> Seek:
    """Go to the last step before `step` at which a counter rose, or stay if there is none."""
    if so_far := (yield from _count_at(count, timeline, max(step - 1, 0))):
        return (yield from _to_count(count, timeline, so_far, step))
    return (yield from timeline.to_step(step))


def to_placed(count: int, timeline: Timeline) -> Seek:
    """Go to the step that places the `count`th digit, or to the end if no digit follows that."""
    if not count:
        return (yield from timeline.to_step(0))
    if (yield from timeline.step_before(lambda counters: counters.placed > count)) is None:
        return (yield from timeline.to_step(END))
    before = (yield from timeline.step_before(lambda counters: counters.placed >= count)) or 0
    cursor = timeline.cursor
    if cursor.step < before or _placed(cursor) >= count:
        yield from timeline.replay(cursor, before)
    yield from _approach(cursor, count, timeline.slice_steps)
    yield from _scan_to(cursor, count)
    return cursor


def placed_at(step: int, timeline: Timeline) -> Sliced[int]:
    """Count the digits placed up to a step. It leaves the cursor alone, so it may be a query."""
    search = timeline.start()
    yield from timeline.replay(search, min(step, timeline.known))
    return _placed(search)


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


def _placed(search: Search) -> int:
    return search.frame().counters.placed


def _approach(search: Search, count: int, longest: int) -> Sliced[None]:
    """Advance to a little before a digit, going by the steps that each has taken so far.

    A race does this for every frame, and it takes far fewer strides than bisecting.
    """
    placed, caution = _placed(search), 0.9
    while (left := count - placed) > _NEAR_DIGITS:
        checkpoint, likely = search.checkpoint(), left * search.step / max(placed, 1)
        # No step places two digits, so the least of these strides cannot go too far.
        search.advance(min(max(int(likely * caution), left - 1), longest))
        if (reached := _placed(search)) < count:
            placed = reached
        else:
            search.restore(checkpoint)
            caution /= 2
        yield None


def _scan_to(search: Search, count: int) -> Sliced[None]:
    """Advance to the step that places a digit that is near. Each that places one goes deeper."""
    while True:
        checkpoint, counters = search.checkpoint(), search.frame().counters
        depths = [counters.depth, *(each.low for each in search.advance(1, _SCANNED_STEPS))]
        placing = [step for step in range(1, len(depths)) if depths[step] > depths[step - 1]]
        if counters.placed + len(placing) >= count:
            search.restore(checkpoint)
            search.advance(placing[count - counters.placed - 1])
            return
        yield None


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
