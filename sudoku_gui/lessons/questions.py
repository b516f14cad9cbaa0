"""The search of a stop, and the answers to "What happens next?" at any of its frames.

The question is about the next move, so digits that are only rejected are passed over.
"""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from sudoku_gui.lessons.lesson import LAST_STEP, AskKind, Stop
from sudoku_gui.lessons.no_undo import WITHOUT_UNDO
from sudoku_gui.puzzle.geometry import CELLS, DIGITS, DIGITS_IN, UNITS, UNITS_OF, bit
from sudoku_gui.search.frame import Branch, Fate, Frame, Kind, Level, Outcome
from sudoku_gui.search.recipe import Pruning
from sudoku_gui.search.strategies import Strategy, strategy_named

_MOST_WRONG = 3


class Deed(Enum):
    """What a solver might do next."""

    WRITE = auto()
    TAKE_BACK = auto()
    # Find that the deepest call has no option at all.
    FIND_STUCK = auto()
    COUNT_SOLUTION = auto()
    # End, with the solutions that it has found or with none.
    END = auto()
    SKIP = auto()
    START_OVER = auto()
    CHANGE_CLUE = auto()


class Objection(Enum):
    """Why a deed is not the next."""

    CLASHES = auto()
    ALREADY_TRIED = auto()
    COMES_LATER = auto()
    OTHER_CELL = auto()
    NOT_CHECKED = auto()
    OPTIONS_LEFT = auto()
    NOT_LATEST = auto()
    LOOKS_AHEAD = auto()
    STAYS_BLOCKED = auto()
    MORE_TO_TRY = auto()
    SAME_AGAIN = auto()
    CLUES_ARE_FIXED = auto()
    ALREADY_SOLVED = auto()


class Prediction(NamedTuple):
    deed: Deed
    # None for the right one.
    objection: Objection | None = None
    cell: int = -1
    digit: int = 0


def strategy_of(stop: Stop) -> Strategy:
    return WITHOUT_UNDO if stop.without_undo else strategy_named(stop.strategy, stop.all_solutions)


def revealed_stop(stop: Stop, frame: Frame | None) -> Stop:
    """Return a stop as it stands once its question is answered.

    `frame` is that of its step, unless it shows an exhibit.
    Where being the solver ends depends on the moves, so that stop stays at its step.
    """
    if not (ask := stop.ask):
        return stop
    if ask.kind is AskKind.NEXT and frame:
        return stop._replace(step=next_move(frame, strategy_of(stop))[1])
    strategy = ask.strategy if ask.kind is AskKind.RECIPE else stop.strategy
    usual = LAST_STEP if ask.kind in (AskKind.RUN, AskKind.LINES) else stop.step
    return stop._replace(strategy=strategy, step=usual if ask.until is None else ask.until)


def next_move(frame: Frame, strategy: Strategy) -> tuple[Prediction, int]:
    """Return what the search does next, and the step at which it has done so."""
    if frame.finished:
        return Prediction(Deed.END), frame.number
    if frame.returning:
        return _taking_back(frame.path[-1]), frame.number + 1
    if frame.at_solution:
        return Prediction(Deed.COUNT_SOLUTION), frame.number + 1
    branches = frame.stack[-1].branches
    untried = [branch for branch in branches if branch.fate is Fate.UNTRIED]
    for rejects, branch in enumerate(untried):
        if not strategy.rejects_digits or _fits(frame, branch.cell, branch.digit):
            return Prediction(Deed.WRITE, None, *branch[:2]), frame.number + rejects + 1
    last = frame.number + max(len(untried), 1)
    if all(branch.fate is not Fate.UNDONE for branch in branches):
        return Prediction(Deed.FIND_STUCK), last
    return (_taking_back(frame.path[-1]), last + 1) if frame.path else (Prediction(Deed.END), last)


def predictions(frame: Frame, strategy: Strategy) -> list[Prediction]:
    """List the right answer among likely wrong ones, in an order that the frame decides."""
    right, _step = next_move(frame, strategy)
    answers = [right, *islice(_wrong(right, frame, strategy), _MOST_WRONG)]
    Random(f"{frame.board} {frame.number}").shuffle(answers)
    return answers


def _wrong(right: Prediction, frame: Frame, strategy: Strategy) -> Iterator[Prediction]:
    """Yield wrong answers, the likeliest first."""
    path, full = frame.path, all(frame.board)
    if right.deed is Deed.WRITE:
        yield from _other_digits(right, frame.stack[-1], frame, strategy)
        yield from islice(_other_cells(frame.stack[-1], frame, strategy), 1)
        yield from (_taking_back(last, Objection.OPTIONS_LEFT) for last in path[-1:])
    elif right.deed is Deed.FIND_STUCK and not full:
        going_on = _going_on(frame, strategy)
        yield from islice(chain(going_on, _clashing(frame.stack[-1].constraint, frame)), 1)
    elif frame.outcome is Outcome.SOLVED:
        yield from (_taking_back(last, Objection.ALREADY_SOLVED) for last in path[-1:])
    elif frame.step and frame.step.kind is Kind.UNDO:
        yield Prediction(Deed.WRITE, Objection.ALREADY_TRIED, frame.step.cell, frame.step.digit)
    failing = right.deed in (Deed.FIND_STUCK, Deed.TAKE_BACK)
    if right.deed is not Deed.END and (path or right.deed is Deed.WRITE):
        yield Prediction(Deed.END, Objection.MORE_TO_TRY)
    if failing and not full:
        yield Prediction(Deed.SKIP, Objection.STAYS_BLOCKED)
    if failing and len(path) > 1:
        yield _taking_back(path[0], Objection.NOT_LATEST)
    if frame.number:
        yield Prediction(Deed.START_OVER, Objection.SAME_AGAIN)
    yield Prediction(Deed.CHANGE_CLUE, Objection.CLUES_ARE_FIXED)


def _other_digits(
    right: Prediction, level: Level, frame: Frame, strategy: Strategy
) -> Iterator[Prediction]:
    """Yield at most two other ways to fill what the call is filling."""
    fitting = [it for it in level.branches if it.fate is Fate.UNTRIED and _fits(frame, *it[:2])]
    later = [it for it in fitting if (it.cell, it.digit) != (right.cell, right.digit)]
    undone = [branch for branch in level.branches if branch.fate is Fate.UNDONE]
    unchecked = not _fits(frame, right.cell, right.digit)
    wrong = [
        *(Prediction(Deed.WRITE, Objection.ALREADY_TRIED, *it[:2]) for it in undone[-1:]),
        *(
            Prediction(
                Deed.WRITE, Objection.NOT_CHECKED if unchecked else Objection.COMES_LATER, *it[:2]
            )
            for it in later[:1]
        ),
        *islice(_clashing(right.cell, frame), strategy.prunes),
    ]
    yield from wrong[:2]


def _clashing(cell: int, frame: Frame) -> Iterator[Prediction]:
    for digit in DIGITS if cell in CELLS else ():
        if not _fits(frame, cell, digit):
            yield Prediction(Deed.WRITE, Objection.CLASHES, cell, digit)


def _going_on(frame: Frame, strategy: Strategy) -> Iterator[Prediction]:
    """Yield moves that fit although looking ahead has found a dead end."""
    if not strategy.recipe or strategy.recipe.looks_ahead:
        candidates = frame.board.candidates()
        for cell in frame.board.empty_cells():
            for digit in DIGITS_IN[candidates[cell]]:
                yield Prediction(Deed.WRITE, Objection.LOOKS_AHEAD, cell, digit)


def _other_cells(level: Level, frame: Frame, strategy: Strategy) -> Iterator[Prediction]:
    """Yield moves elsewhere that fit, but none that loses only a tie."""
    recipe, candidates = strategy.recipe, frame.board.candidates()
    options = sum(not strategy.rejects_digits or _fits(frame, *it[:2]) for it in level.branches)
    weighs_places = not recipe or recipe.pruning is Pruning.SINGLES
    weighs_cells = weighs_places or not (recipe and recipe.has_fixed_cells)
    own = {branch.cell for branch in level.branches}
    for cell in frame.board.empty_cells():
        digits = DIGITS_IN[candidates[cell]]
        if cell in own or not digits or (weighs_cells and len(digits) == options):
            continue
        places = min(
            sum(bool(candidates[other] & bit(digits[0])) for other in UNITS[unit])
            for unit in UNITS_OF[cell]
        )
        if not weighs_places or places > options:
            yield Prediction(Deed.WRITE, Objection.OTHER_CELL, cell, digits[0])


def _taking_back(branch: Branch, objection: Objection | None = None) -> Prediction:
    return Prediction(Deed.TAKE_BACK, objection, branch.cell, branch.digit)


def _fits(frame: Frame, cell: int, digit: int) -> bool:
    return frame.board.holder(cell, digit) is None
