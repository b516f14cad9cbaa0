"""Choosing a strategy: a menu of them all, and a recipe as a sentence that can be changed."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from sudoku_gui.messages.language import _
from sudoku_gui.messages.strategies import part_titles, part_verbs, part_wording, wording
from sudoku_gui.search.recipe import (
    RECIPE_PARTS,
    STRATEGY_NAMES,
    Recipe,
    RecipePart,
    recipe_named,
)
from sudoku_gui.ui.kit.actions import choice, fill
from sudoku_gui.ui.kit.widgets import WrappingRow, label, menu_button, row, styled, widget_with


class StrategyMenu(QMenu):
    """The named strategies, and a submenu for each of a recipe's three choices.

    It only asks for a strategy. Whoever takes it up says so through `show_strategy`.
    """

    # Both carry the strategy's name.
    chosen = Signal(str)
    shown = Signal(str)

    def __init__(self, parent: QWidget, names: tuple[str, ...] = STRATEGY_NAMES) -> None:
        super().__init__(_("Strategy"), parent)
        self.name = names[0]
        self.named = choice(self, {it: wording(it).name for it in names}, self.name, self._ask)
        self.parts: dict[RecipePart, QAction] = {}
        self.part_menus: list[QMenu] = []
        for title, kind in zip(part_titles(), RECIPE_PARTS, strict=True):
            texts = {part: part_wording(part).name for part in kind}
            entries = choice(self, texts, kind[0], self._change)
            for part, entry in entries.items():
                entry.setToolTip(part_wording(part).summary)
            self.parts |= entries
            self.part_menus.append(fill(QMenu(title, self), entries.values()))
            self.part_menus[-1].setToolTipsVisible(True)
            self.part_menus[-1].aboutToShow.connect(partial(_point_at_choice, self.part_menus[-1]))
        fill(self, self.named.values(), self.part_menus)

    def show_strategy(self, name: str) -> None:
        self.name, recipe = name, recipe_named(name) or ()
        for each, entry in self.named.items():
            entry.setChecked(each == name)
        for part, entry in self.parts.items():
            entry.setChecked(part in recipe)
        self.shown.emit(name)

    def _change(self, part: RecipePart) -> None:
        self._ask((recipe_named(self.name) or Recipe()).with_part(part).name)

    def _ask(self, name: str) -> None:
        self.chosen.emit(name)
        # The entry has checked itself, though the strategy may not have been taken up.
        self.show_strategy(self.name)


def _point_at_choice(menu: QMenu) -> None:
    """Let the arrow keys start from the present choice."""
    for entry in filter(QAction.isChecked, menu.actions()):
        menu.setActiveAction(entry)


class RecipeSentence(QWidget):
    """`Fill [row by row] try [1 to 9] prune [on a clash]`, with the submenus of a menu."""

    def __init__(self, menu: StrategyMenu) -> None:
        super().__init__()
        styled(self, "clear")
        self.pickers = [menu_button(parts, "picker") for parts in menu.part_menus]
        self.verbs = [label(verb, "muted") for verb in part_verbs()]
        for picker, title in zip(self.pickers, part_titles(), strict=True):
            picker.setAccessibleDescription(title)
        pairs = zip(self.verbs, self.pickers, strict=True)
        self.setLayout(WrappingRow(*(widget_with(row(*pair)) for pair in pairs), gap=8))
        menu.shown.connect(self._show)
        self._show(menu.name)

    def _show(self, name: str) -> None:
        for picker, part in zip(self.pickers, (recipe_named(name) or Recipe()).parts, strict=True):
            picker.setText(part_wording(part).name)
            picker.setToolTip(part_wording(part).summary)
