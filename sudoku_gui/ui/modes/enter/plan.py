"""Where Enter's parts go in a window of any shape. The board gets all that the rest can spare."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize

# In design pixels.
_GAP, _WIDEST_GAP, _SPACING = 14, 44, 8
_NARROWEST_SIDE, _WIDEST_SIDE, _SIDE_BY_PICTURE = 300, 420, 320
_NARROWEST_PICTURE_COLUMN, _SMALLEST_PICTURE = 280, 190
_STRIP, _ROW_OF_BUTTONS = 196, 400
# Below these heights the pad's tools stand beside its keys, and the buttons share a row.
_SHORT, _LOW = 600, 490
# The heights that are kept from the keys: with the tools below them, and else part by part.
_BESIDES_KEYS = 410
_NARROW_CARDS, _WIDE_CARDS, _BUTTONS_IN_ROW, _BUTTONS_STACKED = 215, 150, 60, 150
_STRIP_KEY, _TALLEST_NARROW_KEY = 36, 72
# The board shrinks for a picture beside it, but no further than this.
_SMALLEST_BESIDE_PICTURE = 300


class Arrangement(Enum):
    # The board, and beside it the cards above the pad above the buttons.
    SIDE = auto()
    # The board, then the picture above the pad, then the cards above the buttons.
    PICTURE = auto()
    # The board and any picture, and under them the cards beside the pad and the buttons.
    STRIP = auto()


class Places(NamedTuple):
    board: QRect
    # None if the picture has no room of its own.
    picture: QRect | None
    cards: QRect
    pad: QRect
    buttons: QRect


class EnterPlan:
    def __init__(self, size: QSize, scale: float, *, upright: bool, has_picture: bool) -> None:
        self._width, self._height, self._scale = size.width(), size.height(), scale
        self._has_picture = has_picture
        self._beside_picture = self._px(_NARROWEST_PICTURE_COLUMN + _SIDE_BY_PICTURE + 2 * _GAP)
        above_strip = min(self._height - self._px(_STRIP + _SPACING), self._width)
        by_picture = self._width - self._beside_picture
        if upright and above_strip > self._width - self._px(_NARROWEST_SIDE + _GAP):
            self.arrangement = Arrangement.STRIP
        elif has_picture and by_picture >= self._px(_SMALLEST_BESIDE_PICTURE):
            self.arrangement = Arrangement.PICTURE
        else:
            self.arrangement = Arrangement.SIDE
        # Whether the buttons share a row, to leave the cards some room.
        self.low = self.arrangement is Arrangement.SIDE and self._height < self._px(_LOW)

    @property
    def tools_beside(self) -> bool:
        if self.arrangement is Arrangement.SIDE:
            return self._height < self._px(_SHORT)
        return self.arrangement is Arrangement.STRIP

    @property
    def key_height(self) -> float:
        """The keys take what the cards and the buttons leave."""
        if self.arrangement is Arrangement.STRIP:
            return self._px(_STRIP_KEY)
        if self.arrangement is Arrangement.PICTURE:
            return self._height / 10
        if not self.tools_beside:
            return (self._height - self._px(_BESIDES_KEYS)) / 3
        cards = _NARROW_CARDS if self.narrow else _WIDE_CARDS
        buttons = _BUTTONS_IN_ROW if self.low else _BUTTONS_STACKED
        return min((self._height - self._px(cards + buttons)) / 3, self._px(_TALLEST_NARROW_KEY))

    @property
    def narrow(self) -> bool:
        """Whether the side of a board of the full height has no room for a row of buttons."""
        return self._width - self._height < self._px(_ROW_OF_BUTTONS + _GAP)

    def places(self, pad: int, buttons: int, lost: int) -> Places:
        """Place the parts, given the heights of the pad and the buttons, and that `lost` above.

        The pad and the buttons stand on the window's foot, so that nothing else can move them.
        """
        usual = {
            Arrangement.SIDE: self._side,
            Arrangement.PICTURE: self._picture,
            Arrangement.STRIP: self._strip,
        }[self.arrangement](pad, buttons)

        def fitted(place: QRect) -> QRect:
            at_top = place.top() <= _numbers(usual.board.height())
            return place.adjusted(0, 0 if at_top else -lost, 0, -lost)

        picture = usual.picture and fitted(usual.picture)
        return Places(fitted(usual.board), picture, *map(fitted, usual[2:]))

    def _px(self, design_pixels: int) -> int:
        return round(design_pixels * self._scale)

    def _side(self, pad: int, buttons: int) -> Places:
        board = min(self._height, self._width - self._px(_NARROWEST_SIDE + _GAP))
        # A row of buttons that is too long for the side runs on under the board.
        under = self.low and self.narrow
        board = min(board, self._height - buttons - self._px(_SPACING)) if under else board
        side = min(self._width - board - self._px(_GAP), self._px(_WIDEST_SIDE))
        gap = min(self._width - board - side, self._px(_WIDEST_GAP))
        left = (self._width - board - gap - side) // 2
        column = QRect(left + board + gap, 0, side, self._height)
        column.setTop(0 if self.low else _numbers(board))
        rest, for_buttons = self._cut(column, buttons)
        if under:
            for_buttons.setLeft(left)
        return Places(QRect(left, 0, board, board), None, *self._cut(rest, pad), for_buttons)

    def _picture(self, pad: int, buttons: int) -> Places:
        gap, side = self._px(_GAP), self._px(_SIDE_BY_PICTURE)
        board = min(self._height, self._width - self._beside_picture)
        widest = max(self._height - pad - self._px(_SPACING), self._px(_NARROWEST_PICTURE_COLUMN))
        middle = min(self._width - board - side - 2 * gap, widest)
        left = (self._width - board - middle - side - 2 * gap) // 2
        picture, for_pad = self._cut(QRect(left + board + gap, 0, middle, self._height), pad)
        column = QRect(picture.right() + 1 + gap, 0, side, self._height)
        column.setTop(_numbers(board))
        cards, for_buttons = self._cut(column, buttons)
        return Places(QRect(left, 0, board, board), picture, cards, for_pad, for_buttons)

    def _strip(self, pad: int, buttons: int) -> Places:
        gap, spacing = self._px(_GAP), self._px(_SPACING)
        strip = max(self._px(_STRIP), pad + spacing + buttons)
        side = min(self._height - strip - spacing, self._width)
        spare = self._width - side - spacing
        beside = self._has_picture and spare >= self._px(_SMALLEST_PICTURE)
        board = QRect(0 if beside else (self._width - side) // 2, 0, side, side)
        picture = QRect(side + spacing, 0, spare, side) if beside else None
        half, top = (self._width - gap) // 2, side + spacing
        right = QRect(half + gap, top, half, self._height - top)
        rest, for_buttons = self._cut(right, buttons)
        cards = QRect(0, top, half, right.height())
        return Places(board, picture, cards, self._cut(rest, pad)[1], for_buttons)

    def _cut(self, column: QRect, height: int) -> tuple[QRect, QRect]:
        """Cut a part off the foot of a column, and return the rest and that part."""
        part = column.adjusted(0, column.height() - height, 0, 0)
        return column.adjusted(0, 0, 0, -height - self._px(_SPACING)), part


def _numbers(board: int) -> int:
    """Return about how high the column numbers are, so that a card can be level with the grid."""
    return board // 27
