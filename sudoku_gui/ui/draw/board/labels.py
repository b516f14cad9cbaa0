"""Where the numbers and letters of a drawing go, so that they hide as little as possible."""

from collections.abc import Iterable
from math import cos, hypot, sin, tau

from PySide6.QtCore import QPointF

from sudoku_gui.puzzle.geometry import DIGITS, DIGITS_IN
from sudoku_gui.ui.draw.board.layout import BoardLayout
from sudoku_gui.ui.draw.board.scene import BoardLine, Mark, Scene, Shape, Spot
from sudoku_gui.ui.draw.board.shapes import curve_of
from sudoku_gui.ui.kit.theme import Tone

# A scene has no size, so places are worked out on this board and kept as shares of a cell.
_SIDE = 904
_BOARD = BoardLayout(_SIDE, _SIDE)
# The room that each thing takes, as a radius in cells. A label needs no more than `_ENOUGH`.
_PENCIL_MARK, _SPOT, _DIGIT, _LABEL, _ENOUGH = 0.07, 0.15, 0.2, 0.17, 0.17
_MIDDLE_FIRST = sorted((step / 24 for step in range(3, 22)), key=lambda share: abs(share - 0.5))
_AROUND = [QPointF(cos(tau * n / 12), sin(tau * n / 12)) * _BOARD.spread for n in range(12)]


class Labels:
    """Adds labels to a scene whose pencil marks and spots are final."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._taken = [(_BOARD.centres[cell], _DIGIT) for cell in scene.board.filled_cells()]
        for cell, mask in enumerate(scene.pencil):
            for spot in ((cell, digit) for digit in DIGITS_IN[mask]):
                room = _SPOT if spot in scene.spots else _PENCIL_MARK
                self._taken.append((_BOARD.spot(spot), room))
        for line in scene.lines:
            if line.start[0] == line.end[0]:  # So short that a label could hide it all.
                self._taken.append((curve_of(_BOARD, line).pointAtPercent(0.5), _PENCIL_MARK))
        for mark in (mark for mark in scene.marks if mark.text):
            at = _BOARD.centres[mark.cell] + QPointF(*mark.offset) * _BOARD.pitch
            self._taken.append((at, _LABEL))

    def on_lines(self, lines: Iterable[BoardLine], text: str, shape: Shape) -> None:
        """Label one of these lines, the first if it has room."""
        curves = [curve_of(_BOARD, line) for line in lines]
        points = [curve.pointAtPercent(share) for curve in curves for share in _MIDDLE_FIRST]
        self._add(points, text, shape, Tone.NEUTRAL)

    def beside(self, spot: Spot, text: str, shape: Shape) -> None:
        points = [_BOARD.spot(spot) + offset for offset in _AROUND]
        inside = [point for point in points if _BOARD.cell_at(point) == spot[0]]
        self._add(inside, text, shape, Tone.NEUTRAL)

    def in_cell(self, cell: int, text: str, tone: Tone) -> None:
        self._add([_BOARD.spot((cell, digit)) for digit in DIGITS], text, Shape.LETTER, tone)

    def _add(self, points: list[QPointF], text: str, shape: Shape, tone: Tone) -> None:
        """Put a label on the first of the points with enough room, or else on the roomiest."""
        rooms = []
        for point in points:
            rooms.append(self._room_at(point))
            if rooms[-1] >= _ENOUGH:
                break
        point = points[rooms.index(max(rooms))]
        cell = _BOARD.cell_at(point) or 0
        offset = (point - _BOARD.centres[cell]) / _BOARD.pitch
        self._scene.marks.append(Mark(cell, shape, tone, text, (offset.x(), offset.y())))
        self._taken.append((point, _LABEL))

    def _room_at(self, point: QPointF) -> float:
        x, y = point.x(), point.y()
        to_edge = min(x, y, _SIDE - x, _SIDE - y) / _BOARD.pitch
        gaps = (hypot(at.x() - x, at.y() - y) / _BOARD.pitch - room for at, room in self._taken)
        return min(to_edge, *gaps)
