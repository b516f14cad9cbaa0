"""Print the table of `sudoku_gui/logic/specimens.py`, or the rows of the named techniques.

python -m tests.find_specimens [--puzzles N] [--climb] [TECHNIQUE ...]

The rarest techniques need tens of thousands of puzzles, and forcing nets need --climb.
"""

import argparse
from collections import defaultdict
from random import Random

from sudoku_gui.logic.deduction import Technique
from sudoku_gui.logic.generator import random_puzzle, varied
from sudoku_gui.logic.grading import rating
from sudoku_gui.logic.practice import steps_up_to
from sudoku_gui.logic.steps import FINDERS, finder_of
from sudoku_gui.puzzle.geometry import DIGITS_IN
from sudoku_gui.puzzle.verdict import solutions

KEPT = 3
VARIATIONS = 150
# With fewer candidates than this, a board shows nothing but the answer.
FEWEST_CANDIDATES = 45


def row(position, step):
    """Return a position's row of the table, after a score that is lower the clearer it is."""
    pairs = enumerate(zip(position.board.candidates(), position.marks, strict=True))
    removed = [
        f"{cell // 9 + 1}{cell % 9 + 1}{digit}"
        for cell, (fitting, marks) in pairs
        for digit in DIGITS_IN[fitting & ~marks]
    ]
    candidates = sum(mask.bit_count() for mask in position.marks)
    # Three inferences are the fewest that show what a chain is.
    length = abs(len(step.inferences) - 3) if step.inferences else 0
    parts = [part for each in step.inferences for part in each.false + each.true]
    parts += [cell for cells in step.sets for cell in cells]
    overlaps = len(parts) - len(set(parts))
    score = abs(candidates - FEWEST_CANDIDATES) + 6 * len(removed) + 8 * length + 60 * overlaps
    return score, " ".join([step.technique, str(position.board), *removed])


def steps_of(seed, hardest, climb):
    """Return the steps of a random puzzle, or of the hardest that its variations lead to."""

    def effort(steps):
        return sum(2 ** rating(step) for _, step in steps)

    rng = Random(seed)
    puzzle = random_puzzle(rng)
    steps = list(steps_up_to(hardest, puzzle))
    for _ in range(VARIATIONS if climb else 0):
        variation = varied(puzzle, solutions(puzzle)[0], rng)
        if variation != puzzle:
            its_steps = list(steps_up_to(hardest, variation))
            if effort(its_steps) > effort(steps):
                puzzle, steps = variation, its_steps
        if any(step.technique is hardest for _, step in steps):
            break
    return steps


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("techniques", nargs="*", type=Technique, default=list(Technique))
    parser.add_argument("--puzzles", type=int, default=10_000)
    parser.add_argument("--climb", action="store_true", help="make each puzzle ever harder")
    arguments = parser.parse_args()
    hardest = max(arguments.techniques, key=lambda each: FINDERS.index(finder_of(each)))
    rows = defaultdict(list)
    for seed in range(arguments.puzzles):
        found = defaultdict(list)
        for position, step in steps_of(seed, hardest, arguments.climb):
            if step.technique in arguments.techniques:
                found[step.technique].append(row(position, step))
        for technique, of_this_puzzle in found.items():
            rows[technique] = sorted([*rows[technique], min(of_this_puzzle)])[:KEPT]
    for technique in arguments.techniques:
        for _score, text in rows[technique]:
            print(text)


if __name__ == "__main__":
    main()
