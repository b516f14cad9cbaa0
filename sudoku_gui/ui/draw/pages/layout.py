"""Where the board, the sentence and the panels go on a page that has the shape of a screen."""

from collections.abc import Set

from PySide6.QtCore import QRect, QSize

from sudoku_gui.ui.draw.panel import STEP_PANELS, Panel

MARGIN, HEADING = 16, 44
_GAP, _SENTENCE = 8, 58
# A page with many panels is designed larger, which makes its text smaller.
_SMALL, _LARGE = QSize(960, 540), QSize(1280, 720)
# The counters are a strip, under the other panels or under the board.
_STRIP_HEIGHT = 58
# How the panels of one row share its width, and the rows the height.
_WIDTHS = {Panel.CODE: 3}
_HEIGHTS = {Panel.TREE: 7, Panel.MATRIX: 9}
_USUAL_WIDTH, _USUAL_HEIGHT = 4, 5
# With less height for each row, the last two stand side by side.
_LOWEST_ROW = 170


class PageLayout:
    def __init__(self, panels: Set[Panel], *, large: bool = False) -> None:
        rows = _rows_of(panels)
        crowded = sum(map(len, rows)) > (1 if Panel.MATRIX in panels else 2)
        self.size = _LARGE if large or crowded else _SMALL
        height = self.size.height() - HEADING - (_SENTENCE if rows else MARGIN)
        body = QRect(MARGIN, HEADING, self.size.width() - 2 * MARGIN, height)
        # Where the panels need all the room that they can get, the board gives up a little.
        under_board = Panel.COUNTERS in panels and (Panel.MATRIX in panels or len(rows) > 1)
        side = height - _STRIP_HEIGHT - _GAP if under_board else height
        self.board = QRect(MARGIN, HEADING, side, side)
        beside = body.adjusted(side + _GAP, 0, 0, 0)
        self.cards = cards_in(beside, panels - {Panel.COUNTERS} if under_board else panels)
        if under_board:
            self.cards[Panel.COUNTERS] = QRect(MARGIN, HEADING + side + _GAP, side, _STRIP_HEIGHT)
        elif Panel.COUNTERS in panels:
            beside.setHeight(height - _STRIP_HEIGHT - _GAP)
        # With no panel to stand there, the sentence is beside the board, and large.
        under = QRect(MARGIN, HEADING + height, body.width(), _SENTENCE)
        self.sentence = under if rows else beside.adjusted(MARGIN, 0, 0, 0)
        self.sentence_pixels = self.size.width() / (46 if rows else 28)


def cards_in(box: QRect, panels: Set[Panel], code_height: int = 0) -> dict[Panel, QRect]:
    """Share a box among panels, with the counters at its foot. The code may ask for a height."""
    cards, rows = {}, _rows_of(panels)
    if Panel.COUNTERS in panels:
        cards[Panel.COUNTERS] = box.adjusted(0, box.height() - _STRIP_HEIGHT, 0, 0)
        box = box.adjusted(0, 0, 0, -_STRIP_HEIGHT - _GAP)
    if len(rows) > 1 and box.height() < len(rows) * _LOWEST_ROW:
        rows[-2:] = [rows[-2] + rows[-1]]
    heights = [_HEIGHTS.get(row[0], _USUAL_HEIGHT) for row in rows]
    if len(rows) > 1 and Panel.CODE in rows[-1]:
        # The code is last of all, so the rows above share what it leaves.
        room, above = box.height() - _GAP * (len(rows) - 1), sum(heights[:-1])
        wanted = min(code_height, room - _LOWEST_ROW * (len(rows) - 1))
        if wanted * sum(heights) > room * heights[-1]:
            heights = [(room - wanted) * it // above for it in heights[:-1]] + [wanted]
    for row, (top, height) in zip(rows, _shares(box.top(), box.height(), heights), strict=True):
        across = _shares(
            box.left(), box.width(), [_WIDTHS.get(panel, _USUAL_WIDTH) for panel in row]
        )
        for panel, (left, width) in zip(row, across, strict=True):
            cards[panel] = QRect(left, top, width, height)
    return cards


def _rows_of(panels: Set[Panel]) -> list[list[Panel]]:
    """Arrange the panels, but for the counters, in at most three rows."""
    rows = [[panel] for panel in STEP_PANELS if panel in panels - {Panel.COUNTERS}]
    if len(rows) > 3:
        rows[-2:] = [[Panel.STACK, Panel.CODE]]
    return rows


def _shares(start: int, length: int, weights: list[int]) -> list[tuple[int, int]]:
    """Cut a length into parts with gaps between, and list where each starts and its length."""
    parts, end = [], start + length + _GAP
    for index, weight in enumerate(weights):
        part = (end - start) * weight // sum(weights[index:])
        parts.append((start, part - _GAP))
        start += part
    return parts
