"""The search tree as bars, read off a profile: each placed digit spans the steps that it stays."""

from typing import NamedTuple

from sudoku_gui.search.depths import Depths
from sudoku_gui.search.profile import Profile


class Bar(NamedTuple):
    """One digit is on the board at this depth through all the steps after `start`, up to `stop`.

    It is the whole samples of a branch, so a branch that has none has no bar.
    """

    depth: int
    start: int
    stop: int
    # Whether the board is full at some step of the branch that lies in the profile.
    solved: bool


def bars_of(profile: Profile) -> list[Bar]:
    bars = []
    # Where each bar that is still open began, and how many of those, from the top, are solved.
    starts: list[int] = []
    solved = 0
    previous = closing = Depths(0, 0)
    for index, sample in enumerate([*profile.samples, closing]):
        edge = profile.edge(index)
        solved = max(solved, sample.before_solution)
        while len(starts) > sample.low:
            start = starts.pop()
            bars.append(Bar(len(starts), start, edge, len(starts) < solved))
        solved = min(max(solved, previous.after_solution), sample.low)
        starts += [edge] * (sample.low - len(starts))
        previous = sample
    return bars
