"""The example puzzles, and why each is worth watching. A test checks the figures."""

import json
from typing import NamedTuple

from sudoku_gui import RESOURCES
from sudoku_gui.messages.language import _
from sudoku_gui.puzzle.grid import Grid


class Example(NamedTuple):
    puzzle: Grid
    title: str
    why: str


def examples() -> dict[str, Example]:
    lines = json.loads((RESOURCES / "examples.json").read_text(encoding="utf-8"))
    return {name: Example(Grid.from_line(line), *_words()[name]) for name, line in lines.items()}


def _words() -> dict[str, tuple[str, str]]:
    return {
        "opening": (
            _("A newspaper puzzle"),
            _("One solution, found in 39,893 steps."),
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
            _("It has 11 solutions. Search ▸ Find All Solutions goes on past the first."),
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
