"""Where a grid lies along one axis of a table, when its blank cells are simply empty.

An empty row may be a row of blanks, a gap between bands or a margin. The answer is given only
where there is just one: a puzzle shifted by a row would be a different puzzle.
"""

from collections.abc import Sequence

# Less than this is a fragment or a smaller puzzle, rather than a grid with blank edges.
_FEWEST_USED = 7
_BAND_GAPS = (3, 7)


def placements(used: Sequence[int], room: range, *, at_start: bool) -> list[list[int]] | None:
    """Return the nine positions of each grid, given the `used` ones in its `room`.

    Empty if no grid fits, and None if it is unclear where one lies. `at_start` says that nothing
    comes before the room, so that a grid which uses its first position must begin there.
    """
    first, span = used[0], used[-1] - used[0] + 1
    if len(room) == 9:
        return [list(room)]
    if span < _FEWEST_USED or len(room) < 9:
        return []
    if span <= 9:
        is_clear = span == 9 or (at_start and first == room.start)
        return [list(range(first, first + 9))] if is_clear else None
    if len(used) == 9:
        return [list(used)]
    if span == 11 and not any(first + gap in used for gap in _BAND_GAPS):
        return [[first + offset for offset in range(11) if offset not in _BAND_GAPS]]
    return _in_a_series(used)


def _in_a_series(used: Sequence[int]) -> list[list[int]] | None:
    taken, grids, end = set(used), [], 0
    for start in used:
        if start >= end:
            end = start + 9
            is_whole = end - 1 in taken and len(taken & {*range(start, end)}) >= _FEWEST_USED
            # Grids that touch are told apart by counting, which only works if all are whole.
            if not is_whole or (end in taken and len(used) % 9):
                return [] if len(used) > used[-1] - used[0] else None
            grids.append(list(range(start, end)))
    return grids
