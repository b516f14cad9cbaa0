"""A worksheet: a small puzzle with a trace to fill in and a tree to draw, and then its answers."""

from dataclasses import dataclass, field
from functools import partial
from random import Random

from PySide6.QtCore import QLineF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPen

from sudoku_gui.lessons.small_puzzle import fresh_exercise
from sudoku_gui.messages.exercise import (
    depth_meaning_text,
    exercise_totals_text,
    rules_text,
    samples_text,
    task_text,
    trace_headings,
    trace_words,
    tree_task_text,
)
from sudoku_gui.messages.language import _
from sudoku_gui.messages.strategies import wording
from sudoku_gui.messages.words import sentences
from sudoku_gui.puzzle.geometry import DIGITS
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.exercise import MOST_LINES, TraceExercise, TraceLine, exercise_of
from sudoku_gui.search.frame import Frame, Kind
from sudoku_gui.search.lines import Line
from sudoku_gui.search.listing import LineRole
from sudoku_gui.search.strategies import Strategy
from sudoku_gui.search.timeline import END, Timeline
from sudoku_gui.search.tree import Node, nodes_in, nodes_until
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
from sudoku_gui.ui.draw.tree.drawing import all_nodes
from sudoku_gui.ui.kit.theme import Tone

_WIDTH, _MARGIN, _GAP = 800, 46, 16
_TITLE, _WORDS, _BOARD, _NOTE = 34, 100, 280, 22
# The rows of each of two tables. Every worksheet has as many, and some are always spare.
_ROWS = MOST_LINES // 2 + 1
# The worksheet has so many pages, and so have its answers.
_PAGES = 2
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
    # The tree's nodes, and the frames of its first digit and of its end.
    _nodes: list[Node] = field(init=False)
    _frames: tuple[Frame, Frame] = field(init=False)

    def prepare(self) -> Work[int]:
        own = None if self.seed else exercise_of(self.puzzle, self.strategy)
        self.exercise = own or (yield from fresh_exercise(self.strategy, Random(self.seed)))
        timeline = Timeline(partial(self.strategy.start, self.exercise.puzzle), self.strategy.slice)
        end = (yield from timeline.to_step(END)).frame()
        self._nodes = yield from nodes_in(timeline, 0, end.number)
        first = next(node.first for node in self._nodes if not node.pruned)
        self._frames = (yield from timeline.to_step(first)).frame(), end
        return 2 * _PAGES

    def page(self, index: int) -> Work[Drawing]:
        yield None
        paper = usual_page_size().sizePoints()
        size = QSize(_WIDTH, _WIDTH * paper.height() // paper.width())
        answers, is_tree = index >= _PAGES, index % _PAGES
        body = QRect(0, 0, size.width(), size.height())
        body.adjust(_MARGIN, _MARGIN + _TITLE, -_MARGIN, -_MARGIN)
        paint = self._paint_tree if is_tree else self._paint_puzzle
        layers = [partial(self._paint_title, answers), partial(paint, body, answers)]
        return Drawing(size, PRINT_THEME.card, layers)

    def caption(self, index: int) -> str:
        answers, page = divmod(index, _PAGES)
        text = _("Answers, page {page}") if answers else _("Worksheet, page {page}")
        return text.format(page=page + 1)

    def content(self, extension: str) -> Work[bytes]:
        return self._pdf(range(_PAGES))

    def answers(self) -> Work[bytes]:
        """Write the answers of a worksheet that is prepared, as a file of their own."""
        return self._pdf(range(_PAGES, 2 * _PAGES))

    def _pdf(self, pages: range) -> Work[bytes]:
        file = PdfFile(usual_page_size(), self._title)
        yield from paint_pages(file.device, map(self.page, pages))
        return file.content

    @property
    def _title(self) -> str:
        return _("Trace by hand: {strategy}").format(strategy=wording(self.strategy.name).name)

    def _paint_title(self, answers: bool, painter: QPainter) -> None:
        box, ink = QRect(_MARGIN, _MARGIN, _WIDTH - 2 * _MARGIN, _TITLE), PRINT_THEME.text
        corner = _("Answers") if answers else _("Name: ________________")
        taken = write(painter, box, corner, text_font(14), ink, RIGHT)
        box.adjust(0, 0, -taken - _GAP, 0)
        write_wrapped(painter, box, self._title, text_font(20, BOLD), ink)

    def _paint_puzzle(self, body: QRect, answers: bool, painter: QPainter) -> None:
        theme, exercise = PRINT_THEME, self.exercise
        words = QRect(body.left(), body.top(), body.width(), _WORDS)
        task = exercise_totals_text(exercise) if answers else task_text()
        text = sentences(task, rules_text(self.strategy.recipe))
        write_wrapped(painter, words, text, text_font(), theme.text)

        board = QRect(body.left(), words.bottom() + 4, _BOARD, _BOARD)
        scene = Scene(exercise.puzzle, exercise.board if answers else exercise.puzzle)
        paint_scene(painter, theme, board, scene)
        code = QRect(body.left(), board.top(), body.width(), _BOARD)
        code.adjust(_BOARD + _GAP, 12, 0, -3)
        paint_card(painter, theme, code)
        listing = CodePainter(shown_listing(self.strategy, self.code_in_c))
        first = Line(LineRole.CALL, 0)
        listing.paint(painter, theme, QRectF(card_inside(code, titled=False)), first, Tone.NEUTRAL)

        note = QRect(body.left(), board.bottom() + 4, body.width(), _NOTE)
        write(painter, note, depth_meaning_text(), text_font(), theme.text)
        trace = body.adjusted(0, note.bottom() - body.top(), 0, 0)
        if not answers:
            trace.setBottom(body.bottom() - 2 * _NOTE)
            self._paint_samples(painter, QRect(trace.bottomLeft(), QSize(body.width(), _NOTE)))
        self._paint_trace(painter, trace, answers)

    def _paint_samples(self, painter: QPainter, note: QRect) -> None:
        """Show how a dead end and a take-back are written, each under one of the tables."""
        write(painter, note, samples_text(), text_font(12), PRINT_THEME.text)
        row = QRect(note.left(), note.bottom(), (note.width() - _GAP) // 2, _NOTE)
        for line in _sample_lines(self.exercise.puzzle, self.strategy):
            _paint_row(painter, row, ["", *trace_words(line)], line)
            row.translate(row.width() + _GAP, 0)

    def _paint_trace(self, painter: QPainter, box: QRect, answers: bool) -> None:
        """Paint the trace as two tables side by side. Without the answers, only its first line."""
        trace = self.exercise.trace if answers else self.exercise.trace[:1]
        height, width = box.height() // (_ROWS + 1), (box.width() - _GAP) // 2
        for index in range(2 * _ROWS):
            across, down = divmod(index, _ROWS)
            row = QRect(box.left() + across * (width + _GAP), box.top(), width, height)
            if not down:
                _paint_row(painter, row, ["", *trace_headings()], heading=True)
            row.translate(0, (down + 1) * height)
            if index < len(trace):
                _paint_row(painter, row, [str(index + 1), *trace_words(trace[index])], trace[index])
            else:
                _paint_row(painter, row, [str(index + 1), *[""] * len(trace_headings())])

    def _paint_tree(self, body: QRect, answers: bool, painter: QPainter) -> None:
        """Paint the whole tree, or without the answers its first digit and room for the rest."""
        theme, frame = PRINT_THEME, self._frames[answers]
        words = QRect(body.left(), body.top(), body.width(), 2 * _NOTE)
        write_wrapped(painter, words, tree_task_text(), text_font(), theme.text)
        card = body.adjusted(0, words.height() + 4, 0, 0)
        paint_card(painter, theme, card)
        nodes, box = nodes_until(self._nodes, frame), card_inside(card, titled=False)
        if tree := all_nodes(nodes, box, text_font(), pruned=False):
            tree.paint(painter, theme, frame, None)


def _sample_lines(puzzle: Grid, strategy: Strategy) -> list[TraceLine]:
    """Make up two lines about cells with clues, which no line of the real trace can be about."""
    earlier, later = puzzle.filled_cells()[:2]
    options = [(earlier, digit) for digit in ((4, 7) if strategy.prunes else DIGITS)]
    return [
        TraceLine(Kind.STUCK, later, [], later, 0 if strategy.prunes else 4, 2),
        TraceLine(Kind.UNDO, earlier, options, earlier, 4, 1),
    ]


def _paint_row(
    painter: QPainter,
    row: QRect,
    texts: list[str],
    line: TraceLine | None = None,
    *,
    heading: bool = False,
) -> None:
    """Paint a line of the trace, a blank one, or the headings."""
    theme, left = PRINT_THEME, row.left()
    for column, (text, share) in enumerate(zip(texts, _COLUMNS, strict=True)):
        cell = QRect(left, row.top(), round(row.width() * share), row.height())
        ink = theme.ink[_TONES[line.kind]] if line and column else theme.muted
        font = text_font(11, BOLD) if heading else text_font(12)
        write(painter, cell.adjusted(5, 0, 0, 0), text, font, ink)
        if column and not heading:
            painter.setPen(QPen(theme.line, 0.4, c=Qt.PenCapStyle.FlatCap))
            painter.drawLine(QLineF(left, row.top(), left, row.top() + row.height()))
        left += cell.width()
    painter.setPen(QPen(theme.text, 1.2) if heading else QPen(theme.line, 0.6))
    painter.drawLine(QLineF(row.left(), row.top() + row.height(), left, row.top() + row.height()))
