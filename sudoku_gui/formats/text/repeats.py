"""Joins a puzzle with what shows it again: its solution, its pencil marks or another spelling."""

from collections.abc import Iterable, Iterator

from sudoku_gui.formats.entry import Entry, ReadResult
from sudoku_gui.formats.positions.progress import as_position, is_later_state


def without_repeats(results: Iterable[ReadResult]) -> Iterator[ReadResult]:
    held: list[ReadResult] = []
    for result in results:
        joined = _as_one(held[0], result) if held else None
        if not joined:
            yield from held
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
    if is_respelled(first, later) or solves(later, first):
        return first
    return later if solves(first, later) else as_position(first, later)
