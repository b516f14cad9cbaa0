"""Single pictures: a step with its panels, the board, the search tree, and Compare's chart."""

from dataclasses import dataclass, field, replace

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from sudoku_gui.messages.export import span_text, step_place_text
from sudoku_gui.messages.language import _
from sudoku_gui.messages.race_names import shared_text
from sudoku_gui.messages.strategies import wording
from sudoku_gui.search.frame import Frame
from sudoku_gui.ui.draw.board.scene import Scene
from sudoku_gui.ui.draw.chart import ChartDrawing
from sudoku_gui.ui.draw.pages.layout import HEADING, MARGIN
from sudoku_gui.ui.draw.pages.parts import paint_heading, paint_scene
from sudoku_gui.ui.draw.pages.search import ExportedSearch
from sudoku_gui.ui.draw.pages.step_page import PageLook, Shot, StepPages, span_of
from sudoku_gui.ui.draw.pages.surfaces import Drawing, image_of, png_of, svg_of, text_font
from sudoku_gui.ui.draw.pages.tree import TreePanel, TreeScope
from sudoku_gui.ui.draw.pages.work import Export, Work
from sudoku_gui.ui.draw.step_view import StepView
from sudoku_gui.ui.draw.tree.span import Span

# A PNG has so many pixels for each of the design.
_SHARPNESS = 2
_BOARD, _TREE = QSize(600, 600), QSize(960, 540)
_KEY = 28
_CHART_WIDTH, _CHART_ROW = 1120, 42


@dataclass
class Picture(Export):
    extensions = (".png", ".svg")

    look: PageLook

    def prepare(self) -> Work[int]:
        yield None
        return 1

    def content(self, extension: str) -> Work[bytes]:
        if extension == ".svg":
            drawing = yield from self.page(0)
            return (yield from svg_of(drawing, self.look.title or _("Sudoku")))
        return png_of((yield from self.image()))

    def image(self) -> Work[QImage]:
        drawing = yield from self.page(0)
        return (yield from image_of(drawing, drawing.size.width() * _SHARPNESS))


@dataclass
class BoardPicture(Picture):
    scene: Scene

    def page(self, index: int) -> Work[Drawing]:
        yield None
        return Drawing(_BOARD, self.look.theme.card, [self._paint])

    def _paint(self, painter: QPainter) -> None:
        box = QRect(0, 0, _BOARD.width(), _BOARD.height()).adjusted(6, 6, -14, -14)
        paint_scene(painter, self.look.theme, box, replace(self.scene, guides=False))


@dataclass
class ChartPicture(Picture):
    frames: dict[str, Frame]

    def page(self, index: int) -> Work[Drawing]:
        yield None
        height = HEADING + (len(self.frames) + 2) * _CHART_ROW
        return Drawing(QSize(_CHART_WIDTH, height), self.look.theme.card, [self._paint])

    def _paint(self, painter: QPainter) -> None:
        theme, height = self.look.theme, (len(self.frames) + 2) * _CHART_ROW
        shared = shared_text(self.frames)
        paint_heading(painter, theme, _CHART_WIDTH, _("Strategies"), self.look.title, shared)
        box = QRectF(MARGIN, HEADING - 4, _CHART_WIDTH - MARGIN, height)
        ChartDrawing(self.frames, box, text_font(15)).paint(painter, theme)


@dataclass
class StepPicture(Picture):
    search: ExportedSearch
    # It may be END, for the last.
    step: int
    # The first and the last step that the tree shows, or None to choose as Watch does.
    zoom: tuple[int, int] | None = None
    _span: Span = field(init=False)

    def prepare(self) -> Work[int]:
        shown = yield from self.search.stretch(*(self.zoom or (0, self.step)))
        self.step = (yield from self.search.stretch(0, self.step))[-1]
        self._span = span_of(shown) if self.zoom else Span(0, self.search.known)
        return 1

    def page(self, index: int) -> Work[Drawing]:
        scope = TreeScope.SPAN if self.zoom else TreeScope.FOLLOWING
        return StepPages(self.search, self.look, self._span, scope).drawing(Shot(self.step))


@dataclass
class TreePicture(StepPicture):
    # Unless it is zoomed: the whole tree so far, or else the nodes around the step.
    whole: bool = False

    def page(self, index: int) -> Work[Drawing]:
        search, look = self.search, self.look
        box = QRect(MARGIN, HEADING, _TREE.width() - 2 * MARGIN, _TREE.height() - HEADING - _KEY)
        key = QRect(MARGIN + 7, box.bottom(), box.width(), _KEY - 6)
        unzoomed = TreeScope.WHOLE if self.whole else TreeScope.FOLLOWING
        scope = TreeScope.SPAN if self.zoom else unzoomed
        panel = TreePanel(
            search, self._span, scope, box, pruned=look.pruned_digits, to_come=look.to_come
        )
        tree = yield from panel.at(
            StepView((yield from search.frame_at(self.step)), search.strategy)
        )
        name, place = wording(search.strategy.name).name, step_place_text(self.step, search.length)
        about = span_text(self._span.start + 1, self._span.stop) if self.zoom else look.title

        def paint(painter: QPainter) -> None:
            paint_heading(painter, look.theme, _TREE.width(), name, about, place)
            tree.paint(painter, look.theme, key)

        return Drawing(_TREE, look.theme.card, [paint])
