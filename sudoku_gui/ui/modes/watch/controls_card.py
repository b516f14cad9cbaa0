"""The card at the foot of Watch, which holds the controls."""

from collections.abc import Callable

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QBoxLayout, QMenu, QSizePolicy

from sudoku_gui.messages.language import _
from sudoku_gui.ui.kit.banner import Banner
from sudoku_gui.ui.kit.scale import px
from sudoku_gui.ui.kit.widgets import STRETCH, Button, Card, menu_button, row
from sudoku_gui.ui.panels.speed import SpeedControl
from sudoku_gui.ui.panels.step_field import StepField
from sudoku_gui.ui.panels.transport import transport
from sudoku_gui.ui.playback.controls import Controls

_GAP = 8
# The width that the slider gets before the last buttons get any.
_LONG_SLIDER = 110


class ControlsCard(Card):
    """One line of controls, or two if a long search leaves a narrow window no room."""

    def __init__(
        self, controls: Controls, strategies: QMenu, banner: Banner, give_back: Callable[[], object]
    ) -> None:
        super().__init__("")
        self.setAccessibleName(_("Controls"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.strategy = menu_button(strategies)
        self.strategy.setAccessibleDescription(_("Strategy"))
        self.speed = SpeedControl(controls)
        self.field = StepField(controls, banner, give_back)
        # These are in the Search menu too, so they show only where there is room to spare.
        jumps = controls.previous_dead_end, controls.next_dead_end, controls.skip_branch
        self._jumps = list(map(Button, jumps))
        self._transport = transport(controls)
        first = row(self._transport, *self._jumps, self.speed, gap=_GAP)
        self._second = row(self.strategy, STRETCH, self.field, gap=_GAP)
        self.body.addLayout(first, 1)
        self.body.addLayout(self._second)
        self.body.setContentsMargins(10, 6, 8, 6)
        self.body.setDirection(QBoxLayout.Direction.LeftToRight)
        self.body.setSpacing(_GAP)
        for jump in self._jumps:
            jump.hide()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._arrange()
        return super().event(event)

    def _arrange(self) -> None:
        """Show what there is room for, in the order of its worth."""
        least_speed = self.speed.minimumSizeHint().width()
        needed = self._transport.minimumSize().width() + self._second.minimumSize().width()
        spare = self.width() - needed - least_speed - 5 * _GAP
        one_line, direction = spare >= 0, QBoxLayout.Direction
        wanted = direction.LeftToRight if one_line else direction.TopToBottom
        # Only on a change, since each of these asks for another layout.
        if wanted != self.body.direction():
            self.body.setDirection(wanted)
            self.body.setSpacing(_GAP if one_line else 2)
        previous, following, skip = self._jumps
        spare -= self.speed.width_with_words() - least_speed
        spare -= following.sizeHint().width() + _GAP
        following.setVisible(spare >= 0)
        spare -= previous.sizeHint().width() + skip.sizeHint().width() + px(self, _LONG_SLIDER)
        previous.setVisible(spare >= 0)
        skip.setVisible(spare >= 0)
