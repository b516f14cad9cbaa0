"""The current step, to read or to type, with the length of the search and the time left."""

import re
from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from sudoku_gui.messages.language import _, pgettext
from sudoku_gui.messages.lengths import flat_out_text, rough_number, rough_time
from sudoku_gui.messages.words import number
from sudoku_gui.ui.kit.banner import Banner
from sudoku_gui.ui.kit.caption import Caption
from sudoku_gui.ui.kit.keyboard import keep_keys
from sudoku_gui.ui.kit.scale import follow_font, px
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.kit.widgets import STRETCH, label, row, styled
from sudoku_gui.ui.panels.resizing import after_layout
from sudoku_gui.ui.playback.controls import Controls
from sudoku_gui.ui.playback.run import Run

# A time whose words are as wide as most.
_USUAL_SECONDS = 7000
# The least width, which most searches fit in, so that the speed beside it stays where it is.
_USUAL_WIDTH = 170
_GAP = 12


class StepField(QWidget):
    """Shows `step [9,591] of 27,812`. It is a line edit because spin boxes stop at 32 bits."""

    def __init__(self, controls: Controls, banner: Banner, give_back: Callable[[], object]) -> None:
        """`give_back` returns the focus to the mode once a step has been typed."""
        super().__init__()
        self._player, self._banner, self._give_back = controls.player, banner, give_back
        self.edit = styled(QLineEdit(alignment=Qt.AlignmentFlag.AlignRight, maxLength=30), "quiet")
        self.edit.setAccessibleName(_("Step number"))
        self.edit.setToolTip(controls.type_step.toolTip())
        self.edit.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)
        self.edit.returnPressed.connect(self._go)
        keep_keys(self.edit, Qt.Key.Key_Escape)
        self.length, self.time = Caption(), Caption(align=Qt.AlignmentFlag.AlignRight)
        self._word = label(pgettext("step N of M", "step"), "muted")
        self._longest = 0
        self.time.setContentsMargins(0, 0, _GAP, 0)
        self.setLayout(row(STRETCH, self.time, self._word, self.edit, self.length, gap=0))
        follow_font(self, self._fit)
        controls.step_wanted.connect(self._take_focus)
        for signal in (self._player.moved, self._player.explored, self._player.changed):
            signal.connect(self._refresh)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint() + QSize(self.time.minimumWidth(), 0)

    def minimumSizeHint(self) -> QSize:
        """Where room is short the time goes, and the length's tooltip has it."""
        needed = self._word.sizeHint().width() + self.edit.width() + self.length.width()
        return QSize(max(needed, px(self, _USUAL_WIDTH)), self.edit.sizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        after_layout(self, self._fit)

    def _take_focus(self) -> None:
        if self.isVisible():
            self.edit.setFocus()
            self.edit.selectAll()

    def _go(self) -> None:
        digits = re.sub(r"[\s,，'_]", "", self.edit.text())
        if digits.isdecimal():
            self._player.go_to(int(digits))
            self._leave()
        else:
            text = _("“{text}” is not a step number. Type a whole number, such as 500.")
            self._banner.fail(text.format(text=self.edit.text()))

    def _leave(self) -> None:
        self._give_back()
        self._refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._leave()
        else:
            event.ignore()

    def _refresh(self) -> None:
        runs = self._player.runs
        if not (runs and self.isVisible()):
            return
        typing = self.edit.isModified() or self.edit.hasSelectedText()
        if not (typing and self.window().focusWidget() is self.edit):
            self.edit.setText(number(self._player.step))
        longest = max(runs, key=lambda run: (not run.extent.end, run.pace.length))
        self.length.show_text(self._length_text(longest), Tone.NEUTRAL)
        self.time.show_text(self._time_text(longest), Tone.NEUTRAL)
        self.length.setToolTip(self.time.text)
        self._longest = max(self._player.step, longest.extent.known)
        self._fit()

    def _fit(self) -> None:
        """Take only the room that a search of this length needs, since the slider gets the rest."""
        width = self.fontMetrics().horizontalAdvance
        self.edit.setFixedWidth(
            width(re.sub(r"\d", "0", number(max(self._longest, 10)))) + px(self, 16)
        )
        self.length.setFixedWidth(width(re.sub(r"\d", "0", self.length.text)) + 4)
        usual = _("about {time} left").format(time=rough_time(_USUAL_SECONDS))
        self.time.setFixedWidth(width(usual) + _GAP)
        wanted = self.sizeHint().width()
        self.time.setVisible(self.width() >= wanted)
        if wanted != self.maximumWidth():
            self.setMaximumWidth(wanted)
            self.updateGeometry()

    def _length_text(self, run: Run) -> str:
        if run.estimate:
            return _("of about {length}").format(length=rough_number(run.estimate))
        known = max(self._player.step, *(run.extent.known for run in self._player.runs))
        text = _("of {length}") if run.extent.end else _("of more than {length}")
        return text.format(length=number(known))

    def _time_text(self, run: Run) -> str:
        """Word the time left at a fixed speed, or else the time that an estimate would take."""
        player, backwards = self._player, self._player.direction < 0
        left = player.step if backwards else run.pace.length - player.step
        if backwards or run.extent.end:
            timed = player.speed is not None and left > 0
            return _("{time} left").format(time=rough_time(left / player.rate)) if timed else ""
        if not (run.estimate and run.forecast):
            return ""
        if player.speed is None or player.rate >= run.forecast.rate:
            return flat_out_text(left, run.forecast.rate)
        return _("about {time} left").format(time=rough_time(left / player.rate))
