"""A listing as a drawing, with the line that has just run marked."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QFont, QFontDatabase, QFontMetricsF, QPainter, QPen

from sudoku_gui.messages.calls import waiting_texts
from sudoku_gui.search.lines import Line
from sudoku_gui.search.listing import LineRole, Listing
from sudoku_gui.search.strategies import Strategy
from sudoku_gui.ui.kit.glyphs import Glyph, draw_glyph, square
from sudoku_gui.ui.kit.theme import Theme, Tone

# The system's own choice on Windows is Courier New, which is thin and wide.
_FAMILIES = ["DejaVu Sans Mono", "Consolas", "Menlo"]
_INDENT = 16
SMALLEST, _LARGEST = 9, 22
_LEADING, _FEWEST_ROWS = 1.2, 3
# The columns that are kept free beside the recursive call, and the size of the note in them.
_NOTE_COLUMNS, _NOTE_SIZE = 11, 0.88
_LEFT = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
_RIGHT = _LEFT | Qt.AlignmentFlag.AlignRight


@cache
def _installed_families() -> list[str]:
    """On macOS, to name a missing family makes Qt search through the aliases of every font."""
    return [family for family in _FAMILIES if QFontDatabase.hasFamily(family)]


def code_font(pixels: int) -> QFont:
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
    font.setFamilies([*_installed_families(), font.family()])
    font.setStyleHint(QFont.StyleHint.Monospace)
    font.setPixelSize(pixels)
    return font


def shown_listing(strategy: Strategy, wanted_in_c: bool) -> Listing:
    """Return a strategy's listing: in C if that is wanted and there is one."""
    return (wanted_in_c and strategy.listing_in_c) or strategy.listing


class CodePainter:
    """Sizes its font to its box. A listing that is too long even so is shown in part."""

    def __init__(self, listing: Listing, changed: frozenset[int] = frozenset()) -> None:
        """The lines in the `changed` places get a mark."""
        self.listing, self.changed = listing, changed
        self._font = code_font(100)
        recursion = len(listing.lines[LineRole.RECURSE]) + _NOTE_COLUMNS
        widths = (len(text) + 2 * (at in changed) for at, (_role, text) in enumerate(listing.rows))
        columns = max(recursion, *widths)
        self._longest = "x" * columns
        self._ems = self._width_in(self._font) / 100

    def _width_in(self, font: QFont) -> float:
        return QFontMetricsF(font).horizontalAdvance(self._longest)

    def room_for(self, pixels: int) -> QSizeF:
        """Return the size of the least box in which the type has this size."""
        width = max(self._ems * pixels, self._width_in(code_font(pixels)))
        return QSizeF(_INDENT + width, len(self.listing.rows) * pixels * _LEADING)

    def rows_in(self, height: float, pixels: int, lit: LineRole) -> range:
        """Choose the rows that fit in type of a size. They keep still through the loop."""
        roles = [role for role, _text in self.listing.rows]
        count = min(max(int(height / (pixels * _LEADING)), _FEWEST_ROWS), len(roles))
        call, loop, fail, at = map(roles.index, (LineRole.CALL, LineRole.LOOP, LineRole.FAIL, lit))
        first = max(min(loop, fail + 1 - count), call, at + 1 - count)
        first = min(first, len(roles) - count, at)
        # What an `if` guards is shown with that `if`, or not at all.
        guarded = LineRole.COUNT, LineRole.SOLVED, LineRole.STUCK, LineRole.SUCCEED
        way = -1 if all(role in guarded for role in roles[first : at + 1]) else 1
        while roles[first] in guarded:
            first += way
        return range(first, min(first + count, len(roles)))

    def paint(
        self,
        painter: QPainter,
        theme: Theme,
        box: QRectF,
        line: Line,
        tone: Tone,
        rows: range | None = None,
    ) -> None:
        rows = rows or range(len(self.listing.rows))
        count = len(rows)
        size = min((box.width() - _INDENT) / self._ems, box.height() / count / _LEADING)
        size = min(max(size, SMALLEST), _LARGEST)
        pitch = min(box.height() / count, size * 1.75)
        self._font.setPixelSize(int(size))
        # Hinting rounds each letter's width, so that a line may be wider than was reckoned.
        if size >= SMALLEST + 1 and _INDENT + self._width_in(self._font) > box.width():
            self._font.setPixelSize(int(size) - 1)
        note_font = QFont(painter.font())
        note_font.setPixelSize(round(int(size) * _NOTE_SIZE))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for index in rows:
            role, text = self.listing.rows[index]
            row = QRectF(box.left(), box.top() + rows.index(index) * pitch, box.width(), pitch)
            if index in self.changed:
                painter.fillRect(row, theme.tint[Tone.GOOD])
            if role is line.role:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(theme.tint[tone])
                painter.drawRoundedRect(row, 4, 4)
                pointer = square(QPointF(row.left() + _INDENT / 2, row.center().y()), 9)
                draw_glyph(painter, Glyph.FORWARD, pointer, theme.ink[tone])
            if index in self.changed:
                # At the far end, where the pointer of a lit line cannot hide it.
                plus = square(QPointF(row.right() - _INDENT / 2, row.center().y()), 10)
                draw_glyph(painter, Glyph.PLUS, plus, theme.ink[Tone.GOOD])
            if role is LineRole.RECURSE and line.depth:
                painter.setFont(note_font)
                taken = _INDENT + QFontMetricsF(self._font).horizontalAdvance(text + " ")
                _paint_waiting(painter, theme, row, taken, line.depth)
            painter.setFont(self._font)
            hides_more = index in {rows[0], rows[-1]} - {0, len(self.listing.rows) - 1}
            if hides_more and role is not line.role:
                painter.setPen(theme.muted)
                painter.drawText(row, _LEFT, "⋮")
            painter.setPen(theme.ink[tone] if role is line.role else theme.text)
            painter.drawText(row.adjusted(_INDENT, 0, 0, 0), _LEFT, text)


def _paint_waiting(painter: QPainter, theme: Theme, row: QRectF, taken: float, calls: int) -> None:
    """Mark the recursive call as the line at which all the earlier calls wait."""
    painter.setPen(QPen(theme.accent, 1, Qt.PenStyle.DotLine))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(row.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
    room, width = row.adjusted(taken, 0, -5, 0), QFontMetricsF(painter.font()).horizontalAdvance
    whole, short = waiting_texts(calls)
    painter.drawText(room, _RIGHT, whole if width(whole) <= room.width() else short)
