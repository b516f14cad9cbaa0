"""Puzzles laid out on pages, with their answers at the back. Safe on any thread."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QIODevice, QLocale, QMarginsF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from sudoku_gui.messages.language import _
from sudoku_gui.puzzle.verdict import solutions
from sudoku_gui.ui.draw.board.painter import paint_board
from sudoku_gui.ui.draw.board.scene import Scene
from sudoku_gui.ui.kit.theme import LIGHT

# Columns and rows, by puzzles on a page.
LAYOUTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
MARGIN_MM = 16
# The screen's hairlines would vanish on paper.
PRINT_THEME = LIGHT._replace(line=QColor("#8a8f99"))


class TitledScene(NamedTuple):
    title: str
    scene: Scene


@dataclass(frozen=True)
class Booklet:
    boards: list[TitledScene]
    per_page: int
    with_answers: bool

    @property
    def pages(self) -> range:
        """The numbers of its pages, from 1."""
        return range(1, self._puzzle_pages * (2 if self.with_answers else 1) + 1)

    @property
    def _puzzle_pages(self) -> int:
        return ceil(len(self.boards) / self.per_page)

    def page(self, number: int) -> list[TitledScene]:
        is_answers, index = divmod(number - 1, self._puzzle_pages)
        boards = self.boards[index * self.per_page : (index + 1) * self.per_page]
        return list(map(_answer, boards)) if is_answers else boards


def _answer(board: TitledScene) -> TitledScene:
    puzzle = board.scene.puzzle
    found = solutions(puzzle)
    title = (_("{name}: no solution"), _("{name}: solution"), _("{name}: one of several"))
    scene = Scene(puzzle, found[0] if found else puzzle)
    return TitledScene(title[len(found)].format(name=board.title), scene)


def usual_page_size() -> QPageSize:
    american = QLocale.system().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
    return QPageSize(QPageSize.PageSizeId.Letter if american else QPageSize.PageSizeId.A4)


def print_booklet(booklet: Booklet, device: QPagedPaintDevice, pages: Sequence[int]) -> bool:
    """Paint some of a booklet's pages on a device. Return False if the device refuses."""
    device.setPageMargins(QMarginsF(*[MARGIN_MM] * 4), QPageLayout.Unit.Millimeter)
    painter = QPainter()
    if not painter.begin(device):
        return False
    size = QSizeF(device.width(), device.height())
    for sheet, number in enumerate(pages):
        if sheet:
            device.newPage()
        paint_page(painter, size, device.logicalDpiY(), booklet.page(number), booklet.per_page)
    return painter.end()


def paint_page(
    painter: QPainter, size: QSizeF, dots_per_inch: float, page: list[TitledScene], per_page: int
) -> None:
    """Paint a page's boards within its margins, which leave `size`."""
    columns, rows = LAYOUTS[per_page]
    width, height = size.width() / columns, size.height() / rows
    for place, board in enumerate(page):
        down, across = divmod(place, columns)
        box = QRectF(across * width, down * height, width, height)
        _draw(painter, box, dots_per_inch * 0.3, board)


def _draw(painter: QPainter, box: QRectF, line: float, board: TitledScene) -> None:
    """Paint a board under its title, which is one `line` high."""
    side = min(box.width(), box.height() - line) * 0.92
    left = box.center().x() - side / 2
    font = painter.font()
    font.setPixelSize(round(line * 0.52))
    painter.setFont(font)
    painter.setPen(PRINT_THEME.text)
    title = painter.fontMetrics().elidedText(board.title, Qt.TextElideMode.ElideRight, int(side))
    painter.drawText(QRectF(left, box.top(), side, line), Qt.AlignmentFlag.AlignVCenter, title)
    paint_board(
        painter, QRectF(left, box.top() + line, side, side), board.scene, PRINT_THEME, False
    )


def pdf_of(booklet: Booklet) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageSize(usual_page_size())
    writer.setResolution(600)
    writer.setCreator("Sudoku Lab")
    print_booklet(booklet, writer, booklet.pages)
    return bytes(buffer.data().data())
