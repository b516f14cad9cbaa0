"""The page on Learn, and on what textbooks call the things that its lessons teach."""

from sudoku_gui.messages.language import _
from sudoku_gui.messages.strategies import wording
from sudoku_gui.ui.features.help.page import Page


def learn(page: Page) -> None:
    page.text(
        _(
            "The Learn tab has short lessons on backtracking, from trying every board to dancing "
            "links and N queens. They need no programming. You predict what the solver will do, "
            "make its moves yourself and change its recipe."
        ),
        _(
            "A wrong answer is explained, and Show Me gives the right one. Your place in each "
            "of the eight is remembered, and nothing in My Puzzles is changed. To go to another "
            "stop, click the bar under the lesson’s title."
        ),
        _(
            "Page Down and Page Up go through each question and then its answer, so a lesson can "
            "be presented with a clicker."
        ),
    )
    page.heading(_("What textbooks call the strategies"))
    names = {
        "classic": _("Chronological backtracking, with a fixed order of variables and values."),
        "fewest-candidates": _("Minimum remaining values (MRV), with forward checking."),
        "propagation": _("Backtracking with constraint propagation, by naked and hidden singles."),
        "dancing-links": _(
            "Knuth’s Algorithm X for exact cover, on circular doubly linked lists (DLX)."
        ),
    }
    page.table([(wording(strategy).name, text) for strategy, text in names.items()])
