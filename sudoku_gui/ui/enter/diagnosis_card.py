"""The card that suggests what is wrong with a puzzle, with each repair one click away."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from sudoku_gui.messages.language import _
from sudoku_gui.messages.verdicts import advice_text, repair_label, repair_text
from sudoku_gui.messages.words import long_cell_name
from sudoku_gui.puzzle.diagnosis import Examination, Suspect
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.ui.kit.links import Hover
from sudoku_gui.ui.kit.widgets import (
    STRETCH,
    Card,
    button,
    clear_layout,
    column,
    label,
    row,
    widget_with,
)

# Letters, since on the board a number would pass for a digit.
RANKS = "ABC"
_REPAIRS = 3


class DiagnosisCard(Card):
    # The cell whose name the mouse is over, or None.
    pointed = Signal(object)
    selected = Signal(int)
    repaired = Signal(object)

    def __init__(self) -> None:
        self.advice = label(wrap=True)
        self._rows = column(gap=8)
        super().__init__(_("Diagnosis"), self.advice, self._rows)

    def forget(self) -> None:
        """Remove the repairs, which would do harm once the puzzle has changed."""
        clear_layout(self._rows)

    def show_findings(self, examination: Examination, suspects: list[Suspect]) -> None:
        self.forget()
        self.advice.setText(advice_text(examination, suspects))
        for rank, suspect in zip(RANKS, suspects, strict=False):
            self._rows.addWidget(self._row(rank, suspect, examination.puzzle))

    def _row(self, rank: str, suspect: Suspect, puzzle: Grid) -> QWidget:
        name = f"{rank}: {long_cell_name(suspect.cell)}"
        heading = button(name, partial(self.selected.emit, suspect.cell), "link")
        Hover(heading, lambda _position: suspect.cell).pointed.connect(self.pointed)
        repairs = suspect.repairs
        if len(repairs) > _REPAIRS:
            # Erasing comes last, and is always worth offering.
            repairs = [*repairs[: _REPAIRS - 1], repairs[-1]]
        buttons = []
        for repair in repairs:
            repair_button = button(
                repair_label(repair, puzzle), partial(self.repaired.emit, repair)
            )
            repair_button.setToolTip(repair_text(repair))
            repair_button.setAccessibleDescription(f"{name}. {repair_text(repair)}")
            buttons.append(repair_button)
        alike = [
            other for other in repairs[1:] if other.digit and other.verdict is repairs[0].verdict
        ]
        outcome = label(repair_text(repairs[0], *alike), "muted", wrap=True)
        about = row(heading, outcome)
        about.setStretch(1, 1)
        return widget_with(column(about, row(*buttons, STRETCH), gap=2))
