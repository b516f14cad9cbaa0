"""Leaves each puzzle once, though a text may show its solution, its marks or another spelling."""

from collections.abc import Iterable, Iterator
from itertools import chain

from sudoku_gui.formats.cancellation import interruptible
from sudoku_gui.formats.entry import Entry, ReadResult, count_entries
from sudoku_gui.formats.errors import Cause
from sudoku_gui.formats.positions.progress import as_position, is_later_state, with_boards


def distinct(*found: list[ReadResult]) -> list[ReadResult]:
    """Put results in order, without repeats or a program's lookup tables and empty grids."""
    results = sorted(chain(*found), key=lambda result: result.line)
    meant = [r for r in results if isinstance(r, Entry) or r.cause is not Cause.LOOKUP_TABLE]
    meant = [r for r in meant if not isinstance(r, Entry) or any(r.puzzle)]
    results = with_boards(meant if count_entries(meant) else results)
    return list(without_repeats(interruptible(results)))


def merged(first: list[ReadResult], second: list[ReadResult]) -> list[ReadResult]:
    """Prefer the second reading of a text if it finds more, and keep the puzzles that it missed."""
    found = {result.puzzle for result in second if isinstance(result, Entry)}
    if first and found <= {result.puzzle for result in first if isinstance(result, Entry)}:
        return first
    return distinct([r for r in first if isinstance(r, Entry) and r.puzzle not in found], second)


def without_repeats(results: Iterable[ReadResult]) -> Iterator[ReadResult]:
    held: list[ReadResult] = []
    for result in results:
        joined = _as_one(held[0], result) if held else None
        yield from () if joined else held
        held = [joined or result]
    yield from held


def is_respelled(first: Entry, later: Entry) -> bool:
    is_again = first.puzzle == later.puzzle and not (later.board or later.candidates)
    return is_again and (first.layout, first.blank) != (later.layout, later.blank)


def solves(solution: Entry, entry: Entry) -> bool:
    board, puzzle = solution.puzzle, entry.puzzle
    return 0 not in board and 0 in puzzle and is_later_state(board, puzzle)


def _as_one(first: ReadResult, later: ReadResult) -> Entry | None:
    if not (isinstance(first, Entry) and isinstance(later, Entry)):
        return None
    joined: Entry | None = first
    if not (is_respelled(first, later) or solves(later, first)):
        joined = later if solves(first, later) else as_position(first, later)
    if joined and (doubtful := {*first.doubtful, *later.doubtful}):
        return joined._replace(stated_doubts=tuple(sorted(doubtful)))
    return joined
