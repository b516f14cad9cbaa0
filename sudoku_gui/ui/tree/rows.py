"""Shares the height of a drawing of bars among its rows."""

from collections.abc import Sequence

# The heights of rows: enough for a label, the most, and the least beside labelled ones.
_LABELLED, _TALLEST, _THIN = 15, 22, 5
# The widths at which a bar can be made out, and at which its row is worth a label.
_VISIBLE, _WIDE = 4, 64
# In a huge tree, the few rows whose bars can be made out get this much of the height.
_TOP_SHARE = 0.6


def row_heights(widths: Sequence[int], height: int, zoomed: bool) -> list[float]:
    """Return a height for each row, given the width of its widest bar.

    The rows are alike, unless the top ones would be lost among many that show little.
    """
    count = len(widths)
    visible = sum(width >= _VISIBLE for width in widths)
    if height >= count * _LABELLED:
        return [min(height / count, _TALLEST)] * count
    if 0 < visible < count / 2:
        top = _with_labels(widths[:visible], min(height * _TOP_SHARE, visible * _TALLEST))
        return top + [(height - sum(top)) / (count - visible)] * (count - visible)
    return _with_labels(widths, height) if zoomed else [height / count] * count


def _with_labels(widths: Sequence[int], height: float) -> list[float]:
    """Make as many of the top rows high enough for a label as the others can spare."""
    count = len(widths)
    if height >= count * _LABELLED:
        return [height / count] * count
    spare = int(height - count * _THIN) // (_LABELLED - _THIN)
    tall = max(min(sum(width >= _WIDE for width in widths), spare), 0)
    return [_LABELLED] * tall + [(height - tall * _LABELLED) / (count - tall)] * (count - tall)
