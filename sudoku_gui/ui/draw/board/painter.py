"""Paints a scene on any surface: the window, a picture or paper."""

from collections import defaultdict
from collections.abc import Sequence
from math import log1p

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen

from sudoku_gui.messages.words import short_number
from sudoku_gui.puzzle.geometry import DIGITS_IN, PEERS
from sudoku_gui.ui.draw.board import colouring, shapes
from sudoku_gui.ui.draw.board.layout import BoardLayout
from sudoku_gui.ui.draw.board.scene import Scene, Shape
from sudoku_gui.ui.kit.glyphs import square
from sudoku_gui.ui.kit.lettering import Lettering
from sudoku_gui.ui.kit.theme import Theme, Tone, blend

# In smaller cells, pencil marks would be specks among the digits.
_LEAST_PITCH = 20
_LEAST_BOLD_MARK = 15
# In cells: the size of pencil marks beside text of the usual size, and the most that nine can have.
_USUAL_MARK, _LARGEST_MARK = 0.25, 0.38


def heat_scale_top(heat: Sequence[int]) -> int:
    """Return the top of the heat scale.

    It has a least value, or the very first digit would look hot.
    """
    return max(*heat, 10)


def heat_colour(theme: Theme, count: float, most: int) -> QColor:
    """Return the heat map's colour for a count.

    The scale is logarithmic, since a few cells are rewritten vastly more than the rest.
    """
    return blend(theme.card, theme.hot, log1p(count) / log1p(most))


def guess_ink(theme: Theme) -> QColor:
    """Return the ink of guesses: the purple pen's, moved towards the text until it reads well."""
    return blend(theme.pens[3], theme.text, 0.5 if theme.high_contrast else 0.3)


def paint_guess_tag(
    painter: QPainter, centre: QPointF, name: str, letters: Lettering, theme: Theme
) -> None:
    """Paint the name of a guess on a disc."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(guess_ink(theme))
    painter.drawEllipse(square(centre, letters.font.pixelSize() * 1.45))
    letters.draw(painter, centre, name, theme.card)


class BoardPainter:
    def __init__(self, layout: BoardLayout, font: QFont, text_size: float = 0) -> None:
        """Given the `text_size` of a window, pencil marks grow and darken with it."""
        self.layout = layout
        pitch = layout.pitch
        self._clue = Lettering(font, pitch * 0.56, QFont.Weight.Bold)
        self._digit = Lettering(font, pitch * 0.56)
        slanted = QFont(font)
        slanted.setItalic(True)
        self._guessed = Lettering(slanted, pitch * 0.56)
        self._tag = Lettering(font, max(pitch * 0.19, min(pitch * 0.27, 9)), QFont.Weight.Bold)
        plain = min(pitch * 0.3, max(pitch * 0.24, 16))
        # Mostly by the text, since larger text leaves the board a little smaller.
        mark = min(text_size * 0.7 + pitch * 0.11, pitch * _LARGEST_MARK) if text_size else plain
        grown = (mark / pitch - _USUAL_MARK) / (_LARGEST_MARK - _USUAL_MARK) if text_size else 0
        self.mark_darkness = min(0.3 + max(grown, 0) * 1.4, 1) if text_size else 0
        # Small marks that are bold run into each other.
        bold = grown > 0.25 and mark >= _LEAST_BOLD_MARK
        self.pencil = Lettering(font, mark, QFont.Weight.Bold if bold else font.weight())
        self._spot = Lettering(
            font, min(max(mark * 0.92, pitch * 0.23), pitch * 0.32), QFont.Weight.Bold
        )
        self._heat = Lettering(font, plain)
        self._small = Lettering(font, pitch * 0.23, QFont.Weight.Bold)
        self._numbers = Lettering(font, layout.gutter * 0.58)

    def paint(
        self,
        painter: QPainter,
        scene: Scene,
        theme: Theme,
        selected: int | None = None,
        motion: float = 1,
        chosen: int = 0,
    ) -> None:
        """Paint a scene.

        `motion` is how far the digits that arrive or leave have got, from 0 to 1. A `chosen` digit
        is highlighted in place of the selected cell's.
        """
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        self._backgrounds(painter, scene, theme, selected)
        self._grid(painter, theme)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if selected is not None and scene.guides:
            highlighted = {digit for _cell, digit in scene.highlighted}
            digit = highlighted.pop() if len(highlighted) == 1 else scene.board[selected]
            self._equal_digits(painter, scene, theme, selected, chosen or digit)
        if self.layout.gutter:
            self._edge_numbers(painter, theme)
        for unit in scene.outlines:
            shapes.draw_outline(painter, self.layout, unit, theme)
        self._digits(painter, scene, theme, motion)
        self._guesses(painter, scene, theme)
        for line in scene.lines:
            shapes.draw_line(painter, self.layout, line, theme)
        self._pencil_marks(painter, scene, theme)
        if scene.heat:
            self._heat_counts(painter, scene, theme)
        for mark in scene.marks:
            shapes.draw_mark(painter, self.layout, mark, theme, self._small)
            if mark.shape is Shape.STRIKE and mark.text:
                centre = self.layout.centres[mark.cell]
                self._digit.draw(painter, centre, mark.text, theme.ink[mark.tone])
            elif mark.shape is Shape.LEAVING:
                shapes.draw_leaving(painter, self.layout, mark, theme, self._digit, motion)
            elif mark.shape is Shape.PROPOSAL:
                centre = self.layout.centres[mark.cell]
                self._digit.draw(painter, centre, f"{mark.text}?", theme.ink[mark.tone])
        for cell, to in scene.moves.items():
            shapes.draw_move(painter, self.layout, cell, to, theme.ink[Tone.WARN])
        if scene.seal:
            shapes.draw_seal(painter, self.layout, scene.seal, theme, self._spot)

    def paint_light(self, painter: QPainter, cell: int, theme: Theme) -> None:
        """Pick out a cell, with bands that lead to it from the numbers of its row and column."""
        at, box = self.layout, self.layout.cells[cell]
        band = QColor(theme.accent)
        band.setAlphaF(0.16)
        painter.fillRect(QRectF(QPointF(at.left - at.gutter, box.top()), box.bottomRight()), band)
        painter.fillRect(QRectF(QPointF(box.left(), at.top - at.gutter), box.bottomRight()), band)
        shapes.draw_halo(painter, at, cell, theme)

    def paint_preview(self, painter: QPainter, cell: int, digit: int, theme: Theme) -> None:
        """Show faintly the digit that a click would write."""
        faint = blend(theme.card, theme.accent, 0.45)
        self._digit.draw(painter, self.layout.centres[cell], str(digit), faint)

    def _backgrounds(
        self, painter: QPainter, scene: Scene, theme: Theme, selected: int | None
    ) -> None:
        fills: dict[int, QColor] = {}
        if selected is not None and scene.guides and not scene.highlighted:
            fills = dict.fromkeys(PEERS[selected], theme.peer)
        if scene.guides:
            fills.update((cell, theme.selection) for cell, _digit in scene.highlighted)
        fills.update((cell, theme.tint[tone]) for cell, tone in scene.fills.items())
        if selected is not None and scene.guides:
            fills[selected] = theme.selection
        if scene.heat:
            most = heat_scale_top(scene.heat)
            fills = {cell: heat_colour(theme, n, most) for cell, n in enumerate(scene.heat) if n}
        painter.fillRect(self.layout.bounds, theme.card)
        for cell, colour in fills.items():
            painter.fillRect(self.layout.cells[cell], colour)
        for cell, pen in scene.cell_colours.items():
            colouring.paint_cell(painter, self.layout.cells[cell], pen, theme)

    def _grid(self, painter: QPainter, theme: Theme) -> None:
        at = self.layout
        for lines, width, colour in (
            ((1, 2, 4, 5, 7, 8), at.thin, theme.line),
            ((0, 3, 6, 9), at.thick, blend(theme.text, theme.muted, 0.4)),
        ):
            back, length = width // 2, 9 * at.pitch + width
            for line in lines:
                painter.fillRect(at.x(line) - back, at.top - back, width, length, colour)
                painter.fillRect(at.left - back, at.y(line) - back, length, width, colour)

    def _equal_digits(
        self, painter: QPainter, scene: Scene, theme: Theme, selected: int, digit: int
    ) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.selection)
        for cell in scene.board.filled_cells():
            if scene.board[cell] == digit and cell != selected:
                painter.drawEllipse(square(self.layout.centres[cell], self.layout.pitch * 0.78))

    def _edge_numbers(self, painter: QPainter, theme: Theme) -> None:
        at = self.layout
        self._numbers.use(painter, theme.muted)
        for n in range(9):
            above = QPointF(at.centres[n].x(), at.top - at.gutter * 0.58)
            beside = QPointF(at.left - at.gutter * 0.58, at.centres[n * 9].y())
            self._numbers.put(painter, above, str(n + 1))
            self._numbers.put(painter, beside, str(n + 1))

    def _digits(self, painter: QPainter, scene: Scene, theme: Theme, motion: float) -> None:
        arriving = {mark.cell for mark in scene.marks if mark.shape is Shape.ARRIVING}
        drop = QPointF(0, self.layout.pitch * 0.2 * (1 - motion))
        # By look, since changing the font costs more than drawing a digit.
        looks: dict[tuple[Lettering, Tone | None], list[int]] = defaultdict(list)
        for cell in scene.board.filled_cells():
            if scene.puzzle[cell]:
                looks[self._clue, scene.inks.get(cell)].append(cell)
            elif cell not in scene.guessed:
                looks[self._digit, scene.inks.get(cell, Tone.ACCENT)].append(cell)
        for (lettering, tone), cells in looks.items():
            # Only the darkest ink can be read on every heat.
            lettering.use(painter, theme.text if tone is None or scene.heat else theme.ink[tone])
            for cell in cells:
                centre = self.layout.centres[cell]
                at = centre - drop if cell in arriving else centre
                lettering.put(painter, at, str(scene.board[cell]))

    def _guesses(self, painter: QPainter, scene: Scene, theme: Theme) -> None:
        at, ink = self.layout, guess_ink(theme)
        corner = QPointF(1, 1) * (at.pitch * 0.46 - self._tag.font.pixelSize() * 0.72)
        for cell, (name, is_guess) in scene.guessed.items():
            centre, tone = at.centres[cell], scene.inks.get(cell)
            digit = str(scene.board[cell])
            self._guessed.draw(painter, centre, digit, theme.ink[tone] if tone else ink)
            if is_guess:
                paint_guess_tag(painter, centre + corner, name, self._tag, theme)
            else:
                self._tag.draw(painter, centre + corner, name, ink)
        for spot in scene.struck:
            if spot not in scene.spots:
                self.pencil.draw(painter, at.spot(spot), str(spot[1]), ink)
                box = square(at.spot(spot), self.pencil.font.pixelSize() * 0.85)
                painter.setPen(QPen(ink, max(at.pitch / 45, 1), c=Qt.PenCapStyle.RoundCap))
                painter.drawLine(box.topLeft(), box.bottomRight())

    def _pencil_marks(self, painter: QPainter, scene: Scene, theme: Theme) -> None:
        self.pencil.use(painter, blend(theme.muted, theme.text, self.mark_darkness))
        for cell, mask in enumerate(scene.pencil if self.layout.pitch >= _LEAST_PITCH else ()):
            spots = self.layout.spots[cell]
            for digit in () if scene.board[cell] else DIGITS_IN[mask]:
                self.pencil.put(painter, spots[digit - 1], str(digit))
        for spot in scene.highlighted - scene.spot_colours.keys():
            shapes.draw_spot(painter, self.layout, spot, Tone.ACCENT, theme, self._spot)
        for spot, pen in scene.spot_colours.items():
            centre = self.layout.spot(spot)
            radius = shapes.spot_radius(self.layout, self._spot)
            colouring.paint_chip(painter, centre, radius, pen, theme)
            self._spot.draw(painter, centre, str(spot[1]), theme.text)
        for spot, tone in scene.spots.items():
            shapes.draw_spot(painter, self.layout, spot, tone, theme, self._spot)

    def _heat_counts(self, painter: QPainter, scene: Scene, theme: Theme) -> None:
        self._heat.use(painter, theme.text)
        below = QPointF(0, self.layout.pitch * 0.34)
        for cell, count in enumerate(scene.heat):
            if count:
                self._heat.put(
                    painter, self.layout.centres[cell] + below, f"×{short_number(count)}"
                )


def paint_board(painter: QPainter, box: QRectF, scene: Scene, theme: Theme, numbers: bool) -> None:
    """Paint a board into a box, without keeping its layout for another frame."""
    layout = BoardLayout(box.width(), box.height(), box.width() / 19 if numbers else 0)
    painter.save()
    painter.translate(box.topLeft())
    BoardPainter(layout, painter.font()).paint(painter, scene, theme)
    painter.restore()
