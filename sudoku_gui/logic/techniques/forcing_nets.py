"""Forcing nets: supposing a candidate, singles alone lead to a contradiction.

Nothing further is supposed along the way, so a net is reasoning that a person can check.
"""

from collections import defaultdict
from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from sudoku_gui.logic.candidates import Candidates
from sudoku_gui.logic.deduction import Deduction, Focus, Inference, Technique
from sudoku_gui.logic.nodes import Options, candidate_of, open_options

# Stands for the node of a choice that has no option left. It sorts before every real one.
_CONTRADICTION = -1
# Stands for the choice that makes the supposed node true.
_SUPPOSED = -1


class _Refutation(NamedTuple):
    size: int
    supposed: int
    forced_by: dict[int, int]  # For each true node, the choice in which it was the last option.
    ruled_out_by: dict[int, int]  # For each false node, the true one that first ruled it out.


def forcing_nets(candidates: Candidates) -> Iterator[Deduction]:
    """Find a net for each candidate that singles refute, the smallest first.

    Inferences: the supposition, those singles that the contradiction needs, the contradiction.
    """
    choices = list(open_options(candidates))
    choices_of: dict[int, list[int]] = defaultdict(list)
    for choice, options in enumerate(choices):
        for node in options.nodes:
            choices_of[node].append(choice)
    counts = [len(options.nodes) for options in choices]
    refutations = (_refute(node, choices, choices_of, counts.copy()) for node in choices_of)
    for refutation in sorted(filter(None, refutations), key=lambda each: each.size):
        supposed = candidate_of(refutation.supposed)
        yield Deduction(
            Technique.FORCING_NET,
            Focus(cells=(supposed.cell,)),
            eliminate=(supposed,),
            inferences=_needed_inferences(refutation, choices),
        )


def _refute(
    supposed: int, choices: list[Options], choices_of: dict[int, list[int]], counts: list[int]
) -> _Refutation | None:
    """Follow the singles from a node, counting down each choice's options, to a contradiction.

    The single that rests on the fewest others is always taken next, which keeps the net small.
    """
    forced_by: dict[int, int] = {}
    ruled_out_by: dict[int, int] = {}
    # For each true node, a bit for itself and for each one that it rests on.
    support: dict[int, int] = {}
    queue = [(0, supposed, _SUPPOSED, 0)]
    while queue:
        size, node, reason, rests_on = heappop(queue)
        if node in forced_by or node in ruled_out_by:
            continue
        forced_by[node], support[node] = reason, rests_on | 1 << len(support)
        if node == _CONTRADICTION:
            return _Refutation(size, supposed, forced_by, ruled_out_by)
        made = choices_of[node]
        narrowed = []
        for rival in (option for choice in made for option in choices[choice].nodes):
            if rival != node and rival not in ruled_out_by:
                ruled_out_by[rival] = node
                for choice in choices_of[rival]:
                    counts[choice] -= 1
                    if counts[choice] < 2 and choice not in made:
                        narrowed.append(choice)
        for choice in narrowed:
            last, rests_on = _CONTRADICTION, 0
            for option in choices[choice].nodes:
                if option in ruled_out_by:
                    rests_on |= support[ruled_out_by[option]]
                else:
                    last = option
            heappush(queue, (rests_on.bit_count(), last, choice, rests_on))
    return None


def _needed_inferences(refutation: _Refutation, choices: list[Options]) -> tuple[Inference, ...]:
    """List what the contradiction rests on, each thread of the reasoning in one piece."""
    needed = {refutation.supposed: Inference((), (candidate_of(refutation.supposed),))}

    def add(node: int) -> None:
        options, unit = choices[refutation.forced_by[node]]
        false = [option for option in options if option != node]
        causes = [refutation.ruled_out_by[option] for option in false]
        for cause in causes:
            if cause not in needed:
                add(cause)
        true = () if node == _CONTRADICTION else (candidate_of(node),)
        needed[node] = Inference(
            tuple(map(candidate_of, false)), true, unit, tuple(map(candidate_of, causes))
        )

    add(_CONTRADICTION)
    return tuple(needed.values())
