"""Tell print from handwriting, by the net's opinion of each digit and by how alike print is."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from sudoku_gui.pictures.arrays import Floats, Mask
from sudoku_gui.pictures.sighting import Sighting

# With fewer printed digits than this, the puzzle itself was copied by hand.
FEWEST_PRINTED = 12
# Two prints of a digit correlate more than this, and a handwritten one less.
SAME_GLYPH = 0.9
# The least spread to expect in each feature, however alike the digits are.
_NOISE = np.array([0.05, 0.02, 0.02, 0.025, 0.008])


def chances_of_handwriting(sighting: Sighting) -> Floats:
    """Return the probability for each cell that a digit in it is handwritten."""
    looks, filled, odds = sighting.looks, sighting.digits > 0, sighting.handwritten
    if (filled & (odds < 0)).sum() < FEWEST_PRINTED:
        return np.zeros(81)
    # A printed digit is the same each time, and no hand matches it.
    matches = _best_matches(sighting, filled & (odds < 0))
    odds = odds + np.where(matches > -1, (100 * (SAME_GLYPH - matches)).clip(-7, 3), 0)
    printed, written = filled & (odds < 0), filled & (odds > 2)
    # Most grids hold no handwriting or a lot, so a lone suspect needs better evidence.
    share = (written.sum() + 0.3) / (filled.sum() + 1)
    odds = odds + min(np.log(share / (1 - share)), 0)
    if min(written.sum(), printed.sum()) >= 5:
        ink = (looks.ink - looks.ground) / looks.ground[:, :1].clip(30)
        features = np.column_stack([ink, looks.height, looks.stroke])
        evidence = _likeness(features, written) - _likeness(features, printed)
        evidence[looks.height == 0, 3:] = 0
        odds = odds + evidence.sum(axis=1).clip(-8, 8)
    chances: Floats = 1 / (1 + np.exp(-odds.clip(-30, 30)))
    return chances


def _likeness(features: Floats, examples: Mask) -> Floats:
    """Return the log density of each feature among the examples, allowing for the odd outlier."""
    deviations = features - np.median(features[examples], axis=0)
    spread = np.hypot(1.5 * np.median(np.abs(deviations[examples]), axis=0), _NOISE)
    density: Floats = -2 * np.log1p((deviations / spread) ** 2 / 3) - np.log(spread)
    return density


def _best_matches(sighting: Sighting, printed: Mask) -> Floats:
    """Return each digit's best correlation with a printed copy of it, or -1 if there is none."""
    blurred = sliding_window_view(sighting.cells, (2, 2), axis=(1, 2)).mean(axis=(3, 4))
    shifted = sliding_window_view(blurred[:, 3:-3, 3:-3], (19, 19), axis=(1, 2)).reshape(81, 49, -1)
    shifted = shifted - shifted.mean(axis=2, keepdims=True)
    shifted /= np.linalg.norm(shifted, axis=2, keepdims=True) + 1e-6
    correlations = (shifted @ shifted[:, 49 // 2].T).max(axis=1)
    copies = (sighting.digits[:, None] == sighting.digits) & printed & ~np.eye(81, dtype=bool)
    best: Floats = np.where(copies, correlations, -1).max(axis=1)
    return best
