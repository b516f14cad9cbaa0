"""The example puzzles, and why each is worth watching. A test checks the figures."""

import json
from functools import cache
from typing import NamedTuple, TypedDict

from sudoku_gui import RESOURCES
from sudoku_gui.messages.language import _
from sudoku_gui.puzzle.grid import Grid


class Example(NamedTuple):
    puzzle: Grid
    title: str
    why: str
    # What the library is to hold, which is the same in every language.
    stored_title: str


class _Listed(TypedDict):
    puzzle: str
    # The title to store, and then any that earlier releases stored.
    titles: list[str]


def examples() -> dict[str, Example]:
    words = _words()
    return {
        name: Example(Grid.from_line(listed["puzzle"]), *words[name], listed["titles"][0])
        for name, listed in _listed().items()
    }


def shown_title(title: str, puzzle: Grid | str) -> str:
    """Return a stored title as it is shown. An example's follows the language."""
    for name, listed in _listed().items():
        if title in listed["titles"] and str(puzzle) == listed["puzzle"]:
            return _words()[name][0]
    return title


@cache
def _listed() -> dict[str, _Listed]:
    return dict(json.loads((RESOURCES / "examples.json").read_text(encoding="utf-8")))


def _words() -> dict[str, tuple[str, str]]:
    return {
        "opening": (
            _("A newspaper puzzle"),
            _("One solution, found in 39,893 steps."),
        ),
        "three-blanks": (
            _("Three blanks"),
            _("So few that even a search with no pruning ends."),
        ),
        "one-dead-end": (
            _("One dead end"),
            _("29 steps: a wrong turn, and the way back from it."),
        ),
        "small-tree": (
            _("A small tree"),
            _("38 digits placed: few enough to draw every node."),
        ),
        "one-clue-short": (
            _("One clue short"),
            _("It has 11 solutions. In Watch, Search ▸ Find All Solutions goes on past the first."),
        ),
        "short": (
            _("A short search"),
            _("500 steps: few enough to follow every one."),
        ),
        "typo": (
            _("No solution"),
            _("One wrong clue. Watch the search try everything and give up."),
        ),
        "empty": (
            _("The empty grid"),
            _("No clues at all, and yet done in 3,505 steps."),
        ),
        "inkala": (
            _("Hard for people"),
            _("Arto Inkala’s puzzle of 2012 makes every strategy guess."),
        ),
        "sparse": (
            _("Only dancing links is quick"),
            _("It needs 64 steps; each of the others needs millions."),
        ),
        "anti-classic": (
            _("Built to defeat backtracking"),
            _("691,752,849 steps, where constraint propagation needs 64."),
        ),
        "endless": (
            _("A search without end"),
            _("No solution, and classic backtracking would need days to find that out."),
        ),
    }
