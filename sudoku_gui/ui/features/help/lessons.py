"""The pages on backtracking, on the strategies and on exact cover."""

from collections.abc import Callable

from sudoku_gui.messages.examples import examples
from sudoku_gui.messages.language import _
from sudoku_gui.messages.strategies import wording
from sudoku_gui.search.frame import Kind, Step
from sudoku_gui.search.pacing import first_undo
from sudoku_gui.search.strategies import CLASSIC, STRATEGIES
from sudoku_gui.ui.features.help.page import Page
from sudoku_gui.ui.features.help.pictures import (
    board_picture,
    cover_picture,
    first_view,
    links_picture,
    matrix_picture,
    queens_picture,
    stack_picture,
    tree_picture,
    view_at,
)


def backtracking(page: Page, ratio: float) -> None:
    puzzle = examples()["opening"].puzzle
    reject = first_view(CLASSIC, puzzle, lambda step: step.kind is Kind.REJECT and step.cell > 5)
    tiny = examples()["one-dead-end"].puzzle
    page.heading(_("Try, go on, take back"))
    page.figure(
        board_picture(reject.scene, ratio),
        reject.sentence,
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
        tree_picture(view_at(CLASSIC, examples()["small-tree"].puzzle, 150), ratio),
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
        tree_picture(view_at(CLASSIC, puzzle, 14_000), ratio),
        _("Dead branches are left of the line, and the current path crosses it."),
        _(
            "With too many nodes to draw, each placed digit is a bar that lasts from its placing "
            "to its undo. A wide bar near the top is an early mistake that took long to find."
        ),
        _("Point at a bar for its cost, click to go there, and zoom in to see single nodes."),
        _("Watch draws the grey and green parts of these trees only with Show What Is to Come."),
    )
    page.heading(_("Recursion and the call stack"))
    dead_end = view_at(CLASSIC, tiny, first_undo(CLASSIC.start(tiny)) - 1)
    page.figure(
        stack_picture(dead_end, ratio),
        dead_end.sentence,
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
                "It takes the same steps as propagation until some digit has fewer places in a "
                "unit than any cell has candidates; then it guesses among those places."
            ),
        ),
    }
    for name, (wanted, lesson) in lessons.items():
        view = first_view(STRATEGIES[name], examples()["inkala"].puzzle, wanted)
        page.heading(wording(name).name)
        picture = board_picture(view.scene, ratio)
        summary, textbook = wording(name).summary, _textbook_names()[name]
        page.figure(picture, view.sentence, summary, lesson, textbook)


def _textbook_names() -> dict[str, str]:
    return {
        "classic": _(
            "Textbooks call it chronological backtracking, with a fixed order of variables (the "
            "cells) and of values (the digits)."
        ),
        "fewest-candidates": _(
            "Textbooks call the choice of cell the minimum remaining values heuristic (MRV), or "
            "“fail first”. Keeping each cell’s candidates up to date, and turning back when one "
            "has none, is forward checking. Haralick and Elliott studied both in 1980."
        ),
        "propagation": _(
            "Textbooks call it backtracking with constraint propagation: each forced digit may "
            "force others. Here the rules are naked and hidden singles, and guesses follow MRV."
        ),
        "dancing-links": _(
            "Textbooks call it Algorithm X, or DLX when it runs on dancing links, after Donald "
            "Knuth’s paper of 2000. It solves any exact cover problem; see Exact Cover."
        ),
    }


def exact_cover(page: Page, ratio: float) -> None:
    page.heading(_("Every column exactly once"))
    page.figure(
        cover_picture(["AB", "AD", "BCD", "CE", "B", "DE"], {"AD", "CE", "B"}, ratio),
        _("Rows 2, 4 and 5 are an exact cover: between them they have one 1 in each column."),
        _(
            "Each column of a matrix is a constraint: something that must happen exactly once. "
            "Each row is an option, with a 1 for every constraint that it meets. The exact cover "
            "problem is to pick rows that meet every constraint, and none twice."
        ),
        _(
            "Try row 1. It meets A and B, which rules out rows 2, 3 and 5. Now only row 4 can meet "
            "C, and that leaves no row for D. So take both back, and try row 2 for A."
        ),
    )
    page.heading(_("Sudoku as exact cover"))
    page.text(
        _(
            "The rules make 324 constraints, in four groups of 81: each cell is filled, and each "
            "digit is in each row, in each column and in each box. There are 729 options: nine "
            "digits in each cell. Every option meets four constraints, one of each group, so a "
            "solution is 81 options that cover all 324."
        )
    )
    strategy, puzzle = STRATEGIES["dancing-links"], examples()["inkala"].puzzle
    page.wide_figure(
        matrix_picture(view_at(strategy, puzzle, 1), ratio),
        _(
            "Watch shows this panel for dancing links. Each tile is a column of the matrix, and "
            "its number counts the rows left. Point at a tile or a row to see it on the board."
        ),
    )
    page.heading(_("Algorithm X"))
    page.text(
        _(
            "Choose the column with the fewest rows. If it has none, this is a dead end. Otherwise "
            "try each of its rows in turn: cover the row’s four columns, solve what is left, and "
            "uncover them again. To cover a column is to remove it, and every row that has a 1 in "
            "it. When no column is left, the rows that were taken are a solution."
        ),
        _(
            "Here the four columns are always covered in the same order: cell, row, column, box. "
            "Knuth covers the chosen one first. The search is the same either way."
        ),
    )
    page.heading(wording(strategy.name).name)
    undo = first_view(strategy, puzzle, lambda step: step.kind is Kind.UNDO and step.options > 1)
    placed = view_at(strategy, puzzle, undo.frame.number - 1).frame.path[-1].first_step
    page.figure(
        links_picture([view_at(strategy, puzzle, placed), undo], ratio),
        _("Left: a node is taken out. Right: the same node is put back."),
        _(
            "Only the 1s are stored, as nodes. Each column is a circular doubly linked list of its "
            "nodes, and the columns’ heads are linked in the same way."
        ),
        _(
            "To take a node out, link its neighbours to each other. It still points to them, so "
            "two assignments put it back, provided that all is undone in reverse order. Nothing "
            "is ever copied."
        ),
        _("Hitotumatu and Noshita published the technique in 1979, and Knuth gave it its name."),
    )
