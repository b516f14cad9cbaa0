"""Puzzles laid out on sheets of paper, with their answers at the back."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from math import ceil
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QLocale, QMarginsF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QPagedPaintDevice, QPageLayout, QPageSize, QPainter

from sudoku_gui.formats.cancellation import CANCELLED
from sudoku_gui.logic.generator import generate
from sudoku_gui.logic.grade import PuzzleKind
from sudoku_gui.messages.language import _
from sudoku_gui.messages.techniques import grade_name
from sudoku_gui.puzzle.grid import EMPTY, Grid
from sudoku_gui.puzzle.verdict import solutions
from sudoku_gui.ui.draw.board.painter import paint_board
from sudoku_gui.ui.draw.board.scene import Scene
from sudoku_gui.ui.draw.pages.surfaces import Drawing, PdfFile, paint_pages
from sudoku_gui.ui.draw.pages.work import Export, Work
from sudoku_gui.ui.kit.theme import LIGHT
from sudoku_gui.ui.kit.worker import Progress

# Columns and rows, by puzzles on a page.
LAYOUTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
# The screen's hairlines would vanish on paper.
PRINT_THEME = LIGHT._replace(line=QColor("#8a8f99"))
_MARGIN_MM, _MM_PER_INCH, _TITLE_INCHES = 16, 25.4, 0.3
_PREVIEW_DPI, _PDF_DPI = 130, 600
_UNPAINTED = QColor(Qt.GlobalColor.transparent)


class TitledScene(NamedTuple):
    title: str
    scene: Scene


class Paper(NamedTuple):
    """A sheet, measured in the dots of its device so that a board's lines fall on whole dots."""

    size: QSizeF
    dots_per_inch: int
    # Only the preview draws these. A printer or a PDF file has its margins outside `size`.
    margin: int = 0
    colour: QColor = _UNPAINTED


@dataclass
class Booklet(Export):
    """Lays out puzzles for printing. With a grade, it makes new ones until it has `count`."""

    extensions = (".pdf",)

    # New puzzles are added to this very list, so a later booklet that is given it has them too.
    boards: list[TitledScene]
    with_answers: bool
    grade: PuzzleKind | None = None
    count: int = 1
    per_page: int = 1

    @property
    def complete(self) -> bool:
        return len(self.boards) >= self.count

    @property
    def pages(self) -> int:
        return self._puzzle_pages * (2 if self.with_answers else 1)

    def prepare(self) -> Work[int]:
        while not self.complete:
            made, text = len(self.boards), _("Making puzzle {number} of {count}…")
            yield Progress(text.format(number=made + 1, count=self.count), made / self.count)
            yield from self.add_puzzle()
        return self.pages

    def add_puzzle(self) -> Work[int]:
        """Make one more puzzle, with no word of progress, and count those so far."""
        yield None
        if self.grade and (puzzle := generate(self.grade, Random(), CANCELLED.get())):
            self.boards.append(self._numbered(len(self.boards), puzzle))
        return len(self.boards)

    def page(self, index: int) -> Work[Drawing]:
        """Draw a page for the preview. A puzzle that is still to be made is an empty grid."""
        size = usual_page_size().size(QPageSize.Unit.Inch) * _PREVIEW_DPI
        margin = round(_MARGIN_MM / _MM_PER_INCH * _PREVIEW_DPI)
        return self._page_on(Paper(size, _PREVIEW_DPI, margin, PRINT_THEME.card), index)

    def content(self, extension: str) -> Work[bytes]:
        file = PdfFile(usual_page_size())
        file.device.setResolution(_PDF_DPI)
        yield from self.print_on(file.device, range(self.pages))
        return file.content

    def print_on(self, device: QPagedPaintDevice, indices: Iterable[int]) -> Work[bool]:
        """Paint some pages to fit the paper that a device has. Return False if it refuses."""
        device.setPageMargins(QMarginsF(*[_MARGIN_MM] * 4), QPageLayout.Unit.Millimeter)
        paper = Paper(QSizeF(device.width(), device.height()), device.logicalDpiY())
        return (yield from paint_pages(device, map(partial(self._page_on, paper), indices)))

    @property
    def _puzzle_pages(self) -> int:
        return ceil(self.count / self.per_page)

    def _page_on(self, paper: Paper, index: int) -> Work[Drawing]:
        yield None
        is_answers, page = divmod(index, self._puzzle_pages)
        boards = [
            self.boards[place] if place < len(self.boards) else self._numbered(place, EMPTY)
            for place in range(self.count)[page * self.per_page :][: self.per_page]
        ]
        return lay_out(list(map(_answer, boards)) if is_answers else boards, self.per_page, paper)

    def _numbered(self, index: int, puzzle: Grid) -> TitledScene:
        title, grade = _("No. {number} ({grade})"), grade_name(self.grade) if self.grade else ""
        return TitledScene(title.format(number=index + 1, grade=grade), Scene(puzzle, puzzle))


def usual_page_size() -> QPageSize:
    american = QLocale.system().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
    return QPageSize(QPageSize.PageSizeId.Letter if american else QPageSize.PageSizeId.A4)


def lay_out(boards: list[TitledScene], per_page: int, paper: Paper) -> Drawing:
    (columns, rows), (size, dots_per_inch, margin, colour) = LAYOUTS[per_page], paper
    width, height = (size.width() - 2 * margin) / columns, (size.height() - 2 * margin) / rows
    layers = []
    for place, board in enumerate(boards):
        down, across = divmod(place, columns)
        box = QRectF(margin + across * width, margin + down * height, width, height)
        layers.append(partial(_paint_titled, board, box, dots_per_inch * _TITLE_INCHES))
    return Drawing(size.toSize(), colour, layers)


def _answer(board: TitledScene) -> TitledScene:
    puzzle = board.scene.puzzle
    found = solutions(puzzle)
    title = (_("{name}: no solution"), _("{name}: solution"), _("{name}: one of several"))
    scene = Scene(puzzle, found[0] if found else puzzle)
    return TitledScene(title[len(found)].format(name=board.title), scene)


def _paint_titled(board: TitledScene, box: QRectF, line: float, painter: QPainter) -> None:
    """Paint a board under its title, which is one `line` high."""
    side = min(box.width(), box.height() - line) * 0.92
    left = box.center().x() - side / 2
    font = QFont()
    font.setPixelSize(round(line * 0.52))
    painter.setFont(font)
    painter.setPen(PRINT_THEME.text)
    title = painter.fontMetrics().elidedText(board.title, Qt.TextElideMode.ElideRight, int(side))
    painter.drawText(QRectF(left, box.top(), side, line), Qt.AlignmentFlag.AlignVCenter, title)
    paint_board(
        painter, QRectF(left, box.top() + line, side, side), board.scene, PRINT_THEME, False
    )
