"""The search tree with its key and its commands. It has no frame, and stands in Watch's card."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QCheckBox, QSizePolicy, QWidget

from sudoku_gui.messages.export import span_text
from sudoku_gui.messages.language import _
from sudoku_gui.ui.draw.step_view import StepView
from sudoku_gui.ui.draw.tree.drawing import key_of
from sudoku_gui.ui.draw.tree.key import KeyMark, paint_key
from sudoku_gui.ui.draw.tree.node_drawing import NodeDrawing
from sudoku_gui.ui.kit import theme
from sudoku_gui.ui.kit.actions import action, toggle
from sudoku_gui.ui.kit.caption import Caption
from sudoku_gui.ui.kit.glyphs import Glyph, GlyphButton
from sudoku_gui.ui.kit.keyboard import keep_keys
from sudoku_gui.ui.kit.lettering import scaled
from sudoku_gui.ui.kit.scale import design_painter, design_rect, px, sized
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.kit.widgets import Button, column, row, styled, widget_with
from sudoku_gui.ui.panels.tree.input import TreeInput
from sudoku_gui.ui.panels.tree.timeline_bar import TimelineBar
from sudoku_gui.ui.panels.tree.view import TreeView
from sudoku_gui.ui.playback.controls import Controls
from sudoku_gui.ui.playback.run import Run
from sudoku_gui.ui.services.settings import Settings

_ZOOM, _PAN = 4, 0.25
# So many jumps cross the steps that are in view.
_JUMPS = 20
# In a lower panel the tree needs the room of the line under it.
_LOW, _LOW_IF_COMPACT = 170, 230
# In a narrower one, that line has no room for the switch. The zoom's buttons need more.
_NARROW, _STEERING = 400, 170


class TreeKey(Caption):
    """Shows the key, unless it is given a text."""

    def __init__(self) -> None:
        super().__init__(0.9)
        # A long text may take the height of the buttons beside it.
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)
        self._marks: list[KeyMark] = []

    def show_marks(self, marks: list[KeyMark]) -> None:
        if marks != self._marks:
            self._marks = marks
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.text:
            super().paintEvent(event)
            return
        with design_painter(self) as painter:
            painter.setFont(scaled(painter.font(), 0.88))
            paint_key(painter, theme.current(), design_rect(self), self._marks)


class TreeSection(QWidget):
    def __init__(self, controls: Controls, heat_map: QAction, settings: Settings) -> None:
        super().__init__()
        styled(self, "clear")
        self.setAccessibleName(_("Search tree"))
        self._settings, self._player, self._compact = settings, controls.player, False
        self._step: StepView | None = None
        self._trying = False
        self.view = view = TreeView(nodes=True)
        TreeInput(view, controls.player)
        self.timeline = TimelineBar(controls.player)
        self.zooms = [
            action(self, _("Zoom Into Tree"), lambda: view.zoom_by(_ZOOM), "Z"),
            action(self, _("Zoom Out of Tree"), lambda: view.zoom_by(1 / _ZOOM), "Shift+Z"),
            action(self, _("Show Whole Tree"), lambda: view.set_span(None), "W"),
        ]
        self.follow = action(self, _("Follow the Search"), view.follow, "Shift+W")
        self.to_come = toggle(
            self, _("Show What Is to Come"), settings.show_to_come, self._show_to_come, "F"
        )
        self.pruned = toggle(
            self, _("Pruned Digits"), settings.pruned_digits, self._show_pruned, "P"
        )
        self.commands = [
            self.to_come,
            self.pruned,
            *self.zooms,
            self.follow,
            action(self, _("Pan Tree Left"), lambda: view.pan_by(-_PAN), "Shift+Left"),
            action(self, _("Pan Tree Right"), lambda: view.pan_by(_PAN), "Shift+Right"),
            action(self, _("Jump Back Along Tree"), lambda: self._jump(-1), "Shift+PgUp"),
            action(self, _("Jump On Along Tree"), lambda: self._jump(1), "Shift+PgDown"),
        ]
        view.addActions([self.to_come, self.pruned, heat_map, *self.zooms, self.follow])
        view.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self._lay_out(controls.next_solution)
        view.show_pruned(settings.pruned_digits)
        self._show_to_come(settings.show_to_come)
        view.changed.connect(self._describe)

    def set_run(self, run: Run | None) -> None:
        self._step = None
        self.view.set_run(run)
        self._describe()

    def show_view(self, view: StepView) -> None:
        self._step, running = view, bool(self._player.direction)
        self.view.glide.wanted = not self._settings.reduce_motion
        self.view.show_view(view, running=running, rate=self._player.rate if running else 0)

    def set_trying(self, trying: bool) -> None:
        """While the user is the solver, show nothing of what is to come, nor how much that is."""
        self._trying = trying
        self.view.show_to_come(self.to_come.isChecked() and not trying)
        self.view.set_by_hand(trying)
        self.view.show_asked(None)
        self._fit()

    def set_compact(self, compact: bool) -> None:
        self._compact = compact
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _lay_out(self, next_solution: QAction) -> None:
        self.caption = TreeKey()
        self._next_solution = sized(Button(next_solution, "link"), 0.9)
        self._switch = sized(QCheckBox(self.to_come.text()), 0.9)
        self._switch.setToolTip(self.to_come.toolTip())
        # A click leaves the keys with the tree.
        self._switch.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._switch.setChecked(self.to_come.isChecked())
        self._switch.clicked.connect(self.to_come.trigger)
        self.to_come.toggled.connect(self._switch.setChecked)
        keep_keys(self._switch, Qt.Key.Key_Space)
        glyphs = Glyph.PLUS, Glyph.MINUS, Glyph.FIT
        *zoomers, whole = (
            GlyphButton(*pair, "link") for pair in zip(self.zooms, glyphs, strict=True)
        )
        follow = sized(Button(self.follow, "link"), 0.9)
        # Only for a user who has left the usual view.
        self._steering = widget_with(row(follow, *zoomers, gap=0))
        parts = self.caption, self._next_solution, self._steering, self._switch, whole
        self._footer = widget_with(row(*parts, gap=4))
        self._footer.setContentsMargins(7, 0, 0, 0)
        # What does not fit is hidden, rather than widening the panel.
        self._footer.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setLayout(column(self.view, self._footer, gap=0))

    def _fit(self) -> None:
        """Show as much as there is room for. The tree's own menu has the rest."""
        view, wide = self.view, self.width() >= px(self, _NARROW + _STEERING)
        elsewhere = bool(view.zoom or (view.whole and not view.to_come))
        every = view.source is not None and view.source.run.strategy.all_solutions
        self._footer.setHidden(self.height() < px(self, _LOW_IF_COMPACT if self._compact else _LOW))
        self._steering.setVisible(elsewhere)
        self._next_solution.setVisible(every and wide and not (elsewhere or self._trying))
        roomy = self.width() >= px(self, _NARROW + _STEERING * elsewhere)
        self._switch.setVisible(roomy and not self._trying)

    def _jump(self, direction: int) -> None:
        self._player.step_by(direction * max(self.view.span.steps // _JUMPS, 1))

    def _show_pruned(self, shown: bool) -> None:
        self._settings.pruned_digits = shown
        self.view.show_pruned(shown)

    def _show_to_come(self, shown: bool) -> None:
        self._settings.show_to_come = shown
        self.view.show_to_come(shown)
        self.timeline.show_to_come(shown)

    def _describe(self) -> None:
        view, drawing = self.view, self.view.drawing
        if view.pointed and self._step:
            text = self._step.describe(view.pointed)
        elif self._hides_pruned():
            text = _("Zoom in to see the pruned digits.")
        else:
            text = span_text(view.zoom.start + 1, view.zoom.stop) if view.zoom else ""
        self.caption.show_text(text, None if view.pointed else Tone.NEUTRAL)
        self.caption.show_marks(
            key_of(drawing, view.frame, view.to_come) if drawing and view.frame else []
        )
        # For when the line under the tree is hidden, or so short that the text is tiny.
        cramped = self._footer.isHidden() or self.width() < px(self, _NARROW + _STEERING)
        view.setToolTip(text if view.pointed and cramped else "")
        self._fit()

    def _hides_pruned(self) -> bool:
        view, drawing = self.view, self.view.drawing
        if not (self.pruned.isChecked() and isinstance(drawing, NodeDrawing) and view.frame):
            return False
        rejected = view.frame.counters.rejected and not view.is_close
        return bool(rejected) and not any(node.pruned for node in drawing.spots)
