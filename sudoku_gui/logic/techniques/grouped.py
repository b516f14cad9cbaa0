"""Grouped chains and loops, in which a digit's places where a line crosses a box count as one."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from sudoku_gui.logic.candidates import CROSSINGS, IN_UNIT, Candidates
from sudoku_gui.logic.deduction import Deduction, Technique
from sudoku_gui.logic.nodes import digit_nodes
from sudoku_gui.logic.techniques.chains import shortest_chains_and_loops
from sudoku_gui.logic.techniques.link_graph import GroupedLink, LinkGraph
from sudoku_gui.puzzle.geometry import DIGITS

_GROUPED = {Technique.CHAIN: Technique.GROUPED_CHAIN, Technique.LOOP: Technique.GROUPED_LOOP}
# For each unit, the cells that it shares with each unit that crosses it.
_PARTS = [
    [IN_UNIT[line] & IN_UNIT[box] for line, box in CROSSINGS if unit in (line, box)]
    for unit in range(27)
]


def grouped_chains_and_loops(candidates: Candidates) -> Iterator[Deduction]:
    """Find the shortest chain or loop for each elimination, if it has a group."""
    for found in shortest_chains_and_loops(grouped_graph(candidates)):
        if any(each.has_group() for each in found.inferences):
            yield replace(found, technique=_GROUPED[found.technique])


def grouped_graph(candidates: Candidates) -> LinkGraph:
    return LinkGraph(candidates, _grouped_links(candidates))


def _grouped_links(candidates: Candidates) -> Iterator[GroupedLink]:
    """Yield, both ways round, each way to split a digit's places in a unit between two parts."""
    for digit, (unit, parts) in product(DIGITS, enumerate(_PARTS)):
        places = candidates.places[digit] & IN_UNIT[unit]
        if places.bit_count() < 3:
            continue
        for part in parts:
            inside, rest = places & part, places & ~part
            if inside and rest and any(rest & other == rest for other in parts):
                yield digit_nodes(digit, inside), digit_nodes(digit, rest), unit
                yield digit_nodes(digit, rest), digit_nodes(digit, inside), unit
