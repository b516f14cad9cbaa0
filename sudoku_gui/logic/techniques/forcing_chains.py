"""Forcing chains: each digit of a cell, or each place of a digit, rules out the same candidate."""

from collections.abc import Iterator
from functools import reduce
from itertools import count
from operator import and_, or_

from sudoku_gui.logic.candidates import Candidates, members
from sudoku_gui.logic.deduction import Deduction, Focus, Inference, Technique
from sudoku_gui.logic.nodes import Options, candidate_of, group_of, open_options, rivals
from sudoku_gui.logic.techniques.grouped import grouped_graph


def forcing_chains(candidates: Candidates) -> Iterator[Deduction]:
    """Find the shortest forcing chain for each elimination, the shortest of all first.

    Inferences: each option as a supposition, followed by its chain. Units: that of a digit's
    places, or none for a cell's digits.
    """
    cases = _Cases(candidates)
    shortest: dict[int, tuple[int, Options]] = {}
    # With two options it would be a plain chain.
    for options in (each for each in open_options(candidates) if len(each.nodes) > 2):
        for target in members(reduce(and_, map(cases.ruled_out_by, options.nodes))):
            length = sum(1 + cases.distance(node, target) for node in options.nodes)
            if target not in shortest or length < shortest[target][0]:
                shortest[target] = length, options
    for target, (_, options) in sorted(shortest.items(), key=lambda item: item[1][0]):
        yield cases.deduction(options, target)


class _Cases:
    """What follows along chains from supposing each candidate true."""

    def __init__(self, candidates: Candidates) -> None:
        self._graph = graph = grouped_graph(candidates)
        self._rounds = list(graph.rounds())
        # For each node, all that it rules out within 0, 1, 2... strong links.
        self._ruled_out: dict[int, list[int]] = {}
        for node in members(graph.alive):
            direct, starts = rivals(node) & graph.alive, graph.linked_among(rivals(node))
            further = (reduce(or_, map(each.__getitem__, starts), direct) for each in self._rounds)
            self._ruled_out[node] = [direct, *further]

    def ruled_out_by(self, node: int) -> int:
        return self._ruled_out[node][-1]

    def distance(self, node: int, target: int) -> int:
        """Return the number of strong links that it takes `node` to rule out `target`."""
        return next(links for links in count() if self._ruled_out[node][links] >> target & 1)

    def deduction(self, options: Options, target: int) -> Deduction:
        inferences: list[Inference] = []
        targets = self._graph.alive
        for node in options.nodes:
            path = self._path(node, target)
            inferences += Inference((), (candidate_of(node),)), *self._graph.inferences(path)
            targets &= self._graph.rivals[path[-1]] if path else rivals(node)
        cell, digit = candidate_of(options.nodes[0])
        units = () if options.unit is None else (options.unit,)
        return Deduction(
            Technique.FORCING_CHAIN,
            Focus(units=units, digit=digit) if units else Focus(cells=(cell,)),
            eliminate=group_of(targets),
            units=units,
            inferences=tuple(inferences),
        )

    def _path(self, node: int, target: int) -> list[int]:
        rounds = self._rounds[: self.distance(node, target)]
        if not rounds:
            return []
        starts = self._graph.linked_among(rivals(node))
        start = next(start for start in starts if rounds[-1][start] >> target & 1)
        return self._graph.path(start, target, rounds)
