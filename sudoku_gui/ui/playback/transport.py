"""The row of buttons that run, step and stop a search."""

from PySide6.QtWidgets import QHBoxLayout

from sudoku_gui.messages.language import _
from sudoku_gui.ui.kit.glyphs import Glyph, GlyphButton
from sudoku_gui.ui.kit.widgets import Button, row
from sudoku_gui.ui.playback.controls import Controls


def transport(controls: Controls) -> QHBoxLayout:
    play = Button(controls.play, "primary")
    widest = max(map(play.fontMetrics().horizontalAdvance, (_("Pause"), controls.play.text())))
    play.setFixedWidth(widest + 44)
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
