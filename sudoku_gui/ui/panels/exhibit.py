"""The widgets that show an exhibit, and let the student run it or be its solver.

A mode makes one `ExhibitStage`. It puts the stage in the place of the board, and the stage's
`panels` in the place of its own panels. Then, for each stop that has an exhibit:

    stage.show_exhibit(stop.exhibit, stop.step, stop.panels, stop.all_solutions)
    stage.let_run(ask.until)      # to step and run; or
    stage.let_solve(ask.moves)    # to be the solver; or neither, only to look

`said` gives each sentence of feedback with its tone, for the mode to show and announce. `done`
comes once, when the student has finished. `show_me` makes the next move, or goes to the last step.
"""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QHideEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from sudoku_gui.lessons.exhibit import BOARD_SIZES, TAKE_BACK, Exhibit, ExhibitKind, ExhibitMove
from sudoku_gui.lessons.lesson import LessonPanel
from sudoku_gui.messages.cover import bag_text, column_text
from sudoku_gui.messages.language import _
from sudoku_gui.messages.queens import square_name
from sudoku_gui.messages.words import sentences
from sudoku_gui.ui.draw.exhibit.painter import (
    counts_text,
    exhibit_drawing,
    paint_exhibit_panels,
    panels_shown,
)
from sudoku_gui.ui.draw.exhibit.view import CoverView, ExhibitView, QueensView, exhibit_view
from sudoku_gui.ui.kit import theme
from sudoku_gui.ui.kit.access import Role, announce, describe
from sudoku_gui.ui.kit.actions import action, choice, fill, relabel
from sudoku_gui.ui.kit.caption import Caption
from sudoku_gui.ui.kit.glyphs import Glyph, GlyphButton
from sudoku_gui.ui.kit.keyboard import ARROWS, digit_of, keep_keys
from sudoku_gui.ui.kit.scale import (
    design_font,
    design_painter,
    design_rect,
    follow_font,
    px,
    scale_of,
)
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.kit.widgets import (
    Button,
    as_wide_as,
    column,
    menu_button,
    row,
    styled,
    widget_with,
)

_CHOOSING = Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space
_TAKING_BACK = Qt.Key.Key_Backspace, Qt.Key.Key_Delete
# In steps a second: the least speed of each kind, and the most that can be followed.
_SLOWEST = {ExhibitKind.QUEENS: 2.0, ExhibitKind.COVER: 0.5}
_FOLLOWED = 6
# So many steps are better taken one at a time than run.
_STEPPED_THROUGH = 15
_ROOMY = 480
# A long search is run in about so many seconds, and drawn so many times in each.
_LONGEST_RUN, _FRAMES = 10, 15


class ExhibitStage(QWidget):
    """The chessboard or the matrix, over the sentence about its step and its controls."""

    said = Signal(str, object)
    done = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.view = exhibit_view(Exhibit(ExhibitKind.QUEENS), 0)
        self.board, self.panels = ExhibitBoard(self.view), ExhibitPanels(self.view)
        self.board.moved.connect(self.try_move)
        self.sentence = Caption(1.15, lines=2, align=Qt.AlignmentFlag.AlignHCenter)
        # The steps that the student may run through, and how many a tick of the timer takes.
        self._first, self._until, self._stride = 0, 0, 1
        self._has_controls = self._runs = self._due = False
        self._moves_left = 0
        self._timer = QTimer(self)
        self._timer.timeout.connect(lambda: self._go_to(self.view.step + self._stride))

        self.back = action(self, _("Step Back"), lambda: self.step_by(-1))
        self.forward = action(self, _("Next Step"), lambda: self.step_by(1))
        self.play = action(self, _("Run"), self._run_or_pause)
        self.take_back = action(self, _("Take Back"), lambda: self.try_move(TAKE_BACK))
        sizes = {size: f"{size}×{size}" for size in BOARD_SIZES}
        self.sizes = choice(self, sizes, BOARD_SIZES[0], self._resize)
        self._step_button, self._run_button = (
            Button(self.forward),
            as_wide_as(Button(self.play), (_("Run"), _("Pause")), margin=32),
        )
        self._transport = widget_with(
            row(GlyphButton(self.back, Glyph.BACK), self._step_button, self._run_button)
        )
        self._sizes = menu_button(fill(QMenu(self), self.sizes.values()), "picker")
        self._sizes.setToolTip(_("Board size"))
        self._sizes.setAccessibleDescription(_("Board size"))
        self._take_back = Button(self.take_back)
        self._controls = widget_with(row(None, self._sizes, self._transport, self._take_back, None))
        follow_font(self._controls, lambda: self._controls.setMinimumHeight(px(self._controls, 36)))
        layout = column(self.board, self.sentence, self._controls, gap=4)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.board)
        self._show(self.view)

    def show_exhibit(
        self,
        exhibit: Exhibit,
        step: int,
        panels: Sequence[LessonPanel] = (),
        all_solutions: bool = False,
    ) -> None:
        """Show a step with no sentence, which might answer the stop's question."""
        self._timer.stop()
        self._has_controls = self._runs = self._due = False
        self._moves_left = 0
        self.panels.choose(panels)
        self.sizes[exhibit.size].setChecked(True)
        self._show(exhibit_view(exhibit, step, all_solutions))

    def let_run(self, until: int | None = None) -> None:
        """Offer the steps from the one that is shown to a later one, or else to the end."""
        end = len(self.view.search)
        self._first, self._until = self.view.step, end if until is None else min(until, end)
        self._has_controls = self._runs = self._due = True
        self._go_to(self.view.step)

    def let_solve(self, moves: int) -> None:
        """Have the student make so many of the solver's moves, unless the search ends sooner."""
        self._has_controls = self._due = True
        view = self.view.settled()
        self._moves_left = moves if view.search.next_move(view.step) else 0
        self._show(view)
        self.board.begin()
        if not self._moves_left:
            self._finish()

    def show_me(self) -> None:
        if self._runs:
            self._go_to(self._until)
        elif self._moves_left and (due := self.view.search.next_move(self.view.step)):
            self.try_move(due[0])

    def step_by(self, steps: int) -> None:
        if self._runs:
            self._timer.stop()
            self._go_to(self.view.step + steps)

    def try_move(self, move: ExhibitMove) -> None:
        view, due = self.view, self.view.search.next_move(self.view.step)
        if not (self._moves_left and due):
            return
        if objection := view.objection(move):
            self._show(replace(view, wrong=move))
            self.said.emit(objection, Tone.BAD)
            return
        self._moves_left = self._moves_left - 1 if view.search.next_move(due[1]) else 0
        self._show(replace(view, step=due[1], wrong=None))
        self.board.begin()
        self.said.emit(self.view.move_text(view.step), Tone.GOOD)
        if not self._moves_left:
            self._finish()

    def hideEvent(self, event: QHideEvent) -> None:
        if self._timer.isActive():
            self.step_by(0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_height()

    def _share_height(self) -> None:
        """Keep the room of controls that are not there, if it can be spared, so nothing moves."""
        for part in (self.sentence, self._controls):
            part.setVisible(self._has_controls or self.height() >= px(self, _ROOMY))

    def _run_or_pause(self) -> None:
        if self._timer.isActive():
            self.step_by(0)
            return
        step = self._first if self.view.step == self._until else self.view.step
        rate = max(_SLOWEST[self.view.exhibit.kind], (self._until - self._first) / _LONGEST_RUN)
        self._stride = max(round(rate / _FRAMES), 1)
        self._timer.start(round(1000 * self._stride / rate))
        self._go_to(step + 1)

    def _go_to(self, step: int) -> None:
        step = min(max(step, self._first), self._until)
        if step == self._until:
            self._timer.stop()
        running = self._timer.isActive()
        fast = running and 1000 * self._stride > _FOLLOWED * self._timer.interval()
        self._show(replace(self.view, step=step, fast=fast))
        if not running:
            announce(self, self.view.sentence)
        if step == self._until:
            self._finish()

    def _resize(self, size: int) -> None:
        self._timer.stop()
        self._show(replace(self.view, exhibit=self.view.exhibit._replace(size=size), step=0))
        self._first, self._until = 0, len(self.view.search)
        self._go_to(0)

    def _finish(self) -> None:
        if self._due:
            self._due = False
            self._show(self.view)
            self.done.emit()

    def _show(self, view: ExhibitView) -> None:
        self.view, solving = view, self._moves_left > 0
        self.board.show_view(view, solving)
        self.panels.show_view(view)
        tone = Tone.GOOD if view.finished and self._runs else None
        self.sentence.show_text(view.prompt if solving else view.sentence * self._runs, tone)
        if self._runs:
            self._show_transport()
        self._share_height()
        self._take_back.setVisible(solving)
        self._transport.setVisible(self._runs)
        self._sizes.setText(self.sizes[view.exhibit.size].text())
        self._sizes.setVisible(
            self._runs and view.exhibit.resizable and isinstance(view, QueensView)
        )

    def _show_transport(self) -> None:
        """Make one button the main one, with Space as its key, until the student is done."""
        self.back.setEnabled(self.view.step > self._first)
        self.forward.setEnabled(self.view.step < self._until)
        short = self._until - self._first <= _STEPPED_THROUGH
        for made, main in ((self._step_button, short), (self._run_button, not short)):
            look = "primary" if main and self._due else ""
            made.defaultAction().setShortcut("Space" if look else "")
            if made.property("look") != look:
                styled(made, look).style().polish(made)
        relabel(self.forward, self.forward.text())
        relabel(self.play, _("Pause") if self._timer.isActive() else _("Run"))


class ExhibitBoard(QWidget):
    """Paints the chessboard or the matrix, and reports what a student who solves it points at."""

    moved = Signal(object)

    def __init__(self, view: ExhibitView) -> None:
        super().__init__()
        describe(self, Role.Canvas, "")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMouseTracking(True)
        keep_keys(self, *ARROWS, *_CHOOSING, *_TAKING_BACK)
        self._view, self._solving = view, False
        # The keyboard's place, which shows once a key is used, and the mouse's.
        self._cursor, self._keyed = ExhibitMove(0, 0), False
        self._hovered: ExhibitMove | None = None

    def show_view(self, view: ExhibitView, solving: bool) -> None:
        self._view, self._solving, self._hovered = view, solving, None
        self.setAccessibleName(_("Chessboard") if isinstance(view, QueensView) else _("Matrix"))
        self.setAccessibleDescription(view.description)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if solving else Qt.FocusPolicy.NoFocus)
        if not solving:
            self.unsetCursor()
            self.clearFocus()
        self.update()

    def begin(self) -> None:
        """Put the keyboard's place at the start of the row, the rows or the columns in question."""
        view, due = self._view, self._view.search.next_move(self._view.step)
        if isinstance(view, QueensView):
            self._cursor = ExhibitMove(min(len(view.queens), view.exhibit.size - 1), 0)
        else:
            of_column = due is not None and due[0].column is not None
            self._cursor = ExhibitMove(column=0) if of_column else ExhibitMove(row=0)

    def box_of(self, move: ExhibitMove) -> QRectF:
        """Return where a square, a row or a column is, in design pixels."""
        return exhibit_drawing(self._view, QRectF(design_rect(self)), design_font()).box_of(move)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(self, 200), px(self, 160))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.current()
        drawing = exhibit_drawing(self._view, QRectF(design_rect(self)), design_font())
        with design_painter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            drawing.paint(painter, colours)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            keyed = self._cursor if self._solving and self._keyed and self.hasFocus() else None
            for move, pen in ((self._hovered, QPen(colours.muted)), (keyed, QPen(colours.text, 3))):
                if move:
                    painter.setPen(pen)
                    painter.drawRoundedRect(drawing.box_of(move).adjusted(1, 1, -1, -1), 6, 6)

    def _move_under(self, event: QMouseEvent) -> ExhibitMove | None:
        drawing = exhibit_drawing(self._view, QRectF(design_rect(self)), design_font())
        return drawing.move_at(event.position() / scale_of(self)) if self._solving else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._keyed = False
        if event.button() == Qt.MouseButton.LeftButton and (move := self._move_under(event)):
            self.moved.emit(move)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore the second half, which would take back what the first has placed."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (move := self._move_under(event)) != self._hovered:
            self._hovered, shape = move, Qt.CursorShape
            self.setCursor(shape.PointingHandCursor if move else shape.ArrowCursor)
            self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._hovered = None
        self.update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._keyed = event.reason() in (
            Qt.FocusReason.TabFocusReason,
            Qt.FocusReason.BacktabFocusReason,
        )
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, view, digit = Qt.Key(event.key()), self._view, digit_of(event)
        if key in ARROWS:
            self._move_cursor(*ARROWS[key])
        elif key in _CHOOSING:
            self.moved.emit(self._cursor)
        elif key in _TAKING_BACK:
            self.moved.emit(TAKE_BACK)
        elif digit and isinstance(view, QueensView) and digit <= view.exhibit.size:
            self.moved.emit(self._cursor._replace(column=digit - 1))
        elif digit and isinstance(view, CoverView) and digit <= len(view.search.rows):
            self.moved.emit(ExhibitMove(row=digit - 1))
        else:
            super().keyPressEvent(event)
            return
        self._keyed = True
        self.update()

    def _move_cursor(self, down: int, across: int) -> None:
        """Move over the squares. In the matrix, move across its columns or down its rows."""
        view, (row, column) = self._view, self._cursor
        if not isinstance(view, CoverView):
            row, column = ((row or 0) + down, (column or 0) + across)
            square = row % view.exhibit.size, column % view.exhibit.size
            self._cursor, text = ExhibitMove(*square), square_name(square)
        elif down:
            row = 0 if row is None else (row + down) % len(view.search.rows)
            self._cursor, text = ExhibitMove(row=row), bag_text(view.search, row)
        else:
            column = 0 if column is None else (column + across) % view.search.width
            self._cursor = ExhibitMove(column=column)
            text = column_text(view.search, view.step, column)
        announce(self, text)


class ExhibitPanels(QWidget):
    """Paints the tree, the stack, the listing and the counters of an exhibit's step."""

    def __init__(self, view: ExhibitView) -> None:
        super().__init__()
        describe(self, Role.StaticText, _("Panels"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._view = view
        self.shown: list[LessonPanel] = []

    def choose(self, panels: Sequence[LessonPanel]) -> None:
        self.shown = panels_shown(panels)
        self.updateGeometry()

    def show_view(self, view: ExhibitView) -> None:
        self._view, calls = view, view.calls
        line = calls.listing.lines[calls.line.role].strip()
        self.setAccessibleDescription(sentences(counts_text(view), line))
        self.update()

    def minimumSizeHint(self) -> QSize:
        large = set(self.shown) - {LessonPanel.COUNTERS}
        return QSize(
            px(self, 200), px(self, 150 * bool(large) + 40 * (len(self.shown) - len(large)))
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        with design_painter(self) as painter:
            box, font = QRectF(design_rect(self)), design_font()
            paint_exhibit_panels(painter, theme.current(), box, font, self._view, self.shown)
