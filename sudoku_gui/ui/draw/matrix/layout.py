"""Where the parts of the matrix go in a rectangle. Sizes are in ems, so all of it scales."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from sudoku_gui.search.matrix import COLUMNS, GROUPS

_GUTTER, _HEADING, _ROW = 4.4, 2.5, 1.8
# The least width of the table, and the least height of its tiles.
_WIDTH, _TILES = 46, 9.1
# Below either size of text, parts are left out if that makes the rest larger.
_LEAST_PIXELS, _LEAST_SHARE_OF_FONT = 9.5, 0.65


class _Arrangement(NamedTuple):
    # The room that the close-up takes from the right or the bottom of the table.
    right: float = 0
    below: float = 0
    # What the table has under its tiles: two heights, and the least number of rows.
    key: float = 1.9
    sentence: float = 2.9
    rows: int = 2

    @property
    def around_tiles(self) -> float:
        return _HEADING + self.key + self.sentence + self.rows * _ROW

    def em_in(self, box: QRectF) -> float:
        height = _TILES + self.around_tiles + self.below
        return min(box.width() / (_WIDTH + self.right), box.height() / height)


_WHOLE = _Arrangement(right=13.8), _Arrangement(below=10.5)
_REDUCED = _Arrangement(), _Arrangement(key=0.4, sentence=0, rows=1)


def _arrangement_for(box: QRectF, font_pixels: float, links: bool) -> _Arrangement:
    best = max(_WHOLE if links else _REDUCED[:1], key=lambda arrangement: arrangement.em_in(box))
    legible = max(_LEAST_PIXELS, font_pixels * _LEAST_SHARE_OF_FONT)
    for reduced in _REDUCED:
        if best.em_in(box) < min(legible, reduced.em_in(box) / 1.15):
            best = reduced
    return best


class MatrixLayout:
    def __init__(self, box: QRectF, font_pixels: float, *, links: bool = True) -> None:
        """Without `links` there is never a close-up of them."""
        parts = _arrangement_for(box, font_pixels, links)
        # Whether there is room for the key and the sentence.
        self.has_words = parts.sentence > 0
        self.box = box
        self.em = em = parts.em_in(box)
        table = box.adjusted(0, 0, -parts.right * em, -parts.below * em)
        self.close_up: QRectF | None = None
        if parts.right:
            self.close_up = QRectF(QPointF(table.right() + 0.9 * em, box.top()), box.bottomRight())
        elif parts.below:
            self.close_up = QRectF(table.bottomLeft() + QPointF(0, em / 2), box.bottomRight())

        # Each group has its nine labels on its left.
        left = table.left() + _GUTTER * em
        pitch = (table.right() - left) / GROUPS
        across = (pitch - 1.8 * em) / 9
        spare = table.height() - parts.around_tiles * em
        down = min(spare / 9, across * 1.4)
        top = table.top() + _HEADING * em
        self.groups = [
            QRectF(left + (group + 1) * pitch - 9 * across, top, 9 * across, 9 * down)
            for group in range(GROUPS)
        ]
        self.tiles = [_tile(self.groups[column // 81], column % 81) for column in COLUMNS]
        self.centres = [tile.center() for tile in self.tiles]
        self.gutter = QRectF(table.left(), top, _GUTTER * em, 9 * down)
        self.key = QRectF(table.left(), self.gutter.bottom(), table.width(), parts.key * em)
        self.sentence = QRectF(table.left(), self.key.bottom(), table.width(), parts.sentence * em)
        count = int((table.bottom() - self.sentence.bottom()) / (_ROW * em) + 0.01)
        self.rows = [
            QRectF(table.left(), self.sentence.bottom() + at * _ROW * em, table.width(), _ROW * em)
            for at in range(count)
        ]

    def node(self, row: QRectF, group: int) -> QRectF:
        """Place a row's node under the group that its column is in."""
        above, margin = self.groups[group], self.em * 0.17
        return QRectF(above.left(), row.top() + margin, above.width(), row.height() - 2 * margin)


def _tile(group: QRectF, place: int) -> QRectF:
    """Place one of a group's 81 tiles, on whole pixels and with a gap to the next."""
    down, across = divmod(place, 9)
    left, right = (round(group.left() + group.width() * at / 9) for at in (across, across + 1))
    top, bottom = (round(group.top() + group.height() * at / 9) for at in (down, down + 1))
    return QRectF(left, top, right - left - 1, bottom - top - 1)
