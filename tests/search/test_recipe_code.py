"""Classic's listing in C, compiled and run beside the engine."""

import random
import shutil
import subprocess

import pytest
from sudoku_gui.search.c_listing import in_c

from sudoku_gui.search.lines import lines_at
from sudoku_gui.search.listing import LineRole
from sudoku_gui.search.strategies import CLASSIC, STRATEGIES
from tests import reference
from tests.search.walks import short_search, single_stepped

COMPILER = next(filter(None, map(shutil.which, ["cc", "gcc", "clang"])), None)

HELPERS = r"""
#include <stdbool.h>
#include <stdio.h>
enum { EMPTY = 0, NONE = -1 };

int first_empty(int board[81]) {
  for (int cell = 0; cell < 81; cell++)
    if (board[cell] == EMPTY) return cell;
  return NONE;
}

bool fits(int board[81], int cell, int digit) {
  int row = cell / 9, column = cell % 9, corner = row / 3 * 27 + column / 3 * 3;
  for (int i = 0; i < 9; i++)
    if (board[row * 9 + i] == digit || board[i * 9 + column] == digit
        || board[corner + i / 3 * 9 + i % 3] == digit) return false;
  return true;
}

void note(const char *role, int board[81]) {
  printf("%s ", role);
  for (int cell = 0; cell < 81; cell++) putchar('0' + board[cell]);
  putchar('\n');
}
"""
MAIN = r"""
int main(int argc, char **argv) {
  int board[81];
  for (int cell = 0; cell < 81; cell++) board[cell] = argv[argc - 1][cell] - '0';
  printf("%%lld\n", (long long) (%s));
}
"""


def traced(role, text):
    """A line that also says when it runs. What it does is left as it is."""
    note = f'note("{role}", board)'
    if text.lstrip().startswith("if ("):
        return text.replace("if (", f"if ({note}, ")
    if role is LineRole.LOOP:
        return text.replace("; ", f"; {note}, ", 1)
    if role is LineRole.CALL or (
        text.endswith(";") and role in (LineRole.CHOOSE, LineRole.PLACE, LineRole.UNDO)
    ):
        return f"{text} {note};"
    if role is LineRole.FAIL:
        return f"{note}; {text}"
    return f"{{ {note}; {text} }}" if role is not LineRole.GLOBAL and text.endswith(";") else text


def build(folder, lines, result):
    source, program = folder / "listing.c", folder / "listing.exe"
    source.write_text(HELPERS + "\n".join(lines) + MAIN % result)
    subprocess.run([COMPILER, "-std=c99", "-Wall", "-Werror", source, "-o", program], check=True)
    return program


def digits(board):
    return "".join(map(str, list(board)))


def run(program, puzzle):
    done = subprocess.run([program, digits(puzzle)], capture_output=True, text=True, check=True)
    return done.stdout.splitlines()


@pytest.mark.skipif(COMPILER is None, reason="there is no C compiler")
@pytest.mark.parametrize("every", [False, True], ids=["first", "all"])
def test_the_c_runs_the_lines_that_are_lit_and_fills_the_board_as_the_engine_does(every, tmp_path):
    strategy = CLASSIC._replace(all_solutions=every)
    lines, result = in_c(strategy.listing).lines, "solve(board)" + ", count" * every
    searches = [short_search(strategy, random.Random(seed)) for seed in range(2)]
    searches += [single_stepped(strategy, reference.STUCK_AT_ONCE, 100)]

    program = build(tmp_path, lines.values(), result)
    for frames in searches:
        assert run(program, frames[0].puzzle) == [str(frames[-1].counters.solutions)]

    program = build(tmp_path, (traced(*line) for line in lines.items()), result)
    for frames in searches:
        lit = [
            f"{line.role} {digits(frame.board)}"
            for frame in frames
            for line in lines_at(frame, strategy.listing)
            if not line.resumed
        ]
        assert run(program, frames[0].puzzle)[:-1] == lit


def test_only_classic_has_a_listing_in_c():
    assert [name for name, strategy in STRATEGIES.items() if in_c(strategy.listing)] == ["classic"]
