"""One strategy's card in the race: its board, its tree and how far it has come."""

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QSizePolicy

from sudoku_gui.messages.cells import mentions
from sudoku_gui.messages.language import _
from sudoku_gui.messages.race import status_text
from sudoku_gui.messages.steps import node_text
from sudoku_gui.messages.strategies import wording
from sudoku_gui.search.frame import Frame
from sudoku_gui.ui.draw.step_view import StepView
from sudoku_gui.ui.kit.access import announce
from sudoku_gui.ui.kit.caption import Caption
from sudoku_gui.ui.kit.scale import follow_font, px
from sudoku_gui.ui.kit.widgets import Card, button
from sudoku_gui.ui.panels.board.view import BoardView
from sudoku_gui.ui.panels.tree.input import TreeInput
from sudoku_gui.ui.panels.tree.view import TreeView
from sudoku_gui.ui.playback.player import Player

_TREE_HEIGHT = 76


class StrategyCard(Card):
    # The user wants to see this strategy, by name, in Watch.
    opened = Signal(str)

    def __init__(self, name: str, player: Player) -> None:
        words = wording(name)
        self._name, self._player = name, player
        self.board = BoardView(numbers=False)
        self.sentence, self.status = Caption(0.95, lines=2), Caption()
        self.sentence.link(mentions).pointed.connect(self.board.light)
        self.tree = TreeView()
        follow_font(self.tree, lambda: self.tree.setFixedHeight(px(self.tree, _TREE_HEIGHT)))
        self.tree.setAccessibleName(_("Search tree of {strategy}").format(strategy=words.name))
        TreeInput(self.tree, player, zooms=False)
        self.watch = button(words.name, self._open, "link")
        super().__init__("", self.watch, self.board, self.sentence, self.tree, self.status)
        self.setAccessibleName(words.name)
        # The name needs all the width.
        self.body.setContentsMargins(2, 1, 2, 3)
        for words_below in (self.sentence, self.status):
            words_below.setContentsMargins(7, 0, 4, 0)
        self.body.setSpacing(1)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.board.setAccessibleName(words.name)
        tip = _("Open {strategy} in Watch at this step").format(strategy=words.name)
        self.watch.setToolTip(f"{words.summary}\n{tip}")
        self.watch.setAccessibleName(tip)
        self._view: StepView | None = None
        self.tree.changed.connect(self._describe)

    @property
    def frame(self) -> Frame | None:
        return self._view.frame if self._view else None

    def show_view(self, view: StepView) -> None:
        frame, before = view.frame, self._view
        if before and frame is before.frame and view.fleeting == before.fleeting:
            return
        self._view = view
        self.board.show_scene(view.scene)
        self.tree.show_view(view, running=bool(self._player.direction))
        self._describe()
        self.status.show_text(status_text(frame), view.result_tone)
        if frame.finished:
            result = _("{strategy}: {outcome}")
            announce(self, result.format(strategy=self.watch.text(), outcome=self.status.text))

    def _describe(self) -> None:
        """Word the branch that is pointed at, or else the step. The status tells the result."""
        if self.tree.pointed:
            self.sentence.show_text(node_text(self.tree.pointed))
        elif self._view and not (self._view.fast or self._view.frame.finished):
            self.sentence.show_text(self._view.sentence)
        else:
            self.sentence.show_text("")

    def show_parts(self, *, words: bool, tree: bool) -> None:
        self.sentence.setVisible(words)
        self.status.setVisible(words)
        self.tree.setVisible(tree)
        self._limit_height()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._limit_height()
        return super().event(event)

    def _limit_height(self) -> None:
        # The board is square, so the chart may as well have the rest of the height.
        words = self.minimumSizeHint().height() - self.board.minimumHeight()
        self.setMaximumHeight(words + max(self.width() - 20, self.board.minimumHeight()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._open()

    def _open(self) -> None:
        self.opened.emit(self._name)
