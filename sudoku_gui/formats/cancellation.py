"""Lets the caller stop long work midway, such as reading a large document or judging a program.

The caller's test lives in a context variable, so that it need not pass through every function.
"""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from contextvars import ContextVar, copy_context
from itertools import chain
from typing import TypeAlias, TypeVar

Cancelled: TypeAlias = Callable[[], bool]
_Item = TypeVar("_Item")
# About a millisecond of work.
_SLICE_SIZE = 1024


class _CancelledError(Exception):
    pass


def never() -> bool:
    return False


CANCELLED: ContextVar[Cancelled] = ContextVar("cancelled", default=never)


def until_cancelled(items: Iterator[_Item], cancelled: Cancelled) -> Iterator[_Item]:
    """Yield the items, and end early if the work on one of them is cancelled."""
    if cancelled is never:
        yield from items
        return
    context = copy_context()
    context.run(CANCELLED.set, cancelled)
    with suppress(StopIteration, _CancelledError):
        while not cancelled():
            yield context.run(next, items)


def stop_if_cancelled() -> None:
    if CANCELLED.get()():
        raise _CancelledError


def interruptible(items: Iterable[_Item]) -> Iterable[_Item]:
    """Return the same items, for a loop that may be long."""
    cancelled = CANCELLED.get()
    return items if cancelled is never else _checked(items, cancelled)


def _checked(items: Iterable[_Item], cancelled: Cancelled) -> Iterator[_Item]:
    for item in items:
        if cancelled():
            raise _CancelledError
        yield item


def in_slices(items: Sequence[_Item]) -> Iterator[_Item]:
    """Yield the items, and let the window's thread run between slices of them."""
    return chain.from_iterable(_slices(items))


def unless_abandoned(work: Callable[[], _Item], abandoned: Cancelled) -> _Item | None:
    """Do some work, but give it up at its next slice once nobody wants the result."""
    return next(until_cancelled((each() for each in [work]), abandoned), None)


def _slices(items: Sequence[_Item]) -> Iterator[Sequence[_Item]]:
    for start in range(0, len(items), _SLICE_SIZE):
        yield items[start : start + _SLICE_SIZE]
        time.sleep(0)
        stop_if_cancelled()
