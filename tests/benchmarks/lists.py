"""The memory and time that a long list takes, through `sudoku-cli solve` and the reader alone.

python -m tests.benchmarks.lists FILE [--lines N]

The puzzles of FILE, each with one solution, are repeated until there are enough. Not for Windows.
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

COLLECTION = 50_000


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
        write(path, [f"{puzzle}\n" for puzzle in puzzles], arguments.lines)
        solve(path, arguments.lines)
        for name, gap in ("line", "\n"), ("sdk", "\n\n"), ("grid", "\n\n"):
            write(path, [FORMATS[name].write(puzzle) + gap for puzzle in puzzles], COLLECTION)
            load(path, name)


if __name__ == "__main__":
    main()
