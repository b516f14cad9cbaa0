"""Propose grids from their outlines: a grid's lines usually form one large region."""

from collections.abc import Iterator

import numpy as np

from sudoku_gui.pictures.arrays import Floats, Quad
from sudoku_gui.pictures.perspective import clockwise, cross
from sudoku_gui.pictures.regions import Regions

SMALLEST_SIDE = 80
MOST_OUTLINES = 4

_ANGLES = (np.arange(32) + 0.5) * np.pi / 16
_DIRECTIONS = np.array([np.cos(_ANGLES), np.sin(_ANGLES)])


def outlines(regions: Regions) -> Iterator[Quad]:
    """Yield the quadrilateral that fits each of the largest regions that are roughly square."""
    shorter, longer = regions.sizes.min(axis=1), regions.sizes.max(axis=1)
    squarish = np.flatnonzero((shorter >= SMALLEST_SIDE) & (longer < 3 * shorter))
    for region in squarish[np.argsort(-shorter[squarish])][:MOST_OUTLINES]:
        yield _largest_quad(regions.border(region))


def _largest_quad(points: Floats) -> Quad:
    """Return the four of the points that enclose the most."""
    hull = points[(points @ _DIRECTIONS).argmax(axis=0)]
    spokes = hull[None] - hull[:, None]
    # For each diagonal (a, b), the triangle with each c: positive on one side, else negative.
    triangles = cross(spokes[:, :, None], spokes[:, None, :])
    a, b = np.unravel_index(np.ptp(triangles, axis=2).argmax(), triangles.shape[:2])
    return clockwise(hull[[a, b, triangles[a, b].argmax(), triangles[a, b].argmin()]])
