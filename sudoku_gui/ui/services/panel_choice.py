"""Which of a mode's panels the user wants to see: one choice for the window, and one to present."""

from collections.abc import Collection, Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from sudoku_gui.ui.draw.panel import STEP_PANELS, Panel, panel_table
from sudoku_gui.ui.kit.actions import toggle
from sudoku_gui.ui.services.settings import Settings


class PanelChoice(QObject):
    changed = Signal()

    def __init__(self, parent: QWidget, settings: Settings, panels: Sequence[Panel]) -> None:
        super().__init__(parent)
        self._settings = settings
        self.presenting = False
        # The matrix needs so much room that it has a presentation of its own.
        self.with_matrix = False
        self._withheld: Collection[Panel] = ()
        table = panel_table()
        self.toggles = {
            panel: toggle(
                self, table[panel].command, False, partial(self._show, panel), table[panel].key
            )
            for panel in panels
        }
        parent.addActions(list(self.toggles.values()))
        self._refresh()

    def shows(self, panel: Panel) -> bool:
        if self.presenting or panel in STEP_PANELS:
            return panel not in getattr(self._settings, self._setting)
        # Outside a presentation the timeline never shows, and the rest always do.
        return panel is not Panel.TIMELINE

    def set_presenting(self, presenting: bool) -> None:
        if presenting != self.presenting:
            self.presenting = presenting
            self._refresh()

    def set_with_matrix(self, with_matrix: bool) -> None:
        self.with_matrix = with_matrix
        self._refresh()

    def withhold(self, panels: Collection[Panel]) -> None:
        """Take away the commands of panels that cannot be shown just now."""
        self._withheld = panels
        for panel, command in self.toggles.items():
            command.setVisible((self.presenting or panel in STEP_PANELS) and panel not in panels)

    @property
    def _setting(self) -> str:
        if not self.presenting:
            return "hidden_panels"
        return "presentation_hidden_by_matrix" if self.with_matrix else "presentation_hidden"

    def _show(self, panel: Panel, shown: bool) -> None:
        others = [hidden for hidden in getattr(self._settings, self._setting) if hidden != panel]
        setattr(self._settings, self._setting, others if shown else [*others, panel.value])
        self._refresh()

    def _refresh(self) -> None:
        for panel, command in self.toggles.items():
            command.setChecked(self.shows(panel))
        self.withhold(self._withheld)
        self.changed.emit()
