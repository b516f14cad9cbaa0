"""Read the cells of one proposed grid, turned the right way up, and judge whether it is one."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from PIL import Image

from sudoku_gui.pictures.arrays import Floats, Mesh
from sudoku_gui.pictures.cells import PITCH, cut_cells
from sudoku_gui.pictures.network import OTHER, Guesses, classify
from sudoku_gui.pictures.perspective import straighten
from sudoku_gui.puzzle.grid import Grid

FEWEST_DIGITS = 8
# How many cells are tried at each turn, to find which way is up.
_SAMPLE = 20


@dataclass(frozen=True)
class Sighting:
    """A grid as the net sees it, before the rules have a say."""

    mesh: Mesh
    straight: Image.Image
    cells: Floats
    guesses: Guesses

    @cached_property
    def digits(self) -> Grid:
        return Grid(self.guesses.classes[:, :OTHER].argmax(axis=1).tolist())

    @cached_property
    def sure_digits(self) -> int:
        return int((self.guesses.classes[:, 1:OTHER] > 0.8).sum())

    @cached_property
    def flaws(self) -> int:
        """Count the cells that hold something other than a digit, or clash with another."""
        strange = self.guesses.classes[:, OTHER] > 0.5
        return int(strange.sum()) + len({cell for cell, _peer in self.digits.clashes()})

    @property
    def merit(self) -> int:
        return self.sure_digits - 2 * self.flaws

    @property
    def is_sudoku(self) -> bool:
        return self.sure_digits >= FEWEST_DIGITS and self.flaws <= 0.3 * self.sure_digits


def look_at(picture: Image.Image, mesh: Mesh) -> Sighting:
    straight = straighten(picture, mesh, PITCH)
    cells = cut_cells(straight)
    if turns := _turns_to_upright(cells):
        mesh = np.rot90(mesh, turns)
        straight = straight.rotate(90 * turns)
        cells = cut_cells(straight)
    return Sighting(mesh, straight, cells, classify(cells))


def _turns_to_upright(cells: Floats) -> int:
    """Return the quarter turns anticlockwise after which the cells look most like digits."""
    ink = cells[:, 9:-9, 9:-9].clip(0).sum(axis=(1, 2))
    sample = cells[np.argsort(-ink)[:_SAMPLE]]
    likenesses = []
    for turns in range(4):
        classes = classify(np.rot90(sample, turns, axes=(1, 2))).classes
        likenesses.append(classes[:, 1:OTHER].max(axis=1).sum() - classes[:, OTHER].sum())
    # Some digits read well upside down, so a tie leaves the picture as it is.
    likenesses[0] += 0.5
    return int(np.argmax(likenesses))
