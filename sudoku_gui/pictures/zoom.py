"""Enlarge digits that are so small in their cells that the net would take them for pencil marks."""

import numpy as np
from PIL import Image

from sudoku_gui.pictures.arrays import Floats, Mesh
from sudoku_gui.pictures.cells import PITCH, SIZE
from sudoku_gui.pictures.perspective import straighten
from sudoku_gui.pictures.shapes import central_shapes

# The heights of digits, in cells.
SMALL, USUAL = 0.3, 0.42


def zoom_for(cells: Floats) -> float:
    # A puzzle has at least 17 clues, and most of them will have been measured.
    height = float(np.sort(central_shapes(cells).height)[-10]) * SIZE / (PITCH / 2)
    return min(USUAL / height, 2.5) if 0.1 < height < SMALL else 1


def zoomed(picture: Image.Image, mesh: Mesh, zoom: float) -> Image.Image:
    """Straighten the grid with larger cells, and keep the middle PITCH pixels of each."""
    pitch = round(PITCH * zoom)
    kept = (np.arange(11)[:, None] * pitch + (pitch - PITCH) // 2 + np.arange(PITCH)).ravel()
    return Image.fromarray(np.asarray(straighten(picture, mesh, pitch))[np.ix_(kept, kept)])
