"""Shares the height of a drawing of bars among its rows."""

from collections.abc import Sequence

# The heights of rows: enough for a label, the most, and the least beside labelled ones.
_LABELLED, _TALLEST, _THIN = 15, 22, 5
# In the whole tree, only so many rows are labelled, and the others may be thinner.
_FIRST_GUESSES, _THINNEST = 3, 3
# The widths at which a bar can be made out, and at which its row is worth a label.
_VISIBLE, _WIDE = 4, 64
# In a huge tree, the few rows whose bars can be made out get this much of the height.
_TOP_SHARE = 0.6


def row_heights(widths: Sequence[int], height: int, zoomed: bool) -> list[float]:
    """Return a height for each row, given the width of its widest bar.

    The top rows get more where that lets them be labelled, or saves them from being lost among
    many that show little.
    """
    count = len(widths)
    visible = sum(width >= _VISIBLE for width in widths)
    if height >= count * _LABELLED:
        return [min(height / count, _TALLEST)] * count
    if 0 < visible < count / 2:
        top = _with_labels(widths[:visible], min(height * _TOP_SHARE, visible * _TALLEST))
        return top + [(height - sum(top)) / (count - visible)] * (count - visible)
    if zoomed:
        return _with_labels(widths, height)
    return _with_labels(widths, height, most=_FIRST_GUESSES, thin=_THINNEST)


def _with_labels(
    widths: Sequence[int], height: float, most: int = 81, thin: int = _THIN
) -> list[float]:
    """Make as many of the top rows high enough for a label as the others can spare."""
    count = len(widths)
    if height >= count * _LABELLED:
        return [height / count] * count
    spare = int(height - count * thin) // (_LABELLED - thin)
    tall = max(min(sum(width >= _WIDE for width in widths), spare, most), 0)
    return [_LABELLED] * tall + [(height - tall * _LABELLED) / (count - tall)] * (count - tall)
