"""ALS-XZ and ALS-XY-wing: short chains of almost locked sets.

Such a set is N cells of a unit with N+1 digits, so it lacks only one of them. Two sets are linked
by a digit if all its places in one see all its places in the other: they cannot both have it.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, reduce
from itertools import combinations
from operator import or_

from sudoku_gui.logic.candidates import ALL_CELLS, IN_UNIT, Candidates, members, seen_by_all
from sudoku_gui.logic.deduction import ChainLink, Deduction, Focus, Inference, Technique
from sudoku_gui.logic.nodes import candidate_of, digit_nodes, group_of
from sudoku_gui.puzzle.geometry import DIGITS

_NODES_OF = {digit: digit_nodes(digit, ALL_CELLS) for digit in DIGITS}


@dataclass(eq=False, slots=True)
class _Set:
    cells: int
    size: int
    # The nodes that see all of the set's places for their digit.
    rules_out: int = 0
    # The sets that each digit links it to, smallest first.
    linked: dict[int, list["_Set"]] = field(default_factory=dict)


def als_xz(candidates: Candidates) -> Iterator[Deduction]:
    """Find two sets linked by x, so that one of them has each other digit z that they share.

    If two digits link them, each set takes one, and has all its other digits too. The smallest
    pair for each elimination is given. Digits: those that link.
    """
    links: dict[tuple[_Set, _Set], list[int]] = defaultdict(list)
    for first in _linked_sets(candidates):
        for digit, others in first.linked.items():
            for second in others:
                # A third link is met only among candidates that contradict each other.
                if first.cells < second.cells and len(links[first, second]) < 2:
                    links[first, second].append(digit)
    found = [
        (first, second, digits, targets)
        for (first, second), digits in links.items()
        if (targets := _targets(first, second, digits))
    ]
    eliminated = 0
    for first, second, digits, targets in sorted(found, key=lambda each: _effort(each[:2])):
        if not targets & ~eliminated:
            continue
        if len(digits) > 1:
            yield _doubly_linked(candidates, (first, second), digits, targets)
        else:
            for z in (z for z in DIGITS if targets & ~eliminated & _NODES_OF[z]):
                yield _chain(Technique.ALS_XZ, candidates, (first, second), (z, *digits, z))
        eliminated |= targets


def als_xy_wings(candidates: Candidates) -> Iterator[Deduction]:
    """Find a pivot set linked by x to one set and by y to another, so that one of those has z.

    The smallest three for each elimination are given. Sets: wing, pivot, wing. Digits: x, y.
    """
    smallest: dict[int, tuple[int, tuple[_Set, ...], int, int]] = {}
    for pivot in _linked_sets(candidates):
        reach = {digit: _reach(wings) & ~_NODES_OF[digit] for digit, wings in pivot.linked.items()}
        for x, y in combinations(reach, 2):
            for target in members(reach[x] & reach[y]):
                left, right = (_smallest_to_rule_out(target, pivot.linked[d]) for d in (x, y))
                size = _effort((left, pivot, right))
                if left is not right and (target not in smallest or size < smallest[target][0]):
                    smallest[target] = size, (left, pivot, right), x, y
    for target, (_, sets, x, y) in sorted(smallest.items(), key=lambda item: item[1][0]):
        z = candidate_of(target).digit
        yield _chain(Technique.ALS_XY_WING, candidates, sets, (z, x, y, z))


def _effort(sets: Sequence[_Set]) -> int:
    """Count the cells of some sets, and more for those that they share, which are hard to read."""
    cells = sum(each.size for each in sets)
    return cells + 2 * (cells - _cells_of(sets).bit_count())


def _cells_of(sets: Sequence[_Set]) -> int:
    return reduce(or_, (each.cells for each in sets))


def _reach(sets: list[_Set]) -> int:
    return reduce(or_, (each.rules_out for each in sets), 0)


def _smallest_to_rule_out(target: int, sets: list[_Set]) -> _Set:
    return next(each for each in sets if each.rules_out >> target & 1)


def _targets(first: _Set, second: _Set, linking: list[int]) -> int:
    both = first.rules_out & second.rules_out
    if len(linking) == 1:
        return both & ~_NODES_OF[linking[0]]
    return both | (first.rules_out | second.rules_out) & ~sum(map(_NODES_OF.__getitem__, linking))


# The two techniques are tried in turn on the same candidates.
@lru_cache(maxsize=1)
def _linked_sets(candidates: Candidates) -> list[_Set]:
    """List the almost locked sets, smallest first, with their links."""
    digits_of = {
        cells: digits
        for unit in IN_UNIT
        for cells, digits in candidates.subsets(unit)
        if digits.bit_count() == cells.bit_count() + 1
    }
    sets = [_Set(cells, cells.bit_count()) for cells in sorted(digits_of, key=int.bit_count)]
    for digit in DIGITS:
        _link_by(digit, candidates.places[digit], sets)
    return sets


def _link_by(digit: int, places: int, sets: list[_Set]) -> None:
    # Many sets have the same places for a digit, and so the same links by it.
    holders: dict[int, list[_Set]] = defaultdict(list)
    for each in sets:
        if each.cells & places:
            holders[each.cells & places].append(each)
    for own, alike in holders.items():
        seen = places & seen_by_all(members(own))
        linked = [each for cells in holders if cells & seen == cells for each in holders[cells]]
        linked.sort(key=lambda each: each.size)
        for each in alike:
            each.rules_out |= digit_nodes(digit, seen)
            each.linked[digit] = linked


def _chain(
    technique: Technique, candidates: Candidates, sets: Sequence[_Set], digits: Sequence[int]
) -> Deduction:
    """Build the chain in which each set, lacking one of `digits`, has the next."""
    inferences = tuple(
        Inference(candidates.of_digit(lacks, each.cells), candidates.of_digit(has, each.cells))
        for each, lacks, has in zip(sets, digits, digits[1:], strict=False)
    )
    return Deduction(
        technique,
        _focus(sets),
        eliminate=group_of(sets[0].rules_out & sets[-1].rules_out & _NODES_OF[digits[0]]),
        digits=tuple(digits[1:-1]),
        sets=tuple(members(each.cells) for each in sets),
        inferences=inferences,
    )


def _doubly_linked(
    candidates: Candidates, sets: Sequence[_Set], digits: list[int], targets: int
) -> Deduction:
    ends = [[candidates.of_digit(digit, each.cells) for each in sets] for digit in digits]
    return Deduction(
        Technique.ALS_XZ,
        _focus(sets),
        eliminate=group_of(targets),
        digits=tuple(digits),
        sets=tuple(members(each.cells) for each in sets),
        pattern=candidates.in_cells(_focus(sets).cells),
        links=tuple(ChainLink(first[0], second[0], strong=False) for first, second in ends),
    )


def _focus(sets: Sequence[_Set]) -> Focus:
    return Focus(cells=members(_cells_of(sets)))
