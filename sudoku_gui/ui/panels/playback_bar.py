"""The bar at the foot of Watch and Compare, which runs and steps their searches."""

from collections.abc import Callable

from PySide6.QtCore import QEvent
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QBoxLayout, QSizePolicy

from sudoku_gui.messages.language import _
from sudoku_gui.ui.kit.banner import Banner
from sudoku_gui.ui.kit.scale import px
from sudoku_gui.ui.kit.widgets import STRETCH, Button, Card, row
from sudoku_gui.ui.panels.resizing import arrange_for
from sudoku_gui.ui.panels.speed import SpeedControl
from sudoku_gui.ui.panels.step_field import StepField
from sudoku_gui.ui.panels.transport import transport
from sudoku_gui.ui.playback.controls import Controls

_GAP, _MARGIN = 8, 8


class PlaybackBar(Card):
    """One line of controls, or two if a long search leaves a narrow window no room."""

    def __init__(
        self, controls: Controls, banner: Banner, give_back: Callable[[], object], *extras: QAction
    ) -> None:
        """Make the bar. `give_back` returns the focus to the mode once a step has been typed.

        The `extras` get buttons only where there is room, so they need menu entries too.
        """
        super().__init__("")
        self.setAccessibleName(_("Controls"))
        self.setProperty("bar", True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.speed = SpeedControl(controls)
        self.field = StepField(controls, banner, give_back)
        self._extras = list(map(Button, extras))
        self._transport = transport(controls)
        self.body.addLayout(row(self._transport, *self._extras, STRETCH, self.speed, gap=_GAP), 1)
        self.body.addLayout(row(STRETCH, self.field, gap=0))
        self.body.setDirection(QBoxLayout.Direction.LeftToRight)
        self.body.setSpacing(_GAP)
        self.set_slim(False)

    def set_slim(self, slim: bool) -> None:
        """Give up the padding, where a board needs the height."""
        padding = 2 if slim else px(self, 6)
        self.body.setContentsMargins(_MARGIN, padding, _MARGIN, padding)

    def event(self, event: QEvent) -> bool:
        arrange_for(event, self, self._arrange)
        return super().event(event)

    def _arrange(self) -> None:
        """Choose one line or two, and show the extras that there is room for."""
        needed = self._transport.minimumSize().width()
        needed += sum(part.minimumSizeHint().width() for part in (self.speed, self.field))
        spare = self.contentsRect().width() - needed - 2 * (_GAP + _MARGIN)
        one_line, direction = spare >= 0, QBoxLayout.Direction
        wanted = direction.LeftToRight if one_line else direction.TopToBottom
        # Only on a change, since each of these asks for another layout.
        if wanted != self.body.direction():
            self.body.setDirection(wanted)
            self.body.setSpacing(_GAP if one_line else 2)
        for extra in self._extras:
            spare -= extra.sizeHint().width() + _GAP
            extra.setVisible(spare >= 0)
