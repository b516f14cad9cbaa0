"""How long a hint takes, its words included, at every position along each puzzle's solution.

python -m tests.benchmarks.hints [FILE] [--every N]

Each line of FILE starts with a puzzle. Without one, 20 puzzles of each grade are generated.
The list of available steps is timed at every tenth position.
"""

import argparse
import statistics
import time
from collections import defaultdict
from itertools import count
from pathlib import Path
from random import Random

from sudoku_gui.logic.generator import generate
from sudoku_gui.logic.grade import Grade
from sudoku_gui.logic.hints import Reveal, apply_hint, available_steps, hint
from sudoku_gui.logic.position import Position
from sudoku_gui.messages.hints import Stage, hint_text
from sudoku_gui.messages.reasoning import link_sentences
from sudoku_gui.puzzle.grid import Grid

STEP_LISTS = "available steps"


def timed(job, *arguments):
    start = time.process_time()
    return job(*arguments), (time.process_time() - start) * 1000


def worded_hint(position):
    given = hint(position)
    hint_text(given, Stage.REASONING)
    if not isinstance(given, Reveal):
        link_sentences(given)
    return given


def timed_hints(puzzle):
    position = Position.start(puzzle)
    for number in count():
        if position.is_solved():
            return
        if number % 10 == 0:
            yield STEP_LISTS, timed(available_steps, position)[1]
        given, milliseconds = timed(worded_hint, position)
        yield "(ran out)" if isinstance(given, Reveal) else given.technique, milliseconds
        position = apply_hint(position, given)


def report(name, times):
    times = sorted(times)
    figures = statistics.median(times), times[len(times) * 95 // 100], times[-1]
    print(f"{name:20}{len(times):8}" + "".join(f"{figure:8.2f}" for figure in figures))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth puzzle")
    arguments = parser.parse_args()
    if arguments.file:
        puzzles = [Grid.from_line(line[:81]) for line in arguments.file.read_text().splitlines()]
    else:
        puzzles = [generate(grade, Random(seed)) for grade in Grade for seed in range(20)]
    times = defaultdict(list)
    for puzzle in puzzles[:: arguments.every]:
        for kind, milliseconds in timed_hints(puzzle):
            times[kind].append(milliseconds)
    step_lists = times.pop(STEP_LISTS)
    print(f"{'CPU milliseconds':20}{'hints':>8}{'median':>8}{'95%':>8}{'worst':>8}")
    for kind in sorted(times, key=lambda kind: statistics.median(times[kind])):
        report(kind, times[kind])
    report("all hints", [each for kind in times.values() for each in kind])
    print(f"{'target':36}{20:8}{500:8}")
    report(STEP_LISTS, step_lists)


if __name__ == "__main__":
    main()
