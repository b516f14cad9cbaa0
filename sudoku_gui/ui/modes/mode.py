"""What the window needs of a mode."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from sudoku_gui.ui.draw.board.scene import Scene
from sudoku_gui.ui.kit.scale import px
from sudoku_gui.ui.panels.board.view import BoardView
from sudoku_gui.ui.services.context import Context

if TYPE_CHECKING:
    from sudoku_gui.search.frame import Frame
    from sudoku_gui.search.strategies import Strategy
    from sudoku_gui.ui.draw.panel import Panel
    from sudoku_gui.ui.services.panel_choice import PanelChoice
    from sudoku_gui.workspace.spread import Spread

_LOW, _UPRIGHT = 490, 1.2


class OnScreen(NamedTuple):
    """What a mode shows at one moment, for an export of it."""

    scene: Scene
    # In Watch: the search, its frame, the first and last step of a zoomed tree, whether no end is
    # near, and whether each panel that the user can choose is shown.
    strategy: Strategy | None = None
    frame: Frame | None = None
    zoom: tuple[int, int] | None = None
    endless: bool = False
    panels: Mapping[Panel, bool] = MappingProxyType({})
    # In Compare: each strategy's frame, or their spread over many puzzles.
    race: dict[str, Frame] | None = None
    spread: Spread | None = None


class Mode(QWidget):
    """One of the window's pages."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context, self.workspace = context, context.workspace
        self.active = False
        # The panels that can be hidden, if there are any.
        self.choice: PanelChoice | None = None
        context.banner.hover.pointed.connect(self._light)

    @property
    def usual_height(self) -> int:
        """The height without a long message, by which to choose what a message must not move."""
        return self.height() + self.context.banner.taken_height

    @property
    def upright(self) -> bool:
        """Whether the board belongs above the rest, as in a window on half of the screen."""
        return self.width() < self.usual_height * _UPRIGHT

    def scene(self) -> Scene:
        """Return the board as it is shown, to copy or export."""
        return Scene(self.workspace.puzzle, self.workspace.puzzle)

    def freeze(self) -> OnScreen:
        """Pause whatever moves, and describe what is shown then."""
        return OnScreen(self.scene())

    def activate(self) -> None:
        """Start work, now that the mode is on screen."""

    def deactivate(self) -> None:
        """Stop all work, since the mode is going off screen."""

    def set_compact(self, compact: bool) -> None:
        """Switch to or from the compact layout for a low window, such as a laptop's at 200%."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()

    def fit(self) -> None:
        """Choose the layout for the present size of the window and of its text."""
        self.set_compact(self.height() < px(self, _LOW))

    def can_undo(self) -> bool:
        return self.context.entries.can_undo()

    def can_redo(self) -> bool:
        return self.context.entries.can_redo()

    def undo(self) -> None:
        self.context.entries.undo()

    def redo(self) -> None:
        self.context.entries.redo()

    def _light(self, cell: int | None) -> None:
        for board in self.findChildren(BoardView):
            board.light(cell)
