"""Drops a puzzle that the input shows again: solved, half solved, or in another form."""

from collections.abc import Iterable, Iterator

from sudoku_gui.formats.entry import Entry, ReadResult
from sudoku_gui.puzzle.grid import Grid

# With fewer clues than any proper puzzle has, a grid could agree with the next one by chance.
_FEWEST_CLUES = 17


def without_repeats(results: Iterable[ReadResult]) -> Iterator[ReadResult]:
    held: Entry | None = None
    for result in results:
        if held and isinstance(result, Entry):
            if _repeats(result, held):
                continue
            if _solves(held.puzzle, result.puzzle):
                held = None
        if held:
            yield held
        if isinstance(result, Entry):
            held = result
        else:
            held = None
            yield result
    if held:
        yield held


def come_in_pairs(entries: list[Entry]) -> bool:
    """Tell whether a list gives every puzzle's solution on the line after or before it."""
    grids = [entry.puzzle for entry in entries]
    pairs = list(zip(grids[::2], grids[1::2], strict=False))
    return bool(pairs) and all(_solves(a, b) or _solves(b, a) for a, b in pairs)


def _repeats(later: Entry, first: Entry) -> bool:
    if not _extends(later.puzzle, first.puzzle):
        return False
    if later.notice or later.in_rows != first.in_rows:
        return True
    # A further state with a title of its own is offered as a puzzle in its own right.
    return later.puzzle != first.puzzle and (0 not in later.puzzle or not later.title)


def _solves(solution: Grid, puzzle: Grid) -> bool:
    return 0 not in solution and 0 in puzzle and _extends(solution, puzzle)


def _extends(board: Grid, puzzle: Grid) -> bool:
    return 81 - puzzle.count(0) >= _FEWEST_CLUES and all(
        clue in (0, digit) for clue, digit in zip(puzzle, board, strict=True)
    )
