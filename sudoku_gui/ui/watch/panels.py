"""The layout of Watch's panels, and which of them the user wants to see."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSizePolicy, QSplitter, QWidget

from sudoku_gui.messages.language import _
from sudoku_gui.ui.kit.actions import toggle
from sudoku_gui.ui.kit.widgets import GAP, Button, Card, Scrolling, column, row, widget_with
from sudoku_gui.ui.playback.counters import CounterTable
from sudoku_gui.ui.settings import Settings, from_text, to_text
from sudoku_gui.ui.watch.code import CodeView
from sudoku_gui.ui.watch.stack_view import StackView
from sudoku_gui.ui.watch.tree_card import TreeCard

# The panels, by the names under which the first release stored them.
STACK, CODE, COUNTERS, TREE = "tree", "code", "counters", "timeline"


class Panels(QSplitter):
    """The board and the counters, beside the stack and the code, which are over the tree."""

    def __init__(
        self, board: QWidget, tree: TreeCard, lines: list[QAction], settings: Settings
    ) -> None:
        """`lines` are the commands that go through the code."""
        super().__init__()
        self._settings, self._tree = settings, tree
        self._presenting = self._compact = False
        self.stack, self.code, self.counters = StackView(), CodeView(), CounterTable()
        self._lines = widget_with(row(*(Button(command, "link") for command in lines), gap=0))
        stack, code = (
            Card(_("Call stack"), self.stack),
            Card(_("Code"), self.code, beside=self._lines),
        )
        stack.body.setContentsMargins(12, 9, 2, 6)
        code.body.setContentsMargins(12, 5, 8, 6)
        code.body.setSpacing(3)
        self._lines.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        counters = Card("", self.counters)
        counters.setAccessibleName(_("Counters"))
        counters.body.setContentsMargins(12, 5, 12, 5)
        self._cards = {TREE: tree, STACK: stack, CODE: code, COUNTERS: counters}
        self._left, self._beside_stack = column(board, counters, gap=4), column(code, gap=4)
        self._scrolling = Scrolling(self._beside_stack)
        self._upper, self._right = QSplitter(), QSplitter(Qt.Orientation.Vertical)
        _split(self._upper, (stack, 470), (self._scrolling, 350))
        _split(self._right, (self._upper, 220), (tree, 330))
        _split(self, (widget_with(self._left), 545), (self._right, 795))
        names = {
            TREE: _("Search Tree"),
            STACK: _("Call Stack"),
            CODE: _("Code"),
            COUNTERS: _("Counters"),
        }
        self.toggles = [
            toggle(self, text, name not in settings.hidden_panels, partial(self._show, name))
            for name, text in names.items()
        ]
        self._restore_sizes()
        self._arrange()

    def set_presentation(self, presenting: bool) -> None:
        self._presenting = presenting
        self._arrange()

    def set_compact(self, compact: bool) -> None:
        """In a low window the titles go, and the counters leave the board its height."""
        if compact != self._compact:
            self._compact = compact
            (self._beside_stack if compact else self._left).addWidget(self._cards[COUNTERS])
            self.counters.set_columns(2 if compact else 3)
            for part in (self._cards[STACK].title, self._cards[CODE].title, self._lines):
                part.setHidden(compact)
            self._tree.set_compact(compact)
            self._arrange()

    def _show(self, name: str, shown: bool) -> None:
        others = [hidden for hidden in self._settings.hidden_panels if hidden != name]
        self._settings.hidden_panels = others if shown else [*others, name]
        self._arrange()

    def _arrange(self) -> None:
        hidden = set(self._cards if self._presenting else self._settings.hidden_panels)
        had_focus = self.window().focusWidget() is self._tree.view
        for name, card in self._cards.items():
            card.setHidden(name in hidden)
        scrolling = {CODE, COUNTERS} if self._compact else {CODE}
        self._scrolling.setMinimumHeight(160 if self._compact else 190)
        self._scrolling.setHidden(scrolling <= hidden)
        self._upper.setHidden({STACK, *scrolling} <= hidden)
        self._right.setHidden({TREE, STACK, *scrolling} <= hidden)
        if had_focus or self.hasFocus():
            self.take_focus()

    def take_focus(self) -> None:
        """Give the keyboard to the tree if it shows. A button would keep Space for itself."""
        (self if self._tree.isHidden() else self._tree.view).setFocus()

    def _restore_sizes(self) -> None:
        splitters = self, self._right, self._upper
        if self._settings.panel_sizes and not self._settings.panel_splits:
            self._restore_widths(self._settings.panel_sizes[0])
        for splitter, state in zip(splitters, self._settings.panel_splits, strict=False):
            splitter.restoreState(from_text(state))
        for splitter in splitters:
            splitter.splitterMoved.connect(self._remember_sizes)

    def _restore_widths(self, state: str) -> None:
        """Take up the widths of board, stack and code, as the first release stored them."""
        old = QSplitter()
        _split(old, *((QWidget(), 100) for _panel in range(3)))
        old.resize(1300, 100)
        if old.restoreState(from_text(state)):
            old.refresh()
            board, stack, code = old.sizes()
            self.setSizes([board, stack + code])
            self._upper.setSizes([stack, code])

    def _remember_sizes(self) -> None:
        splitters = self, self._right, self._upper
        self._settings.panel_splits = [to_text(splitter.saveState()) for splitter in splitters]


def _split(splitter: QSplitter, *parts: tuple[QWidget, int]) -> None:
    splitter.setHandleWidth(GAP)
    splitter.setChildrenCollapsible(False)
    for index, (widget, _size) in enumerate(parts):
        splitter.addWidget(widget)
        splitter.setStretchFactor(index, 1)
    splitter.setSizes([size for _widget, size in parts])
