"""Why a digit cannot go in a cell: a short way from supposing it to a contradiction.

The way is made of singles, which anyone can check. Where they stop short of a contradiction, it
splits into a case for each option of some choice, and each case ends in a contradiction of its own.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import count
from typing import NamedTuple

from sudoku_gui.logic.candidates import Candidates
from sudoku_gui.logic.consequences import CONTRADICTION, Consequences
from sudoku_gui.logic.deduction import Candidate, Inference
from sudoku_gui.logic.nodes import candidate_of, node_of
from sudoku_gui.puzzle.geometry import PEERS
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.puzzle.verdict import count_solutions

# A case that singles leave open counts as this many links, and more for each candidate left in it.
_OPEN_CASE, _PER_CANDIDATE = 10, 1.035
# The hardest known puzzles take under a hundred splits. Only a very sparse board takes this many.
_MOST_SPLITS = 500


class RefutationLink(NamedTuple):
    """One sentence of a refutation.

    Unless it is `supposed`, its inference leaves one option (a single), several (a split into the
    cases that follow) or none (a contradiction).
    """

    inference: Inference
    # The number of the case that it belongs to, such as (2, 1) for the first within the second.
    case: tuple[int, ...] = ()
    supposed: bool = False


@dataclass(frozen=True)
class Refutation:
    """The reason why a candidate is wrong on a board that can be completed without it."""

    board: Grid
    candidate: Candidate
    # Peers that hold the digit already. If there are any, there are no links.
    clashes: tuple[int, ...] = ()
    # There are none either if the cases are too many to follow.
    links: tuple[RefutationLink, ...] = ()
    # Whether the player has other wrong digits, which `board` is without.
    leaves_out_mistakes: bool = False

    def leading_to(self, last: int) -> list[int]:
        """Return the indices of a link and of those before it that are not in other cases."""
        case = self.links[last].case
        earlier = enumerate(self.links[: last + 1])
        return [at for at, link in earlier if link.case == case[: len(link.case)]]

    def ends(self) -> list[int]:
        """Return the indices of the contradictions."""
        return [at for at, link in enumerate(self.links) if not link.inference.true]


class _Proof(NamedTuple):
    links: list[RefutationLink]
    # The true nodes that they take from the cases around them.
    rests_on: list[int]


def refute(
    board: Grid, candidate: Candidate, cancelled: Callable[[], bool] = lambda: False
) -> Refutation | None:
    """Show that no completion of a board has a candidate, or return None if one has."""
    cell, digit = candidate
    if count_solutions(board.with_digit(cell, digit), 1):
        return None
    if clashes := tuple(sorted(peer for peer in PEERS[cell] if board[peer] == digit)):
        return Refutation(board, candidate, clashes)
    start, node = Consequences(Candidates.of(board)), node_of(cell, digit)
    singles = [choice for choice, left in enumerate(start.counts) if left == 1]
    splits = count()

    def gives_up() -> bool:
        return next(splits) == _MOST_SPLITS or cancelled()

    proof = _prove(start, node, start.supposing(node, singles), gives_up)
    return Refutation(board, candidate, links=tuple(proof.links if proof else ()))


def _prove(
    before: Consequences, supposed: int, now: Consequences, gives_up: Callable[[], bool]
) -> _Proof | None:
    """Lead one supposition to a contradiction. It is left out if the proof has no need of it."""
    ending = _Proof([], [CONTRADICTION]) if now.size else _split(now, gives_up)
    if not ending:
        return None
    grounds = now.grounds(ending.rests_on)
    if supposed not in grounds:
        return ending
    new = [node for node in grounds if node not in before.forced_by and node != supposed]
    links = [RefutationLink(Inference((), (candidate_of(supposed),)), supposed=True)]
    links += [RefutationLink(now.inference(now.forced_by[node])) for node in new]
    return _Proof(links + ending.links, [node for node in grounds if node in before.forced_by])


def _split(now: Consequences, gives_up: Callable[[], bool]) -> _Proof | None:
    """Refute each option of the choice whose cases look the shortest."""
    if gives_up():
        return None
    fewest, case_of = min(left for left in now.counts if left > 1), cache(now.supposing)

    def length(node: int) -> float:
        case = case_of(node)
        left = len(case.choices_of) - len(case.ruled_out_by) - len(case.forced_by)
        return case.size or _OPEN_CASE * _PER_CANDIDATE**left

    narrowest = (choice for choice, left in enumerate(now.counts) if left == fewest)
    choice = min(narrowest, key=lambda choice: sum(map(length, now.options_left(choice))))
    inference, options = now.inference(choice), now.options_left(choice)
    links, rests_on = [RefutationLink(inference)], now.causes(choice)
    for number, node in enumerate(options, 1):
        proof = _prove(now, node, case_of(node), gives_up)
        if not proof or not proof.links[0].supposed:
            return proof
        links += [link._replace(case=(number, *link.case)) for link in proof.links]
        rests_on += proof.rests_on
    return _Proof(links, rests_on)
