"""The card that holds a stop's panels. They only show: the lesson does the steering."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from sudoku_gui.lessons.lesson import LessonPanel, Stop
from sudoku_gui.messages.calls import depth_text
from sudoku_gui.messages.language import _
from sudoku_gui.search.strategies import Strategy
from sudoku_gui.ui.draw.panel import Panel, panel_title
from sudoku_gui.ui.draw.step_view import StepView
from sudoku_gui.ui.kit.caption import Caption
from sudoku_gui.ui.kit.scale import px
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.kit.widgets import Card, column, widget_with
from sudoku_gui.ui.panels.code import CodeView
from sudoku_gui.ui.panels.exhibit import ExhibitPanels
from sudoku_gui.ui.panels.matrix import MatrixView
from sudoku_gui.ui.panels.stack import StackView
from sudoku_gui.ui.panels.tree.view import TreeView

_LOWEST = {LessonPanel.TREE: 130, LessonPanel.MATRIX: 210}
_LOWEST_OF_EXHIBIT = 200
# A listing that has not the room shows the lines around the lit one.
_LOWEST_CODE = 120
# In a narrower card no two panels share a row.
_WIDE = 440


class StopPanels(Card):
    def __init__(self, of_exhibit: ExhibitPanels) -> None:
        super().__init__("")
        self.setAccessibleName(_("Panels"))
        self.tree = TreeView(nodes=True, with_ruler=False)
        self.stack, self.code, self.matrix = StackView(), CodeView(), MatrixView(links=False)
        # It fits itself to the room that the words leave, rather than make the page scroll.
        self.matrix.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.stack.drawing.keeps_names = True
        self.counters = Caption(1.1, align=Qt.AlignmentFlag.AlignRight)
        self.shown: list[LessonPanel] = []
        self._titles: dict[LessonPanel, Caption] = {}
        self._sections: dict[LessonPanel, QWidget] = {}
        self._grid = QGridLayout()
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(8)
        for panel, title, view in (
            (LessonPanel.MATRIX, panel_title(Panel.MATRIX), self.matrix),
            (LessonPanel.TREE, _("The tree so far"), self.tree),
            (LessonPanel.STACK, panel_title(Panel.STACK), self.stack),
            (LessonPanel.CODE, panel_title(Panel.CODE), self.code),
        ):
            self._titles[panel] = Caption()
            self._titles[panel].show_text(title, Tone.NEUTRAL)
            self._sections[panel] = widget_with(column(self._titles[panel], view, gap=2))
            self._grid.addWidget(self._sections[panel], len(self._sections), 0)
        self._rows: list[list[LessonPanel]] | None = None
        self._of_puzzle = widget_with(self._grid)
        self.body.addWidget(self.counters)
        self.body.addWidget(self._of_puzzle, 1)
        self._of_exhibit = of_exhibit
        self.body.addWidget(of_exhibit, 1)
        self.body.setContentsMargins(12, 8, 10, 8)
        self.body.setSpacing(0)

    @property
    def grows(self) -> bool:
        """Whether it has a use for spare height."""
        return bool(self._rows) or not self._of_exhibit.isHidden()

    def choose(self, stop: Stop, strategy: Strategy) -> None:
        self.shown = [
            it for it in stop.panels if it is not LessonPanel.MATRIX or strategy.has_matrix
        ]
        if stop.exhibit:
            self.shown = []
        self._of_exhibit.setVisible(bool(stop.exhibit and self._of_exhibit.shown))
        self.setVisible(bool(self.shown) or not self._of_exhibit.isHidden())
        self.tree.show_pruned(stop.show_pruned)
        self.counters.setVisible(LessonPanel.COUNTERS in self.shown)

    def show_view(self, view: StepView, rate: float) -> None:
        """`rate` is the steps a second of a search that is running."""
        self.tree.show_view(view, running=bool(rate), rate=rate)
        if LessonPanel.STACK in self.shown:
            self.stack.show_view(view)
            title = f"{panel_title(Panel.STACK)} · {depth_text(len(view.depths))}"
            self._titles[LessonPanel.STACK].show_text(title, Tone.NEUTRAL)
        if LessonPanel.CODE in self.shown:
            self.code.show_view(view)
        if LessonPanel.MATRIX in self.shown:
            self.matrix.show_view(view)
        self.counters.show_text(" · ".join(view.counts.values()), Tone.NEUTRAL)

    def arrange(self, width: int) -> None:
        """Place the panels for a width."""
        panels = [panel for panel in self._sections if panel in self.shown]
        rows = [[panel] for panel in panels]
        if width >= px(self, _WIDE) and len([*filter(LessonPanel.MATRIX.__ne__, panels)]) > 1:
            rows[-2:] = [panels[-2:]]
        for panel, height in _LOWEST.items():
            self._sections[panel].setMinimumHeight(px(self, height))
        self.code.setMinimumHeight(px(self, _LOWEST_CODE))
        self._of_exhibit.setMinimumHeight(px(self, _LOWEST_OF_EXHIBIT))
        if rows != self._rows:
            self._place(rows)

    def _place(self, rows: list[list[LessonPanel]]) -> None:
        self._rows, grid = rows, self._grid
        for index in range(grid.rowCount()):
            grid.setRowStretch(index, index < len(rows))
        for index, panels in enumerate(rows):
            for place, panel in enumerate(panels):
                grid.removeWidget(self._sections[panel])
                grid.addWidget(self._sections[panel], index, place, 1, 3 - len(panels))
        # The stack needs the room to name its variables.
        grid.setColumnStretch(0, 5 if [LessonPanel.STACK, LessonPanel.CODE] in rows else 4)
        grid.setColumnStretch(1, 5 * any(len(panels) > 1 for panels in rows))
        for panel, section in self._sections.items():
            section.setVisible(panel in self.shown)
        self._of_puzzle.setVisible(bool(rows))
