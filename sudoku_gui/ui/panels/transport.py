"""The row of buttons that run and step a search."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout

from sudoku_gui.messages.language import _
from sudoku_gui.ui.kit.glyphs import Glyph, GlyphButton
from sudoku_gui.ui.kit.widgets import Button, as_wide_as, row
from sudoku_gui.ui.playback.controls import Controls


def run_button(command: QAction) -> Button:
    return as_wide_as(Button(command, "primary"), (_("Run"), _("Pause")), margin=56)


def transport(controls: Controls) -> QHBoxLayout:
    return row(
        GlyphButton(controls.start, Glyph.START, "quiet"),
        GlyphButton(controls.back, Glyph.BACK, "quiet"),
        run_button(controls.play),
        GlyphButton(controls.forward, Glyph.FORWARD, "quiet"),
        GlyphButton(controls.end, Glyph.END, "quiet"),
        gap=4,
    )
