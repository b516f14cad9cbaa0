"""The layout of Watch's panels."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QSplitter

from sudoku_gui.ui.draw.panel import Panel, panel_table
from sudoku_gui.ui.kit.actions import relabel
from sudoku_gui.ui.kit.scale import px
from sudoku_gui.ui.kit.widgets import Button, Card, Scrolling, column, row, widget_with
from sudoku_gui.ui.modes.watch.board_panel import BoardPanel
from sudoku_gui.ui.modes.watch.splitters import Shares, SplitterSizes, split
from sudoku_gui.ui.modes.watch.tree_card import TreeCard
from sudoku_gui.ui.panels.table import PanelTable, strip_card
from sudoku_gui.ui.services.panel_choice import PanelChoice
from sudoku_gui.ui.services.settings import Settings

# In a presentation, the stack needs more room for its options to show.
_WIDE_STACK = Shares(board_and_rest=(500, 840), stack_and_code=(490, 340))
# A user's program is longer and wider than a listing.
_LARGE_CODE = Shares(upper_and_lower=(290, 260), stack_and_code=(300, 500))
_NO_LIMIT = 2**24 - 1


class Panels(QSplitter):
    """The board and the counters, beside the stack and the code, which are over the tree.

    The matrix takes the tree's place, and the tree then takes the stack's.
    """

    def __init__(
        self, board: BoardPanel, tree: TreeCard, lines: list[QAction], settings: Settings
    ) -> None:
        """`lines` are the commands that go through the code."""
        super().__init__()
        self._board, self._tree = board, tree
        self._compact = False
        self._empty: set[Panel] = set()
        self._lines = widget_with(row(*(Button(command, "link") for command in lines), gap=0))
        self._lines.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        table = PanelTable(beside_code=self._lines)
        table.add(Panel.TREE, tree, tree)
        self.widgets = table.widgets
        self.stack, self.code = table.stack, table.code
        self.counters, self.matrix = table.counters, table.matrix
        self.code.in_c.setChecked(settings.code_in_c)
        self.code.in_c.toggled.connect(partial(setattr, settings, "code_in_c"))
        self._own = table.cards | {Panel.TIMELINE: strip_card(Panel.TIMELINE, tree.timeline)}
        self._cards = {panel: self._own[panel] for panel in panel_table() if panel in self._own}
        self.choice = PanelChoice(self, settings, list(self._cards))
        self.toggles = list(self.choice.toggles.values())
        self._lay_out()
        self._sizes = SplitterSizes([self, self._right, self._upper], settings)
        self._choice_changed()
        self.choice.changed.connect(self._choice_changed)

    def _lay_out(self) -> None:
        cards = self._cards
        self._left = column(self._board, cards[Panel.TIMELINE], cards[Panel.COUNTERS], gap=4)
        self._stack_column = column(cards[Panel.STACK])
        self._code_column = column(cards[Panel.CODE], gap=4)
        self._lower_column = column(self._tree, cards[Panel.MATRIX], gap=4)
        self._stack_place, self._lower = map(widget_with, (self._stack_column, self._lower_column))
        self._scrolling = Scrolling(self._code_column)
        self._upper = split(QSplitter(), self._stack_place, self._scrolling)
        self._right = split(QSplitter(Qt.Orientation.Vertical), self._upper, self._lower)
        split(self, widget_with(self._left), self._right)

    def substitute(self, panel: Panel, card: Card | None) -> None:
        """Put a card in the place of the stack or the code, or with None put that one back."""
        old, new = self._cards[panel], card or self._own[panel]
        if new is not old and (place := old.parentWidget()) and (layout := place.layout()):
            layout.replaceWidget(old, new)
            old.hide()
            self._cards[panel] = new
            text = card.accessibleName() if card else panel_table()[panel].command
            relabel(self.choice.toggles[panel], text)
            self._choice_changed()

    def offer_matrix(self, offered: bool) -> None:
        self.choice.set_with_matrix(offered)

    def set_empty(self, panels: set[Panel]) -> None:
        """Say which panels would have nothing in them, as the code has for printed output."""
        self._empty = panels
        self._arrange()

    def set_compact(self, compact: bool) -> None:
        """In a low window the titles go, and the counters leave the board its height."""
        if compact != self._compact:
            self._compact = compact
            for part in (self._own[Panel.STACK].title, self._own[Panel.CODE].title, self._lines):
                part.setHidden(compact)
            self._tree.set_compact(compact)
        self._arrange()

    def take_focus(self) -> None:
        """Give the keyboard to the tree if it shows. A button would keep Space for itself."""
        (self if self._tree.isHidden() else self._tree.view).setFocus()

    def _choice_changed(self) -> None:
        self._arrange()
        presenting = self.choice.presenting
        if self._cards[Panel.CODE] is not self._own[Panel.CODE]:
            shares = _LARGE_CODE
        else:
            shares = _WIDE_STACK if presenting and self.choice.shows(Panel.STACK) else Shares()
        self._sizes.restore(shares, presenting=presenting)

    def _arrange(self) -> None:
        shown = self._panels_to_show()
        had_focus = self.window().focusWidget() is self._tree.view
        places = self._places(shown)
        for panel, card in self._cards.items():
            if (place := places[panel]).indexOf(card) < 0:
                place.insertWidget(0 if panel is Panel.TREE else -1, card)
            card.setVisible(panel in shown)
        used = {places[panel] for panel in shown}
        self._stack_place.setVisible(self._stack_column in used)
        self._scrolling.setVisible(self._code_column in used)
        # In a low window the code may scroll, if that leaves the matrix its room.
        lowest = (80 if Panel.MATRIX in shown else 160) if self._compact else 190
        self._scrolling.setMinimumHeight(px(self, lowest))
        self._upper.setVisible(bool(used & {self._stack_column, self._code_column}))
        self._lower.setVisible(self._lower_column in used)
        beside_board = bool(used - {self._left})
        self._right.setVisible(beside_board)
        self._board.enlarge(self.choice.presenting and not beside_board)
        if had_focus or self.hasFocus():
            self.take_focus()

    def _panels_to_show(self) -> set[Panel]:
        """Return the chosen panels, but for the stack if the matrix and the tree need its place."""
        chosen = set(filter(self.choice.shows, self._cards))
        withheld = set() if self.choice.with_matrix else {Panel.MATRIX}
        if self.choice.with_matrix and {Panel.MATRIX, Panel.TREE} <= chosen:
            withheld = {Panel.STACK}
        withheld |= self._empty
        self.choice.withhold(withheld)
        return chosen - withheld

    def _places(self, shown: set[Panel]) -> dict[Panel, QBoxLayout]:
        tree_is_up = {Panel.MATRIX, Panel.TREE} <= shown
        # In a presentation the counters take the stack's place if it is free.
        free = Panel.CODE in shown and not (Panel.STACK in shown or tree_is_up)
        if self.choice.presenting and free:
            counters, columns = self._stack_column, 1
        elif self._compact and Panel.TREE in shown and not tree_is_up:
            counters, columns = self._lower_column, 3
        # Not alone in the upper row, where they would take the matrix's room or the sentence's.
        elif self._compact and (tree_is_up or shown & {Panel.STACK, Panel.CODE}):
            counters, columns = self._code_column, 2
        else:
            counters, columns = self._left, 3
        self.counters.set_columns(columns)
        self._stack_place.setMaximumWidth(px(self, 170) if columns == 1 else _NO_LIMIT)
        return {
            Panel.TREE: self._stack_column if tree_is_up else self._lower_column,
            Panel.MATRIX: self._lower_column,
            Panel.STACK: self._stack_column,
            Panel.CODE: self._code_column,
            Panel.COUNTERS: counters,
            Panel.TIMELINE: self._left,
        }
