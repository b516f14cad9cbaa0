"""Alternating inference chains: if the first candidate is false, the last is true."""

from collections.abc import Iterator

from sudoku_gui.logic.candidates import Candidates
from sudoku_gui.logic.cellsets import members
from sudoku_gui.logic.deduction import Deduction, Focus, Technique
from sudoku_gui.logic.nodes import group_of
from sudoku_gui.logic.techniques.link_graph import LinkGraph, Round


def chains(candidates: Candidates) -> Iterator[Deduction]:
    """Find the shortest chain for each elimination, the shortest of all first."""
    graph = LinkGraph(candidates)
    for paths in paths_by_length(graph):
        for path in paths:
            yield chain_along(graph, path)


def paths_by_length(graph: LinkGraph) -> Iterator[Iterator[list[int]]]:
    """Yield the paths of 1, 2... strong links that eliminate what no shorter one does."""
    rounds: list[Round] = []
    eliminated = 0
    for falsified in graph.rounds():
        rounds.append(falsified)
        # A rival of the start is false if the start is true, and now also if it is false.
        starts = {}
        for start, nodes in falsified.items():
            if targets := nodes & graph.rivals[start] & ~eliminated:
                starts.update(dict.fromkeys(members(targets), start))
                eliminated |= targets
        # Losing one end of a strong link leaves a single, so those chains help the most.
        best_first = sorted(starts, key=lambda target: target not in graph.strong)
        yield (graph.path(starts[target], target, rounds) for target in best_first)


def chain_along(graph: LinkGraph, path: list[int]) -> Deduction:
    """Build the deduction that one of a path's two ends is true."""
    inferences = graph.inferences(path)
    ends = {cell for cell, _ in inferences[0].false + inferences[-1].true}
    return Deduction(
        Technique.CHAIN,
        Focus(cells=tuple(sorted(ends))),
        eliminate=group_of(graph.rivals[path[0]] & graph.rivals[path[-1]]),
        inferences=inferences,
    )
