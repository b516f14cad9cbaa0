"""A worksheet: a small puzzle with a blank trace to fill in, and a second page with the answers."""

from dataclasses import dataclass, field
from functools import partial
from math import ceil
from random import Random

from PySide6.QtCore import QLineF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPen

from sudoku_gui.logic.generator import generate
from sudoku_gui.logic.grade import Grade
from sudoku_gui.messages.exercise import (
    instructions_text,
    totals_text,
    trace_headings,
    trace_words,
)
from sudoku_gui.messages.language import _
from sudoku_gui.messages.strategies import wording
from sudoku_gui.messages.words import sentences
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.exercise import (
    FEW_LINES,
    TraceExercise,
    TraceLine,
    exercise_of,
    make_exercise,
)
from sudoku_gui.search.frame import Kind
from sudoku_gui.search.lines import Line
from sudoku_gui.search.listing import LineRole
from sudoku_gui.search.strategies import Strategy
from sudoku_gui.ui.draw.board.scene import Scene
from sudoku_gui.ui.draw.code import CodePainter, shown_listing
from sudoku_gui.ui.draw.pages.paper import PRINT_THEME, usual_page_size
from sudoku_gui.ui.draw.pages.parts import (
    BOLD,
    RIGHT,
    card_inside,
    paint_card,
    paint_scene,
    write,
    write_wrapped,
)
from sudoku_gui.ui.draw.pages.surfaces import Drawing, PdfFile, paint_pages, text_font
from sudoku_gui.ui.draw.pages.work import Export, Work
from sudoku_gui.ui.kit.theme import Tone

_WIDTH, _MARGIN, _GAP = 800, 52, 16
_TITLE, _WORDS, _BOARD = 36, 66, 310
_TALLEST_LINE = 34
# The shares of a table's width: the line's number, and then each heading.
_COLUMNS = (0.08, 0.27, 0.23, 0.29, 0.13)
_TONES = {Kind.PLACE: Tone.ACCENT, Kind.UNDO: Tone.WARN, Kind.STUCK: Tone.BAD}


@dataclass
class Worksheet(Export):
    extensions = (".pdf",)

    puzzle: Grid
    strategy: Strategy
    # Each gives another puzzle. The first is the user's own, if that makes an exercise.
    seed: int = 0
    code_in_c: bool = False
    exercise: TraceExercise = field(init=False)

    def prepare(self) -> Work[int]:
        own = None if self.seed else exercise_of(self.puzzle, self.strategy)
        rng = Random(self.seed)
        # Singles alone do not solve these, so even propagation has to guess.
        puzzles = iter(partial(generate, Grade.HARD, rng), None)
        self.exercise = own or (yield from make_exercise(puzzles, self.strategy, rng))
        return 2

    def page(self, index: int) -> Work[Drawing]:
        yield None
        paper = usual_page_size().sizePoints()
        size = QSize(_WIDTH, _WIDTH * paper.height() // paper.width())
        return Drawing(size, PRINT_THEME.card, [partial(self._paint, size, bool(index))])

    def caption(self, index: int) -> str:
        return _("Answers") if index else _("Worksheet")

    def content(self, extension: str) -> Work[bytes]:
        file = PdfFile(usual_page_size(), self._title)
        yield from paint_pages(file.device, map(self.page, range(2)))
        return file.content

    @property
    def _title(self) -> str:
        return _("Trace by hand: {strategy}").format(strategy=wording(self.strategy.name).name)

    def _paint(self, size: QSize, answers: bool, painter: QPainter) -> None:
        theme, exercise, width = PRINT_THEME, self.exercise, _WIDTH - 2 * _MARGIN
        title = QRect(_MARGIN, _MARGIN, width, _TITLE)
        write(painter, title, self._title, text_font(20, BOLD), theme.text)
        corner = _("Answers") if answers else _("Name: ________________")
        write(painter, title, corner, text_font(14), theme.text, RIGHT)
        words = QRect(_MARGIN, title.bottom(), width, _WORDS)
        task = totals_text(exercise) if answers else instructions_text(exercise)
        text = sentences(wording(self.strategy.name).summary, task)
        write_wrapped(painter, words, text, text_font(), theme.text)

        board = QRect(_MARGIN, words.bottom() + 4, _BOARD, _BOARD)
        scene = Scene(exercise.puzzle, exercise.board if answers else exercise.puzzle)
        paint_scene(painter, theme, board, scene)
        code = QRect(_MARGIN, board.top(), width, _BOARD).adjusted(_BOARD + _GAP, 14, 0, -3)
        paint_card(painter, theme, code)
        listing = CodePainter(shown_listing(self.strategy, self.code_in_c))
        first = Line(LineRole.CALL, 0)
        listing.paint(painter, theme, QRectF(card_inside(code, titled=False)), first, Tone.NEUTRAL)

        top = board.bottom() + _GAP
        self._paint_trace(
            painter, QRect(_MARGIN, top, width, size.height() - _MARGIN - top), answers
        )

    def _paint_trace(self, painter: QPainter, box: QRect, answers: bool) -> None:
        """Paint the trace as two tables side by side. Without the answers, only its first line."""
        trace = self.exercise.trace
        lines = ceil(len(trace) / 2) if len(trace) > FEW_LINES // 2 else len(trace)
        height = min(box.height() // (lines + 1), _TALLEST_LINE)
        width = (box.width() - _GAP) // 2 if lines < len(trace) else box.width()
        for index, line in enumerate(trace):
            across, down = divmod(index, lines)
            row = QRect(box.left() + across * (width + _GAP), box.top(), width, height)
            if not down:
                _paint_row(painter, row, ["", *trace_headings()], None)
            words = trace_words(line) if answers or not index else [""] * len(trace_headings())
            _paint_row(
                painter, row.translated(0, (down + 1) * height), [str(index + 1), *words], line
            )


def _paint_row(painter: QPainter, row: QRect, texts: list[str], line: TraceLine | None) -> None:
    """Paint a line of the trace, or with no line the headings."""
    theme, left = PRINT_THEME, row.left()
    for column, (text, share) in enumerate(zip(texts, _COLUMNS, strict=True)):
        cell = QRect(left, row.top(), round(row.width() * share), row.height())
        ink = theme.ink[_TONES[line.kind]] if line and column else theme.muted
        font = text_font(12) if line else text_font(11, BOLD)
        write(painter, cell.adjusted(5, 0, 0, 0), text, font, ink)
        if line and column:
            painter.setPen(QPen(theme.line, 0.4, c=Qt.PenCapStyle.FlatCap))
            painter.drawLine(QLineF(left, row.top(), left, row.top() + row.height()))
        left += cell.width()
    painter.setPen(QPen(theme.line, 0.6) if line else QPen(theme.text, 1.2))
    painter.drawLine(QLineF(row.left(), row.top() + row.height(), left, row.top() + row.height()))
