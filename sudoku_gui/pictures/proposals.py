"""Gather the places where a grid may be, the most promising first."""

from collections.abc import Callable, Iterable
from itertools import islice
from math import dist, sqrt

import numpy as np
from PIL import Image

from sudoku_gui.pictures.arrays import Mesh, Quad
from sudoku_gui.pictures.lattices import cell_lattices, digit_lattices
from sudoku_gui.pictures.mesh import Fit, snap
from sudoku_gui.pictures.outlines import SMALLEST_SIDE, outlines
from sudoku_gui.pictures.perspective import cell_size, corners_of, is_convex, sides_of
from sudoku_gui.pictures.regions import Regions, ink_masks

# Digits in rows and columns make up for a lack of lines, but never outrank clear lines.
DIGIT_BONUS = 0.25
LEAST_SCORE, CLEAR_LINES = 0.15, 0.5
MOST_OF_A_KIND = 10


class Proposals:
    """A search of a copy of the picture that has about `pixels`. `check` may raise to stop it."""

    def __init__(self, grey: Image.Image, pixels: int, check: Callable[[], None]) -> None:
        scale = min(sqrt(pixels / (grey.width * grey.height)), 1.3)
        size = (max(1, round(grey.width * scale)), max(1, round(grey.height * scale)))
        self._small = grey.resize(size, Image.Resampling.BILINEAR)
        self._to_picture = np.divide(grey.size, size)
        self._check = check
        self._masks = ink_masks(self._small)
        self._inks = [Regions(mask) for mask in self._masks]
        self._tried: list[Mesh] = []
        self._fits: list[Fit] = []
        for ink in self._inks:
            self._add(outlines(ink))

    def add_lattices(self) -> None:
        """Look harder than for outlines, which takes several times as long."""
        for ink in self._inks:
            self._add(digit_lattices(ink), DIGIT_BONUS)
        for mask in self._masks:
            self._add(cell_lattices(Regions(~mask)))

    def ranked(self) -> list[Fit]:
        # Of two good grids, the larger is the puzzle and the smaller is yesterday's solution.
        return sorted(self._fits, key=lambda fit: -fit.score * sqrt(cell_size(fit.mesh)))

    def _add(self, meshes: Iterable[Mesh], bonus: float = 0) -> None:
        for mesh in islice(meshes, MOST_OF_A_KIND):
            self._check()
            if not self._is_possible(corners_of(mesh)) or self._was_tried(mesh):
                continue
            self._tried.append(mesh)
            snapped, score, other_size = snap(self._small, mesh)
            score += bonus * max(0, 1 - score / CLEAR_LINES)
            if score > LEAST_SCORE:
                self._fits.append(Fit(snapped * self._to_picture, score, other_size))

    def _was_tried(self, mesh: Mesh) -> bool:
        tolerance = 0.2 * cell_size(mesh)
        return any(np.abs(mesh - other).max() < tolerance for other in self._tried)

    def _is_possible(self, quad: Quad) -> bool:
        """Say whether a square could look like this, and lies more or less within the picture."""
        sides = sides_of(quad)
        margin = sides.mean() / 9
        within = (quad > -margin).all() and (quad < np.add(self._small.size, margin)).all()
        squarish = sides.min() >= max(SMALLEST_SIDE, float(sides.max()) / 3)
        return bool(within and squarish) and is_convex(quad, 0.6)


def distance(quad: Quad, other: Quad) -> float:
    """Return how far the corners of one grid are from the other's at most, in cells."""
    corners, others = quad.tolist(), other.tolist()
    gap = max(min(dist(corner, each) for each in others) for corner in corners)
    return gap / dist(corners[0], corners[2]) * 9 * sqrt(2)
