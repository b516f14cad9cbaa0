"""The tags and letters of real long reasoning hide nothing, as the painted pixels show."""

from dataclasses import replace
from functools import cache
from random import Random

import numpy as np
import pytest
from PySide6.QtGui import QImage, QPainter

from sudoku_gui.logic.candidates import Candidates
from sudoku_gui.logic.deduction import Technique
from sudoku_gui.logic.finders import findings
from sudoku_gui.logic.practice import worked_example
from sudoku_gui.logic.steps import finder_of
from sudoku_gui.puzzle.geometry import ALL_DIGITS
from sudoku_gui.puzzle.grid import EMPTY
from sudoku_gui.ui.draw.board.hint_scenes import hint_scene
from sudoku_gui.ui.draw.board.labels import Labels
from sudoku_gui.ui.draw.board.layout import BoardLayout
from sudoku_gui.ui.draw.board.painter import BoardPainter
from sudoku_gui.ui.draw.board.scene import Scene, Shape
from sudoku_gui.ui.kit import theme
from tests.logic.games import EXTREME
from tests.ui.driver import application

LABELS = (Shape.NUMBER, Shape.PAST_NUMBER, Shape.LETTER)
LONG = [
    Technique.CHAIN,
    Technique.GROUPED_CHAIN,
    Technique.ALS_XY_WING,
    Technique.FORCING_CHAIN,
    Technique.FORCING_NET,
]


@cache
def real_steps(technique):
    """In a worked example and on a crowded board: a technique's longest use, and one by a seed."""
    found = []
    for position in (worked_example(technique)[0], EXTREME.fill_marks()):
        candidates = Candidates.of(position.board, position.marks)
        steps = list(findings([finder_of(technique)], candidates, unique=True))
        longest = max(steps, key=lambda step: len(step.inferences))
        found += [(position, longest), (position, Random(1).choice(steps))]
    return found


def pixels(board, scene):
    side = round(board.layout.bounds.right()) + 4
    image = QImage(side, side, QImage.Format.Format_RGB32)
    image.fill(0)
    with QPainter(image) as painter:
        board.paint(painter, scene, theme.current())
    return np.frombuffer(image.constBits(), np.uint32).reshape(side, side).copy()


@pytest.mark.parametrize(("side", "text_size"), [(600, 13), (600, 26), (290, 13)])
@pytest.mark.parametrize("technique", LONG)
def test_a_label_covers_no_digit_candidate_or_other_label(technique, side, text_size):
    board = BoardPainter(BoardLayout(side, side), application().font(), text_size)
    blank, rng = Scene(EMPTY, EMPTY), Random(side)
    grid = pixels(board, blank)
    for position, step in real_steps(technique):
        for link in (None, rng.randrange(len(step.inferences))):
            scene = hint_scene(position, step, link=link)
            digits = Scene(scene.puzzle, scene.board, pencil=scene.pencil, spots=scene.spots)
            inked = pixels(board, digits) != grid
            labels = [mark for mark in scene.marks if mark.shape in LABELS]
            assert labels
            for label in labels:
                ink = pixels(board, replace(blank, marks=[label])) != grid
                assert ink.any() and not (ink & inked).any(), (label, link)
                inked |= ink


@pytest.mark.parametrize("technique", LONG)
def test_a_label_stays_with_its_cell(technique):
    for position, step in real_steps(technique):
        offsets = [m.offset for m in hint_scene(position, step).marks if m.shape in LABELS]
        assert max(abs(share) for offset in offsets for share in offset) <= 0.5


def test_the_tag_of_a_full_cell_goes_outside_it_with_a_line_back():
    board = BoardPainter(BoardLayout(600, 600), application().font())
    scene = Scene(EMPTY, EMPTY, pencil=[ALL_DIGITS * (cell == 40) for cell in range(81)])
    Labels(scene).beside((40, 2), "12", Shape.NUMBER)
    (tag,) = scene.marks
    assert (tag.cell, tag.offset[1] < -0.5) == (40, True)
    ink = pixels(board, scene) != pixels(board, replace(scene, marks=[]))
    assert ink[round(board.layout.cells[40].top()) + 2].any()
