"""The strong and weak links of a board, and what follows along them.

Rather than walk chains one by one, the search grows for every node at once the set of candidates
that are false if it is false, one strong link further each round. Only a chain that eliminates is
ever spelled out.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from operator import and_

from sudoku_gui.logic.candidates import Candidates, members
from sudoku_gui.logic.deduction import Group, Inference
from sudoku_gui.logic.nodes import NODES, candidate_of, group_of, live_nodes, node_of, rivals
from sudoku_gui.puzzle.geometry import DIGITS, DIGITS_IN

# For each node, the candidates that are false if it is.
Round = dict[int, int]
# Two sets of nodes that hold all of a digit's places in a unit, and that unit.
GroupedLink = tuple[int, int, int]


class LinkGraph:
    """The links between a board's candidates, and between any groups of them.

    A group is true if one of its candidates is. Groups are numbered on from the last node.
    """

    def __init__(self, candidates: Candidates, grouped_links: Iterable[GroupedLink] = ()) -> None:
        self.alive = live_nodes(candidates)
        # For each node, its partners, each with the unit of their link, or None within a cell.
        self.strong: dict[int, dict[int, int | None]] = {}
        for node, partner, unit in _strong_links(candidates):
            self._link(node, partner, unit)
        self._groups: dict[int, int] = {}
        self._numbers: dict[int, int] = {}
        for nodes, others, unit in grouped_links:
            self._link(self._number(nodes), self._number(others), unit)
        self._linked = sum(1 << node for node in self.strong if node < NODES)
        self.rivals = {node: self._rivals(node) & self.alive for node in self.strong}
        self._weak = {node: self.linked_among(self.rivals[node]) for node in self.strong}

    def linked_among(self, nodes: int) -> tuple[int, ...]:
        """Return the nodes and groups within a set of candidates that have a strong link."""
        groups = (group for group, inside in self._groups.items() if inside & nodes == inside)
        return (*members(nodes & self._linked), *groups)

    def weakly_linked(self, node: int, other: int) -> bool:
        return other in self._weak[node]

    def rounds(self) -> Iterator[Round]:
        """Yield, for each node, all that its falsehood makes false within 1, 2... strong links."""
        falsified = dict.fromkeys(self.strong, 0)
        for node, partners in self.strong.items():
            for partner in partners:
                falsified[node] |= self.rivals[partner]
        previous = None
        while falsified != previous:
            yield falsified
            previous, falsified = falsified, self._one_link_further(falsified)

    def path(self, start: int, target: int, rounds: Sequence[Round]) -> list[int]:
        """Retrace the rounds to a chain from `start` that ends on a rival of `target`."""
        path = [start]
        for falsified in reversed(rounds[:-1]):
            path += next(
                (partner, following)
                for partner in self.strong[path[-1]]
                for following in self._weak[partner]
                if falsified[following] >> target & 1
            )
        last = next(end for end in self.strong[path[-1]] if self.rivals[end] >> target & 1)
        return [*path, last]

    def inferences(self, path: Sequence[int]) -> tuple[Inference, ...]:
        """Return an inference for each strong link of a path."""
        return tuple(
            Inference(self._group(false), self._group(true), self.strong[false][true])
            for false, true in zip(path[0::2], path[1::2], strict=True)
        )

    def _one_link_further(self, falsified: Round) -> Round:
        further = {}
        for node, nodes in falsified.items():
            for partner in self.strong[node]:
                for following in self._weak[partner]:
                    nodes |= falsified[following]
            further[node] = nodes
        return further

    def _link(self, node: int, partner: int, unit: int | None) -> None:
        self.strong.setdefault(node, {}).setdefault(partner, unit)

    def _number(self, nodes: int) -> int:
        if nodes.bit_count() == 1:
            return nodes.bit_length() - 1
        number = self._numbers.setdefault(nodes, NODES + len(self._numbers))
        self._groups[number] = nodes
        return number

    def _rivals(self, node: int) -> int:
        if node < NODES:
            return rivals(node)
        return reduce(and_, map(rivals, members(self._groups[node])))

    def _group(self, node: int) -> Group:
        return (candidate_of(node),) if node < NODES else group_of(self._groups[node])


def _strong_links(candidates: Candidates) -> Iterator[tuple[int, int, int | None]]:
    """Yield, both ways round, the two digits of a cell and the two places of a digit in a unit."""
    for cell in members(candidates.two_candidate_cells):
        first, second = (node_of(cell, digit) for digit in DIGITS_IN[candidates.masks[cell]])
        yield first, second, None
        yield second, first, None
    for digit in DIGITS:
        for unit, cell, other in candidates.conjugate_pairs(digit, range(27)):
            yield node_of(cell, digit), node_of(other, digit), unit
