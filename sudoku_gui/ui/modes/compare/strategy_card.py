"""One strategy's card in the race: its board, its tree and how far it has come."""

from dataclasses import replace

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QFont, QFontMetricsF, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy

from sudoku_gui.messages.cells import mentions
from sudoku_gui.messages.language import _
from sudoku_gui.messages.race import status_text
from sudoku_gui.messages.steps import node_text
from sudoku_gui.messages.strategies import wording
from sudoku_gui.search.frame import Frame
from sudoku_gui.ui.draw.step_view import StepView
from sudoku_gui.ui.kit import theme
from sudoku_gui.ui.kit.access import announce
from sudoku_gui.ui.kit.caption import Caption
from sudoku_gui.ui.kit.glyphs import draw_face
from sudoku_gui.ui.kit.lettering import scaled
from sudoku_gui.ui.kit.scale import px
from sudoku_gui.ui.kit.widgets import Button, Card
from sudoku_gui.ui.panels.board.view import BoardView
from sudoku_gui.ui.panels.tree.input import TreeInput
from sudoku_gui.ui.panels.tree.view import TreeView
from sudoku_gui.ui.playback.player import Player

# In design pixels.
_TREE_HEIGHT, _MARGIN = 66, 4


class RaceTree(TreeView):
    """Its ruler is the whole race's. One of its own would show which strategy is about to win."""

    def __init__(self, player: Player) -> None:
        super().__init__()
        self._player = player

    @property
    def length(self) -> int:
        return max((run.extent.known for run in self._player.runs), default=0)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, px(self, _TREE_HEIGHT))


class NameButton(Button):
    """A heading that can be pressed. On one line it shrinks to fit, and on two it wraps."""

    def __init__(self, text: str) -> None:
        super().__init__(look="quiet")
        self.setText(text)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._lines, self._padding = 1, 0

    def set_room(self, lines: int, padding: int) -> None:
        self._lines, self._padding = lines, padding
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(px(self, 100), self.fontMetrics().lineSpacing() * self._lines + self._padding)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def _fitted_font(self) -> QFont:
        room = (self.width() - 4) * self._lines
        for shrink in (1, 0.9, 0.8, 0.7):
            font = scaled(self.font(), shrink, QFont.Weight.Bold)
            if QFontMetricsF(font).horizontalAdvance(self.text()) <= room:
                break
        return font

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_face(painter, self)
            painter.setFont(self._fitted_font())
            painter.setPen(theme.current().text)
            wrapped = int(Qt.AlignmentFlag.AlignCenter) | Qt.TextFlag.TextWordWrap
            painter.drawText(self.rect(), wrapped, self.text())


class StrategyCard(Card):
    # The user wants to see this strategy, by name, in Watch.
    opened = Signal(str)

    def __init__(self, name: str, player: Player) -> None:
        super().__init__("")
        words = wording(name)
        self._name, self._player = name, player
        self.setAccessibleName(words.name)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.watch = NameButton(words.name)
        self.watch.clicked.connect(self._open)
        tip = _("Open {strategy} in Watch at this step").format(strategy=words.name)
        self.watch.setToolTip(f"{words.summary}\n{tip}")
        self.watch.setAccessibleName(tip)
        self.board = BoardView(numbers=False)
        self.board.setAccessibleName(words.name)
        self.status = Caption(lines=2, align=Qt.AlignmentFlag.AlignHCenter)
        self.status.link(mentions).pointed.connect(self.board.light)
        self.tree = RaceTree(player)
        self.tree.setAccessibleName(_("Search tree of {strategy}").format(strategy=words.name))
        TreeInput(self.tree, player, zooms=False)
        self.tree.changed.connect(self._describe)
        self._view: StepView | None = None
        self._explains = False
        self._parts, self._beside = QGridLayout(), False
        self.body.addLayout(self._parts)
        self.show_parts(words=True, tree=True, beside=False)

    @property
    def frame(self) -> Frame | None:
        return self._view.frame if self._view else None

    def show_view(self, view: StepView) -> None:
        """Show a step. Its sentence and the candidates wait until the race stands still."""
        frame, before, running = view.frame, self._view, bool(self._player.direction)
        explains = not (running or view.fast or frame.finished)
        is_new = not (before and frame is before.frame and view.fleeting == before.fleeting)
        if not is_new and explains == self._explains:
            return
        self._view, self._explains = view, explains
        marked = explains and frame.number > 0
        self.board.show_scene(view.scene if marked else replace(view.scene, pencil=()))
        self.tree.show_view(view, running=running)
        self._describe()
        if is_new and frame.finished:
            result = _("{strategy}: {outcome}")
            announce(self, result.format(strategy=self.watch.text(), outcome=status_text(frame)))

    def _describe(self) -> None:
        if not (view := self._view):
            return
        if self.tree.pointed:
            self.status.show_text(node_text(self.tree.pointed))
        elif not self._explains:
            self.status.show_text(status_text(view.frame), view.result_tone)
        elif view.frame.number:
            self.status.show_text(view.sentence)
        else:
            self.status.show_text(wording(self._name).summary)

    def show_parts(self, *, words: bool, tree: bool, beside: bool) -> None:
        """Choose what is shown with the board, and whether it stands beside it or in its column."""
        self._beside = beside
        parts = self.watch, self.board, self.status, self.tree
        in_column = [(row, 0, 1, 1) for row in range(4)]
        side_by_side = [(0, 1, 1, 1), (0, 0, 4, 1), (1, 1, 1, 1), (2, 1, 2, 1)]
        for part, place in zip(parts, side_by_side if beside else in_column, strict=True):
            self._parts.removeWidget(part)
            self._parts.addWidget(part, *place)
        self._parts.setColumnStretch(1, int(beside))
        self._parts.setRowStretch(1, 0 if beside else 100)
        self._parts.setRowStretch(3, 1)
        margin = _MARGIN if words else 0
        self.body.setContentsMargins(margin, margin, margin, margin)
        self._parts.setSpacing(margin // 2)
        self.watch.set_room(2 if beside else 1, padding=2 + margin)
        self.status.set_size(1, lines=5 if beside else 2)
        self.status.setVisible(words)
        self.tree.setVisible(tree)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """Keep the board square, and leave the rest of the room to the tree."""
        room = self.contentsRect().marginsRemoved(self.body.contentsMargins())
        side = min(room.height(), room.width() * 3 // 5) if self._beside else room.width()
        side = max(side, self.board.minimumHeight())
        self._parts.setColumnMinimumWidth(0, side if self._beside else 0)
        self.board.setMaximumSize(side, side)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._open()

    def _open(self) -> None:
        self.opened.emit(self._name)
