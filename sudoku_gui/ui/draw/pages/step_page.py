"""A step of a search as a page: a frame of an animation, a slide or a picture."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve
from PySide6.QtGui import QPainter

from sudoku_gui.messages.export import fast_forward_text, step_place_text
from sudoku_gui.messages.strategies import wording
from sudoku_gui.ui.draw.pages.layout import PageLayout
from sudoku_gui.ui.draw.pages.panels import panel_layers
from sudoku_gui.ui.draw.pages.parts import (
    BOLD,
    board_layer,
    card_inside,
    paint_heading,
    write_wrapped,
)
from sudoku_gui.ui.draw.pages.search import ExportedSearch
from sudoku_gui.ui.draw.pages.surfaces import Drawing, Layer, text_font
from sudoku_gui.ui.draw.pages.tree import TreePanel, TreeScope
from sudoku_gui.ui.draw.pages.work import Work
from sudoku_gui.ui.draw.panel import Panel
from sudoku_gui.ui.draw.step_view import StepView
from sudoku_gui.ui.draw.tree.drawing import SHORT_SPAN
from sudoku_gui.ui.draw.tree.node_drawing import NodeDrawing
from sudoku_gui.ui.draw.tree.span import Span
from sudoku_gui.ui.kit.theme import Theme


class PageLook(NamedTuple):
    """What is on the pages besides the board, and how it is drawn."""

    theme: Theme
    panels: frozenset[Panel]
    # The puzzle's.
    title: str = ""
    heat_map: bool = False
    pruned_digits: bool = False
    code_in_c: bool = False
    # Whether the tree has the steps after the one on the page.
    to_come: bool = False


class Shot(NamedTuple):
    step: int
    # The steps a second where they go by too fast to follow, and otherwise 0.
    rate: float = 0
    # How far the movements of the step have got, from 0 to 1.
    motion: float = 1


class StepPages:
    """Draws any step of a span, which is what the tree's ruler shows."""

    def __init__(
        self,
        search: ExportedSearch,
        look: PageLook,
        span: Span,
        scope: TreeScope = TreeScope.FOLLOWING,
    ) -> None:
        self._search, self._look, self._span, self._scope = search, look, span, scope
        self._layout = PageLayout(look.panels)
        self._tree: TreePanel | None = None

    def drawing(self, shot: Shot) -> Work[Drawing]:
        view = StepView(
            (yield from self._search.frame_at(shot.step)),
            self._search.strategy,
            fast=bool(shot.rate),
            heat_map=self._look.heat_map,
            code_in_c=self._look.code_in_c,
            names_fault=True,
        )
        theme, tree = self._look.theme, None
        if Panel.TREE in self._look.panels:
            self._tree = self._tree or (yield from self._place_tree())
            tree = yield from self._tree.at(view, shot.rate, shot.motion)
        landing = QEasingCurve(QEasingCurve.Type.OutCubic).valueForProgress(shot.motion)
        layers: list[Layer] = [
            partial(self._paint_words, shot, view),
            board_layer(theme, self._layout.board, view.scene, landing),
            *panel_layers(theme, self._layout.cards, view, tree, shot.motion),
        ]
        return Drawing(self._layout.size, theme.window, layers)

    def _place_tree(self) -> Work[TreePanel]:
        """Take the large design if only that has room for all the nodes that are to come."""
        if self._look.to_come and self._span.steps <= SHORT_SPAN:
            for layout in (self._layout, PageLayout(self._look.panels, large=True)):
                tree = self._tree_in(layout)
                if isinstance((yield from tree.with_all_to_come()), NodeDrawing):
                    self._layout = layout
                    return tree
        return self._tree_in(self._layout)

    def _tree_in(self, layout: PageLayout) -> TreePanel:
        box, look = card_inside(layout.cards[Panel.TREE], titled=True), self._look
        options = {"pruned": look.pruned_digits, "to_come": look.to_come}
        return TreePanel(self._search, self._span, self._scope, box, **options)

    def _paint_words(self, shot: Shot, view: StepView, painter: QPainter) -> None:
        """Paint the heading and the sentence."""
        theme, pixels = self._look.theme, self._layout.sentence_pixels
        place = step_place_text(view.frame.number, self._search.length)
        name = wording(view.strategy.name).name
        paint_heading(painter, theme, self._layout.size.width(), name, self._look.title, place)
        text, font, ink = view.sentence, text_font(pixels), theme.text
        if shot.rate:
            text, ink = fast_forward_text(shot.rate), theme.muted
        elif view.result_tone:
            font, ink = text_font(pixels, BOLD), theme.ink[view.result_tone]
        write_wrapped(painter, self._layout.sentence, text, font, ink)


def span_of(steps: range) -> Span:
    return Span(max(steps.start - 1, 0), steps[-1])
