"""How long a new puzzle of each grade takes.

python -m tests.benchmarks.generator [--count N] [GRADE ...]
"""

import argparse
import statistics
import time
from random import Random

from sudoku_gui.logic.generator import generate
from sudoku_gui.logic.grade import Grade
from sudoku_gui.logic.grading import grade_puzzle


def seconds_to_make(grade, seed):
    start = time.process_time()
    puzzle = generate(grade, Random(seed))
    seconds = time.process_time() - start
    assert grade_puzzle(puzzle).grade is grade, puzzle
    return seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("grades", nargs="*", type=Grade, default=list(Grade), metavar="GRADE")
    parser.add_argument("--count", type=int, default=100, help="puzzles of each grade")
    arguments = parser.parse_args()
    print(f"{'CPU seconds':12}{'median':>8}{'95%':>8}{'worst':>8}{'target':>8}")
    for grade in arguments.grades:
        times = sorted(seconds_to_make(grade, seed) for seed in range(arguments.count))
        target = 3 if grade is Grade.EXTREME else 0.5
        figures = statistics.median(times), times[len(times) * 95 // 100], times[-1], target
        print(f"{grade:12}" + "".join(f"{figure:8.3f}" for figure in figures))


if __name__ == "__main__":
    main()
