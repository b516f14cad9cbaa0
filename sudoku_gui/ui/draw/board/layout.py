"""Where the cells are. Sizes are whole device pixels, which is what keeps the lines crisp."""

from functools import cached_property

from PySide6.QtCore import QPointF, QRectF

from sudoku_gui.puzzle.geometry import CELLS, COLUMNS, ROWS
from sudoku_gui.ui.draw.board.scene import Spot


class BoardLayout:
    def __init__(self, width: float, height: float, gutter: float = 0, pixel: float = 1) -> None:
        """Fit the board into a width and a height.

        `gutter` is the room for row and column numbers; `pixel` the thinnest line.
        """
        side = min(width, height) - gutter
        self.gutter = round(gutter)
        self.thin = max(round(pixel), round(side / 900), 1)
        self.thick = max(round(side / 260), 2 * self.thin)
        self.pitch = max(int(side - self.thick) // 9, 4)
        used = self.gutter + 9 * self.pitch
        self.left = int(width - used) // 2 + self.gutter
        self.top = self.gutter + (self.thick + 1) // 2
        self.cells = [
            QRectF(self.x(cell % 9), self.y(cell // 9), self.pitch, self.pitch) for cell in CELLS
        ]
        self.centres = [box.center() for box in self.cells]
        self.bounds = self.cells[0].united(self.cells[80])
        # From a cell's centre to each digit's pencil mark.
        self.spread = self.pitch * 0.3
        self.offsets = [QPointF(n % 3 - 1, n // 3 - 1) * self.spread for n in range(9)]

    def x(self, column: int) -> int:
        return self.left + column * self.pitch

    def y(self, row: int) -> int:
        return self.top + row * self.pitch

    def spot(self, spot: Spot) -> QPointF:
        cell, digit = spot
        return self.spots[cell][digit - 1]

    @cached_property
    def spots(self) -> list[list[QPointF]]:
        """The centres of each cell's nine pencil marks, of which a frame may draw hundreds."""
        return [[centre + offset for offset in self.offsets] for centre in self.centres]

    def cell_at(self, point: QPointF) -> int | None:
        column, row = (point.x() - self.left) // self.pitch, (point.y() - self.top) // self.pitch
        return int(row * 9 + column) if 0 <= row < 9 and 0 <= column < 9 else None

    def number_box(self, line: int) -> QRectF:
        """Return the place of a row's or a column's number."""
        if line in ROWS:
            return QRectF(self.left - self.gutter, self.y(line), self.gutter, self.pitch)
        return QRectF(self.x(line - COLUMNS[0]), self.top - self.gutter, self.pitch, self.gutter)

    def line_at(self, point: QPointF) -> int | None:
        """Return the row or column whose number is at a point."""
        lines = (*ROWS, *COLUMNS) if self.cell_at(point) is None else ()
        return next((line for line in lines if self.number_box(line).contains(point)), None)
