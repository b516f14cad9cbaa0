"""Loops: chains whose two ends are weakly linked, so that each weak link is also strong."""

from collections.abc import Iterator
from dataclasses import replace

from sudoku_gui.logic.candidates import Candidates
from sudoku_gui.logic.deduction import Deduction, Technique
from sudoku_gui.logic.nodes import group_of
from sudoku_gui.logic.techniques.chains import chain_along, paths_by_length
from sudoku_gui.logic.techniques.link_graph import LinkGraph


def chains_and_loops(candidates: Candidates) -> Iterator[Deduction]:
    return shortest_chains_and_loops(LinkGraph(candidates))


def shortest_chains_and_loops(graph: LinkGraph) -> Iterator[Deduction]:
    """Find the shortest chain for each elimination, as a loop if it closes.

    Among those of one length, loops come first, since they tend to eliminate more.
    """
    for paths in paths_by_length(graph):
        # A single strong link is no chain, but locked candidates.
        found = [_closed(graph, path) for path in paths if len(path) > 2]
        yield from sorted(found, key=lambda each: each.technique is not Technique.LOOP)


def _closed(graph: LinkGraph, path: list[int]) -> Deduction:
    """Build a path's loop, with what each of its weak links eliminates, or else its chain."""
    chain = chain_along(graph, path)
    if not graph.weakly_linked(path[-1], path[0]) or len(set(path)) < len(path):
        return chain
    targets = 0
    for node, following in zip(path[1::2], [*path[2::2], path[0]], strict=True):
        targets |= graph.rivals[node] & graph.rivals[following]
    return replace(chain, technique=Technique.LOOP, eliminate=group_of(targets))
