"""The panels beside the board, and which of them the user wants to see."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSplitter, QWidget

from sudoku_gui.messages.language import _
from sudoku_gui.messages.steps import tree_key
from sudoku_gui.search.frame import Frame
from sudoku_gui.ui.kit.actions import toggle
from sudoku_gui.ui.kit.caption import Caption
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.kit.widgets import GAP, Card, Scrolling, column
from sudoku_gui.ui.playback.counters import CounterTable
from sudoku_gui.ui.settings import Settings, from_text, to_text
from sudoku_gui.ui.watch.code import CodeView
from sudoku_gui.ui.watch.timeline_card import TimelineCard
from sudoku_gui.ui.watch.tree import TreeView

_TIMELINE_HEIGHT = 150
_COUNTERS = ("placed", "rejected", "undone", "guesses", "depth", "deepest")


class Panels(QSplitter):
    """All of Watch's layout: the spotlight, the tree and the side column, over the timeline."""

    def __init__(self, board_panel: QWidget, timeline: TimelineCard, settings: Settings) -> None:
        super().__init__(Qt.Orientation.Vertical)
        self._settings, self._timeline = settings, timeline
        self._presenting = self._compact = False
        # What to give back to the timeline once it need no longer be as low as can be.
        self._timeline_height = 0
        self.tree, self.code = TreeView(), CodeView()
        self.counters = CounterTable(_COUNTERS, 1.25, columns=1)
        self._level = Caption(0.95, align=Qt.AlignmentFlag.AlignRight)
        self._key = Caption(0.88)
        tree = Card(_("Search tree"), self.tree, self._key, beside=self._level)
        tree.body.setContentsMargins(14, 10, 4, 8)
        self._level.setContentsMargins(0, 0, 10, 0)
        self._cards = {
            "tree": tree,
            "code": Card(_("Code"), self.code),
            "counters": Card(_("So far"), self.counters),
        }
        self._side = Scrolling(column(self._cards["code"], self._cards["counters"]))
        self._across = QSplitter()
        _split(self._across, (board_panel, 540), (tree, 400), (self._side, 300))
        _split(self, (self._across, 570), (timeline, _TIMELINE_HEIGHT))
        self.setStretchFactor(1, 0)
        names = {
            "tree": _("Search Tree"),
            "code": _("Code"),
            "counters": _("So Far"),
            "timeline": _("Timeline"),
        }
        self.toggles = [
            toggle(self, text, name not in settings.hidden_panels, partial(self._show, name))
            for name, text in names.items()
        ]
        self._restore_sizes()
        self._arrange()

    def show_frame(self, frame: Frame, calm: bool) -> None:
        self.tree.show_frame(frame, calm)
        self.code.show_frame(frame, calm)
        self.counters.show_frame(frame)
        level = _("level {level} of {levels}")
        level = level.format(level=len(frame.stack.choices), levels=frame.puzzle.count(0))
        self._level.show_text(level, Tone.NEUTRAL)
        self._key.show_text(tree_key(frame), Tone.NEUTRAL)

    def enlarge(self, large: bool) -> None:
        self._presenting = large
        self._arrange()

    def set_compact(self, compact: bool) -> None:
        if compact != self._compact:
            self._compact = compact
            self.counters.arrange(*((1, 2) if compact else (1.25, 1)))
            self._side.setMinimumWidth(290 if compact else 0)
            for name in ("code", "counters"):
                self._cards[name].title.setHidden(compact)
            self._arrange()

    def _show(self, name: str, shown: bool) -> None:
        others = [hidden for hidden in self._settings.hidden_panels if hidden != name]
        self._settings.hidden_panels = others if shown else [*others, name]
        self._arrange()

    def _arrange(self) -> None:
        hidden = [*self._cards, "timeline"] if self._presenting else self._settings.hidden_panels
        for name, card in self._cards.items():
            card.setHidden(name in hidden)
        self._side.setHidden("code" in hidden and "counters" in hidden)
        self._timeline.show_plot("timeline" not in hidden, self._compact)
        self._shrink_timeline("timeline" in hidden or self._compact)

    def _shrink_timeline(self, least: bool) -> None:
        if least:
            self._timeline_height = self._timeline_height or self.sizes()[1] or _TIMELINE_HEIGHT
            self._timeline.body.activate()
            height = self._timeline.minimumSizeHint().height()
        else:
            height, self._timeline_height = self._timeline_height, 0
        if height:
            self.setSizes([max(self.height() - GAP - height, 1), height])

    def _restore_sizes(self) -> None:
        splitters = self._across, self
        for splitter, state in zip(splitters, self._settings.panel_sizes, strict=False):
            splitter.restoreState(from_text(state))
        for splitter in splitters:
            splitter.splitterMoved.connect(self._remember_sizes)

    def _remember_sizes(self) -> None:
        self._settings.panel_sizes = [to_text(self._across.saveState()), to_text(self.saveState())]


def _split(splitter: QSplitter, *parts: tuple[QWidget, int]) -> None:
    splitter.setHandleWidth(GAP)
    splitter.setChildrenCollapsible(False)
    for index, (widget, size) in enumerate(parts):
        splitter.addWidget(widget)
        splitter.setStretchFactor(index, size // 10)
    splitter.setSizes([size for _widget, size in parts])
