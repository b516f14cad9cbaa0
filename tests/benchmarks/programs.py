"""How fast a program is recorded, and what a recording of two million steps costs.

python -m tests.benchmarks.programs [--bugs] [FILE…]

The solver is the right example on a puzzle that outlasts the step limit. Recording is timed by the
clock, beside the same solver run plainly, and the rest by CPU time. `--bugs` plants every bug of
the tests instead. Each FILE is timed by the clock, from its start to the verdict on all its
puzzles. Not for Windows.
"""

import argparse
import random
import runpy
import tempfile
import threading
import time
from contextlib import redirect_stdout
from io import BytesIO, StringIO
from pathlib import Path
from statistics import median

import psutil

from sudoku_gui.programs import limits
from sudoku_gui.programs.examples import EXAMPLES
from sudoku_gui.programs.printed import read_printed_stream
from sudoku_gui.programs.replay import SLICE
from sudoku_gui.programs.reviewing import review_program
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.timeline import END, Timeline, finish
from tests.programs.styles import BUGS, PUZZLE, SOLVERS, write_solver

LONG = Grid.from_line(
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9"
)
MEDIUM = Grid.from_line(
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
)


def beside_plain():
    with redirect_stdout(StringIO()):
        solve = runpy.run_path(str(EXAMPLES["right"]))["solve"]
    start = time.process_time()
    solve([list(MEDIUM[at : at + 9]) for at in range(0, 81, 9)])
    plain, start = time.process_time() - start, time.perf_counter()
    recording = review_program(EXAMPLES["right"], MEDIUM)
    recorded = time.perf_counter() - start
    print(f"{recording.steps / recorded:,.0f} writes a second, start and judging included")
    print(f"{recorded / plain:.1f} times as long as the solver alone")
    return recording


def printed(recording):
    search, grids = recording.start(), []
    while len(grids) < 80_000:
        line = str(search.frame().board)
        grids.append("".join(" ".join(line[at : at + 9]) + "\n" for at in range(0, 81, 9)))
        search.advance(1)
    text = "step\n".join(grids)
    start = time.process_time()
    steps = read_printed_stream(BytesIO(text.encode())).steps
    seconds = time.process_time() - start
    print(f"{len(text) / 1e6:.0f} MB of grids, {steps:,} steps: read in {seconds:.1f} s")


def at_the_limit():
    limits.SECONDS *= 2
    before, start, found = psutil.Process().memory_info().rss, time.process_time(), []
    worker = threading.Thread(target=lambda: found.append(review_program(EXAMPLES["right"], LONG)))
    worker.start()
    waits, peak = [], 0
    while worker.is_alive():
        asleep = time.perf_counter()
        time.sleep(0.005)
        waits.append(time.perf_counter() - asleep - 0.005)
        peak = max(peak, psutil.Process().memory_info().rss)
    [recording] = found
    print(f"{recording.steps:,} steps: judged in {time.process_time() - start:.1f} s")
    print(f"memory grew by {(peak - before) / 2**20:.0f} MB at most")
    print(f"another thread waited {max(waits) * 1000:.0f} ms at most")
    timeline, start = Timeline(recording.start, SLICE), time.process_time()
    finish(timeline.to_step(END))
    print(f"first jump to the end: {(time.process_time() - start) * 1000:.0f} ms")
    worst = 0
    for step in random.Random(1).sample(range(recording.steps), 500):
        start = time.process_time()
        finish(timeline.to_step(step)).frame()
        worst = max(worst, time.process_time() - start)
    print(f"worst of 500 jumps: {worst * 1000:.1f} ms")


def whole_review(path):
    times = []
    for _repeat in range(5):
        start = time.perf_counter()
        recording = review_program(path)
        times.append(time.perf_counter() - start)
    verdict = f"{recording.result} after {recording.tried} puzzles"
    print(f"{path.name}: {verdict} in {times[0]:.2f} s, and then in {median(times[1:]):.2f} s")


def bugs():
    with tempfile.TemporaryDirectory() as name:

        def review(style, *change):
            return review_program(write_solver(Path(name), style, PUZZLE, *change)).review

        reviews = [review(style) for style in SOLVERS]
        passed = sum(bool(each.solutions and not each.fault) for each in reviews)
        planted = [(style, *bug) for style in BUGS for bug in BUGS[style]]
        named = sum(review(s, old, new).fault in faults.split() for s, old, new, faults in planted)
    print(f"{passed} of {len(SOLVERS)} styles pass; {named} of {len(planted)} bugs are named")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bugs", action="store_true")
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE")
    arguments = parser.parse_args()
    if arguments.bugs:
        bugs()
    elif arguments.files:
        for file in arguments.files:
            whole_review(file)
    else:
        at_the_limit()
        printed(beside_plain())
