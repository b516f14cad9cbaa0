"""Puzzles as the text that a program reads."""

import pytest

from sudoku_gui.programs.inputs import find_puzzle, input_forms
from sudoku_gui.programs.reviewing import SPARE_PUZZLE
from tests.programs.styles import PUZZLE


def rows(puzzle, between="", blank="0"):
    cells = [str(digit or blank) for digit in puzzle]
    return [between.join(cells[start : start + 9]) for start in range(0, 81, 9)]


def lines(puzzle, between="", blank="0"):
    return "\n".join(rows(puzzle, between, blank)) + "\n"


def clues(puzzle):
    return "".join(f"{c // 9 + 1} {c % 9 + 1} {puzzle[c]}\n" for c in puzzle.filled_cells())


@pytest.mark.parametrize(
    ("source", "text", "within"),
    [
        ('scanf("%d", &a[i][j]);', lines(PUZZLE, " "), 1),
        ('scanf("%s", a[i]);', lines(PUZZLE), 1),
        ("a.append(list(input())); a[0] == '.'", lines(PUZZLE, "", "."), 1),
        ("a[i][j] = int(input('Cell: '))", lines(PUZZLE, "\n"), 1),
        ("input().split(',')", lines(PUZZLE, ","), 1),
        ("c = getchar(); if (c == '?')", lines(PUZZLE, "", "?"), 3),
        ("cin >> t; while (t--) cin >> a[i][j];", "1\n" + lines(PUZZLE, " "), 3),
        ("char s[82]; gets(s); strcmp(s, \"end\"); c == '.'", f"{PUZZLE}\nend\n", 8),
        ("cin >> r >> c >> v;", f"{len(PUZZLE.filled_cells())}\n{clues(PUZZLE)}", 8),
    ],
    ids=range(9),
)
def test_the_form_that_a_source_shows_comes_early(source, text, within):
    assert text in [form(PUZZLE) for form in input_forms(source)[:within]]


LAYOUTS = {
    "spaced": lambda p: lines(p, " "),
    "a count first": lambda p: "1\n" + lines(p),
    "a menu around a number a line": lambda p: "2\n" + lines(p, "\n") + "3\n",
    "minus one": lambda p: lines(p, " ", "-1"),
    "spaces": lambda p: lines(p, "", " "),
    "empty fields": lambda p: lines(p, ",", ""),
    "walls": lambda p: "".join(f"|{row}|\r\n+---+\r\n" for row in rows(p, " ", ".")),
    "two with headings": lambda p: f"Grid 01\n{lines(p)}Grid 02\n{lines(PUZZLE)}",
    "a table": lambda p: f"id,puzzle,clues\n17,{p},45\n",
    "an array": lambda p: str([list(p[start : start + 9]) for start in range(0, 81, 9)]),
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_a_puzzle_is_swapped_and_its_layout_kept(name):
    found = find_puzzle(LAYOUTS[name](PUZZLE))
    assert found.puzzle == PUZZLE
    assert found(SPARE_PUZZLE) == LAYOUTS[name](SPARE_PUZZLE)


@pytest.mark.parametrize("text", ["", "1 2 3\n" * 27, "0" * 81, lines(PUZZLE)[10:]], ids=range(4))
def test_other_text_has_no_puzzle(text):
    assert find_puzzle(text) is None
