"""The slower things to know about a puzzle. The launch does not load this, or the techniques."""

from collections.abc import Callable
from functools import partial

from sudoku_gui.logic.grade import kind_of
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
        text, kind = grading_text(grading, puzzle.count(0)), kind_of(grading.grade, puzzle.count(0))
        return Findings(slips, text, partial(rating_of, puzzle), kind)
    return Findings(slips)


def rating_of(puzzle: Grid, cancelled: Callable[[], bool]) -> str:
    return rating_text(rate(puzzle, cancelled).grading, puzzle.count(0))
