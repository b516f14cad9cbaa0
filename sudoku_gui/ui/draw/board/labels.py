"""Where the numbers and letters of a drawing go, so that they hide no digit and no other label."""

from collections.abc import Collection, Iterable, Iterator
from functools import cache
from itertools import product
from math import hypot

from PySide6.QtCore import QMargins, QPointF, QRect, QRectF, QSizeF
from PySide6.QtGui import QRegion

from sudoku_gui.puzzle.geometry import DIGITS_IN
from sudoku_gui.ui.draw.board.layout import BoardLayout
from sudoku_gui.ui.draw.board.scene import BoardLine, Mark, Scene, Shape, Spot
from sudoku_gui.ui.draw.board.shapes import arrowhead_of, curve_of, tag_size
from sudoku_gui.ui.kit.theme import Tone

# A scene has no size, so places are worked out on this board and kept as shares of a cell.
_BOARD = BoardLayout(904, 904)
# The room that each thing takes, in cells, with the largest text that a window can have.
_PENCIL_MARK, _SPOT = QSizeF(0.25, 0.32), QSizeF(0.37, 0.37)
_DIGIT, _PROPOSAL, _LETTER = QSizeF(0.42, 0.48), QSizeF(0.72, 0.48), QSizeF(0.2, 0.2)
# A pixel of the smallest board, to which text is rounded.
_CLEARANCE = QMargins(3, 3, 3, 3)
_MIDDLE_FIRST = sorted((step / 60 for step in range(6, 55)), key=lambda share: abs(share - 0.5))
# In cells: how far from a candidate its label is sought, and how finely.
_REACH, _STRIDE = 1.2, 0.04


class Labels:
    """Adds labels to a scene whose pencil marks, spots and lines are final."""

    def __init__(self, scene: Scene, later_spots: Collection[Spot] = ()) -> None:
        """Room is kept for `later_spots`, so that no label moves when they are picked out."""
        self._scene = scene
        boxes = [_box(_BOARD.centres[cell], _DIGIT) for cell in scene.board.filled_cells()]
        for cell, mask in enumerate(scene.pencil):
            boxes += [_box(_BOARD.spot((cell, digit)), _PENCIL_MARK) for digit in DIGITS_IN[mask]]
        boxes += [_box(_BOARD.spot(spot), _SPOT) for spot in {*scene.spots, *later_spots}]
        for mark in (mark for mark in scene.marks if mark.text):
            at = _BOARD.centres[mark.cell] + QPointF(*mark.offset) * _BOARD.pitch
            boxes.append(_box(at, _size_of(mark.text, mark.shape)))
        self._taken = QRegion()
        for box in boxes:
            self._taken += box
        for line in (line for line in scene.lines if line.arrow):
            self._taken += QRegion(arrowhead_of(_BOARD, line).toPolygon())

    def on_lines(
        self, lines: Iterable[BoardLine], spots: Iterable[Spot], text: str, shape: Shape
    ) -> None:
        """Label the first of these lines that has room, or else the spots that they lead to."""
        curves = [curve_of(_BOARD, line) for line in lines]
        points = (curve.pointAtPercent(share) for curve in curves for share in _MIDDLE_FIRST)
        if point := self._free_among(points, _size_of(text, shape)):
            self._add(_BOARD.cell_at(point) or 0, point, text, shape)
        else:
            self.beside_any(spots, text, shape)

    def beside(self, spot: Spot, text: str, shape: Shape) -> None:
        self.beside_any([spot], text, shape)

    def beside_any(
        self, spots: Iterable[Spot], text: str, shape: Shape, tone: Tone = Tone.NEUTRAL
    ) -> None:
        """Label the first of these spots whose cell has room, or else go just outside a cell."""
        size = _size_of(text, shape)
        places = [(s[0], self._free_among(_points_near(s), size) or _BOARD.spot(s)) for s in spots]
        cell, point = min(places, key=lambda place: _BOARD.cell_at(place[1]) != place[0])
        self._add(cell, point, text, shape, tone)

    def in_cell(self, cell: int, text: str, tone: Tone) -> None:
        """Write a letter in place of a missing pencil mark, if it fits there."""
        if point := self._free_among(_BOARD.spots[cell], _LETTER):
            self._add(cell, point, text, Shape.LETTER, tone)
        else:
            self.beside_any([(cell, 5)], text, Shape.LETTER, tone)

    def _free_among(self, points: Iterable[QPointF], size: QSizeF) -> QPointF | None:
        for point in points:
            box = _box(point, size)
            if not self._taken.intersects(box + _CLEARANCE) and _BOARD.bounds.contains(box):
                return point
        return None

    def _add(
        self, cell: int, point: QPointF, text: str, shape: Shape, tone: Tone = Tone.NEUTRAL
    ) -> None:
        offset = (point - _BOARD.centres[cell]) / _BOARD.pitch
        self._scene.marks.append(Mark(cell, shape, tone, text, (offset.x(), offset.y())))
        self._taken += _box(point, _size_of(text, shape))


def _size_of(text: str, shape: Shape) -> QSizeF:
    return {Shape.LETTER: _LETTER, Shape.PROPOSAL: _PROPOSAL}.get(shape) or tag_size(text)


def _box(centre: QPointF, size: QSizeF) -> QRect:
    box = QRectF(QPointF(), size * _BOARD.pitch)
    box.moveCenter(centre)
    return box.toAlignedRect()


def _points_near(spot: Spot) -> Iterator[QPointF]:
    cell, digit = spot
    return (_BOARD.centres[cell] + QPointF(x, y) * _BOARD.pitch for x, y in _nearest_first(digit))


@cache
def _nearest_first(digit: int) -> list[tuple[float, float]]:
    """Sort the points around a cell's centre: those in the cell first, from a digit's mark out."""
    mark, steps = _BOARD.offsets[digit - 1] / _BOARD.pitch, round(_REACH / _STRIDE)
    shares = [step * _STRIDE for step in range(-steps, steps + 1)]

    def distances(point: tuple[float, float]) -> tuple[float, float]:
        x, y = point
        return hypot(max(abs(x) - 0.3, 0), max(abs(y) - 0.4, 0)), hypot(x - mark.x(), y - mark.y())

    return sorted(product(shares, shares), key=distances)
