"""What to tell a player who asks for help.

The solver is asked only whether there is a mistake, whether the puzzle is unique, and for a digit
to reveal when reasoning fails. Deductions come from the candidates alone.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from sudoku_gui.logic.candidates import Candidates
from sudoku_gui.logic.checking import Fault, Mistake, check_board
from sudoku_gui.logic.deduction import Deduction
from sudoku_gui.logic.position import Position
from sudoku_gui.logic.repertoire import REPERTOIRE, deductions, simplest
from sudoku_gui.puzzle.geometry import bit
from sudoku_gui.puzzle.verdict import count_solutions, solutions


@dataclass(frozen=True)
class Reveal:
    """A digit to give away when the techniques have run out.

    It agrees with the board and would open it up.
    """

    cell: int
    digit: int
    several_completions: bool


Hint = Mistake | Deduction | Reveal


def hint(position: Position) -> Hint | None:
    """Return a mistake, else the simplest deduction, else a digit to reveal; None once solved."""
    unique = _is_unique(position)
    if mistake := _mistake(position, unique):
        return mistake
    if 0 not in position.board:
        return None
    candidates = _candidates(position, unique)
    return simplest(candidates, unique) or _reveal(candidates)


def apply_hint(position: Position, given: Hint) -> Position:
    """Act on a hint. Mistaken digits are erased, and mistaken marks filled in afresh."""
    if isinstance(given, Deduction):
        return position.apply(given)
    if isinstance(given, Reveal):
        return position.write(given.cell, given.digit)
    for cell in given.cells:
        position = position.erase(cell)
        if given.fault is Fault.MISSING_MARKS:
            position = position.with_marks(cell, position.candidates()[cell])
    return position


def walkthrough(
    position: Position, cancelled: Callable[[], bool] = lambda: False
) -> list[tuple[Position, Deduction]]:
    """List each deduction from here on with its position; nothing after a mistake or a cancel."""
    unique = _is_unique(position)
    if _mistake(position, unique):
        return []
    pages = []
    for deduction in deductions(_candidates(position, unique), unique):
        if cancelled():
            return []
        pages.append((position, deduction))
        position = position.apply(deduction)
    return pages


def available_steps(
    position: Position, cancelled: Callable[[], bool] = lambda: False
) -> list[Deduction]:
    """List the steps to choose from, simplest first; nothing after a mistake or a cancel."""
    unique = _is_unique(position)
    if _mistake(position, unique):
        return []
    candidates = _candidates(position, unique)
    steps: dict[object, Deduction] = {}
    for entry in REPERTOIRE.values():
        if cancelled():
            return []
        for found in entry.find(candidates) if unique or not entry.assumes_unique else ():
            outcome = found.place or frozenset(found.eliminate)
            steps.setdefault(outcome, replace(found, masks=candidates.masks))
    return list(steps.values())


def _is_unique(position: Position) -> bool:
    return count_solutions(position.puzzle, 2) == 1


def _marks_count(position: Position, unique: bool) -> bool:
    """Tell whether to read the pencil marks as all the candidates that the player has left.

    Many players jot down only a few, so marks count once every empty cell has some. With several
    solutions they never do: each cell's marks could be possible, yet not all together.
    """
    return unique and all(position.marks[cell] for cell in position.board.empty_cells())


def _mistake(position: Position, unique: bool) -> Mistake | None:
    mistake = check_board(position)
    if mistake or not _marks_count(position, unique):
        return mistake
    (solution,) = solutions(position.board, 1)
    empty = position.board.empty_cells()
    lacking = tuple(cell for cell in empty if not position.marks[cell] & bit(solution[cell]))
    return Mistake(Fault.MISSING_MARKS, lacking) if lacking else None


def _candidates(position: Position, unique: bool) -> Candidates:
    masks = position.candidates()
    if _marks_count(position, unique):
        masks = tuple(mask & marks for mask, marks in zip(masks, position.marks, strict=True))
    return Candidates.of(position.board, masks)


def _reveal(candidates: Candidates) -> Reveal:
    """Pick the cell with the fewest candidates; if completions differ, one that they differ in."""
    first, *others = solutions(candidates.board, 2)
    cells = [c for c in candidates.board.empty_cells() if all(o[c] != first[c] for o in others)]
    cell = min(cells, key=lambda cell: candidates.masks[cell].bit_count())
    return Reveal(cell, first[cell], several_completions=bool(others))
