"""The example puzzles, as a menu and as a card."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from sudoku_gui.messages.examples import Example, examples
from sudoku_gui.messages.language import _
from sudoku_gui.ui.kit.actions import action, fill
from sudoku_gui.ui.kit.widgets import STRETCH, Card, Scrolling, button, column, label, row

Load = Callable[[Example], object]


def examples_menu(parent: QWidget, load: Load) -> QMenu:
    entries = [
        action(parent, f"{example.title}  —  {example.why}", partial(load, example))
        for example in examples().values()
    ]
    return fill(QMenu(_("Examples"), parent), entries)


def examples_card(load: Load) -> Card:
    entries = []
    for example in examples().values():
        title = button(example.title, partial(load, example), "link")
        title.setAccessibleDescription(example.why)
        why = label(example.why, "muted", wrap=True)
        why.setIndent(10)
        entries.append(column(row(title, STRETCH), why, gap=0))
    card = Card(_("Examples"), Scrolling(column(*entries, STRETCH, gap=8)))
    card.title.setIndent(10)
    card.body.setContentsMargins(4, 10, 4, 8)
    return card
