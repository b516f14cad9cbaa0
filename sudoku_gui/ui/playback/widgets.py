"""The player's buttons, its speed slider and its step field."""

import re
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QSizePolicy, QSlider, QWidget

from sudoku_gui.messages.language import _, ngettext, pgettext
from sudoku_gui.messages.words import number
from sudoku_gui.ui.banner import Banner
from sudoku_gui.ui.kit.glyphs import Glyph, GlyphButton
from sudoku_gui.ui.kit.keyboard import ARROWS, keep_keys
from sudoku_gui.ui.kit.widgets import STRETCH, Button, label, row
from sudoku_gui.ui.playback.controls import Controls
from sudoku_gui.ui.playback.player import FLAT_OUT, SPEEDS, Player


def transport(controls: Controls) -> QHBoxLayout:
    play = Button(controls.play, "primary")
    widest = max(map(play.fontMetrics().horizontalAdvance, (_("Pause"), controls.play.text())))
    play.setFixedWidth(widest + 52)
    return row(
        GlyphButton(controls.start, Glyph.START),
        GlyphButton(controls.reverse, Glyph.REVERSE),
        GlyphButton(controls.back, Glyph.BACK),
        play,
        GlyphButton(controls.forward, Glyph.FORWARD),
        GlyphButton(controls.end, Glyph.END),
        GlyphButton(controls.stop, Glyph.STOP),
        gap=4,
    )


def speed_text(speed: int) -> str:
    if speed == FLAT_OUT:
        return _("flat out")
    rate = SPEEDS[speed]
    if rate >= 10**6:
        return _("{millions} million/s").format(millions=rate // 10**6)
    return ngettext("{rate} step/s", "{rate} steps/s", rate).format(rate=number(rate))


class SpeedControl(QWidget):
    def __init__(self, player: Player) -> None:
        super().__init__()
        self._player = player
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(0, FLAT_OUT)
        self.slider.setPageStep(1)
        self.slider.setAccessibleName(_("Speed"))
        self.slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.slider.setMinimumWidth(44)
        self.slider.setMaximumWidth(190)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        keep_keys(self.slider, *ARROWS, Qt.Key.Key_Home, Qt.Key.Key_End)
        self._text = label()
        texts = map(speed_text, range(len(SPEEDS)))
        self._text.setFixedWidth(max(map(self.fontMetrics().horizontalAdvance, texts)) + 2)
        layout = row(label(_("Speed"), "muted"), self.slider, self._text, STRETCH)
        layout.setStretch(1, 100)
        self.setLayout(layout)
        self._refresh()
        self.slider.valueChanged.connect(self._slid)
        player.changed.connect(self._refresh)

    def _slid(self, speed: int) -> None:
        if speed != self._player.speed:
            self._player.set_speed(speed)

    def _refresh(self) -> None:
        self.slider.setValue(self._player.speed)
        self.slider.setAccessibleDescription(speed_text(self._player.speed))
        self._text.setText(speed_text(self._player.speed))


class StepField(QWidget):
    """`step [9,591] of 27,812`. It is a line edit because spin boxes stop at 32 bits."""

    def __init__(self, controls: Controls, banner: Banner, give_back: Callable[[], object]) -> None:
        """`give_back` returns the focus to the mode once a step has been typed."""
        super().__init__()
        self._player, self._banner, self._give_back = controls.player, banner, give_back
        self.edit = QLineEdit(alignment=Qt.AlignmentFlag.AlignRight, maxLength=30)
        self.edit.setAccessibleName(_("Step number"))
        self.edit.setToolTip(controls.type_step.toolTip())
        self.edit.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)
        self.edit.setFixedWidth(self.fontMetrics().horizontalAdvance(number(10**11)) + 18)
        self.edit.returnPressed.connect(self._go)
        keep_keys(self.edit, Qt.Key.Key_Escape)
        self.length = label()
        self.setLayout(row(label(pgettext("step N of M", "step")), self.edit, self.length))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        controls.step_wanted.connect(self._take_focus)
        for signal in (self._player.moved, self._player.explored, self._player.changed):
            signal.connect(self._refresh)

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
        known = number(max(self._player.step, *(run.extent.known for run in runs)))
        ended = all(run.extent.end for run in runs)
        text = _("of {length}") if ended else _("of more than {length}")
        self.length.setText(text.format(length=known))
