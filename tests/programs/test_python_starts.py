"""Python programs that read their puzzle, open a window, write files or never end."""

from math import inf

import pytest

from sudoku_gui.formats.cancellation import never
from sudoku_gui.programs.execution import Ending
from sudoku_gui.programs.python.runner import PythonRunner
from sudoku_gui.programs.recording import ProgramResult
from sudoku_gui.programs.running import RunControl, Start
from sudoku_gui.programs.trials import TRIAL_PUZZLES
from tests.programs.styles import PUZZLE
from tests.programs.variants import EASY, NO_BOX, NO_NINE, RIGHT, START, changed, line_with, review

SOLVER = RIGHT[RIGHT.index("def ") : RIGHT.rindex(START)]
ROWS = "\n".join(str(PUZZLE)[start : start + 9] for start in range(0, 81, 9)).replace(".", "0")
READS_ROWS = "board = [[int(digit) for digit in input('Row: ')] for _ in range(9)]\n"
READS_FILE = "board = [list(map(int, line.strip())) for line in open('puzzle.txt')]\n"
UNDO = "board[row][col] = 0"


@pytest.mark.parametrize(
    "reading",
    [
        "size = int(input())\nboard = [list(map(int, input().split())) for _ in range(size)]\n",
        "board = [[int(input('Cell: ')) for _ in range(9)] for _ in range(9)]\n",
        READS_FILE,
    ],
    ids=range(3),
)
def test_a_script_is_given_the_input_that_it_reads(reading, tmp_path):
    recording = review(tmp_path, f"{SOLVER}{reading}{START}again = input()", PUZZLE)
    assert (recording.result, recording.puzzle, recording.run.call) == ("passed", PUZZLE, "")
    assert "".join(recording.run.input.split()).endswith(ROWS.replace("\n", ""))
    assert [path.name for path in tmp_path.iterdir()] == ["mine.py"]


@pytest.mark.parametrize("reading", [READS_ROWS, READS_FILE], ids=range(2))
def test_typed_input_is_used_and_its_puzzle_swapped(reading, tmp_path):
    (tmp_path / "puzzle.txt").write_text("\n".join(str(EASY)[n : n + 9] for n in range(0, 81, 9)))
    typed = review(tmp_path, SOLVER + reading + START, input=ROWS)
    assert (typed.puzzle, typed.run.input, typed.tried) == (PUZZLE, ROWS, 5)


def test_a_players_moves_are_not_taken_for_a_search(tmp_path):
    game = "while True:\n r, c, n = map(int, input().split()[:3])\n board[r][c] = n\n"
    recording = review(tmp_path, changed({START: game}), PUZZLE)
    assert (recording.result, recording.run.call) == ("passed", "solve(puzzle)")


def test_a_menu_is_answered(tmp_path):
    menu = f"while choice := input():\n if choice == '1': {READS_ROWS} else: solve(board)\n"
    recording = review(tmp_path, SOLVER + menu, PUZZLE)
    assert (recording.result, recording.run.input) == ("passed", f"1\n{ROWS}\n2\n")


def test_further_runs_change_no_file(tmp_path):
    (tmp_path / "puzzle.txt").write_text(ROWS)
    saving = (
        "import os, pathlib\nsolve(board)\nlog = open('log.txt', 'a'); log.write('ran')\n"
        "pathlib.Path('answer.txt').write_text(str(board))\n"
        "assert open('answer.txt').read() == str(board)\n"
        "os.replace('answer.txt', 'solution.txt')"
    )
    recording = review(tmp_path, SOLVER + READS_FILE + saving)
    assert (recording.result, recording.tried, recording.run.input) == ("passed", 5, ROWS)
    assert recording.tracer({recording.writes_at(recording.steps)}, False, never)
    files = {path.name: path.read_text() for path in tmp_path.glob("*.txt")}
    assert files.pop("solution.txt").startswith("[[5, 7, 6, 2, 4, 8, 1, 3, 9]")
    assert files == {"puzzle.txt": ROWS, "log.txt": "ran"}


def test_a_script_whose_puzzle_cannot_be_swapped_is_tried_through_a_call(tmp_path):
    making = f"board = [list(bytes.fromhex('{EASY.hex()}')[n : n + 9]) for n in range(0, 81, 9)]\n"
    source = SOLVER.replace(*next(iter(NO_BOX.items()))) + making + START
    runner = PythonRunner(Start(tmp_path / "mine.py"), source, EASY)
    assert runner.first_run(RunControl(inf)).result == "passed"
    trial = runner.run_on(TRIAL_PUZZLES[0], RunControl(inf))
    assert (trial.review.fault, trial.run.call) == ("clash", "solve(puzzle)")


def test_a_solver_whose_check_reads_the_global_board_is_called_with_that(tmp_path):
    source = changed(
        {START: "", "fits(board, row, col, digit):\n    for": "fits(_, row, col, digit):\n    for"}
    )
    recording = review(tmp_path, source, PUZZLE)
    assert (recording.result, recording.run.call) == ("passed", "solve(board)")


def test_the_puzzle_is_known_inside_a_comprehension(tmp_path):
    recording = review(tmp_path, SOLVER, PUZZLE, "[solve(b) for b in [(lambda: puzzle)()]]")
    assert (recording.result, recording.puzzle) == ("passed", PUZZLE)


TKINTER = """
from tkinter import *
class App(Frame):
    def __init__(self, master):
        super().__init__(master, relief=SUNKEN)
        self.board = [[0] * 9 for _ in range(9)]
        self.entries = [[Entry(self) for _ in range(9)] for _ in range(9)]
        Button(self, command=self.read).pack()
    def read(self):
        self.board = [[int(entry.get() or 0) for entry in row] for row in self.entries]
        self.search()
    def search(self):
        if not (cell := first_empty(self.board)):
            return True
        for digit in range(1, 10):
            if fits(self.board, *cell, digit):
                self.board[cell[0]][cell[1]] = digit
                self.entries[cell[0]][cell[1]].insert(END, digit); self.update()
                if self.search():
                    return True
        self.board[cell[0]][cell[1]] = 0
App(Tk()).mainloop()
"""
PYGAME = """
import pygame
screen = pygame.display.set_mode((540, 540))
while True:
    for event in pygame.event.get():
        if event.type == pygame.KEYDOWN:
            solve(board)
    x, y = pygame.mouse.get_pos()
"""
CHECKS = SOLVER[: SOLVER.index("def solve")]
WINDOWS = {
    "App(window).search()": CHECKS + TKINTER,
    "solve(puzzle)": changed({START: PYGAME}),
    "": changed({START: "import turtle\nturtle.ontimer(lambda: solve(board), 9)\nturtle.done()"}),
}


@pytest.mark.parametrize("call", WINDOWS)
def test_a_solver_beside_a_window(call, tmp_path):
    right = review(tmp_path, WINDOWS[call], PUZZLE)
    assert (right.result, right.steps, right.run.call) == ("passed", 98, call)


def test_a_fault_beside_a_window(tmp_path):
    source = CHECKS + TKINTER.replace("range(1, 10)", "range(1, 9)")
    assert review(tmp_path, source, PUZZLE).review.fault == "skip"


def test_a_button_that_searches_an_empty_board_is_not_waited_for(tmp_path):
    button = "import tkinter\ndef on_solve(): solve([[0] * 9 for _ in range(9)])"
    recording = review(tmp_path, changed({START: button} | NO_NINE))
    assert (recording.review.fault, recording.run.call) == ("skip", "solve(puzzle)")


def test_tables_that_only_a_button_fills_are_not_the_solvers_fault(tmp_path):
    source = CHECKS + TKINTER.replace(
        "        self.search()\n", "        self.rows = [set(row) for row in self.board]\n"
    ).replace("fits(self.board, *cell, digit)", "digit not in self.rows[cell[0]]").replace(
        "        Button(", "        self.rows = [set()] * 9\n        Button("
    )
    assert review(tmp_path, source, PUZZLE).result is ProgramResult.UNWATCHED


HASTEN = "import sudoku_gui.programs.limits as limits, itertools, time; limits.IDLE_SECONDS = 0.1"


def instead_of_undo(code):
    setup = f"{HASTEN}; counts, k = [0, 0], 1"
    return setup + RIGHT[RIGHT.index("\n") :].replace(UNDO, code)


@pytest.mark.parametrize(
    "loop",
    [
        "while True: digit += 1",
        "while True: counts[k] += 1",
        "for n in itertools.count(): counts[k] = counts[k] + 1",
    ],
)
def test_a_loop_that_only_counts_is_endless(loop, tmp_path):
    found = review(tmp_path, instead_of_undo(loop), PUZZLE).review
    assert (found.fault, found.line) == ("endless", line_with(UNDO))


def test_work_away_from_the_board_is_not_endless(tmp_path):
    work = "while time.process_time() < 0.6: limits.link = digit\n" + " " * 12 + UNDO
    assert review(tmp_path, instead_of_undo(work), PUZZLE).result == "passed"


def test_a_full_board_that_is_spoiled_unseen_is_noticed(tmp_path):
    source = changed({START: "solve(board)\nboard[0][3] = 1"})
    assert review(tmp_path, source, PUZZLE).review.fault in ("answer", "clash")


def test_workers_that_fail_as_they_start_are_not_replaced_without_end(tmp_path):
    source = (
        "import multiprocessing, sys\n"
        "with multiprocessing.Pool(2, sys.exit, (1,)) as pool: pool.map(abs, [1])"
    )
    recording = review(tmp_path, source)
    assert (recording.run.ending, recording.run.error) == (Ending.UNSUPPLIED, "multiprocessing")
