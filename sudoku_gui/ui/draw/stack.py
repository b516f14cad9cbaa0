"""The call stack as a drawing: a numbered row for each call, with its variables and its options."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice, starmap

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetrics, QFontMetricsF, QPainter, QPen

from sudoku_gui.messages.calls import value_text, variables_text
from sudoku_gui.messages.moments import call_text, line_label
from sudoku_gui.puzzle.geometry import CELLS, cell_name
from sudoku_gui.search.frame import Branch, Fate
from sudoku_gui.search.lines import Call, Value
from sudoku_gui.search.strategies import Strategy
from sudoku_gui.ui.draw.code import code_font
from sudoku_gui.ui.draw.option_pictures import OptionLook, OptionPictures
from sudoku_gui.ui.draw.step_view import StepView
from sudoku_gui.ui.kit.glyphs import Glyph, draw_glyph, square
from sudoku_gui.ui.kit.lettering import scaled
from sudoku_gui.ui.kit.theme import Theme, Tone

ROW = 24
_PADDING = 6
# The room for a call's number, which is its depth.
_NUMBER = 20
_TEXT = _NUMBER + _PADDING
# From one option to the next, when they are digits and when they are cells.
_DIGIT_PITCH, _CELL_PITCH = 19, 35
# How much closer they can come in a narrow panel.
_SQUEEZE = 3
_LEFT = Qt.AlignmentFlag.AlignVCenter
_RIGHT = _LEFT | Qt.AlignmentFlag.AlignRight

# Words the value of a variable, given its name.
ValueWording = Callable[[str, Value], str]


class StackPainter:
    """The first call is at the top, as in the tree. Below the last is a row for what it returns."""

    def __init__(
        self, font: QFont, view: StepView | None = None, wording: ValueWording = value_text
    ) -> None:
        self._wording = wording
        self._pictures = OptionPictures(font)
        self._font, self._code = font, code_font(12)
        self._metrics = QFontMetrics(self._code)
        self.width = 400
        # Whether a narrow row gives up its options before the names of its variables.
        self.keeps_names = False
        # The depth of a program's call whose variables are shown.
        self.picked: int | None = None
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
        """Return the centres of a call's options, or none if there is no room for them."""
        return self._row(depth)[1]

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
        if view.returned:
            self._paint_returned(painter, theme, view)

    def _paint_returned(self, painter: QPainter, theme: Theme, view: StepView) -> None:
        ink, top = theme.ink[view.tone], len(self.depths) * ROW
        box = QRectF(_TEXT, top, self.width - _TEXT - 2, ROW)
        draw_glyph(painter, Glyph.UNDO, square(QPointF(_NUMBER / 2, box.center().y()), 12), ink)
        font = self._font
        while QFontMetricsF(font).horizontalAdvance(view.returned) > max(box.width(), ROW):
            font = scaled(font, 0.95)
        painter.setFont(font)
        painter.setPen(ink)
        painter.drawText(box, _LEFT, view.returned)

    def _paint_call(self, painter: QPainter, theme: Theme, view: StepView, depth: int) -> None:
        running = depth == view.depths[-1] and not view.fleeting
        box = QRectF(_NUMBER + 0.5, depth * ROW + 1.5, self.width - _NUMBER - 1, ROW - 2)
        painter.setPen(QPen(theme.ink[view.tone] if running else theme.line, 1))
        if depth == self.picked and not running:
            painter.setPen(theme.text)
        painter.setBrush(theme.tint[view.tone if running else Tone.NEUTRAL])
        painter.drawRoundedRect(box, 4, 4)
        painter.setPen(theme.muted)
        painter.drawText(QRectF(0, box.top(), _NUMBER - 4, box.height()), _RIGHT, str(depth + 1))
        if view.moment:
            painter.drawText(
                box.adjusted(0, 0, -4, 0), _RIGHT, line_label(view.moment.calls[depth])
            )
        text, centres = self._row(depth)
        painter.setPen(theme.text)
        painter.drawText(box.adjusted(_PADDING, 0, -2, 0), _LEFT, text)
        for branch, centre in centres.items():
            look = _look(view.strategy, view.call(depth), branch, running)
            self._pictures.draw(painter, centre, look)

    def _row(self, depth: int) -> tuple[str, dict[Branch, QPoint]]:
        """Return a call's text and its options' centres, saying as much as there is room for."""
        assert self.view
        if moment := self.view.moment:
            own = moment.calls[depth]
            room = self.width - _TEXT - self._metrics.horizontalAdvance(line_label(own)) - 10
            # The arguments at the end are those that differ from call to call.
            return self._metrics.elidedText(call_text(own), Qt.TextElideMode.ElideMiddle, room), {}
        call, name = self.call(depth), self.view.listing.call
        branches: Sequence[Branch] = call.level.branches if call.level else ()
        widest = _DIGIT_PITCH if _fills_cell(call) else _CELL_PITCH
        for variables in self._variable_texts(call):
            text = f"{name}  {variables}".rstrip()
            left = _TEXT + self._metrics.horizontalAdvance(text) + 3
            pitch = min((self.width - 3 - left) // max(len(branches), 1), widest)
            if pitch >= (widest - _SQUEEZE if branches else 0):
                # Options that are no variable's value go at the far end, where they line up.
                left = left if text.endswith("=") else self.width - 3 - pitch * len(branches)
                first = QPoint(left + pitch // 2, depth * ROW + ROW // 2)
                return text, {b: first + QPoint(at * pitch, 0) for at, b in enumerate(branches)}
        # With no room for the options, the values matter more than their names.
        single = [(key, it) for key, it in call.variables.items() if type(it) is not list]
        values, room = " ".join(starmap(self._wording, single)), self.width - _TEXT - 3
        bare, named = f"{name.partition('(')[0]}()", self._named(dict(single)).replace("  ", " ")
        whole, brief = f"{name}  {self._named(call.variables)}", f"{name} {named}"
        for text in (whole, brief, f"{name} {values}", f"{bare} {values}"):
            if self._metrics.horizontalAdvance(text) <= room:
                return text, {}
        return self._metrics.elidedText(f"{name} {values}", Qt.TextElideMode.ElideRight, room), {}

    def _variable_texts(self, call: Call) -> Iterator[str]:
        """Word a call's variables ever more briefly, since its options show the loop's values too.

        A text ends on the name of the list that the options stand for, if there is one.
        """
        single = {name: value for name, value in call.variables.items() if type(value) is not list}
        lists = [f"{name}=" for name in call.variables if name not in single]
        first = dict(islice(single.items(), 1))
        for variables in (single, first):
            yield "  ".join(filter(None, [self._named(variables), *lists]))
        if not self.keeps_names:
            yield "".join(starmap(self._wording, first.items()))

    def _named(self, variables: dict[str, Value]) -> str:
        return variables_text(variables, self._wording)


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
