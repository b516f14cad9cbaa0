"""What follows by singles from supposing candidates true, and what each consequence rests on."""

from collections import defaultdict
from collections.abc import Iterable
from copy import copy
from heapq import heapify, heappop, heappush

from sudoku_gui.logic.candidates import Candidates
from sudoku_gui.logic.deduction import Inference
from sudoku_gui.logic.nodes import candidate_of, open_options

# Stands for the node of a choice that has no option left. It sorts before every real one.
CONTRADICTION = -1
# Stands for the choice that makes a supposed node true.
_SUPPOSED = -1


class Consequences:
    """The nodes that are true and false under some suppositions. At first there are none."""

    def __init__(self, candidates: Candidates) -> None:
        self.choices = list(open_options(candidates))
        self.choices_of: dict[int, list[int]] = defaultdict(list)
        for choice, options in enumerate(self.choices):
            for node in options.nodes:
                self.choices_of[node].append(choice)
        # How many options each choice has left.
        self.counts = [len(options.nodes) for options in self.choices]
        # For each true node, the choice in which it was the last option.
        self.forced_by: dict[int, int] = {}
        # For each false node, the true one that first ruled it out.
        self.ruled_out_by: dict[int, int] = {}
        # For each true node, a bit for itself and for each one that it rests on.
        self._support: dict[int, int] = {}

    @property
    def size(self) -> int | None:
        """How many true nodes the contradiction rests on, if there is one."""
        support = self._support.get(CONTRADICTION)
        return None if support is None else support.bit_count() - 1

    def supposing(self, node: int, singles: Iterable[int] = ()) -> "Consequences":
        """Return what follows if a node is true as well, as far as the first contradiction.

        `singles` are choices that have one option without it.
        """
        more = copy(self)
        more.counts, more._support = self.counts.copy(), self._support.copy()
        more.forced_by, more.ruled_out_by = self.forced_by.copy(), self.ruled_out_by.copy()
        queue = [(0, self.choices[choice].nodes[0], choice, 0) for choice in singles]
        more._follow([(-1, node, _SUPPOSED, 0), *queue])
        return more

    def _follow(self, queue: list[tuple[int, int, int, int]]) -> None:
        """Always take next the single that rests on the fewest others, to keep reasons short."""
        choices, choices_of, counts = self.choices, self.choices_of, self.counts
        forced_by, ruled_out_by, support = self.forced_by, self.ruled_out_by, self._support
        heapify(queue)
        while queue:
            _size, node, reason, rests_on = heappop(queue)
            if node in forced_by or node in ruled_out_by:
                continue
            forced_by[node], support[node] = reason, rests_on | 1 << len(support)
            if node == CONTRADICTION:
                return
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
                last, rests_on = CONTRADICTION, 0
                for option in choices[choice].nodes:
                    if option in ruled_out_by:
                        rests_on |= support[ruled_out_by[option]]
                    else:
                        last = option
                heappush(queue, (rests_on.bit_count(), last, choice, rests_on))

    def options_left(self, choice: int) -> list[int]:
        return [node for node in self.choices[choice].nodes if node not in self.ruled_out_by]

    def causes(self, choice: int) -> list[int]:
        """Return the true node that rules out each of a choice's false options."""
        nodes = self.choices[choice].nodes
        return [self.ruled_out_by[node] for node in nodes if node in self.ruled_out_by]

    def inference(self, choice: int) -> Inference:
        """Say which options of a choice are ruled out and by what, and which are left."""
        nodes, unit = self.choices[choice]
        false = (node for node in nodes if node in self.ruled_out_by)
        groups = false, self.options_left(choice), self.causes(choice)
        ruled_out, left, causes = (tuple(map(candidate_of, group)) for group in groups)
        return Inference(ruled_out, left, unit, causes)

    def grounds(self, nodes: Iterable[int]) -> list[int]:
        """List some true nodes and all that they rest on, each thread of reasons in one piece."""
        listed: dict[int, None] = {}

        def add(node: int) -> None:
            if node not in listed:
                if (choice := self.forced_by[node]) != _SUPPOSED:
                    for cause in self.causes(choice):
                        add(cause)
                listed[node] = None

        for node in nodes:
            add(node)
        return list(listed)
