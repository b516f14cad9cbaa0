"""Joins a puzzle with what shows it again: its solution, its pencil marks or another spelling."""

from collections.abc import Iterable, Iterator

from sudoku_gui.formats.entry import Entry, Layout, Notice, ReadResult
from sudoku_gui.formats.positions.building import with_progress
from sudoku_gui.puzzle.grid import FEWEST_CLUES, Grid


def without_repeats(results: Iterable[ReadResult]) -> Iterator[ReadResult]:
    held: list[ReadResult] = []
    for result in results:
        held.append(result)
        match held:  # Simple Sudoku shows the clues, the board and then the marks.
            case [Entry() as a, Entry(notice=None) as b, Entry(notice=Notice.CLUES_UNKNOWN)]:
                held[:2] = [with_progress(a, b)] if _extends(b.puzzle, a.puzzle) else [a, b]
        if len(held) > 1 and (joined := _as_one(*held[-2:])):
            held[-2:] = [joined]
        if len(held) > 2:
            yield held.pop(0)
    yield from held


def come_in_pairs(entries: list[Entry]) -> bool:
    """Tell whether a list gives every puzzle's solution on the line after or before it."""
    pairs = [(a.puzzle, b.puzzle) for a, b in zip(entries[::2], entries[1::2], strict=False)]
    return bool(pairs) and all(_solves(a, b) or _solves(b, a) for a, b in pairs)


def is_respelled(first: Entry, later: Entry) -> bool:
    is_again = first.puzzle == later.puzzle and not (later.board or later.candidates)
    return is_again and (first.layout, first.blank) != (later.layout, later.blank)


def _as_one(first: ReadResult, later: ReadResult) -> Entry | None:
    if not (isinstance(first, Entry) and isinstance(later, Entry)):
        return None
    if is_respelled(first, later) or _solves(later.puzzle, first.puzzle):
        return first
    if _solves(first.puzzle, later.puzzle):
        return later
    if not _extends(later.puzzle, first.puzzle):
        return None
    if first.candidates:  # A solver's log shows the marks again after each step.
        return first if later.notice and not first.notice else None
    # More clues in the same form are an easier puzzle, and not this one half solved.
    is_redrawn = {first.layout, later.layout} == {Layout.LINE, Layout.ROWS}
    return with_progress(first, later) if later.candidates or later.board or is_redrawn else None


def _solves(solution: Grid, puzzle: Grid) -> bool:
    return 0 not in solution and 0 in puzzle and _extends(solution, puzzle)


def _extends(board: Grid, puzzle: Grid) -> bool:
    # With fewer clues, a grid could agree with the next one by chance.
    return 81 - puzzle.count(0) >= FEWEST_CLUES and board.extends(puzzle)
