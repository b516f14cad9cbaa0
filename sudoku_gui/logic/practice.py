"""Positions in which a chosen technique is the next step."""

from collections.abc import Callable
from dataclasses import replace
from itertools import count
from random import Random

from sudoku_gui.logic.candidates import Candidates
from sudoku_gui.logic.deduction import Technique
from sudoku_gui.logic.generator import random_puzzle
from sudoku_gui.logic.position import Position
from sudoku_gui.logic.repertoire import deductions


def practice_position(
    technique: Technique,
    rng: Random,
    cancelled: Callable[[], bool] = lambda: False,
    progress: Callable[[int], None] = lambda tried: None,
) -> Position | None:
    """Make a position, with its candidates pencilled in, whose next hint is this technique.

    Return None if `cancelled` says so. `progress` is told how many puzzles have been tried.
    """
    for tried in count(1):
        if cancelled():
            break
        position = Position.start(random_puzzle(rng))
        for deduction in deductions(Candidates.of(position.board), unique=True):
            if deduction.technique is technique:
                return replace(position, marks=deduction.masks)
            position = position.apply(deduction)
        progress(tried)
    return None
