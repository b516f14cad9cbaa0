"""Which of a mode's panels the user wants to see: one choice for the window, and one to present."""

from collections.abc import Collection, Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from sudoku_gui.ui.draw.panel import STEP_PANELS, Panel, panel_table
from sudoku_gui.ui.kit.actions import toggle
from sudoku_gui.ui.services.settings import Settings

_HIDEABLE_IN_WINDOW = {*STEP_PANELS, Panel.SOURCE, Panel.OUTPUT}


class PanelChoice(QObject):
    changed = Signal()

    def __init__(self, parent: QWidget, settings: Settings, panels: Sequence[Panel]) -> None:
        super().__init__(parent)
        self._settings = settings
        self.presenting = False
        self.withheld: Collection[Panel] = ()
        table = panel_table()
        self.toggles = {
            panel: toggle(
                self, table[panel].command, False, partial(self.show, panel), table[panel].key
            )
            for panel in panels
        }
        parent.addActions(list(self.toggles.values()))
        self._refresh()

    def shows(self, panel: Panel) -> bool:
        if self.presenting or panel in _HIDEABLE_IN_WINDOW:
            return panel not in getattr(self._settings, self._setting)
        # Outside a presentation the timeline stands in for a hidden tree, and the rest always show.
        return panel is not Panel.TIMELINE or not self.shows(Panel.TREE)

    def show(self, panel: Panel, shown: bool = True) -> None:
        if shown != self.shows(panel):
            others = [other for other in getattr(self._settings, self._setting) if other != panel]
            setattr(self._settings, self._setting, others if shown else [*others, panel.value])
        self._refresh()

    def set_presenting(self, presenting: bool) -> None:
        if presenting != self.presenting:
            self.presenting = presenting
            self._refresh()

    def withhold(self, panels: Collection[Panel]) -> None:
        """Take away the commands of the panels that have nothing to show."""
        self.withheld = panels
        self._refresh()

    @property
    def _setting(self) -> str:
        if not self.presenting:
            return "hidden_panels"
        # The matrix needs so much room that it has a presentation of its own.
        with_matrix = Panel.MATRIX in self.toggles and Panel.MATRIX not in self.withheld
        return "presentation_hidden_by_matrix" if with_matrix else "presentation_hidden"

    def _refresh(self) -> None:
        for panel, command in self.toggles.items():
            command.setChecked(self.shows(panel))
            hideable = self.presenting or panel in _HIDEABLE_IN_WINDOW
            command.setVisible(hideable and panel not in self.withheld)
        self.changed.emit()
