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
    after_solution = 0
    for edge, sample in zip(profile.edges(), [*profile.samples, Depths(0, 0)], strict=True):
        low, _high, before_solution, _after = sample
        solved = max(solved, before_solution)
        for depth in range(len(starts) - 1, low - 1, -1):
            bars.append(Bar(depth, starts.pop(), edge, depth < solved))
        if solved or after_solution:
            solved = min(max(solved, after_solution), low)
        starts += [edge] * (low - len(starts))
        after_solution = sample.after_solution
    return bars
