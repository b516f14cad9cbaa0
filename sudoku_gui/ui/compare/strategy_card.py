"""One strategy's place in the race."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from sudoku_gui.messages.language import _
from sudoku_gui.messages.race import finish_text
from sudoku_gui.messages.steps import frame_text
from sudoku_gui.messages.strategies import wording
from sudoku_gui.messages.words import number
from sudoku_gui.search.frame import Frame
from sudoku_gui.search.strategies import Strategy
from sudoku_gui.ui.board.view import BoardView
from sudoku_gui.ui.kit.access import announce
from sudoku_gui.ui.kit.caption import Caption
from sudoku_gui.ui.kit.widgets import Card, button, row
from sudoku_gui.ui.playback.counters import CounterTable
from sudoku_gui.ui.playback.scenes import frame_scene, frame_tone


class StrategyCard(Card):
    # The user wants to see this strategy, by name, in Watch.
    opened = Signal(str)

    def __init__(self, strategy: Strategy) -> None:
        words = wording(strategy.name)
        self.strategy = strategy
        self.board = BoardView(numbers=False)
        self.sentence, self.status = Caption(0.95, lines=2), Caption()
        self.counters = CounterTable(("placed", "rejected", "undone", "guesses"), 1, columns=2)
        self.watch = button(_("Watch"), self._open, "link")
        footer = row(self.status, self.watch)
        super().__init__(words.name, self.board, self.sentence, footer, self.counters)
        self.body.setContentsMargins(10, 8, 10, 8)
        self.body.setSpacing(3)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.title.setToolTip(words.summary)
        self.board.setAccessibleName(words.name)
        tip = _("Open {strategy} in Watch at this step").format(strategy=words.name)
        self.watch.setToolTip(tip)
        self.watch.setAccessibleName(tip)
        self.frame: Frame | None = None
        self._calm = False

    def show_frame(self, frame: Frame, calm: bool) -> None:
        if frame is self.frame and (calm == self._calm or frame.finished):
            return
        self.frame, self._calm = frame, calm
        self.board.show_scene(frame_scene(frame, calm=calm))
        self.counters.show_frame(frame)
        text = "" if calm or frame.finished else frame_text(frame, self.strategy.name)
        self.sentence.show_text(text)
        if frame.finished:
            self.status.show_text(finish_text(frame), frame_tone(frame))
            result = _("{strategy}: {outcome}")
            announce(self, result.format(strategy=self.title.text(), outcome=self.status.text))
        else:
            self.status.show_text(_("Step {step}").format(step=number(frame.number)))

    def show_details(self, shown: bool) -> None:
        self.sentence.setVisible(shown)
        self.counters.setVisible(shown)
        self._limit_height()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._limit_height()

    def _limit_height(self) -> None:
        # The board is square, so the chart may as well have the rest of the height.
        words = self.minimumSizeHint().height() - self.board.minimumHeight()
        self.setMaximumHeight(words + max(self.width() - 20, self.board.minimumHeight()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._open()

    def _open(self) -> None:
        self.opened.emit(self.strategy.name)
