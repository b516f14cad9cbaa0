"""Reviews many programs side by side, such as a folder of homework."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from pathlib import Path
from threading import Event

from sudoku_gui.formats.cancellation import Cancelled, never
from sudoku_gui.programs.execution import Execution
from sudoku_gui.programs.recording import NoStepsCause, Recording
from sudoku_gui.programs.reviewing import review_program
from sudoku_gui.puzzle.grid import Grid

_MOST_AT_ONCE = 4
# A review that has taken this long may be of an endless program, so another starts beside it.
_SECONDS_OF_PATIENCE = 3


def review_all(
    paths: Sequence[Path],
    puzzle: Grid | None = None,
    call: str = "",
    *,
    cancelled: Cancelled = never,
) -> Iterator[tuple[Path, Recording]]:
    """Yield each program with its review as soon as that is done, so not always in order."""
    dropped = Event()

    def is_abandoned() -> bool:
        return dropped.is_set() or cancelled()

    # The limit on time is by the clock, so programs must not crowd each other.
    usual = min(os.cpu_count() or 1, _MOST_AT_ONCE)
    waiting, running = list(reversed(paths)), dict[Future[Recording], Path]()
    is_stalled = False
    with ThreadPoolExecutor(2 * usual) as pool:
        try:
            while (waiting or running) and not cancelled():
                room = min(len(running) + 1, 2 * usual) if is_stalled else usual
                while waiting and len(running) < room:
                    path = waiting.pop()
                    running[pool.submit(_review, path, puzzle, call, is_abandoned)] = path
                done, _rest = wait(running, _SECONDS_OF_PATIENCE, FIRST_COMPLETED)
                is_stalled = not done
                yield from ((running.pop(each), each.result()) for each in done if not cancelled())
        finally:
            dropped.set()


def _review(path: Path, puzzle: Grid | None, call: str, abandoned: Cancelled) -> Recording:
    """A program that the app cannot cope with must not cost the others their reviews."""
    try:
        return review_program(path, puzzle, call, abandoned=abandoned)
    except Exception as error:
        return Recording.of_nothing(NoStepsCause.NOT_STARTED, Execution(error=repr(error)))
