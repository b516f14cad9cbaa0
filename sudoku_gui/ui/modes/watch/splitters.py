"""The splitters between Watch's panels, and where the user has dragged them to."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QSplitter, QWidget

from sudoku_gui.ui.kit.widgets import GAP
from sudoku_gui.ui.services.settings import Settings, from_text, to_text


class Shares(NamedTuple):
    """How each splitter shares its room until one of them is dragged."""

    board_and_rest: tuple[int, int] = 545, 795
    upper_and_lower: tuple[int, int] = 220, 330
    stack_and_code: tuple[int, int] = 470, 350


def split(splitter: QSplitter, *parts: QWidget) -> QSplitter:
    splitter.setHandleWidth(GAP)
    splitter.setChildrenCollapsible(False)
    for index, widget in enumerate(parts):
        splitter.addWidget(widget)
        splitter.setStretchFactor(index, 1)
    return splitter


class SplitterSizes:
    """Keeps the sizes in the settings, those of a presentation apart from those of the desk."""

    def __init__(self, splitters: Sequence[QSplitter], settings: Settings) -> None:
        """The splitters are in the order of `Shares`."""
        self._splitters, self._settings = splitters, settings
        self._setting = "panel_splits"
        for splitter in splitters:
            splitter.splitterMoved.connect(self._remember)
        if settings.panel_sizes and not settings.panel_splits:
            self._take_up_old_widths(settings.panel_sizes[0])

    def restore(self, shares: Shares, *, presenting: bool) -> None:
        self._setting = "presentation_splits" if presenting else "panel_splits"
        for splitter, pair in zip(self._splitters, shares, strict=True):
            # Ten times, since a share that is under its widget's least size would be raised.
            splitter.setSizes([10 * share for share in pair])
        states = getattr(self._settings, self._setting)
        for splitter, state in zip(self._splitters, states, strict=False):
            splitter.restoreState(from_text(state))

    def _take_up_old_widths(self, state: str) -> None:
        """Read the widths of board, stack and code, as the first release stored them."""
        old = split(QSplitter(), QWidget(), QWidget(), QWidget())
        old.resize(1300, 100)
        if old.restoreState(from_text(state)):
            old.refresh()
            board, stack, code = old.sizes()
            shares = Shares(board_and_rest=(board, stack + code), stack_and_code=(stack, code))
            self.restore(shares, presenting=False)
            self._remember()

    def _remember(self) -> None:
        states = [to_text(splitter.saveState()) for splitter in self._splitters]
        setattr(self._settings, self._setting, states)
