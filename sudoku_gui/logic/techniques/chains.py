"""Alternating inference chains: if the first candidate is false, the last is true.

A loop is a chain whose two ends are weakly linked, so that each weak link is also strong.
"""

from collections.abc import Iterator
from dataclasses import replace

from sudoku_gui.logic.candidates import Candidates, members
from sudoku_gui.logic.deduction import Deduction, Focus, Technique
from sudoku_gui.logic.nodes import group_of
from sudoku_gui.logic.techniques.link_graph import LinkGraph, Round


def chains(candidates: Candidates) -> Iterator[Deduction]:
    """Find the shortest chain for each elimination, the shortest of all first."""
    graph = LinkGraph(candidates)
    for paths in _paths_by_length(graph):
        for path in paths:
            yield _chain_along(graph, path)


def _paths_by_length(graph: LinkGraph) -> Iterator[Iterator[list[int]]]:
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


def _chain_along(graph: LinkGraph, path: list[int]) -> Deduction:
    """Build the deduction that one of a path's two ends is true."""
    inferences = graph.inferences(path)
    ends = {cell for cell, _ in inferences[0].false + inferences[-1].true}
    return Deduction(
        Technique.CHAIN,
        Focus(cells=tuple(sorted(ends))),
        eliminate=group_of(graph.rivals[path[0]] & graph.rivals[path[-1]]),
        inferences=inferences,
    )


def chains_and_loops(candidates: Candidates) -> Iterator[Deduction]:
    return shortest_chains_and_loops(LinkGraph(candidates))


def shortest_chains_and_loops(graph: LinkGraph) -> Iterator[Deduction]:
    """Find the shortest chain for each elimination, as a loop if it closes.

    Among those of one length, loops come first, since they tend to eliminate more.
    """
    for paths in _paths_by_length(graph):
        # A single strong link is no chain, but locked candidates.
        found = [_closed(graph, path) for path in paths if len(path) > 2]
        yield from sorted(found, key=lambda each: each.technique is not Technique.LOOP)


def _closed(graph: LinkGraph, path: list[int]) -> Deduction:
    """Build a path's loop, with what each of its weak links eliminates, or else its chain."""
    chain = _chain_along(graph, path)
    if not graph.weakly_linked(path[-1], path[0]) or len(set(path)) < len(path):
        return chain
    targets = 0
    for node, following in zip(path[1::2], [*path[2::2], path[0]], strict=True):
        targets |= graph.rivals[node] & graph.rivals[following]
    return replace(chain, technique=Technique.LOOP, eliminate=group_of(targets))
