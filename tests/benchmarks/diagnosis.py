"""How long a diagnosis takes, and how often it gives the puzzle that was meant.

    python -m tests.benchmarks.diagnosis FILE ... [--count N] [--seed N]

Each FILE is a list whose lines start with a puzzle. Those with one solution are given each kind of
slip. The others are timed as they are, and in ten equivalent forms.
"""

import argparse
import re
import statistics
import time
from collections import defaultdict
from pathlib import Path
from random import Random

from sudoku_gui.puzzle.diagnosis import examine, find_suspects
from sudoku_gui.puzzle.geometry import UNITS, neighbours
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.puzzle.rearranging import dropped, rearranged, slide, swap
from sudoku_gui.puzzle.slips import find_slips
from sudoku_gui.puzzle.verdict import count_solutions
from tests.reference import shuffled


def slipped(puzzle, rng):
    clue, by = rng.choice(puzzle.filled_cells()), rng.choice((-1, 1))
    yield "wrong digit", puzzle.with_digit(clue, rng.randint(1, 9))
    yield "missed clue", puzzle.with_digit(clue, 0)
    beside = rng.choice(neighbours(clue))
    for kind, moves in (
        ("shifted row", slide(UNITS[rng.randrange(9)], by)),
        ("blank", slide(range(rng.randrange(81), 81), by)),
        ("clue beside", {} if puzzle[beside] else swap(clue, beside)),
    ):
        if not dropped(puzzle, moves):
            yield kind, rearranged(puzzle, moves)


def cases(puzzle, rng):
    """(kind, puzzle), leaving out slips that the verdict does not give away."""
    if count_solutions(puzzle, 2) != 1:
        return [
            ("as given", each) for each in (puzzle, *(shuffled(puzzle, rng) for _ in range(10)))
        ]
    return [(kind, each) for kind, each in slipped(puzzle, rng) if count_solutions(each, 2) != 1]


def measure(puzzle, meant):
    """Milliseconds to examine and diagnose, and the rank of the puzzle that was meant."""
    start = time.process_time()
    examine(puzzle)
    mended = [slip.mended for slip in find_slips(puzzle, find_suspects(puzzle))]
    milliseconds = (time.process_time() - start) * 1000
    return milliseconds, mended.index(meant) + 1 if meant in mended else 81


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
            for kind, puzzle in cases(meant := Grid.from_line(line), rng):
                results[kind].append(measure(puzzle, meant))
        print(path.name)
        for kind in sorted(results):
            report(kind, results[kind])


if __name__ == "__main__":
    main()
