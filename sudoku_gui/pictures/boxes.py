"""Tell from its thick lines whether a grid was taken a row or a column away from its place."""

import numpy as np
from PIL import Image

from sudoku_gui.pictures.arrays import Floats
from sudoku_gui.pictures.cells import PITCH

# A line is clearly thicker than another if it has this many times the ink.
THICKER = 1.7
# How far a line may reach from its place, in pixels.
REACH = 10
# The lines that are inside the grid, even if it is one cell out.
INNER_LINES = {2, 3, 4, 5, 6, 7}


def boxes_are_shifted(straight: Image.Image) -> bool:
    """Say whether the thick lines, across or down, are clearly beside lines 3 and 6."""
    pixels = np.asarray(straight.convert("L"), np.float32)
    return any(
        ink[thick].min() > THICKER * ink[list(INNER_LINES.difference(thick))].max()
        for ink in (_ink_of_lines(pixels), _ink_of_lines(pixels.T))
        for thick in ([2, 5], [4, 7])
    )


def _ink_of_lines(pixels: Floats) -> Floats:
    """Return the width times the contrast of each of the ten horizontal lines."""
    rows = np.arange(1, 11)[:, None] * PITCH + np.arange(-REACH, REACH + 1)
    # By line, row of pixels and cell, leaving out the crossings.
    pieces = pixels[rows, PITCH:-PITCH].reshape(10, -1, 9, PITCH)[..., REACH:-REACH].mean(axis=3)
    contrasts = np.abs(pieces - np.median(pieces, axis=1, keepdims=True))
    # Adding 1 makes lines that are not there equal.
    ink: Floats = np.median(contrasts.sum(axis=1), axis=1) + 1
    return ink
