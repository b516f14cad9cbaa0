"""Lets the caller stop a reading in the midst of one large document.

The caller's test lives in a context variable, so that it need not pass through every function.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from contextvars import ContextVar, copy_context
from typing import TypeAlias, TypeVar

Cancelled: TypeAlias = Callable[[], bool]
_Item = TypeVar("_Item")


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
