"""The cards that Watch shows for the user's program: its source, and its call and output."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, SignalInstance
from PySide6.QtGui import QAction, QTextCursor
from PySide6.QtWidgets import QLineEdit, QMenu, QPlainTextEdit, QSizePolicy

from sudoku_gui.messages.language import _
from sudoku_gui.ui.draw.panel import Panel
from sudoku_gui.ui.kit.scale import sized
from sudoku_gui.ui.kit.widgets import Button, Card, label, row, styled, widget_with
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
        self.source = SourceView()
        self._again = Button(commands.run_again, "link")
        self.source_card = Card(_("Code"), self.source, beside=self._again)
        self.source_card.title.setSizePolicy(
            QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred
        )
        self.call = sized(styled(QLineEdit(), "code"), 0.9)
        self.call.setAccessibleName(_("Call"))
        self.call.setPlaceholderText("solve(puzzle)")
        self.call.setToolTip(_("The call that starts the solver. Press Enter to run it."))
        self.call.returnPressed.connect(lambda: commands.run_with_call(self.call.text()))
        self._call_row = widget_with(row(label(_("Call"), "muted"), self.call))
        self.output = sized(styled(QPlainTextEdit(readOnly=True), "code"), 0.9)
        self.output.setAccessibleName(_("Output"))
        self.output.setTabChangesFocus(True)
        self.output.setPlaceholderText(_("The program printed nothing."))
        self.output.setMinimumHeight(20)
        review = Button(commands.show_review, "link")
        self.output_card = Card(_("Output"), self._call_row, self.output, beside=review)
        for card in (self.source_card, self.output_card):
            card.body.setContentsMargins(12, 5, 6, 6)
            card.body.setSpacing(3)
        commands.call_wanted.connect(self._edit_call)

    @property
    def empty(self) -> set[Panel]:
        """The panels for which the program has nothing."""
        if self._program and not self._program.start:
            return {Panel.CODE, Panel.STACK}
        return set() if self._program and self._program.recording.steps else {Panel.TREE}

    def set_program(self, program: Program) -> None:
        if program is self._program:
            return
        self._program, run = program, program.recording.run
        self.source_card.title.setText(program.name)
        self.call.setText(run.call)
        self.call.setCursorPosition(0)
        self._call_row.setVisible(bool(program.start and (run.call or program.recording.cause)))
        # The marks under a traceback's lines would point at the wrong text once those wrap.
        traceback = [line for line in run.traceback.splitlines() if line.strip(" ^~")]
        lines = run.output.splitlines() + traceback
        if len(lines) > _MOST_LINES:
            lines[_MOST_LINES // 2 : -_MOST_LINES // 2] = ["…"]
        # A printed grid must keep its shape, but a traceback's last line must be read whole.
        wrapping = QPlainTextEdit.LineWrapMode
        self.output.setLineWrapMode(wrapping.WidgetWidth if run.traceback else wrapping.NoWrap)
        self.output.setPlainText("\n".join(line[:_LONGEST_LINE] for line in lines))
        self.output.moveCursor(QTextCursor.MoveOperation.End)
        self.output.moveCursor(QTextCursor.MoveOperation.StartOfLine)

    def _edit_call(self) -> None:
        self._call_row.show()
        self.call.setFocus()
        self.call.selectAll()
