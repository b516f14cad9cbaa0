"""The card at the foot of Watch: the controls, over the timeline."""

from PySide6.QtGui import QAction, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QMenu

from sudoku_gui.messages.language import _
from sudoku_gui.messages.words import number
from sudoku_gui.ui.banner import Banner
from sudoku_gui.ui.kit.actions import action
from sudoku_gui.ui.kit.caption import Caption
from sudoku_gui.ui.kit.glyphs import Glyph, GlyphButton
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.kit.widgets import Button, Card, menu_button, row, widget_with
from sudoku_gui.ui.playback.controls import Controls
from sudoku_gui.ui.playback.widgets import SpeedControl, StepField, transport
from sudoku_gui.ui.watch.plot import DepthPlot

_ZOOM = 4


class TimelineCard(Card):
    def __init__(
        self, controls: Controls, strategies: QMenu, heat_map: QAction, banner: Banner
    ) -> None:
        super().__init__("")
        self.setAccessibleName(_("Controls"))
        self.plot = plot = DepthPlot(controls.player)
        keys = QKeySequence.StandardKey
        self.zooms = [
            action(self, _("Zoom In"), lambda: plot.zoom_by(_ZOOM), keys.ZoomIn, "Ctrl+="),
            action(self, _("Zoom Out"), lambda: plot.zoom_by(1 / _ZOOM), keys.ZoomOut),
            action(self, _("Show Whole Search"), plot.show_all, "Ctrl+0"),
        ]
        self.strategy = menu_button(strategies)
        self.strategy.setAccessibleDescription(_("Strategy"))
        self.speed = SpeedControl(controls.player)
        self.field = StepField(controls, banner, self.take_focus)
        self._caption = Caption(0.9)
        # These are in the Search menu too, so they can give way in a narrow window.
        self._spare = [Button(controls.previous_dead_end), Button(controls.skip_branch)]
        leaps = row(self._spare[0], Button(controls.next_dead_end), self._spare[1], gap=4)
        self._buttons = row(transport(controls), leaps, self.speed, self.strategy, gap=12)
        glyphs = Glyph.PLUS, Glyph.MINUS, Glyph.FIT
        zoomers = [GlyphButton(*pair, "link") for pair in zip(self.zooms, glyphs, strict=True)]
        self._heading = widget_with(row(*zoomers, self._caption, Button(heat_map, "link"), gap=2))
        self.body.setSpacing(3)
        self.body.setContentsMargins(12, 8, 12, 6)
        self.body.addLayout(self._buttons)
        self._grid = QGridLayout()
        self._grid.addWidget(self._heading, 0, 0)
        self._grid.addWidget(self.field, 0, 1)
        self._grid.addWidget(plot, 1, 0, 1, 2)
        self._grid.setColumnStretch(0, 1)
        self._grid.setHorizontalSpacing(16)
        self.body.addLayout(self._grid, 1)
        for spare in self._spare:
            spare.setMinimumWidth(1)
        plot.span_changed.connect(self._describe_span)
        self._describe_span()

    def take_focus(self) -> None:
        """Never on a button, which would take Space for itself."""
        (self if self.plot.isHidden() else self.plot).setFocus()

    def show_plot(self, shown: bool, compact: bool) -> None:
        """In a low window the plot takes the place of its own heading."""
        self._grid.removeWidget(self.plot)
        self._grid.addWidget(self.plot, *((0, 0, 1, 1) if compact else (1, 0, 1, 2)))
        focused = self.window().focusWidget() in (self, self.plot)
        self.plot.setVisible(shown)
        if focused:
            self.take_focus()
        self._heading.setVisible(shown and not compact)

    def resizeEvent(self, event: QResizeEvent) -> None:
        needed = self._buttons.sizeHint().width() + 30
        needed += sum(spare.sizeHint().width() + 4 for spare in self._spare if spare.isHidden())
        for spare in self._spare:
            spare.setVisible(self.width() >= needed)

    def _describe_span(self) -> None:
        text = _("depth of the search")
        if span := self.plot.zoom:
            text = _("depth, steps {first} to {last}")
            text = text.format(first=number(span.start), last=number(span.stop))
        self._caption.show_text(text, Tone.NEUTRAL)
