"""A search read from printed grids or step lines, and its frames beside those of the engine."""

import subprocess
from io import BytesIO

import pytest

from sudoku_gui.cli.main import main
from sudoku_gui.programs import limits
from sudoku_gui.programs.examples import PRINT_LINES
from sudoku_gui.programs.execution import Ending
from sudoku_gui.programs.printed import looks_printed, read_printed_stream
from sudoku_gui.programs.recording import NoStepsCause
from sudoku_gui.programs.reviewing import SPARE_PUZZLE
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.puzzle.verdict import count_solutions
from sudoku_gui.search.frame import Fate, Kind
from sudoku_gui.search.strategies import CLASSIC, STRATEGIES, strategy_named
from sudoku_gui.search.timeline import END, Timeline, finish
from sudoku_gui.search.tree import nodes_in
from tests.compilers import compiles, needs_c
from tests.programs.styles import PUZZLE
from tests.search.walks import printed_grids


def read_printed(text, *arguments, **options):
    return read_printed_stream(BytesIO(text.encode()), *arguments, **options)


def boards(kinds=(Kind.PLACE, Kind.UNDO)):
    search = CLASSIC.start(PUZZLE)
    yield PUZZLE
    while not search.finished:
        search.advance(1)
        if search.latest_step().kind in kinds:
            yield search.frame().board


def rows(board, blank="0"):
    return [list(str(board)[at : at + 9].replace(".", blank)) for at in range(0, 81, 9)]


def walled(board, blank):
    lines = ["| {} {} {} | {} {} {} | {} {} {} |".format(*row) for row in rows(board, blank)]
    rule = "+-------+-------+-------+"
    return "\n".join([rule, *lines[:3], rule, *lines[3:6], rule, *lines[6:], rule])


def numbered(board):
    lines = [f"{number} | {' '.join(row)}" for number, row in enumerate(rows(board), 1)]
    return "\n".join(["    1 2 3 4 5 6 7 8 9", *lines])


LAYOUTS = {
    "line": str,
    "labelled": lambda board: f"step 12: {board}",
    "spaces": lambda board: "\n".join(map(" ".join, rows(board))),
    "dashes": lambda board: "\n".join(map(" ".join, rows(board, "-"))) + "\n- - - - - - - - -",
    "talkative": lambda board: "trying 5 at (1, 2)\n3 4\n" + walled(board, "."),
    "gaps": lambda board: walled(board, " "),
    "numbered": numbered,
    "java": lambda board: str([list(map(int, row)) for row in rows(board)]),
    "strings": lambda board: "\r\n".join(map(str, rows(board, "."))),
    "coloured": lambda board: "\x1b[2J\x1b[H" + walled(board, "_").replace("5", "\x1b[31m5\x1b[0m"),
}


def step_lines(capsys, *arguments):
    main(["trace", str(PUZZLE), "--steps", *arguments])
    return capsys.readouterr().out


@pytest.mark.parametrize("layout", LAYOUTS)
def test_grids_in_the_usual_layouts(layout):
    text = "\n".join(map(LAYOUTS[layout], boards()))
    recording = read_printed(text)
    assert looks_printed(text)
    assert (recording.puzzle, recording.steps, recording.review.fault) == (PUZZLE, 98, None)


def test_a_program_that_prints_only_what_it_places():
    text = "\n".join(map(str, boards([Kind.PLACE])))
    recording = read_printed_stream(BytesIO(text.encode("utf-16")))
    assert (recording.steps, recording.review.fault) == (98, None)


def test_a_first_digit_that_is_taken_back_was_no_clue():
    cell = PUZZLE.index(0)
    first, *rest = boards()
    text = "\n".join(map(str, [first.with_digit(cell, 1), first, *rest]))
    recording = read_printed(text)
    assert (recording.puzzle, recording.review.fault) == (PUZZLE, None)


def test_puzzles_are_no_search():
    alike = "\n".join(str(PUZZLE.with_digit(cell, 0).with_digit(3, 2)) for cell in (0, 1, 2) * 9)
    assert not looks_printed(alike)
    for text in (str(PUZZLE), f"{PUZZLE}\n{SPARE_PUZZLE}\n" * 20, f"{PUZZLE}\n" * 20, ""):
        assert not looks_printed(text)
        assert read_printed(text).unwatched is NoStepsCause.NO_STEPS


def test_step_lines_need_their_puzzle(capsys):
    text = step_lines(capsys)
    assert read_printed(text).unwatched is NoStepsCause.NO_PUZZLE
    assert read_printed(text, SPARE_PUZZLE).unwatched is NoStepsCause.OTHER_PUZZLE
    assert read_printed(f"{PUZZLE}\n{text}", SPARE_PUZZLE).review.solutions == 1


@pytest.mark.parametrize("name", STRATEGIES)
def test_every_strategy_passes_step_for_step(name, capsys):
    main(["trace", str(SPARE_PUZZLE), "--steps", "--all", "--at", "1500", "--strategy", name])
    text = capsys.readouterr().out
    recording = read_printed(text, SPARE_PUZZLE)
    assert recording.steps == text.count("\n")
    assert recording.review.fault == ("stopped" if recording.steps == 1500 else None)


@pytest.mark.parametrize("all_solutions", [False, True])
def test_frames_are_those_of_the_engine(all_solutions, capsys):
    recording = read_printed(step_lines(capsys, *["--all"] * all_solutions), PUZZLE)
    engine = strategy_named("classic", all_solutions)
    ours, theirs = Timeline(recording.start, 64), Timeline(lambda: engine.start(PUZZLE), 64)
    for step in (END, *range(recording.steps, 0, -7)):
        got, wanted = (finish(each.to_step(step)).frame() for each in (ours, theirs))
        tried = [
            level._replace(branches=[b for b in level.branches if b.fate is not Fate.UNTRIED])
            for level in wanted.stack
        ]
        assert list(got.stack) == tried
        assert list(got.heat) == list(wanted.heat)
        for field in ("number", "board", "step", "counters", "outcome", "dead_end"):
            assert getattr(got, field) == getattr(wanted, field)
    assert ours.extent().profile.samples == theirs.extent().profile.samples
    assert finish(nodes_in(ours, 100, 200)) == finish(nodes_in(theirs, 100, 200))


def test_a_search_is_judged_as_far_as_the_step_limit(monkeypatch):
    monkeypatch.setattr(limits, "WRITES", 50)
    recording = read_printed("\n".join(map(str, boards())))
    assert (recording.run.ending, recording.steps) == (Ending.STEP_LIMIT, 50)
    assert recording.review.fault is None


@needs_c
def test_the_line_for_c_prints_a_grid(tmp_path):
    digits = ",".join(map(str, PUZZLE))
    source = (
        f"#include <stdio.h>\nint board[9][9] = {{{digits}}};\nint main() {{{PRINT_LINES['C']}}}"
    )
    (tmp_path / "a.c").write_text(source)
    assert compiles("-w", tmp_path / "a.c", "-o", tmp_path / "a.exe")
    printed = subprocess.check_output([tmp_path / "a.exe"], text=True)
    assert printed == str(PUZZLE).replace(".", "0") + "\n"


def test_a_wrong_first_guess_is_no_clue_if_nothing_was_printed_before_it():
    lines = printed_grids(SPARE_PUZZLE)
    assert not count_solutions(Grid.from_line(lines[1]), 1)
    recording = read_printed("\n".join(lines[1:6]))
    assert (recording.puzzle, recording.steps) == (SPARE_PUZZLE, 5)


def test_easier_versions_of_a_puzzle_are_a_list_and_no_search():
    versions = printed_grids(PUZZLE)[:5]
    assert [line.count(".") for line in versions] == sorted(
        {line.count(".") for line in versions}, reverse=True
    )
    assert not looks_printed("\n".join(versions))
