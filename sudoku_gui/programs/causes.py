"""Finds the call or the loop that decided wrongly, from a trace around a program's fault."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import accumulate, product
from typing import NamedTuple

from sudoku_gui.formats.cancellation import Cancelled
from sudoku_gui.programs.execution import Execution
from sudoku_gui.programs.judging import ProgramFault
from sudoku_gui.programs.recording import FaultCause, Recording
from sudoku_gui.programs.source import Language
from sudoku_gui.programs.trace import Happening, Moment, ProgramCall
from sudoku_gui.puzzle.geometry import CELLS, DIGITS, PEERS, shared_unit
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.puzzle.verdict import solutions
from sudoku_gui.search.frame import Kind

_TRUTH = {"true": True, "1": True, "false": False, "0": False, "none": False}
_NUMBER = re.compile(r"(?<![\w.])-?\d+")
_LOOP = re.compile(r"^[\s{}]*(for|while|do)\b")
_NO_STATEMENT = re.compile(r"\s*+(\{?\s*$|#|//)")
_DIGIT_LIST = re.compile(r"[\[{(][1-9,' ]*[\]})]|set\(\)")
_UNIT_NAMES = [
    re.compile(words, re.IGNORECASE)
    for words in ("row|hang", "col|lie", "box|block|square|sub|3x3|gong")
]
# Enough steps before a clash to see how the program's check is called.
_STEPS_BEFORE_CLASH = 10
_MOST_ARGUMENTS = 6
_LINES = set(range(9))

# A cell and a digit.
_Move = tuple[int, int]


class _Check(NamedTuple):
    """A call that was asked whether a digit may stand in a cell."""

    move: _Move
    returned: Moment
    # The returns of the calls that it made.
    inner: list[Moment]

    @property
    def answer(self) -> bool | None:
        return _truth(self.returned)


def cause_of(recording: Recording, cancelled: Cancelled) -> FaultCause | None:
    """Explain a digit that was wrongly kept or missed. Other faults show their own cause."""
    if not (recording.tracer and recording.puzzle):
        return None
    if recording.review.fault is ProgramFault.CLASH:
        return _cause_of_clash(recording, cancelled)
    if recording.review.fault in (ProgramFault.SKIP, ProgramFault.STOPPED):
        return _cause_of_skip(recording, cancelled)
    return None


def _cause_of_clash(recording: Recording, cancelled: Cancelled) -> FaultCause | None:
    review = recording.review
    assert review.cell is not None and review.other is not None
    move, unit = (review.cell, review.digit), shared_unit(review.cell, review.other) // 9
    steps = range(max(review.step - _STEPS_BEFORE_CLASH, 0), review.step + 1)
    moments, checks = _traced(recording, list(steps), cancelled)
    since = recording.writes_at(review.step) - 2
    asked = [check for check in checks if check.move == move and check.returned.writes >= since]
    board = recording.board_at(review.step - 1)
    if any(_says_no(check, checks, board, len(asked) == 1) for check in asked):
        return None  # It was right, and not heeded.
    # All have let the digit through, so only a name can tell which was meant to stop it.
    for check in asked:
        for returned in (*check.inner, check.returned):
            if _units_named(returned) == {unit}:
                return _blame(returned, move)
    if len({_function(check.returned) for check in asked}) == 1:
        is_for_another = _units_named(asked[0].returned) - {unit}
        return None if is_for_another else _blame(asked[0].returned, move)
    for returned, cell, digits in _candidate_lists(moments, board):
        if cell == review.cell and review.digit in digits:
            return _blame(returned, move)
    return None


def _cause_of_skip(recording: Recording, cancelled: Cancelled) -> FaultCause | None:
    review = recording.review
    # The last step at which all digits were right, and the others at which just those stood.
    last = review.step - (review.other is not None)
    board, steps = recording.board_at(last), recording.steps_on_level(last)
    if not (known := solutions(board, 1)):
        return None
    solution = known[0]
    moments, checks = _traced(recording, [max(steps[0] - 1, 0), *steps], cancelled)
    # To write the right digit and then refuse it leaves that digit on the board.
    open_cells = {*board.empty_cells(), review.cell}
    since, accepted = recording.writes_at(steps[0]), _move_of(recording, steps[0])
    asked = [c for c in checks if c.move[0] in open_cells and c.returned.writes >= since]
    for check in asked:
        cell, digit = check.move
        if digit == solution[cell] and _refuses(check, checks, accepted, board):
            return _blame(_deciding(check, checks), check.move)
    for returned, cell, digits in _candidate_lists(moments, board):
        if returned.writes >= since and solution[cell] not in digits:
            return _blame(returned, (cell, solution[cell]))
    stuck = asked[-1].move[0] if asked else review.cell
    if stuck is None or board[stuck] or any(c.move == (stuck, solution[stuck]) for c in asked):
        return None
    searching = asked[-1].returned.calls[-2] if asked else _searching_call(moments)
    if searching and (loop := _loop_around(searching.line, recording.run)):
        return FaultCause(searching.function, loop, stuck, solution[stuck])
    return None


def _blame(returned: Moment, move: _Move) -> FaultCause:
    call = returned.calls[-1]
    return FaultCause(call.function, call.line, *move, returned)


def _units_named(returned: Moment) -> set[int]:
    return {kind for kind, name in enumerate(_UNIT_NAMES) if name.search(_function(returned))}


def _says_no(check: _Check, checks: list[_Check], board: Grid, is_alone: bool) -> bool:
    """Tell whether a check answers a clashing digit otherwise than those that fit."""
    alike = (other for other in checks if _function(other.returned) == _function(check.returned))
    to_fitting = {other.answer for other in alike if board.holder(*other.move) is None}
    return check.answer not in to_fitting if to_fitting else is_alone and not check.answer


def _refuses(check: _Check, checks: list[_Check], accepted: _Move | None, board: Grid) -> bool:
    """Tell whether an answer means no, since `fits` and `clashes` answer in opposite ways."""
    alike = [other for other in checks if _function(other.returned) == _function(check.returned)]
    for other in alike:
        if other.move == accepted != check.move:
            return other.answer != check.answer
    # Of several functions that are asked in turn, the last one decides.
    in_turn = [other for other in checks if other.move == check.move]
    if len({_function(other.returned) for other in in_turn}) > 1:
        return check is in_turn[-1] and check.answer != in_turn[0].answer
    clashing = Counter(other.answer for other in alike if board.holder(*other.move) is not None)
    refusal = max((False, True), key=clashing.__getitem__) if clashing.total() > 2 else False
    return check.answer is refusal


def _candidate_lists(moments: list[Moment], board: Grid) -> Iterator[tuple[Moment, int, set[int]]]:
    """Yield the calls that are given the row and column of an empty cell, and list its digits."""
    for moment in moments:
        numbers = _numbers(moment)
        if _DIGIT_LIST.fullmatch(moment.value) and len(numbers) == 2 and set(numbers) <= _LINES:
            cell, digits = numbers[0] * 9 + numbers[1], set(map(int, _NUMBER.findall(moment.value)))
            taken = {board[peer] for peer in PEERS[cell]} - {0}
            # A function may as well list the digits that are taken.
            if not board[cell] and 2 * len(digits & taken) <= min(len(digits) + 1, len(taken) - 1):
                yield moment, cell, digits


def _loop_around(line: int, run: Execution) -> int | None:
    """Return the first line of the innermost loop that a line is in."""
    lines = run.source.split("\n")[:line]
    if run.language is Language.PYTHON:
        levels = [len(text) - len(text.lstrip()) for text in lines]
    else:
        levels = [0, *accumulate(text.count("{") - text.count("}") for text in lines)]
    lowest, following = levels[line - 1], line
    for number in range(line, 0, -1):
        text, level = lines[number - 1], levels[number - 1]
        is_next = following == line and run.language is not Language.PYTHON
        if _LOOP.match(text) and (level < lowest or number == line or is_next):
            return number
        if not _NO_STATEMENT.match(text):
            lowest, following = min(lowest, level), number
    return None


def _deciding(check: _Check, checks: list[_Check]) -> Moment:
    """Go into a check that asks others, to the one that answers unlike when a digit is accepted."""
    usual = {
        _function(inner): _truth(inner)
        for other in checks
        if _function(other.returned) == _function(check.returned) and other.answer != check.answer
        for inner in other.inner
    }
    unusual = (m for m in check.inner if usual.get(_function(m), _truth(m)) != _truth(m))
    return next(unusual, check.returned)


def _searching_call(moments: list[Moment]) -> ProgramCall | None:
    """Return the call that writes digits, or has a setter write them."""
    calls = next((m.calls for m in reversed(moments) if m.happening is Happening.WRITE), ())
    counts = Counter(call.function for call in calls)
    return max(reversed(calls), key=lambda call: counts[call.function], default=None)


def _traced(
    recording: Recording, steps: list[int], cancelled: Cancelled
) -> tuple[list[Moment], list[_Check]]:
    """Trace what follows some steps, and pick out the checks that the search itself called."""
    assert recording.tracer and recording.puzzle
    written = {recording.writes_at(step): _move_of(recording, step) for step in steps}
    before_last = max(recording.writes_at(steps[-1]) - 1, 0)
    moments = recording.tracer({before_last, *written}, False, cancelled) or []
    returns: dict[str, list[int]] = defaultdict(list)
    for index, moment in enumerate(moments):
        if moment.happening is Happening.RETURN and len(moment.calls) > 1:
            returns[_function(moment)].append(index)
    # A function that writes, or is under way while another does, is the search.
    for moment in moments:
        recursive = Counter(call.function for call in moment.calls)
        for function, count in recursive.items():
            if count > 1 or moment.happening is Happening.WRITE:
                returns.pop(function, None)
    asked: dict[int, _Move] = {}
    for indices in returns.values():
        calls = [moments[index] for index in indices]
        if all(_truth(call) is not None for call in calls):
            asked.update(zip(indices, _moves_asked(calls, recording.puzzle, written), strict=False))
    checking = {_function(moments[index]) for index in asked}
    checks = [
        _Check(asked[index], moments[index], _inner_returns(moments, index))
        for index in sorted(asked)
        if not any(call.function in checking for call in moments[index].calls[:-1])
    ]
    return moments, checks


def _move_of(recording: Recording, step: int) -> _Move | None:
    taken = recording.step_at(step)
    is_try = taken and taken.kind in (Kind.PLACE, Kind.REJECT)
    return (taken.cell, taken.digit) if taken and is_try else None


def _inner_returns(moments: list[Moment], index: int) -> list[Moment]:
    depth, first = len(moments[index].calls), index
    while first and len(moments[first - 1].calls) > depth:
        first -= 1
    inner = (moment for moment in moments[first:index] if len(moment.calls) == depth + 1)
    return [moment for moment in inner if _truth(moment) is not None]


def _moves_asked(
    calls: list[Moment], puzzle: Grid, written: dict[int, _Move | None]
) -> list[_Move]:
    """Read each call of one function as a cell and a digit, or none if they do not all read so.

    Programs order and count their arguments in many ways. The reading that is taken names no clue,
    and agrees most often with what was then written.
    """
    readings = [_readings(_numbers(call), written.get(call.writes)) for call in calls]
    possible = [
        [move for move in moves if move]
        for moves in zip(*readings, strict=False)
        if all(move and not puzzle[move[0]] for move in moves)
    ]
    made = set(written.values())
    return max(possible, key=lambda moves: len(made.intersection(moves)), default=[])


def _readings(numbers: list[int], just_written: _Move | None) -> Iterator[_Move | None]:
    """Yield what some arguments would mean in each way of passing a move, always in one order."""
    places = range(len(numbers))
    cells: list[tuple[int | None, range]] = []
    for start, at in product((0, 1), places[:-1]):
        row, column = numbers[at] - start, numbers[at + 1] - start
        is_cell = row in range(9) and column in range(9)
        for cell in (row * 9 + column, column * 9 + row):
            cells.append((cell if is_cell else None, places[at : at + 2]))
    cells += [(numbers[at] if numbers[at] in CELLS else None, places[at : at + 1]) for at in places]
    for (named, used), at in product(cells, places):
        if at not in used:
            yield (named, numbers[at]) if named is not None and numbers[at] in DIGITS else None
    # A program that writes first need pass no digit, nor even the cell.
    for named, _used in cells:
        yield just_written if just_written and named == just_written[0] else None
    if not numbers:
        yield just_written


def _numbers(returned: Moment) -> list[int]:
    found = _NUMBER.findall(" ".join(returned.calls[-1].arguments))
    return list(map(int, found[:_MOST_ARGUMENTS]))


def _function(moment: Moment) -> str:
    return moment.calls[-1].function


def _truth(returned: Moment) -> bool | None:
    return _TRUTH.get(returned.value.lower().removeprefix("np.").removesuffix("_"))
