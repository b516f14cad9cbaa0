"""Gather the places where a grid may be, the most promising first."""

from collections.abc import Callable, Iterator
from math import sqrt

import numpy as np
from PIL import Image

from sudoku_gui.pictures.arrays import Quad
from sudoku_gui.pictures.lattices import cell_lattices, digit_lattices
from sudoku_gui.pictures.mesh import Fit, snap
from sudoku_gui.pictures.outlines import SMALLEST_SIDE, outlines
from sudoku_gui.pictures.perspective import corners_of, cross, flat_mesh, sides_of
from sudoku_gui.pictures.regions import Regions, ink_masks

# Digits in rows and columns make up for this much of a lack of lines.
DIGIT_BONUS = 0.25
LEAST_SCORE = 0.15


def propose(grey: Image.Image, pixels: int, check: Callable[[], None]) -> list[Fit]:
    """Search a copy of the picture that has about this many pixels. `check` may raise to stop."""
    scale = min(sqrt(pixels / (grey.width * grey.height)), 2)
    size = (max(1, round(grey.width * scale)), max(1, round(grey.height * scale)))
    small = grey.resize(size, Image.Resampling.BILINEAR)
    tried: list[Quad] = []
    fits = []
    for quad, bonus in _quads(small):
        check()
        if _is_possible(quad, small) and all(distance(quad, other) > 0.2 for other in tried):
            tried.append(quad)
            mesh, score, other_size = snap(small, flat_mesh(quad))
            fits.append(
                Fit(mesh * grey.size / size, min(score + bonus, max(score, 0.5)), other_size)
            )
    # Of two good grids, the larger is the puzzle and the smaller is yesterday's solution.
    fits.sort(key=lambda fit: -fit.score * sqrt(sides_of(corners_of(fit.mesh)).mean()))
    return [fit for fit in fits if fit.score > LEAST_SCORE]


def distance(quad: Quad, other: Quad) -> float:
    """Return how far the corners of one grid are from the other's at most, in cells."""
    gaps = np.linalg.norm(quad[:, None] - other, axis=2).min(axis=1)
    return float(gaps.max() / sides_of(quad).mean() * 9)


def _quads(grey: Image.Image) -> Iterator[tuple[Quad, float]]:
    masks = ink_masks(grey)
    inks = [Regions(mask) for mask in masks]
    for ink in inks:
        yield from ((quad, DIGIT_BONUS) for quad in digit_lattices(ink))
    for mask, ink in zip(masks, inks, strict=True):
        ground = Regions(~mask)
        yield from ((quad, 0) for quad in (*outlines(ink), *cell_lattices(ground)))


def _is_possible(quad: Quad, picture: Image.Image) -> bool:
    """Say whether a square could look like this, and lies more or less within the picture."""
    sides = sides_of(quad)
    if sides.min() < max(SMALLEST_SIDE, sides.max() / 3):
        return False
    edges = (np.roll(quad, -1, axis=0) - quad) / sides[:, None]
    margin = sides.mean() / 9
    within = (quad > -margin).all() and (quad < np.add(picture.size, margin)).all()
    return bool(within and cross(edges, np.roll(edges, -1, axis=0)).min() > 0.6)
