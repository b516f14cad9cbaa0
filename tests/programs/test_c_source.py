"""Reading C-like source, and finding and swapping the puzzles in it. No compiler is needed."""

import pytest

from sudoku_gui.programs.compiled.c_sources import joined, parted
from sudoku_gui.programs.compiled.feeds import Inlets
from sudoku_gui.programs.compiled.literals import puzzle_literals, with_puzzle
from sudoku_gui.programs.compiled.syntax import Code, Edits
from sudoku_gui.programs.reviewing import SPARE_PUZZLE
from sudoku_gui.programs.trials import TRIAL_PUZZLES

PUZZLE = TRIAL_PUZZLES[2]
ROWS = [str(PUZZLE)[start : start + 9] for start in range(0, 81, 9)]


def braces(cell, rows=ROWS):
    return "{" + ",\n".join("{" + ", ".join(map(cell, row)) + "}" for row in rows) + "}"


def number(character):
    return character.replace(".", "0")


def targets(body):
    code = Code(f"void f() {{ {body}\n}}")
    found = code.assignments(code.functions[0].body)
    return [code.text(each.target).replace(" ", "") for each in found]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("a[i][j] = b[k] = 0;", ["a[i][j]", "b[k]"]),
        ("if (x) a[i]++; else --p->v;", ["a[i]", "p->v"]),
        ("if (x) *(p + 1) += 2; while (y) (*p)++;", ["*(p+1)", "(*p)"]),
        ("int a[9] = {1}, *p = a; struct S s = {.x = 1}; a[0] = 1;", ["a[0]"]),
        ("vector<vector<int>> v[2] = x; int (*p)[9] = q; int[][] g = h;", []),
        ("for (int *p = a; p < b; p++) *p = 0;", ["p", "*p"]),
        ("int x = a[0] = 1;", ["a[0]"]),
        ("rep(i, 9) a[i] = 0; case 1: b.at(i) = 2;", ["a[i]", "b.at(i)"]),
        ("puts(\"a[0] = 1;\"); /* a[1] = 2; */ c = '='; // a[2] = 3", ["c"]),
    ],
)
def test_assignments_are_told_from_declarations(body, expected):
    assert targets(body) == expected


def test_functions_are_found_with_their_parameters_and_recursion():
    code = Code(
        "int even(int); struct S { int n; S() : n{0} {} bool odd(map<int, int> &m, int k = 1) const"
        " { return even(k); } }; int even(int grid[N][N]) { if (x) { return odd(); } }"
    )
    found = [(f.name, [p.name for p in f.parameters], code.is_recursive(f)) for f in code.functions]
    assert found == [("S", [], False), ("odd", ["m", "k"], True), ("even", ["grid"], True)]


def test_statements_nest_as_the_compiler_nests_them():
    code = Code("void f() { if (a) if (b) x(); else y(); do z(); while (c); rep(i, 9) w(); }")
    found = [(s.keyword, code.text(s.span), s.in_block) for s in code.statements(code.functions[0])]
    assert found[1] == ("if", "if ( b ) x ( ) ; else y ( ) ;", False)
    assert [keyword for keyword, _text, in_block in found if in_block] == ["if", "do", "for"]


def test_any_part_of_a_program_can_be_read():
    source = f"int g[9][9] = {braces(number)};int f(int a[9]) {{ do a[0]++; while (x ? y : z); }}"
    for cut in range(200, len(source)):
        for code in (Code(source[:cut]), Code(source[cut:])):
            found = [each for function in code.functions for each in code.statements(function)]
            assert all(each.span.stop <= len(code) for each in found)
            assert [each.puzzle for each in puzzle_literals(code)] in ([], [PUZZLE])


def test_edits_nest_and_keep_the_lines():
    code = Code("a\n=\nb;")
    edits = Edits(code)
    edits.wrap(range(1), "<", ">")
    edits.wrap(range(3), "(", ")")
    edits.replace(code.tokens[2], "c")
    assert edits.applied() == "(<a>\n=\nc);"


@pytest.mark.parametrize(
    "literal",
    [
        braces(number),
        braces(lambda c: f"'{c}'"),
        braces(lambda c: c.replace(".", "-1")),
        braces(lambda c: c.replace(".", "EMPTY")),
        braces(number, [".", *(f".{row}" for row in ROWS)]),
        "{" + ", ".join(map(number, str(PUZZLE))) + "}",
        f'"{PUZZLE}"',
        "{" + ",\n".join(f'"{row}"' for row in ROWS) + "}",
        "\n".join(f'"{" ".join(number(row))}\\n"' for row in ROWS),
        "0;\n" + "\n".join(f"a[{c // 9}][{c % 9}] = {PUZZLE[c]};" for c in PUZZLE.filled_cells()),
    ],
    ids=lambda literal: literal[:14],
)
def test_a_puzzle_is_found_and_swapped_on_the_same_lines(literal):
    code = Code(f"void f() {{ x = {literal}; }}")
    assert [each.puzzle for each in puzzle_literals(code)] == [PUZZLE]
    swapped = with_puzzle(code, SPARE_PUZZLE)
    assert [each.puzzle for each in puzzle_literals(Code(swapped))] == [SPARE_PUZZLE]
    assert swapped.count("\n") == code.source.count("\n")


def test_a_last_row_that_is_left_out_is_added_for_another_puzzle():
    swapped = with_puzzle(Code(f"int g[9][9] = {braces(number, ROWS[:8])};"), PUZZLE)
    assert [each.puzzle for each in puzzle_literals(Code(swapped))] == [PUZZLE]


def test_a_table_of_boxes_is_no_puzzle():
    boxes = [[str(row // 3 * 3 + column // 3) for column in range(9)] for row in range(9)]
    assert not puzzle_literals(Code(f"int box[9][9] = {braces(str, boxes)};"))


def test_a_named_file_is_kept_within_the_scratch_folder(tmp_path):
    source = r'void f() { fopen("D:\\作业\\in.txt", "r"); fopen("../out", "w"); puts("a b"); }'
    inlets = Inlets(Code(source), tmp_path)
    assert inlets.source == 'void f() { fopen("in.txt", "r"); fopen("out", "w"); puts("a b"); }'


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ('ofstream o("/home/me/out");', 'ofstream o("out");'),
        (r'new FileWriter("C:\\me\\" + name);', 'new FileWriter("./" + name);'),
        ('#define OUT "../out.txt"\n', '#define OUT "out.txt"\n'),
        ('fopen("题目.txt"); fopen("答案.txt");', 'fopen("__.txt"); fopen("___.txt");'),
        ('puts("../53./..7"); puts("a/b.c");', 'puts("../53./..7"); puts("a/b.c");'),
    ],
)
def test_each_file_has_a_name_of_its_own_in_the_scratch_folder(tmp_path, source, expected):
    assert Inlets(Code(source), tmp_path).source == expected


def test_statements_that_are_nested_too_deeply_are_left_out():
    code = Code(f"void f() {{ {'if (a) b(); else ' * 3000} c(); }}")
    assert code.statements(code.functions[0]) == []


def test_only_the_files_of_the_same_program_are_joined(tmp_path):
    main = '#include "s.h"\nint main() {}'
    files = {"s.h": "int f();", "s.c": '#include "s.h"', "other.c": main, "lone.c": "int g;"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    own, others = parted(joined(tmp_path / "main.c", main))
    assert (own, list(others)) == (main, ["s.h", "s.c"])
