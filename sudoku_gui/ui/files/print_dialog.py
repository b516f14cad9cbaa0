"""The dialog that asks what to print."""

from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QRadioButton,
    QSpinBox,
    QWidget,
)

from sudoku_gui.logic.grade import Grade
from sudoku_gui.messages.language import _
from sudoku_gui.messages.techniques import grade_name
from sudoku_gui.ui.files.paper import LAYOUTS
from sudoku_gui.ui.kit.widgets import column, widget_with


class PrintRequest(NamedTuple):
    # None for the puzzle on the board.
    grade: Grade | None
    puzzles: int
    per_page: int
    with_answers: bool
    to_pdf: bool


class PrintDialog(QDialog):
    requested = Signal(object)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(_("Print"))
        self.this = QRadioButton(_("This puzzle"))
        self.this.setChecked(True)
        self.sheet = QRadioButton(_("A sheet of new puzzles"))
        self.grade, self.per_page = QComboBox(), QComboBox()
        self.grade.addItems([grade_name(grade) for grade in Grade])
        self.per_page.addItems([str(count) for count in LAYOUTS])
        self.per_page.setCurrentText("4")
        self.count = QSpinBox(minimum=1, maximum=120, value=4)
        self.answers = QCheckBox(_("With solutions, on pages of their own"))
        form = QFormLayout()
        form.setContentsMargins(24, 0, 0, 0)
        form.addRow(_("Grade:"), self.grade)
        form.addRow(_("Puzzles:"), self.count)
        form.addRow(_("On each page:"), self.per_page)
        options = widget_with(form)
        options.setEnabled(False)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.to_printer = buttons.addButton(_("Print…"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.to_pdf = buttons.addButton(_("Save as PDF…"), QDialogButtonBox.ButtonRole.ActionRole)
        layout = column(self.this, self.sheet, options, self.answers, buttons)
        layout.setContentsMargins(16, 16, 16, 16)
        self.setLayout(layout)
        self.to_printer.setDefault(True)
        self.sheet.toggled.connect(options.setEnabled)
        self.sheet.toggled.connect(self.answers.setChecked)
        self.to_printer.clicked.connect(lambda: self._request(to_pdf=False))
        self.to_pdf.clicked.connect(lambda: self._request(to_pdf=True))
        buttons.rejected.connect(self.reject)

    def _request(self, *, to_pdf: bool) -> None:
        request = PrintRequest(None, 1, 1, self.answers.isChecked(), to_pdf)
        if self.sheet.isChecked():
            grade, per_page = list(Grade)[self.grade.currentIndex()], self.per_page.currentText()
            request = request._replace(
                grade=grade, puzzles=self.count.value(), per_page=int(per_page)
            )
        self.accept()
        self.requested.emit(request)
