"""The argument behind subsets and fish: N things with only N options between them use them all."""

from collections.abc import Iterator, Mapping
from itertools import combinations


def tight_groups(options: Mapping[int, int], size: int) -> Iterator[tuple[tuple[int, ...], int]]:
    """Yield each `size` keys whose masks have just `size` bits between them, with those bits.

    A group of more than half the keys is skipped: the remaining keys make a smaller group of the
    opposite kind (hidden for naked, columns for rows), which eliminates the same candidates.
    """
    if sum(map(bool, options.values())) < 2 * size:
        return
    narrow = [key for key, mask in options.items() if 2 <= mask.bit_count() <= size]
    for group in combinations(narrow, size):
        union = 0
        for key in group:
            union |= options[key]
        if union.bit_count() == size:
            yield group, union
