"""The fields of one stop, under a preview of its slides."""

from functools import partial
from typing import cast

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QImage, QKeyEvent, QStandardItemModel, QTextCursor
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QPlainTextEdit,
    QSizePolicy,
    QSpinBox,
    QWidget,
)

from sudoku_gui.lessons.editing import Draft, is_written, with_strategy
from sudoku_gui.lessons.file import LONGEST_TEXT, MOST_MOVES, printable
from sudoku_gui.lessons.lesson import LAST_STEP, Ask, AskKind, LessonPanel, Stop
from sudoku_gui.lessons.questions import strategy_of
from sudoku_gui.messages.language import _
from sudoku_gui.messages.own_lessons import ask_name
from sudoku_gui.messages.strategies import wording
from sudoku_gui.messages.words import number
from sudoku_gui.ui.draw.pages.lesson_slides import LessonSlides, Searches
from sudoku_gui.ui.draw.pages.surfaces import Drawing, image_of
from sudoku_gui.ui.draw.pages.work import Work
from sudoku_gui.ui.draw.panel import Panel, panel_table, panels_of
from sudoku_gui.ui.features.export.forms import StepEdit
from sudoku_gui.ui.features.export.preview import Preview
from sudoku_gui.ui.kit import theme
from sudoku_gui.ui.kit.access import announce
from sudoku_gui.ui.kit.actions import action
from sudoku_gui.ui.kit.banner import Offer
from sudoku_gui.ui.kit.caption import Caption
from sudoku_gui.ui.kit.glyphs import Glyph, GlyphButton
from sudoku_gui.ui.kit.scale import px
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.kit.widgets import STRETCH, WrappingRow, label, menu_button, row, widget_with
from sudoku_gui.ui.kit.worker import Progress
from sudoku_gui.ui.panels.recipe import StrategyMenu

# The entries of the list of questions. A question that the lesson spells out comes after them.
_KINDS = None, AskKind.NEXT, AskKind.SOLVE
_PREVIEW_WIDTH = 1440
_KEEP_ANCHOR = QTextCursor.MoveMode.KeepAnchor


class StopPreview(Preview):
    """Shows a stop's slide, or its answer's, or why it has none."""

    def __init__(self) -> None:
        self.answer, self.note = QCheckBox(_("Show the Answer")), Caption(0.95)
        super().__init__(widget_with(row(self.answer, self.note, gap=12)))
        self._searches: Searches = {}
        self._draft: Draft | None = None
        self.page.setMinimumSize(150, 70)
        self.note.setMinimumHeight(self.answer.sizeHint().height())
        self.answer.toggled.connect(self._draw)
        self.tasks.refused.connect(self._refuse)

    def show_draft(self, draft: Draft) -> None:
        self._draft = draft
        self.answer.setVisible(draft.stop.ask is not None)
        self._draw()

    def show_progress(self, progress: Progress, cancel: Offer) -> None:
        self.note.show_text(progress.text, Tone.NEUTRAL)

    def _draw(self) -> None:
        if draft := self._draft:
            slides = LessonSlides(draft.lesson, theme.for_export(), self._searches)
            answered = draft.stop.ask is not None and self.answer.isChecked()
            self.tasks.cancel()
            self.tasks.start(_image(slides.slide(draft.at, answered)), self._show_image)

    def _show_image(self, image: QImage) -> None:
        self.page.show_picture(image)
        self.note.show_text("")

    def _refuse(self, reason: str) -> None:
        self.page.show_picture(QImage())
        self.note.show_text(reason, Tone.BAD)
        announce(self, reason)


def _image(slide: Work[Drawing]) -> Work[QImage]:
    return (yield from image_of((yield from slide), _PREVIEW_WIDTH))


class CaptionEdit(QPlainTextEdit):
    """A few lines of plain text. If Enter `submits` its dialog, Shift+Enter breaks the line."""

    def __init__(self, *, submits: bool) -> None:
        super().__init__(tabChangesFocus=True, undoRedoEnabled=submits)
        self._submits = submits
        self.setPlaceholderText(_("What should the class notice here?"))
        self.setFixedHeight(self.fontMetrics().lineSpacing() * 3 + px(self, 12))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if self._submits and is_enter and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            event.ignore()
        else:
            super().keyPressEvent(event)


class StopForm(QWidget):
    """It only asks for changes. Whoever takes one up says so through `show_stop`."""

    # It carries the changed Stop, and the name of the field if it is one that is typed into.
    edited = Signal(object, str)

    def __init__(self, stop: Stop, *, brief: bool = False) -> None:
        """A `brief` form has only the caption and the question."""
        super().__init__()
        self._stop, self._showing = stop, False
        self.caption, self.question = CaptionEdit(submits=brief), QComboBox()
        self.moves = QSpinBox(minimum=1, maximum=MOST_MOVES, prefix=_("Moves:") + " ")
        self.moves.setAccessibleName(_("Moves to make"))
        self.question.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.question.setAccessibleName(_("Question"))
        self.question.addItems([ask_name(it) if it else _("No question") for it in _KINDS])
        self.step = StepEdit(_("Step number"), 0, _("end"))
        self.step.setFixedWidth(px(self, 84))
        self.strategies = StrategyMenu(self)
        self.strategy = menu_button(self.strategies)
        self.strategy.setAccessibleDescription(_("Strategy"))
        self.strategy.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.strategy.setMinimumWidth(px(self, 100))
        self.earlier = action(self, _("Previous Step"), partial(self._move, -1))
        self.later = action(self, _("Next Step"), partial(self._move, 1))
        names = panel_table()
        self.panels = {it: QCheckBox(names[Panel[it.name]].command) for it in LessonPanel}
        self.note = label("", "muted", wrap=True)
        self._lay_out(brief)
        self.show_stop(stop)
        self.caption.textChanged.connect(self._typed)
        self.question.activated.connect(self._ask)
        self.moves.valueChanged.connect(self._set_moves)
        self.step.textEdited.connect(lambda: self._set_step(self.step.step_or(LAST_STEP)))
        self.strategies.chosen.connect(lambda name: self._edit(with_strategy(self._stop, name)))
        for box in self.panels.values():
            box.clicked.connect(self._choose_panels)

    def show_stop(self, stop: Stop) -> None:
        self._stop, self._showing, written = stop, True, is_written(stop.ask)
        if printable(self.caption.toPlainText()) != stop.text:
            self.caption.setPlainText(stop.text)
            self.caption.moveCursor(QTextCursor.MoveOperation.End)
        self.question.removeItem(len(_KINDS))
        if stop.ask and written:
            self.question.addItem(
                _("{question} (as written)").format(question=ask_name(stop.ask.kind))
            )
        kind = stop.ask.kind if stop.ask else None
        self.question.setCurrentIndex(len(_KINDS) if written else _KINDS.index(kind))
        self.question.setEnabled(not stop.without_undo)
        cast(QStandardItemModel, self.question.model()).item(1).setEnabled(not stop.exhibit)
        self.moves.setVisible(kind is AskKind.SOLVE and not written)
        if stop.ask and stop.ask.moves != self.moves.value():
            self.moves.setValue(stop.ask.moves)
        if self.step.step_or(LAST_STEP) != stop.step or not self.step.hasFocus():
            self.step.setText("" if stop.step == LAST_STEP else number(stop.step))
        self.step.setEnabled(not written)
        self.earlier.setEnabled(not written and 0 < stop.step < LAST_STEP)
        self.later.setEnabled(not written and stop.step < LAST_STEP)
        self.strategies.show_strategy(stop.strategy)
        self.strategy.setText(wording(stop.strategy).name)
        self.strategy.setEnabled(not (written or stop.without_undo))
        self.strategy.setVisible(not stop.exhibit)
        for panel, box in self.panels.items():
            box.setChecked(panel in stop.panels)
            box.setEnabled(Panel[panel.name] in panels_of(strategy_of(stop)))
        self._say(_note_on(stop))
        self._showing = False

    def _lay_out(self, brief: bool) -> None:
        self.rows = rows = QFormLayout(self)
        rows.setContentsMargins(0, 0, 0, 0)
        rows.addRow(_("Caption:"), self.caption)
        rows.addRow(_("Question:"), row(self.question, self.moves, STRETCH))
        steps = GlyphButton(self.earlier, Glyph.BACK), GlyphButton(self.later, Glyph.FORWARD)
        for name, fields in (
            (_("Step:"), widget_with(row(self.step, *steps, self.strategy, STRETCH))),
            (_("Panels:"), widget_with(WrappingRow(*self.panels.values(), gap=10))),
        ):
            rows.addRow(name, fields)
            rows.setRowVisible(fields, not brief)
        rows.addRow(self.note)

    def _say(self, note: str) -> None:
        self.note.setText(note)
        self.note.setVisible(bool(note))

    def _edit(self, stop: Stop, typed_in: str = "") -> None:
        if stop != self._stop and not self._showing:
            self.edited.emit(stop, typed_in)

    def _typed(self) -> None:
        text = printable(self.caption.toPlainText())
        if len(text) <= LONGEST_TEXT:
            self._edit(self._stop._replace(text=text), "text")
            return
        # What has just come in ends at the cursor, and that is what gives way.
        cursor = self.caption.textCursor()
        cursor.setPosition(max(cursor.position() - len(text) + LONGEST_TEXT, 0), _KEEP_ANCHOR)
        if not cursor.hasSelection():
            cursor.movePosition(QTextCursor.MoveOperation.End)
            cursor.movePosition(QTextCursor.MoveOperation.PreviousCharacter, _KEEP_ANCHOR)
        cursor.removeSelectedText()
        self._say(_("A caption has at most {most} characters.").format(most=number(LONGEST_TEXT)))
        announce(self, self.note.text())

    def _ask(self, index: int) -> None:
        old = self._stop.ask
        if index < len(_KINDS) and not (old and old.kind is _KINDS[index] and not is_written(old)):
            kind = _KINDS[index]
            self._edit(self._stop._replace(ask=Ask(kind) if kind else None))

    def _set_moves(self, moves: int) -> None:
        if ask := self._stop.ask:
            self._edit(self._stop._replace(ask=ask._replace(moves=moves)), "moves")

    def _move(self, by: int) -> None:
        self._set_step(self._stop.step + by)

    def _set_step(self, step: int) -> None:
        self._edit(self._stop._replace(step=min(step, LAST_STEP)), "step")

    def _choose_panels(self) -> None:
        panels = tuple(panel for panel, box in self.panels.items() if box.isChecked())
        self._edit(self._stop._replace(panels=panels))


def _note_on(stop: Stop) -> str:
    """Say why some of the fields cannot be changed, if that is so."""
    if stop.without_undo:
        return _(
            "This stop runs the solver without its undo, so its strategy and question are fixed."
        )
    if is_written(stop.ask):
        return _(
            "This question was written for this step. To change the step, choose another question."
        )
    return ""
