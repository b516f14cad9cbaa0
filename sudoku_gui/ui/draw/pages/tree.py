"""The search tree of a span, over its ruler and its key."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from sudoku_gui.search.frame import Frame
from sudoku_gui.search.tree import Bar, Node
from sudoku_gui.ui.draw.pages.search import ExportedSearch
from sudoku_gui.ui.draw.pages.surfaces import text_font
from sudoku_gui.ui.draw.pages.work import Work
from sudoku_gui.ui.draw.tree import ruler
from sudoku_gui.ui.draw.tree.bar_drawing import BarDrawing
from sudoku_gui.ui.draw.tree.drawing import SHORT_SPAN, TreeDrawing, may_fit, tree_drawing
from sudoku_gui.ui.draw.tree.key import paint_key
from sudoku_gui.ui.draw.tree.node_drawing import NodeDrawing
from sudoku_gui.ui.draw.tree.span import Span
from sudoku_gui.ui.kit.theme import Theme

_KEY_HEIGHT, _KEY_TEXT = 17, 11.5


class TreePanel:
    def __init__(self, search: ExportedSearch, span: Span, box: QRect) -> None:
        self._search, self._span = search, span
        self._key = QRect(box.left(), box.bottom() - _KEY_HEIGHT + 2, box.width(), _KEY_HEIGHT)
        self._track = QRect(box.left(), self._key.top() - ruler.HEIGHT, box.width(), ruler.HEIGHT)
        self._box = box.adjusted(0, 0, 0, -_KEY_HEIGHT - ruler.HEIGHT)
        self._drawing: TreeDrawing
        self._marks: list[float] = []

    @property
    def shows_nodes(self) -> bool:
        return isinstance(self._drawing, NodeDrawing)

    def lay_out(self, pruned: bool) -> Work[None]:
        """Choose nodes where they fit, with the `pruned` digits if wanted, and bars otherwise."""
        search, span, box = self._search, self._span, self._box
        columns = SHORT_SPAN if span.steps <= SHORT_SPAN else box.width()
        profile = yield from search.profile(span, columns)
        nodes = (yield from search.nodes_in(span)) if may_fit(profile, box) else []
        self._marks = ruler.solution_marks(profile, span, box.width())
        self._drawing = tree_drawing(
            profile, nodes, span, box, text_font(), pruned=pruned, zoomed=span.steps < search.known
        )
        if isinstance(self._drawing, BarDrawing):
            yield from self._learn(self._drawing, self._drawing.wanted)

    def settle(self, step: int) -> Work[None]:
        """Find the exact path at a step, which a coarse profile does not tell."""
        if isinstance(self._drawing, BarDrawing):
            yield from self._learn(self._drawing, self._drawing.near(step))

    def paint(self, painter: QPainter, theme: Theme, frame: Frame) -> None:
        self._drawing.paint(painter, theme, frame, None)
        ruler.paint_ruler(painter, theme, self._track, self._span.share(frame.number), self._marks)
        painter.setFont(text_font(_KEY_TEXT))
        paint_key(painter, theme, self._key, crosses=self.shows_nodes)

    def _learn(self, drawing: BarDrawing, bars: list[Bar]) -> Work[None]:
        found: dict[tuple[int, int], Node | None] = {}
        for bar in bars:
            place = bar.start + 1, bar.depth
            found[place] = yield from self._search.node_at(*place)
        drawing.learn(bars, lambda step, depth: found[step, depth])
