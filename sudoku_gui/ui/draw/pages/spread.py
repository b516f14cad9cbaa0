"""The spread of some racers over many puzzles, as a picture."""

from dataclasses import dataclass

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QPainter

from sudoku_gui.messages.race_names import shared_text
from sudoku_gui.messages.spread import batch_text, conclusion_text, tally_text
from sudoku_gui.ui.draw.pages.layout import HEADING, MARGIN
from sudoku_gui.ui.draw.pages.parts import paint_heading, write, write_wrapped
from sudoku_gui.ui.draw.pages.pictures import Picture
from sudoku_gui.ui.draw.pages.surfaces import Drawing, text_font
from sudoku_gui.ui.draw.pages.work import Work
from sudoku_gui.ui.draw.spread import SpreadDrawing
from sudoku_gui.workspace.spread import Spread

_SIZE = QSize(1120, 630)
_TEXT, _LINE = 15, 24


@dataclass
class SpreadPicture(Picture):
    spread: Spread

    def page(self, index: int) -> Work[Drawing]:
        yield None
        return Drawing(_SIZE, self.look.theme.card, [self._paint])

    def _paint(self, painter: QPainter) -> None:
        theme, spread, font = self.look.theme, self.spread, text_font(_TEXT)
        width = _SIZE.width() - 2 * MARGIN
        paint_heading(painter, theme, _SIZE.width(), conclusion_text(spread), "", "")
        tally = QRect(MARGIN, HEADING - 4, width, 2 * _LINE)
        write_wrapped(painter, tally, tally_text(spread), font, theme.text)
        foot = QRect(MARGIN, _SIZE.height() - _LINE - MARGIN // 2, width, _LINE)
        notes = filter(None, [batch_text(spread.batch), shared_text(spread.names)])
        write(painter, foot, " · ".join(notes), font, theme.muted)
        plot = QRectF(MARGIN, tally.bottom(), width, foot.top() - tally.bottom())
        SpreadDrawing(spread, plot, font).paint(painter, theme)
