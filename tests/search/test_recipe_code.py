"""The recipes' listings in C, compiled and run beside the engine, and the lines that change."""

import random
import subprocess
from pathlib import Path

import pytest

from sudoku_gui.search.lines import lines_at
from sudoku_gui.search.listing import LineRole
from sudoku_gui.search.recipe import RECIPE_PARTS, RECIPES
from sudoku_gui.search.strategies import strategy_named
from tests import reference
from tests.compilers import compiles, needs_c
from tests.search.walks import blanked, single_stepped

STRICT = ("-std=c99", "-Wall", "-Werror")
HELPERS = Path(__file__).with_name("listing_helpers.c").read_text(encoding="utf-8")
# Each choice of cells, and each pair of the other two choices, which the loop depends on.
SAMPLE = [
    "classic",
    "columns/down/clashes",
    "most/least-constraining/clashes",
    "boxes/up/none",
    "rows/down/none",
    "fewest-candidates",
    "boxes/down/forward",
    "rows/least-constraining/forward",
    "propagation",
    "most/down/singles",
    "columns/least-constraining/singles",
]
MAIN = r"""
int main(int argc, char **argv) {
  int board[81];
  for (int cell = 0; cell < 81; cell++) board[cell] = argv[argc - 1][cell] - '0';
  printf("%%lld\n", (long long) (%s));
}
"""


def traced(role, text):
    """A line that also says when it runs. What it does is left as it is."""
    if role is None:
        return text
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
    return f"{{ {note}; {text} }}" if text.endswith(";") else text


def build(folder, lines, result):
    source, program = folder / "listing.c", folder / "listing.exe"
    source.write_text(HELPERS + "\n".join(lines) + MAIN % result)
    assert compiles(*STRICT, source, "-o", program)
    return program


def digits(board):
    return "".join(map(str, list(board)))


def run(program, puzzle):
    done = subprocess.run([program, digits(puzzle)], capture_output=True, text=True, check=True)
    return done.stdout.splitlines()


@needs_c
@pytest.mark.parametrize("every", [False, True], ids=["first", "all"])
@pytest.mark.parametrize("name", SAMPLE)
def test_the_c_runs_the_lines_that_are_lit_and_fills_the_board_as_the_engine_does(
    name, every, tmp_path
):
    strategy, rng = strategy_named(name, every), random.Random(name)
    rows, result = strategy.listing_in_c.rows, "solve(board)" + ", count" * every
    puzzles = [blanked(rng, 2), reference.NONE_IN_TWO]
    if strategy.prunes:
        puzzles += [reference.TWO_SOLUTIONS_IN_FOUR, reference.SMALL_TREE]
    if name.endswith("singles") or name == "propagation":
        puzzles.append(reference.ONE_CLUE_SHORT)
    searches = [single_stepped(strategy, puzzle, 3000) for puzzle in puzzles]
    assert all(frames[-1].finished for frames in searches)

    program = build(tmp_path, (traced(*row) for row in rows), result)
    for frames in searches:
        lit = [
            f"{line.role} {digits(frame.board)}"
            for frame in frames
            for line in lines_at(frame, strategy.listing)
            if not line.resumed
        ]
        assert run(program, frames[0].puzzle) == [*lit, str(frames[-1].counters.solutions)]


@needs_c
def test_every_listing_in_c_compiles_as_it_is_shown(tmp_path):
    source, listings = tmp_path / "all.c", []
    strategies = [strategy_named(str(it), every) for it in RECIPES for every in (False, True)]
    for number, strategy in enumerate(strategies):
        text = strategy.listing_in_c.text.replace("long long count = 0;", "")
        listings.append(text.replace("solve", f"solve{number}").replace("guesses", f"g{number}"))
    source.write_text(HELPERS + "long long count;" + "".join(listings))
    assert compiles(*STRICT, "-fsyntax-only", source)


def changed(name, before, listing="listing"):
    new, old = (getattr(strategy_named(each), listing) for each in (name, before))
    return [new.rows[index][1].strip() for index in sorted(new.rows_not_in(old))]


def test_a_choice_changes_only_its_own_lines():
    assert changed("rows/down/clashes", "classic") == ["for digit in range(9, 0, -1):"]
    assert changed("boxes/up/clashes", "classic") == ["cell = first_in_boxes(board)"]
    assert changed("classic", "rows/up/none") == ["if fits(board, cell, digit):"]
    assert changed("classic", "rows/up/none", "listing_in_c") == ["if (fits(board, cell, digit)) {"]


@pytest.mark.parametrize("listing", ["listing", "listing_in_c"])
def test_every_change_shows_in_the_listing(listing):
    for recipe in RECIPES:
        for part in (part for parts in RECIPE_PARTS for part in parts if part not in recipe):
            assert changed(recipe.with_part(part).name, recipe.name, listing)
