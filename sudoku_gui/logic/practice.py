"""Positions in which a chosen technique is the next step."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count, islice
from random import Random

from sudoku_gui.logic.candidates import Candidates
from sudoku_gui.logic.deduction import Deduction, Technique
from sudoku_gui.logic.families import TECHNIQUES_OF, Family, example
from sudoku_gui.logic.finders import deductions, findings, simplest
from sudoku_gui.logic.generator import random_puzzle
from sudoku_gui.logic.position import Position
from sudoku_gui.logic.specimens import specimens, with_candidates
from sudoku_gui.logic.steps import FINDERS, finder_of
from sudoku_gui.puzzle.geometry import DIGITS, DIGITS_IN, bit
from sudoku_gui.puzzle.grid import Grid

# Enough to meet a common technique. A rare one can take many thousands.
NEW_PUZZLES = 40
# An exercise accepts this many of the simplest uses of its technique.
_ANSWERS = 20


@dataclass(frozen=True)
class PracticeExercise:
    technique: Technique
    start: Position
    answers: tuple[Deduction, ...]

    def is_done_in(self, position: Position) -> bool:
        """Tell whether the player has placed or removed what some use of the technique allows."""
        placed = [step.place for step in self.answers if step.place]
        removed = [candidate for step in self.answers for candidate in step.eliminate]
        marks = position.fill_marks().marks
        return any(position.board[cell] == digit for cell, digit in placed) or any(
            marks[cell] and not marks[cell] & bit(digit) for cell, digit in removed
        )


def make_exercise(
    technique: Technique,
    rng: Random,
    cancelled: Callable[[], bool],
    progress: Callable[[int], None],
) -> PracticeExercise | None:
    """Make a `practice_position`, and find the answers to it."""
    if not (start := practice_position(technique, rng, cancelled, progress)):
        return None
    found = findings([finder_of(technique)], Candidates.of(start.board, start.marks), unique=True)
    answers = (step for step in found if step.technique is technique)
    return PracticeExercise(technique, start, tuple(islice(answers, _ANSWERS)))


def practice_position(
    technique: Technique,
    rng: Random,
    cancelled: Callable[[], bool] = lambda: False,
    progress: Callable[[int], None] = lambda tried: None,
) -> Position | None:
    """Make a position, with its candidates pencilled in, whose next hint is this technique.

    New puzzles are tried first, then shuffles of the stored specimens. Return None if `cancelled`
    says so. `progress` is told how many puzzles have been tried.
    """
    tries = count(1)
    while not cancelled():
        tried = next(tries)
        if tried <= NEW_PUZZLES:
            steps = steps_up_to(technique, random_puzzle(rng))
            position = next((at for at, step in steps if step.technique is technique), None)
        else:
            position = _shuffled_specimen(technique, rng)
        progress(tried)
        if position:
            return position
    return None


def worked_example(technique: Technique) -> tuple[Position, Deduction]:
    """Return the technique's clearest specimen, and the step in it."""
    position = specimens(technique)[0]
    candidates = Candidates.of(position.board, position.marks)
    return position, next(findings([finder_of(technique)], candidates, unique=True))


def family_example(family: Family) -> tuple[Position, Deduction]:
    """Return the family's example and its next hint, without looking for simpler ones first."""
    position = example(family)
    finders = (finder for finder in FINDERS if finder.technique in TECHNIQUES_OF[family])
    candidates = Candidates.of(position.board, position.candidates())
    return position, next(findings(finders, candidates, unique=True))


def steps_up_to(hardest: Technique, puzzle: Grid) -> Iterator[tuple[Position, Deduction]]:
    """Yield a unique puzzle's hints with their positions, until a harder technique is needed."""
    finders = FINDERS[: FINDERS.index(finder_of(hardest)) + 1]
    position = Position.start(puzzle)
    for deduction in deductions(finders, Candidates.of(puzzle), unique=True):
        yield position._replace(marks=deduction.masks), deduction
        position = position.apply(deduction)


def _shuffled_specimen(technique: Technique, rng: Random) -> Position | None:
    """Return a shuffled specimen, or None if the shuffle puts another step of its finder first."""
    position = _shuffled(rng.choice(specimens(technique)), rng)
    step = simplest(FINDERS, Candidates.of(position.board, position.marks), unique=True)
    return position if step and step.technique is technique else None


def _shuffled(position: Position, rng: Random) -> Position:
    """Return an equivalent position: digits renamed, lines reordered, and perhaps transposed."""

    def lines() -> list[int]:
        bands = rng.sample(range(0, 9, 3), 3)
        return [band + line for band in bands for line in rng.sample(range(3), 3)]

    rows, columns, (down, across) = lines(), lines(), rng.sample((9, 1), 2)
    sources = [row * down + column * across for row in rows for column in columns]
    renamed = [0, *rng.sample(DIGITS, 9)]
    board = Grid(renamed[position.board[cell]] for cell in sources)
    marks = (sum(bit(renamed[d]) for d in DIGITS_IN[position.marks[cell]]) for cell in sources)
    return with_candidates(board, list(marks))
