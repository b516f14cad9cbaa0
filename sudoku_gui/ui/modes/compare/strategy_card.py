"""One strategy's card in the race: its board, its tree and how far it has come."""

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QSizePolicy

from sudoku_gui.messages.cells import mentions
from sudoku_gui.messages.language import _
from sudoku_gui.messages.race import status_text
from sudoku_gui.messages.steps import frame_text, node_text
from sudoku_gui.messages.strategies import wording
from sudoku_gui.search.frame import Frame
from sudoku_gui.ui.draw.board.step_scenes import frame_scene, frame_tone
from sudoku_gui.ui.kit.access import announce
from sudoku_gui.ui.kit.caption import Caption
from sudoku_gui.ui.kit.scale import follow_font, px
from sudoku_gui.ui.kit.widgets import Card, button
from sudoku_gui.ui.panels.board.view import BoardView
from sudoku_gui.ui.panels.tree.input import TreeInput
from sudoku_gui.ui.panels.tree.view import TreeView
from sudoku_gui.ui.playback.player import Player
from sudoku_gui.ui.playback.run import Run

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
        self.frame: Frame | None = None
        self._fast = False
        self.tree.changed.connect(self._describe)

    def show_run(self, run: Run, fast: bool) -> None:
        frame = run.frame
        if frame is self.frame and (fast == self._fast or frame.finished):
            return
        self.frame, self._fast = frame, fast
        self.board.show_scene(frame_scene(frame, run.strategy, fast=fast))
        self.tree.show_step(frame.number, running=bool(self._player.direction), fast=fast)
        self._describe()
        self.status.show_text(status_text(frame), frame_tone(frame) if frame.finished else None)
        if frame.finished:
            result = _("{strategy}: {outcome}")
            announce(self, result.format(strategy=self.watch.text(), outcome=self.status.text))

    def _describe(self) -> None:
        """Word the branch that is pointed at, or else the step."""
        if self.tree.pointed:
            self.sentence.show_text(node_text(self.tree.pointed))
        elif self.frame and not (self._fast or self.frame.finished):
            self.sentence.show_text(frame_text(self.frame, self._name))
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
