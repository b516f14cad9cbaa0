"""Alternating inference chains: if the first candidate is false, the last is true.

A candidate is a *node*, `(digit-1)*81 + cell`, and a set of them a 729-bit mask. Rather than walk
chains one by one, the search grows for every node at once the set of nodes that are false if it
is false, one strong link further each round. Only a chain that eliminates is ever spelled out.
"""

from collections.abc import Iterator
from functools import cache

from sudoku_gui.logic.candidates import Candidates
from sudoku_gui.logic.cellsets import SEEN_BY, members
from sudoku_gui.logic.deduction import Candidate, Deduction, Focus, Technique, from_chain
from sudoku_gui.puzzle.geometry import DIGITS, DIGITS_IN


def _node(cell: int, digit: int) -> int:
    return (digit - 1) * 81 + cell


def _candidate(node: int) -> Candidate:
    return Candidate(node % 81, node // 81 + 1)


@cache
def _rivals(node: int) -> int:
    """Return the nodes weakly linked to this: its digit in its peers, and its cell's others."""
    cell, digit = _candidate(node)
    in_cell = sum(1 << _node(cell, other) for other in DIGITS if other != digit)
    return SEEN_BY[cell] << _node(0, digit) | in_cell


def chains(candidates: Candidates) -> Iterator[Deduction]:
    """Find the shortest chains that eliminate. Cells and links run from one end to the other."""
    graph = _Graph(candidates)
    rounds: list[dict[int, int]] = []
    for falsified in graph.rounds():
        rounds.append(falsified)
        # A rival of the start is false if the start is true, and now also if it is false.
        found = [
            (start, target)
            for start, nodes in falsified.items()
            if (targets := nodes & _rivals(start))
            for target in members(targets)
        ]
        if found:
            # Losing one end of a strong link leaves a single, so those chains help the most.
            for start, target in sorted(found, key=lambda pair: pair[1] not in graph.strong):
                yield graph.deduction(graph.path(start, target, rounds))
            return


class _Graph:
    def __init__(self, candidates: Candidates) -> None:
        self.alive = sum(candidates.places[digit] << _node(0, digit) for digit in DIGITS)
        self.strong: dict[int, list[int]] = {}
        for node, partner in dict.fromkeys(_strong_links(candidates)):
            self.strong.setdefault(node, []).append(partner)
        linked = sum(1 << node for node in self.strong)
        # The weak links along which a chain can go on.
        self.weak = {node: members(_rivals(node) & linked) for node in self.strong}

    def rounds(self) -> Iterator[dict[int, int]]:
        """Yield, for each node, all that its falsehood makes false within 1, 2... strong links."""
        falsified = dict.fromkeys(self.strong, 0)
        for node, partners in self.strong.items():
            for partner in partners:
                falsified[node] |= _rivals(partner) & self.alive
        previous = None
        while falsified != previous:
            yield falsified
            previous, falsified = falsified, self._one_link_further(falsified)

    def _one_link_further(self, falsified: dict[int, int]) -> dict[int, int]:
        further = {}
        for node, nodes in falsified.items():
            for partner in self.strong[node]:
                for following in self.weak[partner]:
                    nodes |= falsified[following]
            further[node] = nodes
        return further

    def path(self, start: int, target: int, rounds: list[dict[int, int]]) -> list[int]:
        """Retrace the rounds to a chain from `start` that ends on a rival of `target`."""
        path = [start]
        for falsified in reversed(rounds[:-1]):
            path += next(
                (partner, following)
                for partner in self.strong[path[-1]]
                for following in self.weak[partner]
                if falsified[following] >> target & 1
            )
        return [*path, next(end for end in self.strong[path[-1]] if _rivals(end) >> target & 1)]

    def deduction(self, path: list[int]) -> Deduction:
        chain = [_candidate(node) for node in path]
        targets = members(_rivals(path[0]) & _rivals(path[-1]) & self.alive)
        ends = tuple(sorted({chain[0].cell, chain[-1].cell}))
        eliminate = tuple(_candidate(node) for node in targets)
        return from_chain(Technique.CHAIN, Focus(cells=ends), chain, eliminate)


def _strong_links(candidates: Candidates) -> Iterator[tuple[int, int]]:
    """Yield, both ways round, the two digits of a cell and the two places of a digit in a unit."""
    for cell in members(candidates.two_candidate_cells):
        first, second = (_node(cell, digit) for digit in DIGITS_IN[candidates.masks[cell]])
        yield first, second
        yield second, first
    for digit in DIGITS:
        for _, cell, other in candidates.conjugate_pairs(digit, range(27)):
            yield _node(cell, digit), _node(other, digit)
