"""Each strategy's speed, and whether the smart ones agree with the verdict solver.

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
from sudoku_gui.puzzle.verdict import solutions
from sudoku_gui.search.frame import Outcome
from sudoku_gui.search.strategies import CLASSIC, STRATEGIES
from sudoku_gui.search.timeline import END
from tests.benchmarks.verdict import cpu_seconds
from tests.reference import ANTI_CLASSIC, LONG, has_clash


def steps_per_second(strategy, puzzles, most):
    steps = seconds = 0
    for puzzle in puzzles:
        machine, began = strategy.start(puzzle), process_time()
        machine.advance(most)
        steps, seconds = steps + machine.step, seconds + process_time() - began
    return steps / seconds


def beside_plain_c():
    """How many times faster `sudoku-cli trace` is, start-up included, in each of five rounds."""
    with tempfile.TemporaryDirectory() as folder:
        plain = Path(folder, "plain")
        subprocess.run(["cc", "-O2", Path(__file__).with_name("plain.c"), "-o", plain], check=True)
        for _round in range(5):
            began = cpu_seconds()
            steps = int(subprocess.check_output([plain, str(ANTI_CLASSIC)]))
            between = cpu_seconds()
            ours = [sys.executable, "-m", "sudoku_gui.cli", "trace", str(ANTI_CLASSIC)]
            assert json.loads(subprocess.check_output(ours))["step"] == steps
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
    print("classic beside plain C:", *(f"{ratio:.1f}x" for ratio in sorted(beside_plain_c())))
    for name, strategy in STRATEGIES.items():
        most = 10**9 if strategy is CLASSIC else 10**6
        rate = steps_per_second(strategy, [ANTI_CLASSIC, LONG] * 3, most)
        print(f"{name}: {rate / 1e6:,.1f} million steps a CPU second")
        for file, puzzles in sets.items() if strategy is not CLASSIC else ():
            count = sum(agrees(strategy, puzzle) for puzzle in puzzles)
            print(f"  agrees with the verdict on {count} of {len(puzzles)} in {file}")


if __name__ == "__main__":
    main()
