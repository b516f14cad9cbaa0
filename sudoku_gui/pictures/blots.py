"""Find the cells that something may hide: a blot, a thumb or glare.

The net cannot, because `cut_cells` takes whatever fills a cell for its ground.
"""

import numpy as np

from sudoku_gui.pictures.arrays import Floats, Mask
from sudoku_gui.pictures.sighting import Sighting

# A shadow changes brightness and leaves hue alone, so hue counts for more.
WEIGHTS = (1, 3, 3)
# A colour that this many cells have is shading.
FEWEST_SHADED = 9
# On a screen or a scan, a blot has less than this share of the brightness around it.
DARK = 1 / 3

_ROWS, _COLUMNS = np.divmod(np.arange(81), 9)
_ADJACENT = np.maximum(abs(_ROWS[:, None] - _ROWS), abs(_COLUMNS[:, None] - _COLUMNS)) == 1


def blot_contrasts(sighting: Sighting) -> Floats:
    """Say how far each cell's colour is from the ground around it: about 1 for black on white.

    Shading and an app's highlights count as 0.
    """
    looks, filled = sighting.looks, sighting.digits > 0
    colours = np.where(filled[:, None], looks.ground, looks.centre)
    distances = np.linalg.norm((colours[:, None] - looks.ground) * WEIGHTS, axis=2)
    contrasts = _median_of_adjacent(distances)
    # A cell shares a colour if it is much nearer to it than the surroundings are.
    by_design: Mask = (distances < contrasts[:, None] / 3).sum(axis=1) >= FEWEST_SHADED
    brightness = _median_of_adjacent(looks.ground[:, 0])
    if looks.is_clean:
        # A selected cell may have any colour, but a dark one is dark into its corners.
        dark = DARK * brightness
        by_design |= (colours[:, 0] >= dark) | (looks.corners[:, 0] < dark)
    # The full range is from the paper down to black, or from a dark ground up to its ink.
    full = np.maximum(brightness, np.percentile(looks.ink[:, 0] - looks.ground[:, 0], 90))
    shares: Floats = np.where(by_design, 0, contrasts / full.clip(1))
    return shares


def _median_of_adjacent(values: Floats) -> Floats:
    medians: Floats = np.nanmedian(np.where(_ADJACENT, values, np.nan), axis=1)
    return medians
