"""Propose grids from things that lie in rows and columns: the cells, or the digits alone.

This finds a grid whose outline is broken, touches something else or was never drawn.
"""

from collections.abc import Iterator

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from sudoku_gui.pictures.arrays import Floats, Integers, Mesh
from sudoku_gui.pictures.perspective import CORNERS, clockwise, fit_homography, flat_mesh, project
from sudoku_gui.pictures.regions import Regions

MOST_POINTS = 500
MOST_SEEDS = 12
FEWEST_MEMBERS = 14
# How far a point may be from its place in the lattice, in cells.
TOLERANCE = 0.2


def cell_lattices(ground: Regions) -> Iterator[Mesh]:
    """Yield grids whose cells are regions of the ground."""
    shorter, longer = ground.sizes.min(axis=1), ground.sizes.max(axis=1)
    solid = ground.areas > 0.35 * shorter * longer
    cells = solid & (shorter >= 8) & (longer < 2 * shorter) & (longer < 130)
    return _lattices(ground.centres[cells], ground.sizes[cells].mean(axis=1), 0.6, 1.7)


def digit_lattices(ink: Regions) -> Iterator[Mesh]:
    """Yield grids whose digits are regions of the ink."""
    widths, heights = ink.sizes.T
    digits = (heights >= 6) & (heights < 90) & (widths < heights * 1.1) & (widths > heights * 0.1)
    return _lattices(ink.centres[digits], heights[digits].astype(float), 1.2, 4)


def _lattices(points: Floats, sizes: Floats, nearest: float, farthest: float) -> Iterator[Mesh]:
    """Grow lattices from points whose next like point is between these multiples of their size."""
    largest = np.argsort(-sizes)[:MOST_POINTS]
    points, sizes = points[largest], sizes[largest]
    if len(points) < FEWEST_MEMBERS:
        return
    alike = np.abs(np.log(sizes[:, None] / sizes)) < 0.22
    distances = np.hypot(*(points[:, None] - points).T)
    distances[~alike | (distances == 0)] = np.inf
    gaps = distances.min(axis=1) / sizes
    # Letters in a word stand too close together.
    spaced = gaps > nearest
    alike &= spaced
    company = (alike & (distances < 3 * distances.min(axis=1, keepdims=True))).sum(axis=1)
    promise = np.where(spaced & (gaps < farthest), company * sizes / gaps.clip(max=farthest), 0)
    for _ in range(MOST_SEEDS):
        seed = promise.argmax()
        if not promise[seed]:
            return
        step = points[distances[seed].argmin()] - points[seed]
        others = np.flatnonzero(alike[seed])
        members, places = _grow(points[others], points[seed], step)
        promise[seed] = 0
        if len(members) >= FEWEST_MEMBERS:
            promise[others[members]] = 0
        if len(members) >= FEWEST_MEMBERS and _is_orderly(places, points[others], members):
            yield from _windows(places, points[others[members]])


def _grow(points: Floats, seed: Floats, step: Floats) -> tuple[Integers, Floats]:
    """Return the points that lie on the lattice through the seed, and their (column, row)."""
    (x, y), points = step / (step @ step), points - seed
    to_lattice = np.array([[x, y, 0], [-y, x, 0], [0, 0, 1]])
    for reach in (2, 3, 5, 8, 10):
        exact = project(to_lattice, points)
        places = exact.round()
        close = (np.abs(exact - places) < TOLERANCE) & (np.abs(places) <= reach)
        members = np.flatnonzero(close.all(axis=1))
        if len(members) >= 8 and np.ptp(places[members], axis=0).min() >= 2:
            to_lattice = fit_homography(points[members], places[members])
    return members, places[members]


def _is_orderly(places: Floats, points: Floats, members: Integers) -> bool:
    """Say whether most points within the lattice are on it. Of scattered ones, a sixth would be."""
    exact = project(fit_homography(points[members], places), points)
    within = ((exact > places.min(axis=0) - 0.5) & (exact < places.max(axis=0) + 0.5)).all(axis=1)
    return bool(len(members) > 0.45 * within.sum())


def _windows(places: Floats, points: Floats) -> Iterator[Mesh]:
    """Yield the few 9 x 9 parts of a lattice that are best filled."""
    if np.ptp(places, axis=0).min() < 5:
        return
    to_picture = fit_homography(places, points)
    origin = places.min(axis=0) - 3
    taken = np.zeros(np.ptp(places, axis=0).astype(int) + 7, int)
    taken[*(places - origin).astype(int).T] = 1
    windows = sliding_window_view(taken, (9, 9))
    # A puzzle seldom has an empty row or column, as there is between it and a keypad.
    lines = windows.any(axis=2).sum(axis=2) + windows.any(axis=3).sum(axis=2)
    scores = windows.sum(axis=(2, 3)) + 9 * lines
    for index in np.argsort(-scores, axis=None, kind="stable")[:4]:
        if scores.flat[index] >= scores.max() - 12:
            start = origin + np.unravel_index(index, scores.shape) - 0.5
            yield flat_mesh(clockwise(project(to_picture, start + CORNERS)))
