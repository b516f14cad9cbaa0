"""How long a new puzzle of each grade takes, or a position to practise each technique in.

python -m tests.benchmarks.generator [--count N] [GRADE ...]
python -m tests.benchmarks.generator [--count N] --practice
"""

import argparse
import statistics
import time
from random import Random

from sudoku_gui.logic.deduction import Technique
from sudoku_gui.logic.generator import generate
from sudoku_gui.logic.grade import Grade
from sudoku_gui.logic.grading import grade_puzzle
from sudoku_gui.logic.hints import hint
from sudoku_gui.logic.practice import practice_position


def seconds_to_make(grade, seed):
    start = time.process_time()
    puzzle = generate(grade, Random(seed))
    seconds = time.process_time() - start
    assert grade_puzzle(puzzle).grade is grade, puzzle
    return seconds


def seconds_to_practise(technique, seed):
    start = time.process_time()
    position = practice_position(technique, Random(seed))
    seconds = time.process_time() - start
    assert hint(position).technique is technique, position
    return seconds


def report(name, times, target):
    times = sorted(times)
    figures = statistics.median(times), times[len(times) * 95 // 100], times[-1], target
    print(f"{name:20}" + "".join(f"{figure:8.3f}" for figure in figures))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("grades", nargs="*", type=Grade, default=list(Grade), metavar="GRADE")
    parser.add_argument("--count", type=int, default=100, help="how many of each")
    parser.add_argument("--practice", action="store_true", help="time practice positions")
    arguments = parser.parse_args()
    seeds = range(arguments.count)
    print(f"{'CPU seconds':20}{'median':>8}{'95%':>8}{'worst':>8}{'target':>8}")
    if arguments.practice:
        for technique in Technique:
            report(technique, [seconds_to_practise(technique, seed) for seed in seeds], 3)
        return
    for grade in arguments.grades:
        target = 3 if grade is Grade.EXTREME else 0.5
        report(grade, [seconds_to_make(grade, seed) for seed in seeds], target)


if __name__ == "__main__":
    main()
