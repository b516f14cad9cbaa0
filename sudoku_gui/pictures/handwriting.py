"""Tell print from handwriting, by the net's opinion of each digit and by how alike print is."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from sudoku_gui.pictures.arrays import Floats, Mask
from sudoku_gui.pictures.sighting import Sighting

# With fewer printed digits than this, the puzzle itself was copied by hand.
FEWEST_PRINTED = 12
# Two prints of a digit correlate more than this, and a handwritten one less.
SAME_GLYPH = 0.9
# Evidence is in log odds of handwriting: 0 is even, and each 1 makes it e times as likely.
# The evidence for each unit of correlation below SAME_GLYPH, and its limits either way.
MISMATCH_WEIGHT = 100
MISMATCH_LIMITS = (-7, 3)
# A digit with more evidence than this serves as an example of the handwriting.
CLEARLY_WRITTEN = 2
# So many handwritten digits are assumed beforehand, so that their share is never 0.
ASSUMED_WRITTEN = 0.3
# With this many examples of each kind, a digit's colour and shape are evidence, up to a limit.
FEWEST_EXAMPLES = 5
LOOKS_LIMIT = 8
# Ink is measured against the brightness of its ground, taken to be at least this.
DARKEST_GROUND = 30
# More evidence than this changes nothing, and could overflow.
CERTAIN = 30
NO_COPY = -1
# The least spread to expect in each feature, however alike the digits are.
_NOISE = np.array([0.05, 0.02, 0.02, 0.025, 0.008])


def chances_of_handwriting(sighting: Sighting) -> Floats:
    """Return the probability for each cell that a digit in it is handwritten."""
    looks, filled, odds = sighting.looks, sighting.digits > 0, sighting.handwritten
    if (filled & (odds < 0)).sum() < FEWEST_PRINTED:
        return np.zeros(81)
    # A printed digit is the same each time, and no hand matches it.
    matches = _best_matches(sighting, filled & (odds < 0))
    mismatch = (MISMATCH_WEIGHT * (SAME_GLYPH - matches)).clip(*MISMATCH_LIMITS)
    odds = odds + np.where(matches > NO_COPY, mismatch, 0)
    printed, written = filled & (odds < 0), filled & (odds > CLEARLY_WRITTEN)
    # Most grids hold no handwriting or a lot, so a lone suspect needs better evidence.
    share = (written.sum() + ASSUMED_WRITTEN) / (filled.sum() + 1)
    odds = odds + min(np.log(share / (1 - share)), 0)
    if min(written.sum(), printed.sum()) >= FEWEST_EXAMPLES:
        ink = (looks.ink - looks.ground) / looks.ground[:, :1].clip(DARKEST_GROUND)
        features = np.column_stack([ink, looks.height, looks.stroke])
        evidence = _likeness(features, written) - _likeness(features, printed)
        # A digit whose shape was not measured has only its colours to go by.
        evidence[looks.height == 0, ink.shape[1] :] = 0
        odds = odds + evidence.sum(axis=1).clip(-LOOKS_LIMIT, LOOKS_LIMIT)
    chances: Floats = 1 / (1 + np.exp(-odds.clip(-CERTAIN, CERTAIN)))
    return chances


def _likeness(features: Floats, examples: Mask) -> Floats:
    """Return the log density of each feature among the examples, allowing for the odd outlier."""
    deviations = features - np.median(features[examples], axis=0)
    spread = np.hypot(1.5 * np.median(np.abs(deviations[examples]), axis=0), _NOISE)
    density: Floats = -2 * np.log1p((deviations / spread) ** 2 / 3) - np.log(spread)
    return density


def _best_matches(sighting: Sighting, printed: Mask) -> Floats:
    """Return each digit's best correlation with a printed copy of it, or else NO_COPY."""
    blurred = sliding_window_view(sighting.cells, (2, 2), axis=(1, 2)).mean(axis=(3, 4))
    shifted = sliding_window_view(blurred[:, 3:-3, 3:-3], (19, 19), axis=(1, 2)).reshape(81, 49, -1)
    shifted = shifted - shifted.mean(axis=2, keepdims=True)
    shifted /= np.linalg.norm(shifted, axis=2, keepdims=True) + 1e-6
    correlations = (shifted @ shifted[:, 49 // 2].T).max(axis=1)
    copies = (sighting.digits[:, None] == sighting.digits) & printed & ~np.eye(81, dtype=bool)
    best: Floats = np.where(copies, correlations, NO_COPY).max(axis=1)
    return best
