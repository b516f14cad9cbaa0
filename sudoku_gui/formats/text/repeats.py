"""Leaves each puzzle once, though a text may show its solution, its marks or another spelling.

Where it shows the player's progress after the puzzle, the two are joined into one position.
"""

from collections.abc import Iterable, Iterator
from itertools import chain

from sudoku_gui.formats.cancellation import interruptible
from sudoku_gui.formats.errors import Cause
from sudoku_gui.formats.parsed import Layout, Notice, ParsedPuzzle, ReadResult, count_puzzles
from sudoku_gui.formats.positions.building import parsed_position
from sudoku_gui.puzzle.geometry import CELLS, PEERS, bit
from sudoku_gui.puzzle.grid import FEWEST_CLUES, Grid


def distinct(*found: list[ReadResult]) -> list[ReadResult]:
    """Put results in order, without repeats or a program's lookup tables and empty grids."""
    results = sorted(chain(*found), key=lambda result: result.line)
    meant = [r for r in results if isinstance(r, ParsedPuzzle) or r.cause is not Cause.LOOKUP_TABLE]
    meant = [r for r in meant if not isinstance(r, ParsedPuzzle) or any(r.puzzle)]
    results = _with_boards(meant if count_puzzles(meant) else results)
    return list(without_repeats(interruptible(results)))


def merged(first: list[ReadResult], second: list[ReadResult]) -> list[ReadResult]:
    """Prefer the second reading of a text if it finds more, and keep the puzzles that it missed."""
    found = {result.puzzle for result in second if isinstance(result, ParsedPuzzle)}
    if first and found <= {result.puzzle for result in first if isinstance(result, ParsedPuzzle)}:
        return first
    return distinct(
        [r for r in first if isinstance(r, ParsedPuzzle) and r.puzzle not in found], second
    )


def without_repeats(results: Iterable[ReadResult]) -> Iterator[ReadResult]:
    held: list[ReadResult] = []
    for result in results:
        joined = _as_one(held[0], result) if held else None
        yield from () if joined else held
        held = [joined or result]
    yield from held


def is_respelled(first: ParsedPuzzle, later: ParsedPuzzle) -> bool:
    is_again = first.puzzle == later.puzzle and not (later.board or later.candidates)
    return is_again and (first.layout, first.blank) != (later.layout, later.blank)


def solves(solution: ParsedPuzzle, parsed: ParsedPuzzle) -> bool:
    board, puzzle = solution.puzzle, parsed.puzzle
    return 0 not in board and 0 in puzzle and _is_later_state(board, puzzle)


def _as_one(first: ReadResult, later: ReadResult) -> ParsedPuzzle | None:
    if not (isinstance(first, ParsedPuzzle) and isinstance(later, ParsedPuzzle)):
        return None
    joined: ParsedPuzzle | None = first
    if not (is_respelled(first, later) or solves(later, first)):
        joined = later if solves(first, later) else _as_position(first, later)
    if joined and (doubtful := {*first.doubtful, *later.doubtful}):
        return joined._replace(stated_doubts=tuple(sorted(doubtful)))
    return joined


def _is_later_state(board: Grid, puzzle: Grid) -> bool:
    # With fewer clues, a grid could agree with the next one by chance.
    return 81 - puzzle.count(0) >= FEWEST_CLUES and board.extends(puzzle)


def _as_position(first: ParsedPuzzle, later: ParsedPuzzle) -> ParsedPuzzle | None:
    """Return the one position that two puzzles show, or None if each stands for itself."""
    if not _is_later_state(later.puzzle, first.puzzle):
        return None
    if first.candidates:  # A solver's log shows the marks again after each step.
        return first if later.notice and not first.notice else None
    # More clues in the same form are an easier puzzle, and not this one half solved.
    is_redrawn = {first.layout, later.layout} == {Layout.LINE, Layout.ROWS}
    return _with_progress(first, later) if later.candidates or later.board or is_redrawn else None


def _with_boards(results: Iterable[ReadResult]) -> list[ReadResult]:
    """Join the clues and the board where marks follow them, as on Simple Sudoku's clipboard."""
    joined: list[ReadResult] = []
    for result in results:
        match [*joined[-2:], result]:
            case [
                ParsedPuzzle() as a,
                ParsedPuzzle(notice=None) as b,
                ParsedPuzzle(notice=Notice.CLUES_UNKNOWN),
            ]:
                if _is_later_state(b.puzzle, a.puzzle):
                    joined[-2:] = [_with_progress(a, b)]
        joined.append(result)
    return joined


def _with_progress(parsed: ParsedPuzzle, later: ParsedPuzzle) -> ParsedPuzzle:
    """Return a puzzle with the digits and candidates of a later state of it."""
    digits, marks = later.current_board(), later.candidates or ()
    if later.notice is Notice.CLUES_UNKNOWN:
        # A lone digit that a peer still has as a candidate is a single, yet to be placed.
        placed = [
            not any(marks[peer] & bit(digits[cell]) for peer in PEERS[cell]) for cell in CELLS
        ]
        marks = tuple(marks[cell] or bit(digits[cell]) for cell in CELLS)
        digits = parsed.board or Grid(digits[cell] * placed[cell] for cell in CELLS)
    played = parsed_position(parsed.line, parsed.puzzle, digits, marks)
    return parsed._replace(board=played.board, candidates=played.candidates)
