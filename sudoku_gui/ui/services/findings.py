"""The slower things to know about a puzzle. The launch does not load this, or the techniques."""

from collections.abc import Callable
from functools import partial

from sudoku_gui.logic.grading import grade_puzzle
from sudoku_gui.logic.rating import rate
from sudoku_gui.messages.techniques import grading_text, rating_text
from sudoku_gui.puzzle.diagnosis import find_suspects
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.puzzle.slips import find_slips
from sudoku_gui.ui.services.analysis import Findings


def findings_on(puzzle: Grid) -> Findings:
    slips = find_slips(puzzle, find_suspects(puzzle))
    if grading := grade_puzzle(puzzle):
        return Findings(slips, grading_text(grading), partial(rating_of, puzzle), grading.grade)
    return Findings(slips)


def rating_of(puzzle: Grid, cancelled: Callable[[], bool]) -> str:
    return rating_text(rate(puzzle, cancelled).grading)
