"""The card that holds the search tree, with its zoom commands and its key."""

from PySide6.QtGui import QAction, QPaintEvent

from sudoku_gui.messages.language import _
from sudoku_gui.messages.steps import node_text
from sudoku_gui.messages.words import number
from sudoku_gui.ui.draw.step_view import StepView
from sudoku_gui.ui.draw.tree.key import paint_key, paint_overview
from sudoku_gui.ui.draw.tree.node_drawing import NodeDrawing
from sudoku_gui.ui.kit import theme
from sudoku_gui.ui.kit.actions import action, toggle
from sudoku_gui.ui.kit.caption import Caption
from sudoku_gui.ui.kit.glyphs import Glyph, GlyphButton
from sudoku_gui.ui.kit.lettering import scaled
from sudoku_gui.ui.kit.scale import design_painter, design_rect, px
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.kit.widgets import Button, Card, label, row, widget_with
from sudoku_gui.ui.panels.tree.input import TreeInput
from sudoku_gui.ui.panels.tree.timeline_bar import TimelineBar
from sudoku_gui.ui.panels.tree.view import TreeView
from sudoku_gui.ui.playback.controls import Controls
from sudoku_gui.ui.playback.run import Run
from sudoku_gui.ui.services.settings import Settings

_ZOOM, _PAN = 4, 0.25
# So many jumps cross the steps that are in view.
_JUMPS = 20
# In a narrower card the heading has no room for the caption, which takes the key's place.
_WIDE = 560


class TreeKey(Caption):
    """Shows the key, unless it is given a text."""

    def __init__(self, view: TreeView) -> None:
        super().__init__(0.95)
        self._view = view
        self.setContentsMargins(7, 0, 6, 0)
        view.changed.connect(self.update)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.text:
            super().paintEvent(event)
            return
        view, colours, box = self._view, theme.current(), design_rect(self).adjusted(7, 0, -6, 0)
        with design_painter(self) as painter:
            painter.setFont(scaled(painter.font(), 0.88))
            if view.zoom:
                box = paint_overview(painter, colours, box, view.zoom, view.length)
            paint_key(painter, colours, box, crosses=isinstance(view.drawing, NodeDrawing))


class TreeCard(Card):
    def __init__(self, controls: Controls, heat_map: QAction, settings: Settings) -> None:
        super().__init__("")
        self.setAccessibleName(_("Search tree"))
        self._settings, self._player = settings, controls.player
        self.view = view = TreeView()
        TreeInput(view, controls.player)
        self.timeline = TimelineBar(controls.player)
        self.zooms = [
            action(self, _("Zoom Into Tree"), lambda: view.zoom_by(_ZOOM), "Z"),
            action(self, _("Zoom Out of Tree"), lambda: view.zoom_by(1 / _ZOOM), "Shift+Z"),
            action(self, _("Show Whole Tree"), lambda: view.set_span(None), "W"),
        ]
        self.pruned = toggle(
            self, _("Pruned Digits"), settings.pruned_digits, self._show_pruned, "P"
        )
        self.commands = [
            *self.zooms,
            action(self, _("Pan Tree Left"), lambda: view.pan_by(-_PAN), "Shift+Left"),
            action(self, _("Pan Tree Right"), lambda: view.pan_by(_PAN), "Shift+Right"),
            action(self, _("Jump Back Along Tree"), lambda: self._jump(-1), "Shift+PgUp"),
            action(self, _("Jump On Along Tree"), lambda: self._jump(1), "Shift+PgDown"),
            self.pruned,
        ]
        self.caption, self._key = Caption(0.95), TreeKey(view)
        self._pruned_button = Button(self.pruned, "link")
        self._next_solution = Button(controls.next_solution, "link")
        glyphs = Glyph.PLUS, Glyph.MINUS, Glyph.FIT
        zoomers = [GlyphButton(*pair, "link") for pair in zip(self.zooms, glyphs, strict=True)]
        links = self._pruned_button, self._next_solution, Button(heat_map, "link")
        self._title = label(look="title")
        self._heading = widget_with(row(self._title, *zoomers, self.caption, *links, gap=3))
        self._heading.setContentsMargins(7, 0, 6, 0)
        self.body.setSpacing(2)
        self.body.setContentsMargins(7, 6, 7, 6)
        for part in (self._heading, view, self._key):
            self.body.addWidget(part)
        view.show_pruned(settings.pruned_digits)
        view.changed.connect(self._describe)

    def set_run(self, run: Run | None) -> None:
        self.view.set_run(run)
        every = run is not None and run.strategy.all_solutions
        self._title.setText(_("Search tree, all solutions") if every else _("Search tree"))
        self._next_solution.setVisible(every)
        self._describe()

    def show_view(self, view: StepView) -> None:
        self.view.show_view(view, running=bool(self._player.direction))

    def set_compact(self, compact: bool) -> None:
        self._heading.setHidden(compact)
        self._key.setHidden(compact)

    def _jump(self, direction: int) -> None:
        self._player.step_by(direction * max(self.view.span.steps // _JUMPS, 1))

    def _show_pruned(self, shown: bool) -> None:
        self._settings.pruned_digits = shown
        self.view.show_pruned(shown)

    def _describe(self) -> None:
        view = self.view
        drawn = view.drawing.spots if isinstance(view.drawing, NodeDrawing) else {}
        singly = bool(drawn)
        rejects = view.source is not None and view.source.run.strategy.rejects_digits
        self._pruned_button.setVisible(singly and rejects)
        wide, tone = self.width() >= px(self, _WIDE), None if view.pointed else Tone.NEUTRAL
        if view.pointed:
            text = node_text(view.pointed)
        elif singly and rejects and self.pruned.isChecked() and not any(n.pruned for n in drawn):
            text = _("Zoom in to see the pruned digits.")
        elif view.zoom:
            text = _("steps {first} to {last}")
            text = text.format(first=number(view.zoom.start + 1), last=number(view.zoom.stop))
        else:
            text = _("Each branch is as wide as its steps.") if wide and not singly else ""
        self.caption.show_text(text if wide else "", tone)
        self._key.show_text("" if wide else text, tone)
