"""The call stack as a drawing: a row for each call, with its variables and its options."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPen

from sudoku_gui.messages.calls import value_text, variables_text
from sudoku_gui.puzzle.geometry import CELLS, cell_name
from sudoku_gui.search.frame import Branch, Fate
from sudoku_gui.search.lines import Call
from sudoku_gui.search.strategies import Strategy
from sudoku_gui.ui.draw.code import code_font
from sudoku_gui.ui.draw.option_pictures import OptionLook, OptionPictures
from sudoku_gui.ui.draw.step_view import StepView
from sudoku_gui.ui.kit.glyphs import Glyph, draw_glyph, square
from sudoku_gui.ui.kit.theme import Theme, Tone

ROW = 24
_PADDING = 7
# From one option to the next, when they are digits and when they are cells.
_DIGIT_PITCH, _CELL_PITCH = 19, 35
# How much closer they can come in a narrow panel.
_SQUEEZE = 2
_LEFT = Qt.AlignmentFlag.AlignVCenter


class StackPainter:
    """The first call is at the top, as in the tree. Below the last is a row for what it returns."""

    def __init__(self, font: QFont, view: StepView | None = None) -> None:
        self._pictures = OptionPictures(font)
        self._font, self._code = font, code_font(12)
        self._metrics = QFontMetrics(self._code)
        self.width = 400
        # In a narrower panel, the function's name makes way for the options.
        self._wide = self._metrics.horizontalAdvance("x" * 33) + 9 * _DIGIT_PITCH
        self.view = view

    @property
    def depths(self) -> range:
        return self.view.depths if self.view else range(0)

    @property
    def returned(self) -> str:
        return self.view.returned if self.view else ""

    def call(self, depth: int) -> Call:
        assert self.view
        return self.view.call(depth)

    def options(self, depth: int) -> dict[Branch, QPoint]:
        """Return the centres of a call's options, or none if they would cover its variables."""
        call = self.call(depth)
        return self._centres(call, depth, self._text(call))

    def branch_at(self, point: QPoint) -> Branch | None:
        depth = point.y() // ROW
        centres = self.options(depth) if depth in self.depths else {}
        near = [
            branch for branch, at in centres.items() if abs(at.x() - point.x()) <= _DIGIT_PITCH / 2
        ]
        return near[0] if near else None

    def paint(self, painter: QPainter, theme: Theme, top: int, bottom: int) -> None:
        """Draw the rows between `top` and `bottom`."""
        if not (view := self.view):
            return
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._pictures.prepare(theme, painter.deviceTransform().m11())
        painter.setFont(self._code)
        for depth in self.depths[top // ROW : bottom // ROW + 1]:
            self._paint_call(painter, theme, view, depth)
        if returned := view.returned:
            box = QRect(_PADDING + 20, len(self.depths) * ROW, self.width, ROW)
            ink = theme.ink[view.tone]
            draw_glyph(
                painter, Glyph.UNDO, square(QPointF(_PADDING + 7, box.center().y()), 12), ink
            )
            painter.setFont(self._font)
            painter.setPen(ink)
            painter.drawText(box, _LEFT, returned)

    def _paint_call(self, painter: QPainter, theme: Theme, view: StepView, depth: int) -> None:
        call, running = view.call(depth), depth == view.depths[-1] and not view.fleeting
        box = QRectF(0.5, depth * ROW + 1.5, self.width - 1, ROW - 2)
        painter.setPen(QPen(theme.ink[view.tone] if running else theme.line, 1))
        painter.setBrush(theme.tint[view.tone if running else Tone.NEUTRAL])
        painter.drawRoundedRect(box, 4, 4)
        text = self._text(call)
        centres = self._centres(call, depth, text)
        painter.setPen(theme.text)
        room = box.adjusted(_PADDING, 0, -2, 0)
        if not centres:
            whole = _whole_text(call, text)
            text = self._metrics.elidedText(whole, Qt.TextElideMode.ElideRight, int(room.width()))
        painter.drawText(room, _LEFT, text)
        for branch, centre in centres.items():
            self._pictures.draw(painter, centre, _look(view.strategy, call, branch, running))

    def _text(self, call: Call) -> str:
        """Word the variables, ending on the name of the list that the options stand for."""
        single = {name: value for name, value in call.variables.items() if type(value) is not list}
        lists = [f"{name} =" for name in call.variables if name not in single]
        name = "solve:" if self.width >= self._wide or not call.variables else ""
        return "  ".join(filter(None, [name, variables_text(single), *lists]))

    def _centres(self, call: Call, depth: int, text: str) -> dict[Branch, QPoint]:
        branches: Sequence[Branch] = call.level.branches if call.level else ()
        pitch = _DIGIT_PITCH if _fills_cell(call) else _CELL_PITCH
        left = _PADDING + self._metrics.horizontalAdvance(text) + 5
        if left + pitch * len(branches) > self.width - 3:
            pitch -= _SQUEEZE
        room = self.width - 3 - pitch * len(branches)
        if left > room:
            return {}
        # Options that are no variable's value go at the far end, where they line up.
        left = left if text.endswith("=") else room
        y = depth * ROW + ROW // 2
        return {b: QPoint(left + index * pitch + pitch // 2, y) for index, b in enumerate(branches)}


def _look(strategy: Strategy, call: Call, branch: Branch, running: bool) -> OptionLook:
    assert call.level
    in_hand = running and branch == call.option and branch.fate is not Fate.TAKEN
    text = str(branch.digit) if _fills_cell(call) else cell_name(branch.cell)
    if branch.fate is Fate.UNTRIED and strategy.rejects_digits and not in_hand:
        text = ""
    guess = call.level.guess or not strategy.shows_candidates
    return OptionLook(branch.fate, text, in_hand or (branch.fate is Fate.TAKEN and guess))


def _fills_cell(call: Call) -> bool:
    """Tell whether the options are digits. Where a digit is looking for a place, they are cells."""
    return call.level is None or call.level.constraint in CELLS


def _whole_text(call: Call, text: str) -> str:
    """Write out the list that the options would have stood for."""
    name = text.rpartition("  ")[2].removesuffix(" =")
    return f"{text} {value_text(name, call.variables[name])}" if text.endswith("=") else text
