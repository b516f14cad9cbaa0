"""The My Program menu. What does the work is loaded only when one of its commands is used."""

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from sudoku_gui.messages.language import _
from sudoku_gui.programs.examples import EXAMPLES
from sudoku_gui.ui.kit.actions import action, fill
from sudoku_gui.ui.services.context import Context

if TYPE_CHECKING:
    from sudoku_gui.ui.features.program.runner import ProgramRunner

RUN_KEY = "Ctrl+R"


class ProgramCommands(QObject):
    mode_requested = Signal(object)
    call_wanted = Signal()

    def __init__(self, context: Context, open_program: QAction, window: QWidget) -> None:
        super().__init__(window)
        self._context, self._window = context, window
        names = {
            "right": _("Example: A Right Solver"),
            "forgets_undo": _("Example: It Forgets to Undo"),
            "forgets_box": _("Example: It Forgets the Box"),
        }
        self.examples = {
            name: action(self, text, partial(self.run, EXAMPLES[name]))
            for name, text in names.items()
        }
        self.run_again = action(self, _("Run Again"), lambda: self.runner.run_again(), RUN_KEY)
        self.on_mine = action(self, _("Run on My Puzzle"), lambda: self.runner.run_on_my_puzzle())
        self.on_own = action(self, _("Run on Its Own Puzzle"), lambda: self.runner.run_on(None))
        self.change_call = action(self, _("Change the Call…"), self._change_call)
        self.show_review = action(self, _("Review"), lambda: self.runner.show_review(), "Ctrl+E")
        self.save_copy = action(self, _("Save a Copy…"), lambda: self.runner.save_copy(window))
        self.menu = fill(
            QMenu(_("My Program"), window),
            [open_program, *self.examples.values()],
            [self.run_again, self.on_mine, self.on_own, self.change_call],
            [self.show_review, self.save_copy],
        )
        window.addActions([self.run_again, self.show_review])
        context.document.changed.connect(self._enable_commands)
        context.document.search_changed.connect(self._enable_commands)
        self._enable_commands()
        if context.document.program:  # From the window before a change of language.
            self.runner.watch_for_edits()

    @cached_property
    def runner(self) -> "ProgramRunner":
        from sudoku_gui.ui.features.program.runner import ProgramRunner

        runner = ProgramRunner(self._context, self)
        runner.mode_requested.connect(self.mode_requested)
        runner.offered.connect(partial(self.run_again.setEnabled, True))
        return runner

    def run(self, path: Path) -> None:
        from sudoku_gui.ui.services.program import Start

        self.runner.run(Start(path))

    def _change_call(self) -> None:
        self.runner.show_review()
        self.call_wanted.emit()

    def _enable_commands(self) -> None:
        document = self._context.document
        program = document.program
        start = program and program.start
        for command in (self.run_again, self.change_call, self.save_copy):
            command.setEnabled(bool(start))
        self.on_mine.setEnabled(bool(start and program and program.other_puzzle(document.puzzle)))
        self.on_own.setEnabled(bool(start and start.puzzle))
        self.show_review.setEnabled(bool(program))
