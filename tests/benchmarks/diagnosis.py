"""How long a diagnosis takes, and how often it names the cell that was damaged.

python -m tests.benchmarks.diagnosis FILE ... [--count N] [--seed N]

Each FILE is a list whose lines start with a puzzle. Those with one solution are damaged in three
ways. The others are timed as they are, and in ten equivalent forms.
"""

import argparse
import re
import statistics
import time
from collections import defaultdict
from pathlib import Path
from random import Random

from sudoku_gui.puzzle.diagnosis import diagnose, examine
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.puzzle.verdict import count_solutions
from tests.reference import fitting, shuffled


def cases(puzzle, rng):
    """(kind, puzzle, damaged cell), leaving out damage that the verdict does not give away."""
    if count_solutions(puzzle, 2) != 1:
        yield "as given", puzzle, None
        yield from (("as given", shuffled(puzzle, rng), None) for _ in range(10))
        return
    clues = puzzle.filled_cells()
    changes = [(cell, digit) for cell in clues for digit in range(1, 10) if digit != puzzle[cell]]
    quiet = [(cell, digit) for cell, digit in changes if digit in fitting(puzzle, cell)]
    for kind, choices in ("typo", quiet), ("clashing typo", sorted({*changes} - {*quiet})):
        if choices:
            cell, digit = rng.choice(choices)
            if not count_solutions(damaged := puzzle.with_digit(cell, digit), 1):
                yield kind, damaged, cell
    cell = rng.choice(clues)
    if count_solutions(damaged := puzzle.with_digit(cell, 0), 2) == 2:
        symmetric = all(80 - clue in clues for clue in clues)
        yield "lost, half-turn" if symmetric else "lost, other", damaged, cell


def measure(puzzle, cell):
    """Milliseconds to examine and diagnose, and the damaged cell's rank among the suspects."""
    start = time.process_time()
    examine(puzzle)
    suspects = [suspect.cell for suspect in diagnose(puzzle).suspects]
    milliseconds = (time.process_time() - start) * 1000
    return milliseconds, suspects.index(cell) + 1 if cell in suspects else 81


def report(kind, results):
    times, ranks = zip(*results, strict=True)
    line = f"  {kind:16}{len(times):6}{statistics.median(times):11.1f}{max(times):10.1f}"
    shares = [statistics.mean(rank <= top for rank in ranks) for top in (1, 3)]
    print(line + ("" if kind == "as given" else "".join(f"{share:8.1%}" for share in shares)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--count", type=int, default=1000, help="puzzles to take from each file")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    rng = Random(arguments.seed)
    print(f"{'target 100 ms':18}{'cases':>6}{'median ms':>11}{'worst ms':>10}   first   top 3")
    for path in arguments.files:
        lines = re.findall(r"^[.0-9]{81}", path.read_text(encoding="utf-8"), re.MULTILINE)
        results = defaultdict(list)
        for line in rng.sample(lines, min(len(lines), arguments.count)):
            for kind, puzzle, cell in cases(Grid.from_line(line), rng):
                results[kind].append(measure(puzzle, cell))
        print(path.name)
        for kind in sorted(results):
            report(kind, results[kind])


if __name__ == "__main__":
    main()
