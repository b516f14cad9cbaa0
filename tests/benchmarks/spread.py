"""How long Compare takes to make 100 puzzles and run each ready-made race, or a bad one.

python -m tests.benchmarks.spread [GRADE]
"""

import argparse
from time import perf_counter, process_time

from sudoku_gui.logic.grade import Grade
from sudoku_gui.search.race import READY_RACES
from sudoku_gui.search.strategies import strategy_named
from sudoku_gui.workspace.spread import PuzzleBatch, Spread, TrialRunner

# For medium puzzles.
TARGET_SECONDS = 5
# Nearly all of their searches are too long to run.
SLOWEST = [
    "most/up/clashes",
    "most/least-constraining/clashes",
    "most/up/forward",
    "most/least-constraining/forward",
]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("grade", nargs="?", type=Grade, default=Grade.MEDIUM, metavar="GRADE")
    batch = PuzzleBatch(parser.parse_args().grade)
    print(f"{'Seconds':10}{'CPU':>7}{'wall':>7}{'target':>8}{'estimated':>11}  medians")
    races = {race.name.lower(): names for race, names in READY_RACES.items()}
    for race, names in (races | {"slowest": SLOWEST}).items():
        racers = [strategy_named(name) for name in names]
        cpu, wall = process_time(), perf_counter()
        spread = Spread(batch, racers, list(TrialRunner(batch).trials(racers, lambda: False)))
        cpu, wall = process_time() - cpu, perf_counter() - wall
        assert spread.complete
        estimated = sum(not totals.exact for trial in spread.trials for totals in trial.totals)
        medians = ", ".join(f"{spread.median(place).placed:.6g}" for place in range(len(racers)))
        figures = f"{cpu:7.2f}{wall:7.2f}{TARGET_SECONDS:8}{estimated:11}"
        print(f"{race:10}{figures}  {medians}")


if __name__ == "__main__":
    main()
