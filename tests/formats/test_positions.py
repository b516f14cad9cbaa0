import re
from functools import partial
from random import Random

import pytest

from sudoku_gui.formats.errors import Cause
from sudoku_gui.formats.parsed import Notice, ParsedPuzzle
from sudoku_gui.formats.writers import POSITION_FORMATS
from sudoku_gui.puzzle.geometry import bit
from sudoku_gui.puzzle.grid import EMPTY, Grid
from tests import reference
from tests.formats import codes
from tests.formats.samples import LINE, OTHER, PUZZLE, SOLUTION, TEXTS, compact, read, refusal
from tests.formats.test_properties import assert_read_or_refused, damaged


def any_position(rng):
    """The clues, a board with some right digits, and candidates with some wrong ones gone."""
    share = rng.choice([0.05, 0.3, 0.6])
    board = Grid(
        SOLUTION[c] if PUZZLE[c] or c == 1 or rng.random() < share else 0 for c in range(81)
    )
    kept = (rng.getrandbits(9) | rng.getrandbits(9) | bit(digit) for digit in SOLUTION)
    return PUZZLE, board, tuple(fits & next(kept) for fits in board.candidates())


def ours(name, puzzle, board, marks):
    return POSITION_FORMATS[name].write(ParsedPuzzle(puzzle, 1, board=board, candidates=marks))


def wrapped(code, gap=""):
    return "\n".join(gap.join(re.findall(".{9}", row)) for row in re.findall(".{81}", code))


WHOLE = {
    **{name: partial(ours, name) for name in ("hodoku", "link", "json")},
    **{f"opensudoku {version}": partial(codes.opensudoku, version) for version in range(1, 6)},
    "coach": codes.coach,
    "f-puzzles": codes.f_puzzles,
    "sadman": codes.sadman,
    "simple sudoku": codes.simple_sudoku,
    "simple sudoku's clipboard": codes.simple_sudoku_clipboard,
}
MARKS_ONLY = {
    "ours": partial(ours, "marks", PUZZLE),
    "bare grid": codes.marks_grid,
    "729 with dots": codes.candidate_string,
    "729 on nine lines": lambda *position: wrapped(codes.candidate_string(*position)),
    "729 in spaced cells": lambda *position: wrapped(codes.candidate_string(*position), " "),
    "81 cells in a line": lambda *position: " ".join(codes.marks_grid(*position).split()),
    "729 with zeros": partial(codes.candidate_string, blank="0"),
}
POSITION = _, BOARD, MARKS = any_position(Random(1))


@pytest.mark.parametrize("name", WHOLE)
def test_a_position_is_read_whole(name):
    rng = Random(name)
    for position in (any_position(rng) for _ in range(12)):
        (entry,) = read(WHOLE[name](*position))
        assert (entry.puzzle, entry.current_board(), entry.candidates) == position
        assert entry.notice is None


@pytest.mark.parametrize("name", MARKS_ONLY)
def test_candidates_alone_keep_every_cell(name):
    rng = Random(name)
    for _, board, marks in (any_position(rng) for _ in range(20)):
        (entry,) = read(MARKS_ONLY[name](board, marks))
        left = zip(entry.puzzle, entry.current_candidates(), strict=True)
        assert [bit(digit) | mask for digit, mask in left] == [
            bit(digit) | mask for digit, mask in zip(board, marks, strict=True)
        ]


@pytest.mark.parametrize("name", WHOLE)
def test_a_damaged_position_is_read_or_refused(name):
    rng, text = Random(name), WHOLE[name](*POSITION)
    for _ in range(15):
        assert_read_or_refused(damaged(text, rng))


@pytest.mark.parametrize("name", POSITION_FORMATS)
def test_positions_of_one_puzzle_read_back_as_a_list(name):
    texts = [ours(name, *any_position(Random(seed))) for seed in (1, 1, 2)]
    assert len(read("\n\n".join(texts))) == 3


def test_the_written_forms():
    board = PUZZLE.with_digit(1, 6)
    marks = (0, 0, bit(9), *board.candidates()[3:])
    assert ours("hodoku", PUZZLE, board, marks) == f":0000:x:1+6{LINE[2:]}:313::"
    assert ours("link", PUZZLE, board, marks).partition("?bd=")[2].startswith("S9B010f7m")
    rule, first_row = ours("marks", PUZZLE, board, marks).splitlines()[:2]
    assert first_row.split()[:5] == ["|", "1", "6", "9", "|"]
    assert re.sub("[^|]", "-", first_row) == rule.replace("+", "|")


def test_cells_without_marks_keep_what_fits():
    (entry,) = read(codes.coach(PUZZLE, marks=(0, bit(6), *[0] * 79)))
    assert (entry.board, entry.candidates) == (None, (0, bit(6), *PUZZLE.candidates()[2:]))


def test_tags_do_not_change_the_candidates():
    assert read(TEXTS["tagged pencil marks"]) == read(TEXTS["pencil marks"])


@pytest.mark.parametrize(
    "tagged",
    [r"#\1\2", r"#a\1\2", r"#\1-\2", r"\1+\2", r"\1(\2)", r"[\1]\2", r"* \1\2", r"abc\1\2"],
)
@pytest.mark.parametrize("end", ["|", "| <- here", "| r5"])
def test_a_forum_may_tag_any_cell_and_remark_on_a_row(tagged, end):
    text = re.sub("([1-9])([1-9]+)", tagged, TEXTS["pencil marks"], count=9)
    text = text.replace("| 4", "| #4").replace("|\n", f"{end}\n", 2)
    assert read(text) == read(TEXTS["pencil marks"])


def test_an_id_below_a_grid_is_no_move():
    assert read(f"{compact()}E1024\n") == read(compact())


def test_a_bare_hodoku_grid_may_be_quoted():
    assert read(f'"1+6{LINE[2:]}"')[0].board == PUZZLE.with_digit(1, 6)


@pytest.mark.parametrize("template", ["{rows}\n{grid}", "{line},{string}"])
def test_a_single_that_its_peers_still_list_is_not_yet_placed(template):
    marks = (0, bit(6), *PUZZLE.candidates()[2:])
    grid, string = codes.marks_grid(PUZZLE, marks), codes.candidate_string(PUZZLE, marks)
    (entry,) = read(template.format(rows=compact(), grid=grid, line=LINE, string=string))
    assert (entry.current_board()[1], entry.candidates[1]) == (0, bit(6))


def test_a_line_and_a_later_drawing_are_one_position():
    (entry,) = read(f"{LINE}\nI am stuck here:\n{compact(BOARD)}")
    assert (entry.puzzle, entry.board, entry.candidates) == (PUZZLE, BOARD, None)


def test_marks_that_leave_several_solutions_open_are_no_sukaku():
    puzzle = reference.ONE_CLUE_SHORT
    assert read(codes.marks_grid(puzzle, puzzle.candidates()))[0].puzzle.extends(puzzle)


def test_a_link_brings_its_title():
    assert read(TEXTS["f-puzzles"])[0].title == "数独 5"


@pytest.mark.parametrize(
    "text",
    [
        f"[Puzzle]\n{compact()}[State]\n{compact(OTHER)}",
        f"[Puzzle]\n{compact()}[PencilMarks]\n,12,3\n",
        f"{compact()}\nI016\nI995\n",
    ],
)
def test_damaged_progress_is_left_out_with_a_notice(text):
    (entry,) = read(text)
    assert (entry.puzzle, entry.board, entry.candidates) == (PUZZLE, None, None)
    assert entry.notice is Notice.PROGRESS_DAMAGED


SUKAKU = [bit(digit) | bit(digit % 9 + 1) for digit in SOLUTION]
REFUSALS = {
    "sukaku": (codes.marks_grid(EMPTY, SUKAKU), Cause.SUKAKU),
    "sukaku in a line": (codes.candidate_string(EMPTY.with_digit(0, 1), SUKAKU), Cause.SUKAKU),
    "sukaku on nine lines": (wrapped(codes.candidate_string(EMPTY, SUKAKU)), Cause.SUKAKU),
    "given marks": (codes.f_puzzles(EMPTY, first_cell={"givenPencilMarks": [1]}), Cause.SUKAKU),
    "a bad deletion": (f":0000:x:{LINE}:313 30::", Cause.BAD_CANDIDATE),
    "diagonal": (codes.f_puzzles(PUZZLE, **{"diagonal+": True}), Cause.VARIANT),
    "a rule yet unknown": (codes.f_puzzles(PUZZLE, new=[{"cell": "R1C1"}]), Cause.VARIANT),
    "jigsaw": (codes.f_puzzles(PUZZLE, first_cell={"region": 1}), Cause.VARIANT),
    "killer": (codes.coach(PUZZLE, givenConstraints=[{"type": "cage"}]), Cause.VARIANT),
    "no boxes": (codes.coach(PUZZLE, regions=[]), Cause.VARIANT),
    "6x6": (codes.coach(PUZZLE, gridSize=6), Cause.OTHER_SIZE),
    "4x4": (codes.f_puzzles(PUZZLE, grid=[[{}] * 4] * 4), Cause.OTHER_SIZE),
    "a value of 12": (codes.f_puzzles(PUZZLE, first_cell={"value": 12}), Cause.DAMAGED_LINK),
    "a cell of text": (codes.f_puzzles(PUZZLE, grid=[["1"] * 9] * 9), Cause.DAMAGED_LINK),
    "short marks": (codes.coach(PUZZLE, marks=[1]), Cause.DAMAGED_LINK),
    **{
        f"{name}, cut short": (WHOLE[name](*POSITION)[:-9], Cause.DAMAGED_LINK)
        for name in ("link", "coach", "f-puzzles")
    },
    "exchange, cut short": (codes.exchange(PUZZLE)[:-1], Cause.CELL_COUNT),
    "zlib bomb": (codes.coach(PUZZLE, padding=" " * 2_000_000), Cause.TOO_LARGE),
    "lz-string bomb": (f"?load={codes.lz_bomb(2000)}", Cause.TOO_LARGE),
    "opensudoku, cut short": (
        codes.opensudoku(3, *POSITION).replace("|0|", "|", 1),
        Cause.NOT_A_PUZZLE,
    ),
}


@pytest.mark.parametrize("name", REFUSALS)
def test_refuses_with_cause_and_place(name):
    text, cause = REFUSALS[name]
    error = refusal(text) if not text.startswith("<") else read(text)[0]
    assert (error.cause, error.line) == (cause, 1)


@pytest.mark.parametrize(
    "link", ["f-puzzles.com/?id=yabc123", "sudokupad.app/4k2mz9", "sudoku.coach/en/s/Ab1"]
)
def test_a_link_with_only_an_id_holds_no_puzzle(link):
    assert refusal(f"https://{link}").cause is Cause.LINK_ID
    assert [entry.puzzle for entry in read(f"From https://{link}\n{compact()}")] == [PUZZLE]
