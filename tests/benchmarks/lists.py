"""The memory and time that a long list takes, through `sudoku-cli solve` and the reader alone.

python -m tests.benchmarks.lists FILE [--lines N]

The puzzles of FILE, each with one solution, are repeated until there are enough. By the clock,
100,000 of them are also solved beside qqwing, which gets a tenth as many. Not for Windows.
"""

import argparse
import itertools
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from sudoku_gui.formats.reader import read_file
from sudoku_gui.formats.writers import FORMATS
from tests.benchmarks.verdict import OURS, QQWING

COLLECTION = 50_000
RACE = 100_000


def write(path, texts, count):
    with path.open("w", encoding="utf-8") as file:
        file.writelines(itertools.islice(itertools.cycle(texts), count))


def solve(path, count):
    command = [sys.executable, "-m", "sudoku_gui.cli", "solve", path]
    solved = peak = 0
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        child = psutil.Process(process.pid)
        for line in process.stdout:
            solved += line.endswith(b" unique\n")
            if solved % 1000 == 1:
                peak = max(peak, child.memory_info().rss)
    assert (process.returncode, solved) == (0, count)
    seconds = os.times().children_user + os.times().children_system
    print(f"solve, {count:,} lines: {peak / 1e6:.1f} MB at most (target 60), {seconds:.1f} CPU s")


def microseconds_each(command, path, count):
    """The best of three runs by the clock, start-up included."""
    times = []
    for _ in range(3):
        with path.open("rb") as puzzles:
            start = time.monotonic()
            output = subprocess.check_output(command, stdin=puzzles)
            times.append(time.monotonic() - start)
        assert output.count(b"unique") == count
    return min(times) / count * 1e6


def race(path, lines):
    write(path, lines, RACE)
    ours = microseconds_each(OURS, path, RACE)
    write(path, lines, RACE // 10)
    theirs = microseconds_each(QQWING, path, RACE // 10)
    figures = f"{ours:.1f} µs a puzzle on {os.cpu_count()} cores, qqwing {theirs:.0f} µs"
    print(f"solve, by the clock: {figures}: {theirs / ours:.1f} times as fast (target 12)")


def load(path, name):
    start = time.process_time()
    finds = list(read_file(path))
    seconds = time.process_time() - start
    assert len([find.puzzle for find in finds]) == COLLECTION
    print(f"read {COLLECTION:,} puzzles as {name}: {seconds:.2f} CPU s")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--lines", type=int, default=1_000_000)
    arguments = parser.parse_args()
    puzzles = [entry.puzzle for entry in read_file(arguments.file)]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "list.txt")
        lines = [f"{puzzle}\n" for puzzle in puzzles]
        write(path, lines, arguments.lines)
        solve(path, arguments.lines)
        race(path, lines)
        for name, gap in ("line", "\n"), ("sdk", "\n\n"), ("grid", "\n\n"):
            write(path, [FORMATS[name].write(puzzle) + gap for puzzle in puzzles], COLLECTION)
            load(path, name)


if __name__ == "__main__":
    main()
