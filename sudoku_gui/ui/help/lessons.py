"""The pages on backtracking and on the strategies."""

from collections.abc import Callable

from sudoku_gui.messages.examples import examples
from sudoku_gui.messages.language import _
from sudoku_gui.messages.steps import frame_text
from sudoku_gui.messages.strategies import wording
from sudoku_gui.search.pacing import first_undo
from sudoku_gui.search.step import Kind, Step
from sudoku_gui.search.strategies import CLASSIC, STRATEGIES
from sudoku_gui.ui.help.page import Page
from sudoku_gui.ui.help.pictures import (
    board_picture,
    first_frame,
    frame_at,
    queens_picture,
    stack_picture,
    tree_picture,
)
from sudoku_gui.ui.playback.scenes import frame_scene


def backtracking(page: Page, ratio: float) -> None:
    puzzle = examples()["opening"].puzzle
    reject = first_frame(CLASSIC, puzzle, lambda step: step.kind is Kind.REJECT and step.cell > 5)
    tiny = examples()["one-dead-end"].puzzle
    page.heading(_("Try, go on, take back"))
    page.figure(
        board_picture(frame_scene(reject, CLASSIC), ratio),
        frame_text(reject, CLASSIC.name),
        _(
            "Take an empty cell and try a digit. If it clashes, reject it and try the next. If it "
            "fits, place it and go on to the next cell."
        ),
        _(
            "When no digit fits, an earlier choice must be wrong. Undo the latest one, and try the "
            "next digit there. That is backtracking."
        ),
    )
    page.heading(_("A depth-first walk of a tree"))
    page.figure(
        tree_picture(frame_at(CLASSIC, examples()["small-tree"].puzzle, 150), CLASSIC, ratio),
        _("A cross marks a dead end. Square nodes lead to the solution."),
        _(
            "Each level of the tree is a cell, and each branch a digit. The search follows one "
            "path down as far as it can. The digits on the board are exactly that path."
        ),
        _(
            "Rejecting a digit prunes its branch: every way to fill the cells below it is ruled "
            "out at once. Without pruning, 50 empty cells would mean 9 to the power of 50 boards."
        ),
    )
    page.heading(_("A large tree"))
    page.figure(
        tree_picture(frame_at(CLASSIC, puzzle, 14_000), CLASSIC, ratio),
        _("Dead branches are left of the line, and the current path crosses it."),
        _(
            "With too many nodes to draw, each placed digit is a bar that lasts from its placing "
            "to its undo. A wide bar near the top is an early mistake that took long to find."
        ),
        _("Point at a bar for its cost, click to go there, and zoom in to see single nodes."),
    )
    page.heading(_("Recursion and the call stack"))
    dead_end = frame_at(CLASSIC, tiny, first_undo(CLASSIC.start(tiny)) - 1)
    page.figure(
        stack_picture(dead_end, CLASSIC, ratio),
        frame_text(dead_end, CLASSIC.name),
        _(
            "The function solve fills one cell, and calls itself for the rest: that is recursion. "
            "Each call has a frame on the call stack, with its own cell and digit, and waits at "
            "the recursive call until that returns."
        ),
        _(
            "A call that runs out of digits returns False, and its caller undoes its digit and "
            "tries the next. A full board returns True through every call. Up and Down go through "
            "the code line by line."
        ),
        _(
            "With Find All Solutions, a full board is counted instead, and the search goes on as "
            "if it were a dead end."
        ),
    )
    page.heading(_("The same idea as n-queens"))
    page.figure(
        queens_picture(ratio),
        _("Left: nothing fits in the third row, so the second queen moves on. Right: a solution."),
        _(
            "To place n queens so that none attacks another, take a row and try each square. Rows "
            "stand for cells, squares for digits, and attacks for clashes. The walk is the same."
        ),
    )


def strategies(page: Page, ratio: float) -> None:
    page.text(
        _(
            "All four walk a tree depth first. They differ only in what they fill next, and the "
            "fewer options a level has, the smaller the tree. Race them in Compare."
        )
    )
    lessons: dict[str, tuple[Callable[[Step], bool], str]] = {
        "classic": (
            lambda step: step.kind is Kind.REJECT and step.digit > 2,
            _("It never looks ahead, so it may fill many cells before a wrong digit shows."),
        ),
        "fewest-candidates": (
            lambda step: step.kind is Kind.PLACE and step.options > 1,
            _("A cell with no candidate ends a branch at once. A ? marks each guess."),
        ),
        "propagation": (
            lambda step: step.kind is Kind.PLACE and step.constraint != step.cell,
            _("It also sees when a digit has only one place in a unit, or none."),
        ),
        "dancing-links": (
            lambda step: step.kind is Kind.STUCK,
            _(
                "This is Knuth’s Algorithm X on a linked matrix of 729 moves by 324 constraints. "
                "It takes the same steps as propagation until some digit has fewer places in a "
                "unit than any cell has candidates; then it guesses among those places."
            ),
        ),
    }
    for name, (wanted, lesson) in lessons.items():
        frame = first_frame(STRATEGIES[name], examples()["inkala"].puzzle, wanted)
        page.heading(wording(name).name)
        picture = board_picture(frame_scene(frame, STRATEGIES[name]), ratio)
        page.figure(picture, frame_text(frame, name), wording(name).summary, lesson)
