"""Each recipe's speed, and whether the named ones agree with the verdict solver.

python -m tests.benchmarks.strategies [FILE ...]

Needs a C compiler; not for Windows.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from time import process_time

from sudoku_gui.formats.reader import read_file
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.puzzle.verdict import solutions
from sudoku_gui.search.frame import Outcome
from sudoku_gui.search.recipe import RECIPES
from sudoku_gui.search.strategies import CLASSIC, STRATEGIES, strategy_named
from sudoku_gui.search.timeline import END
from tests.benchmarks.verdict import cpu_seconds
from tests.reference import ANTI_CLASSIC, ENDLESS, LONG, has_clash


def steps_per_second(strategy, puzzles, most):
    steps = seconds = 0
    for puzzle in puzzles:
        machine, began = strategy.start(puzzle), process_time()
        machine.advance(most)
        steps, seconds = steps + machine.step, seconds + process_time() - began
    return steps / seconds


def as_seen_by(recipe, puzzle):
    """Rearrange a puzzle so that a recipe meets its cells and digits as classic does.

    Boxes cannot be turned into rows, so they take as many steps of another search.
    """
    cells = (
        [puzzle[cell % 9 * 9 + cell // 9] for cell in range(81)] if "columns" in recipe else puzzle
    )
    return Grid(digit and 10 - digit if "down" in recipe else digit for digit in cells)


def beside_plain_c(recipe, rounds):
    """How many times the steps a second of plain C `sudoku-cli trace` takes, start-up included."""
    with tempfile.TemporaryDirectory() as folder:
        plain = Path(folder, "plain")
        subprocess.run(["cc", "-O2", Path(__file__).with_name("plain.c"), "-o", plain], check=True)
        puzzle = ENDLESS if "boxes" in recipe else ANTI_CLASSIC
        for _round in range(rounds):
            began = cpu_seconds()
            steps = int(subprocess.check_output([plain, str(ANTI_CLASSIC)]))
            between = cpu_seconds()
            ours = [
                sys.executable,
                "-m",
                "sudoku_gui.cli",
                "trace",
                str(as_seen_by(recipe, puzzle)),
            ]
            ours += ["--strategy", str(recipe), "--at", str(steps)]
            assert (
                json.loads(subprocess.run(ours, capture_output=True, check=False).stdout)["step"]
                == steps
            )
            yield (between - began) / (cpu_seconds() - between)


def agrees(strategy, puzzle):
    machine, found = strategy.start(puzzle), solutions(puzzle)
    machine.advance(END)
    board = machine.board()
    if machine.outcome is Outcome.EXHAUSTED:
        return not found
    keeps_clues = all(clue in (0, digit) for clue, digit in zip(puzzle, board, strict=True))
    return board in found or (
        len(found) > 1 and keeps_clues and all(board) and not has_clash(board)
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE")
    sets = {path.name: [e.puzzle for e in read_file(path)] for path in parser.parse_args().files}
    rates = {}
    for recipe in RECIPES:
        strategy = strategy_named(str(recipe))
        if recipe.is_fixed and strategy.rejects_digits:
            ratios = sorted(beside_plain_c(recipe, 3))
            print(f"{recipe} beside plain C:", *(f"{ratio:.1f}x" for ratio in ratios))
        else:
            rate = steps_per_second(strategy, [ANTI_CLASSIC, LONG], strategy.slice * 100)
            rates.setdefault(recipe.pruning, []).append(rate / 1e6)
    for pruning, each in rates.items():
        print(
            f"{len(each)} with {pruning}: {min(each):.1f} to {max(each):.1f} million steps a second"
        )
    for name, strategy in STRATEGIES.items():
        most = 10**9 if strategy is CLASSIC else 10**6
        rate = steps_per_second(strategy, [ANTI_CLASSIC, LONG] * 3, most)
        print(f"{name}: {rate / 1e6:,.1f} million steps a CPU second")
        for file, puzzles in sets.items() if strategy is not CLASSIC else ():
            count = sum(agrees(strategy, puzzle) for puzzle in puzzles)
            print(f"  agrees with the verdict on {count} of {len(puzzles)} in {file}")


if __name__ == "__main__":
    main()
