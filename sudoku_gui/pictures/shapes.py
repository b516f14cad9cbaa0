"""Find the shape that stands in the middle of each cell, and measure it."""

from typing import NamedTuple

import numpy as np

from sudoku_gui.pictures.arrays import Floats
from sudoku_gui.pictures.regions import Regions


class Shapes(NamedTuple):
    """Sizes in cells, and 0 where no shape stands alone in the cell's middle."""

    height: Floats
    stroke: Floats


def central_shapes(covers: Floats) -> Shapes:
    """Measure square cells, given as how much ink covers each pixel, from 0 to 1."""
    pitch = covers.shape[1]
    # The cells are searched as one tall picture, with a blank row after each.
    covers = covers.clip(0, 1)
    covers[:, -1] = 0
    tall = covers.reshape(-1, pitch)
    regions = Regions(tall > 0.4)
    central = np.abs(regions.centres % pitch - pitch / 2).max(axis=1) < pitch / 4
    fitting = np.flatnonzero(central & (regions.sizes.max(axis=1) < 0.88 * pitch))
    slopes = np.hypot(*np.gradient(tall))
    height, stroke = np.zeros((2, len(covers)))
    # The largest comes last, and so stays.
    for region in fitting[np.argsort(regions.areas[fitting])]:
        centre, size = regions.centres[region], regions.sizes[region]
        left, top = (centre - size / 2 - 2).astype(int).clip(0)
        box = np.s_[top : top + size[1] + 4, left : left + size[0] + 4]
        cell = int(centre[1] // pitch)
        height[cell] = size[1]
        # A stroke's area is its width times its length, and its outline is twice its length.
        stroke[cell] = 2 * tall[box].sum() / slopes[box].sum()
    return Shapes(height / pitch, stroke / pitch)
