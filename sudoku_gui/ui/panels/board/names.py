"""Texts in which pointing at a cell's name lights the cell on a board."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from sudoku_gui.messages.cells import mentions
from sudoku_gui.ui.kit.caption import Caption
from sudoku_gui.ui.kit.links import Hover, LinkedText
from sudoku_gui.ui.kit.scale import sized
from sudoku_gui.ui.panels.board.view import BoardView


def light_named_cells(caption: Caption, board: BoardView) -> None:
    """Make pointing at a cell's name in the caption light that cell on the board."""
    caption.link(mentions).pointed.connect(board.light)


class CellLabel(QLabel):
    """A wrapping label of plain text, whose `hover` reports the cell name that is pointed at."""

    def __init__(self, size: float = 1) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        sized(self, size)
        self.hover = Hover(self, lambda position: self._laid_out().target_at(position))

    def setText(self, text: str) -> None:
        if text != self.text():
            self.hover.clear()
            super().setText(text)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._laid_out().draw(painter)

    def _laid_out(self) -> LinkedText:
        text, left = self.text(), Qt.AlignmentFlag.AlignLeft
        return LinkedText(text, mentions(text), self.font(), self.contentsRect(), left)
