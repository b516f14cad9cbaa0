"""How close the estimate of a search's length comes, and how long it takes.

python -m tests.benchmarks.estimate FILE
"""

import argparse
from pathlib import Path
from statistics import median
from time import process_time

from sudoku_gui.formats.reader import read_file
from sudoku_gui.search.estimate import estimate_totals
from sudoku_gui.search.strategies import CLASSIC
from sudoku_gui.search.timeline import finish

PUZZLES, LONGEST = 200, 10**9


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    ratios, seconds = [], []
    for entry in read_file(parser.parse_args().file):
        machine = CLASSIC.start(entry.puzzle)
        machine.advance(LONGEST)
        # A shorter search is simply run, so its estimate is exact.
        if machine.finished and machine.step > CLASSIC.slice:
            began = process_time()
            ratios.append(finish(estimate_totals(CLASSIC, entry.puzzle)).steps / machine.step)
            seconds.append(process_time() - began)
        if len(ratios) == PUZZLES:
            break
    close = sum(0.5 < ratio < 2 for ratio in ratios)
    print(f"Within a factor of two: {close} of {len(ratios)}")
    print(f"Ratios from {min(ratios):.2f} to {max(ratios):.2f}")
    print(f"Time: median {median(seconds):.2f} s, worst {max(seconds):.2f} s")


if __name__ == "__main__":
    main()
