"""The page on watching one's own solver."""

from sudoku_gui.messages.language import _
from sudoku_gui.messages.programs import limits_text
from sudoku_gui.programs.examples import PRINT_LINES
from sudoku_gui.ui.features.help.page import Page


def my_program(page: Page) -> None:
    page.text(
        _(
            "Watch a solver that you wrote, rewind it like any other search, and be taken to the "
            "first step at which it goes wrong. To see how that looks, choose one of the examples "
            "under Search ▸ My Program, in Watch. Save a Copy gives you the example to change."
        )
    )
    page.heading(_("In Python"))
    page.text(
        _(
            "Choose File ▸ Open My Program. The file needs no change. Each digit that it writes or "
            "erases is a step, and the line that did it is lit. When you save the file in your "
            "editor, the banner offers to run it again."
        )
    )
    page.table(
        [
            (
                _("The puzzle"),
                _(
                    "It runs on its own puzzle, or on the board's if it has none. Run on My Puzzle "
                    "gives it yours."
                ),
            ),
            (
                _("The call"),
                _(
                    "If the file only defines a solver, a call is chosen and shown above the "
                    "output. You can change it. A name that the file does not define stands for "
                    "the puzzle, as in solve(puzzle)."
                ),
            ),
            (
                _("The review"),
                _(
                    "The banner says what happened at the first fault. The cause that it asks "
                    "about is only a guess. Review, above the output, goes back there."
                ),
            ),
        ]
    )
    page.text(
        _(
            "A program runs only when you ask, with your own rights and no typed input. "
            "It can import numpy, the usual standard modules and the files beside it."
        ),
        limits_text(),
    )
    page.heading(_("In any other language"))
    page.text(
        _(
            "Print the grid once before the search, and after each assignment to it, erasures "
            "included. Then open or paste what was printed, or pipe it into “sudoku-gui -”. For "
            "a 9×9 array of numbers named board, this is the line to add, inside the same braces:"
        )
    )
    for language, line in PRINT_LINES.items():
        page.code(language, line)
    page.text(
        _(
            "Or print a line for each step, such as “place r1c3 4” or “undo r1c3 4”, and have the "
            "puzzle on the board first."
        ),
        _("To check many programs in a row, use the command sudoku-cli review FILE."),
    )
