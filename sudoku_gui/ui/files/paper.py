"""Puzzles laid out on pages, with their answers at the back. Safe on any thread."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QIODevice, QLocale, QMarginsF, QRectF, Qt
from PySide6.QtGui import QColor, QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from sudoku_gui.messages.language import _
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.puzzle.verdict import solutions
from sudoku_gui.ui.board.painter import paint_board
from sudoku_gui.ui.board.scene import Scene
from sudoku_gui.ui.kit.theme import LIGHT

# Columns and rows, by puzzles on a page.
LAYOUTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
# The screen's hairlines would vanish on paper.
_PRINT_THEME = replace(LIGHT, line=QColor("#8a8f99"))


class TitledScene(NamedTuple):
    title: str
    scene: Scene


@dataclass(frozen=True)
class Booklet:
    puzzles: list[tuple[str, Grid]]
    per_page: int
    with_answers: bool

    def pages(self) -> Iterator[list[TitledScene]]:
        yield from self._paged(
            [TitledScene(name, Scene(clues, clues)) for name, clues in self.puzzles]
        )
        yield from self._paged(list(self._answers()) if self.with_answers else [])

    def _answers(self) -> Iterator[TitledScene]:
        for name, puzzle in self.puzzles:
            found = solutions(puzzle)
            title = (_("{name}: no solution"), _("{name}: solution"), _("{name}: one of several"))
            board = found[0] if found else puzzle
            yield TitledScene(title[len(found)].format(name=name), Scene(puzzle, board))

    def _paged(self, boards: list[TitledScene]) -> Iterator[list[TitledScene]]:
        return (boards[at : at + self.per_page] for at in range(0, len(boards), self.per_page))


def print_booklet(booklet: Booklet, device: QPagedPaintDevice) -> bool:
    """Paint a booklet's pages on a device. Return False if the device refuses."""
    device.setPageMargins(QMarginsF(16, 16, 16, 16), QPageLayout.Unit.Millimeter)
    painter = QPainter()
    if not painter.begin(device):
        return False
    columns, rows = LAYOUTS[booklet.per_page]
    width, height = device.width() / columns, device.height() / rows
    for number, page in enumerate(booklet.pages()):
        if number:
            device.newPage()
        for place, board in enumerate(page):
            down, across = divmod(place, columns)
            _draw(painter, QRectF(across * width, down * height, width, height), board)
    return painter.end()


def _draw(painter: QPainter, box: QRectF, board: TitledScene) -> None:
    line = painter.device().logicalDpiY() * 0.3
    side = min(box.width(), box.height() - line) * 0.92
    left = box.center().x() - side / 2
    font = painter.font()
    font.setPixelSize(round(line * 0.52))
    painter.setFont(font)
    painter.setPen(_PRINT_THEME.text)
    title = painter.fontMetrics().elidedText(board.title, Qt.TextElideMode.ElideRight, int(side))
    painter.drawText(QRectF(left, box.top(), side, line), Qt.AlignmentFlag.AlignVCenter, title)
    paint_board(
        painter, QRectF(left, box.top() + line, side, side), board.scene, _PRINT_THEME, False
    )


def pdf_of(booklet: Booklet) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    american = QLocale.system().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
    writer.setPageSize(QPageSize.PageSizeId.Letter if american else QPageSize.PageSizeId.A4)
    writer.setResolution(600)
    writer.setCreator("Sudoku Lab")
    print_booklet(booklet, writer)
    return bytes(buffer.data().data())
