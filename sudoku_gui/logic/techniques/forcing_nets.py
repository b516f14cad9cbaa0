"""Forcing nets: supposing a candidate, singles alone lead to a contradiction.

Nothing further is supposed along the way, so a net is reasoning that a person can check.
"""

from collections.abc import Iterator

from sudoku_gui.logic.candidates import Candidates
from sudoku_gui.logic.consequences import CONTRADICTION, Consequences
from sudoku_gui.logic.deduction import Deduction, Focus, Inference, Technique
from sudoku_gui.logic.nodes import candidate_of


def forcing_nets(candidates: Candidates) -> Iterator[Deduction]:
    """Find a net for each candidate that singles refute, the smallest first.

    Inferences: the supposition, those singles that the contradiction needs, the contradiction.
    """
    start = Consequences(candidates)
    cases = ((node, start.supposing(node)) for node in start.choices_of)
    refuted = [(size, node, case) for node, case in cases if (size := case.size)]
    for _size, node, case in sorted(refuted, key=lambda each: each[0]):
        supposed = candidate_of(node)
        _node, *needed = case.grounds([node, CONTRADICTION])
        inferences = (case.inference(case.forced_by[each]) for each in needed)
        yield Deduction(
            Technique.FORCING_NET,
            Focus(cells=(supposed.cell,)),
            eliminate=(supposed,),
            inferences=(Inference((), (supposed,)), *inferences),
        )
