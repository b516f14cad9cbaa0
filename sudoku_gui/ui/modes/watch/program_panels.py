"""The panels that Watch shows for the user's program: its source, and its call and output."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, SignalInstance
from PySide6.QtGui import QAction, QTextCursor
from PySide6.QtWidgets import QLineEdit, QMenu, QPlainTextEdit, QSizePolicy

from sudoku_gui.messages.language import _
from sudoku_gui.ui.draw.step_view import StepView
from sudoku_gui.ui.kit.scale import sized
from sudoku_gui.ui.kit.widgets import STRETCH, Button, column, label, row, styled, widget_with
from sudoku_gui.ui.panels.source import SourceView
from sudoku_gui.workspace.program import Program

# Laying out more than this would hold up the window.
_LONGEST_LINE, _MOST_LINES = 500, 2000


class ProgramActions(NamedTuple):
    """What Watch offers for the user's program, and another part of the window carries out."""

    menu: QMenu
    run_again: QAction
    show_review: QAction
    # Watch the program in place of a strategy.
    choose: Callable[[], object]
    run_with_call: Callable[[str], object]
    # The user has asked to change the call.
    call_wanted: SignalInstance


class ProgramPanels(QObject):
    def __init__(self, commands: ProgramActions, parent: QObject) -> None:
        super().__init__(parent)
        self._program: Program | None = None
        # What the program printed, and whether that is on show.
        self._printed = ""
        self._revealed: bool | None = None
        self.source = SourceView()
        self._name = label(look="muted")
        self._name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._name.setContentsMargins(4, 0, 0, 0)
        heading = row(self._name, Button(commands.run_again, "link"))
        heading.setStretch(0, 1)
        self.source_layout = column(heading, self.source, gap=2)
        self.call = sized(styled(QLineEdit(), "code"), 0.9)
        self.call.setAccessibleName(_("Call"))
        self.call.setPlaceholderText("solve(puzzle)")
        self.call.setToolTip(_("The call that starts the solver. Press Enter to run it."))
        self.call.returnPressed.connect(lambda: commands.run_with_call(self.call.text()))
        self._call_row = widget_with(row(label(_("Call"), "muted"), self.call))
        self.output = sized(styled(QPlainTextEdit(readOnly=True), "code"), 0.9)
        self.output.setAccessibleName(_("Output"))
        self.output.setTabChangesFocus(True)
        self.output.setMinimumHeight(40)
        heading = row(label(_("Output"), "muted"), STRETCH, Button(commands.show_review, "link"))
        self.output_layout = column(heading, self._call_row, self.output, gap=2)
        for line in (heading, self._call_row):
            line.setContentsMargins(4, 0, 0, 0)

    def set_program(self, program: Program) -> None:
        if program is self._program:
            return
        self._program, run = program, program.recording.run
        self._name.setText(program.name)
        self.call.setText(run.call)
        self.call.setCursorPosition(0)
        self._call_row.setVisible(bool(program.start and (run.call or program.recording.unwatched)))
        # The marks under a traceback's lines would point at the wrong text once those wrap.
        traceback = [line for line in run.traceback.splitlines() if line.strip(" ^~")]
        lines = run.output.splitlines() + traceback
        if len(lines) > _MOST_LINES:
            lines[_MOST_LINES // 2 : -_MOST_LINES // 2] = ["…"]
        # A printed grid must keep its shape, but a traceback's last line must be read whole.
        wrapping = QPlainTextEdit.LineWrapMode
        self.output.setLineWrapMode(wrapping.WidgetWidth if run.traceback else wrapping.NoWrap)
        self._printed, self._revealed = "\n".join(line[:_LONGEST_LINE] for line in lines), None

    def show_view(self, view: StepView) -> None:
        """Light the step's line. The output may hold the solution, so it waits for the verdict."""
        self.source.show_view(view)
        if view.verdict_is_in != self._revealed:
            self._revealed = revealed = view.verdict_is_in
            later = _("The output is shown when the search ends.")
            self.output.setPlaceholderText(_("The program printed nothing.") if revealed else later)
            self.output.setPlainText(self._printed if revealed else "")
            self.output.moveCursor(QTextCursor.MoveOperation.End)
            self.output.moveCursor(QTextCursor.MoveOperation.StartOfLine)

    def edit_call(self) -> None:
        self._call_row.show()
        self.call.setFocus()
        self.call.selectAll()
