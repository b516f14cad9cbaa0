"""How long a hint takes, its words included, at every position along each puzzle's solution.

python -m tests.benchmarks.hints [FILE] [--every N] [--to-digit]

Each line of FILE starts with a puzzle. Without one, 20 puzzles of each grade are generated.
The list of available steps is timed at every tenth position.

With --to-digit it times the way to the next digit instead, at each board on which a player without
marks finds no single. A number after the puzzle is its Sudoku Explainer rating.
"""

import argparse
import statistics
import time
from collections import defaultdict
from itertools import count
from math import inf
from pathlib import Path
from random import Random

from sudoku_gui.logic.deduction import Deduction
from sudoku_gui.logic.generator import generate
from sudoku_gui.logic.grade import Grade
from sudoku_gui.logic.hints import Reveal, apply_hint, available_steps, hint, hint_to_digit
from sudoku_gui.logic.position import Position
from sudoku_gui.messages.hints import Stage, hint_text, wording_of
from sudoku_gui.messages.reasoning import link_sentences
from sudoku_gui.puzzle.grid import Grid

STEP_LISTS = "available steps"
HIGHEST_USUAL_RATING = 7.5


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


def worded_way(position):
    given = hint_to_digit(position)
    if not isinstance(given, Reveal):
        wording_of(given)
    return given


def timed_ways(puzzle):
    position = Position.start(puzzle)
    while not position.is_solved():
        given, milliseconds = timed(worded_way, position)
        if not isinstance(given, Deduction):
            yield given, milliseconds
        position = apply_hint(position, given)


def report_ways(rated):
    ways = [(rating, *way) for puzzle, rating in rated for way in timed_ways(puzzle)]
    usual = [way for way in ways if way[0] <= HIGHEST_USUAL_RATING]
    print(f"{'CPU milliseconds':20}{'ways':>8}{'median':>8}{'95%':>8}{'worst':>8}")
    if usual:
        report(f"up to SE {HIGHEST_USUAL_RATING}", [milliseconds for *_, milliseconds in usual])
    report("all puzzles", [milliseconds for *_, milliseconds in ways])
    print(f"{'target':36}{50:8}{1000:8}")
    steps = [len(given.steps) - 1 for _, given, _ in ways if not isinstance(given, Reveal)]
    print(f"{statistics.mean(steps):.2f} steps before the digit; {len(ways) - len(steps)} ran out")


def rated_puzzle(line):
    puzzle, *rest = line.split()
    return Grid.from_line(puzzle[:81]), float(rest[0]) if rest else inf


def report(name, times):
    times = sorted(times)
    figures = statistics.median(times), times[len(times) * 95 // 100], times[-1]
    print(f"{name:20}{len(times):8}" + "".join(f"{figure:8.2f}" for figure in figures))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth puzzle")
    parser.add_argument("--to-digit", action="store_true", help="time the way to the next digit")
    arguments = parser.parse_args()
    if arguments.file:
        rated = list(map(rated_puzzle, arguments.file.read_text().splitlines()))
    else:
        rated = [(generate(grade, Random(seed)), inf) for grade in Grade for seed in range(20)]
    if arguments.to_digit:
        report_ways(rated[:: arguments.every])
        return
    times = defaultdict(list)
    for puzzle, _rating in rated[:: arguments.every]:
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
