"""Propose grids from their outlines: a grid's lines usually form one large region."""

from collections.abc import Iterator

import numpy as np

from sudoku_gui.pictures.arrays import Floats, Mesh, Quad
from sudoku_gui.pictures.perspective import (
    CORNERS,
    CROSSINGS,
    clockwise,
    cross,
    fit_homography,
    is_convex,
    project,
)
from sudoku_gui.pictures.regions import Regions

SMALLEST_SIDE = 80
MOST_OUTLINES = 4

_ANGLES = (np.arange(32) + 0.5) * np.pi / 16
_DIRECTIONS = np.array([np.cos(_ANGLES), np.sin(_ANGLES)])


def outlines(regions: Regions) -> Iterator[Mesh]:
    """Yield the mesh that fits each of the largest regions that are roughly square."""
    shorter, longer = regions.sizes.min(axis=1), regions.sizes.max(axis=1)
    squarish = np.flatnonzero((shorter >= SMALLEST_SIDE) & (longer < 3 * shorter))
    for region in squarish[np.argsort(-shorter[squarish])][:MOST_OUTLINES]:
        border = regions.border(region)
        quad = _largest_quad(border)
        if is_convex(quad):
            yield _bowed_mesh(quad, border)


def _bowed_mesh(quad: Quad, border: Floats) -> Mesh:
    """Bend the grid between its corners as far as its sides bend, as on the page of a book."""
    places = project(fit_homography(quad, CORNERS), border)
    crossings = CROSSINGS.copy()
    for axis in (0, 1):
        along, out = places[:, 1 - axis], places[:, axis]
        bows = []
        for step in range(2, 8):
            # A line across the grid reaches both of its sides.
            ends = out[np.abs(along - step) < 0.5]
            bows.append(np.array([ends.min(initial=4.5), ends.max(initial=4.5) - 9]) / _arch(step))
        # Sides that are no arch have a gap in them, or something attached.
        first, last = np.median(bows, axis=0) * (np.ptp(bows, axis=0) < 0.5)
        depth = first + (last - first) * CROSSINGS[..., axis] / 9
        crossings[..., axis] += depth * _arch(CROSSINGS[..., 1 - axis])
    return project(fit_homography(CORNERS, quad), crossings)


def _arch(step: Floats | int) -> Floats:
    """Return a parabola's height: 0 at the grid's corners and 1 halfway between."""
    height: Floats = 1 - (np.asarray(step) / 4.5 - 1) ** 2
    return height


def _largest_quad(points: Floats) -> Quad:
    """Return the four of the points that enclose the most."""
    hull = points[(points @ _DIRECTIONS).argmax(axis=0)]
    spokes = hull[None] - hull[:, None]
    # For each diagonal (a, b), the triangle with each c: positive on one side, else negative.
    triangles = cross(spokes[:, :, None], spokes[:, None, :])
    a, b = np.unravel_index(np.ptp(triangles, axis=2).argmax(), triangles.shape[:2])
    return clockwise(hull[[a, b, triangles[a, b].argmax(), triangles[a, b].argmin()]])
