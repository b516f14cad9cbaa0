import pytest

from sudoku_gui.cli.main import main
from sudoku_gui.logic.grading import grade_puzzle
from sudoku_gui.puzzle.grid import Grid


def generate(capsys, *words):
    assert main(["generate", *words]) == 0
    return [Grid.from_line(line) for line in capsys.readouterr().out.splitlines()]


def test_one_medium_puzzle_by_default(capsys):
    assert [grade_puzzle(puzzle).grade for puzzle in generate(capsys)] == ["medium"]


def test_a_seed_repeats_its_puzzles(capsys):
    words = "--grade", "hard", "--count", "3", "--seed", "0"
    puzzles = generate(capsys, *words)
    assert puzzles == generate(capsys, *words)
    assert [grade_puzzle(puzzle).grade for puzzle in set(puzzles)] == ["hard"] * 3


def test_without_a_seed_the_puzzles_differ(capsys):
    assert generate(capsys, "--grade", "easy") != generate(capsys, "--grade", "easy")


@pytest.mark.parametrize("words", [["--grade", "fiendish"], ["--count", "-1"], ["--seed", "x"]])
def test_bad_usage(capsys, words):
    with pytest.raises(SystemExit) as ended:
        main(["generate", *words])
    assert ended.value.code == 2
    assert words[0] in capsys.readouterr().err.splitlines()[-1]


def test_gentle_puzzles_are_easy_ones_with_many_clues(capsys):
    puzzles = generate(capsys, *(words := ("--grade", "gentle", "--count", "3", "--seed", "1")))
    assert puzzles == generate(capsys, *words)
    assert [grade_puzzle(puzzle).grade for puzzle in set(puzzles)] == ["easy"] * 3
    assert min(len(puzzle.filled_cells()) for puzzle in puzzles) >= 36
