"""Shares a stream of work among the cores, keeping its order and holding little of it at once."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import TypeVar

_Item = TypeVar("_Item")
_Answer = TypeVar("_Answer")


def in_batches(
    work: Callable[[list[_Item]], _Answer], items: Iterable[_Item], size: int
) -> Iterator[tuple[list[_Item], _Answer]]:
    """Yield each batch of items with its answer. `work` should release the GIL."""
    stream = iter(items)
    batches = iter(lambda: list(islice(stream, size)), [])
    first = next(batches, [])
    if len(first) < size:  # Short input does not wait for the threads to load.
        yield first, work(first)
        return
    from concurrent.futures import Future, ThreadPoolExecutor

    cores = _cores()
    pool = ThreadPoolExecutor(cores)
    pending: deque[Future[tuple[list[_Item], _Answer]]] = deque()
    try:
        for batch in chain([first], batches):
            pending.append(pool.submit(lambda batch: (batch, work(batch)), batch))
            while pending and (len(pending) > 2 * cores or pending[0].done()):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
