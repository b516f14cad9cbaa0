"""The speed of `sudoku-cli solve` beside qqwing's, both proving each solution unique.

python -m tests.benchmarks.verdict FILE ... [--count N] [--seed N]

Each FILE holds puzzles with one solution. They are shuffled into equivalent ones, so that neither
solver profits from their order of cells. Start-up is included. Needs qqwing; not for Windows.
"""

import argparse
import resource
import subprocess
import sys
from pathlib import Path
from random import Random

from sudoku_gui.formats.reader import read_file
from sudoku_gui.puzzle.grid import Grid
from tests.reference import UNITS, shuffled

OURS = [sys.executable, "-m", "sudoku_gui.cli", "solve", "-"]
QQWING = ["qqwing", "--solve", "--count-solutions", "--one-line"]
# We get this many forms of each puzzle, or starting Python would be most of what is timed.
ROUNDS = 20


def cpu_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def solves(solution, puzzle):
    keeps_clues = all(clue in (0, digit) for clue, digit in zip(puzzle, solution, strict=True))
    return keeps_clues and all({solution[cell] for cell in u} == {*range(1, 10)} for u in UNITS)


def microseconds_each(command, puzzles):
    text, start = "".join(f"{puzzle}\n" for puzzle in puzzles), cpu_seconds()
    output = subprocess.check_output(command, input=text, text=True)
    seconds = cpu_seconds() - start
    solutions = [Grid.from_line(word) for word in output.split() if len(word) == 81]
    assert len(solutions) == output.count("unique") == len(puzzles)
    assert all(map(solves, solutions, puzzles))
    return seconds / len(puzzles) * 1e6


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--count", type=int, default=500, help="puzzles to take from each file")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    rng = Random(arguments.seed)
    print(f"{'CPU µs a puzzle':20}{'ours':>8}{'qqwing':>8}{'ratio':>8}")
    for path in arguments.files:
        puzzles = [entry.puzzle for entry in read_file(path)]
        puzzles = rng.sample(puzzles, min(len(puzzles), arguments.count))
        theirs = microseconds_each(QQWING, [shuffled(puzzle, rng) for puzzle in puzzles])
        ours = microseconds_each(OURS, [shuffled(puzzle, rng) for puzzle in puzzles * ROUNDS])
        print(f"{path.name:20}{ours:8.0f}{theirs:8.0f}{theirs / ours:7.1f}x")


if __name__ == "__main__":
    main()
