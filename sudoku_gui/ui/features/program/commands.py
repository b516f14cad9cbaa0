"""The My Program menu. What does the work is loaded only when one of its commands is used."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from sudoku_gui.messages.language import _
from sudoku_gui.programs.examples import EXAMPLES
from sudoku_gui.ui.kit.actions import action, fill
from sudoku_gui.ui.modes.watch.program_panels import ProgramActions
from sudoku_gui.ui.services.context import Context

if TYPE_CHECKING:
    from sudoku_gui.ui.features.program.runner import ProgramRunner


class ProgramCommands(QObject):
    call_wanted = Signal()

    def __init__(
        self,
        context: Context,
        open_program: QAction,
        window: QWidget,
        runner: Callable[[], "ProgramRunner"],
    ) -> None:
        super().__init__(window)
        self._context, self._runner = context, runner
        names = {
            "right": _("Example: A Right Solver"),
            "forgets_undo": _("Example: It Forgets to Undo"),
            "forgets_box": _("Example: It Forgets the Box"),
        }
        self.examples = {
            name: action(self, text, partial(self._run_example, name))
            for name, text in names.items()
        }
        self.run_again = action(self, _("Run Again"), lambda: runner().run_again(), "Ctrl+R")
        self.on_mine = action(self, _("Run on My Puzzle"), lambda: runner().run_on_my_puzzle())
        self.on_own = action(self, _("Run on Its Own Puzzle"), lambda: runner().run_on(None))
        self.change_call = action(self, _("Change the Call…"), self._change_call)
        self.show_review = action(self, _("Review"), lambda: runner().show_review(), "Ctrl+E")
        self.save_copy = action(self, _("Save a Copy…"), lambda: runner().save_copy(window))
        self.menu = fill(
            QMenu(_("My Program"), window),
            [open_program, *self.examples.values()],
            [self.run_again, self.on_mine, self.on_own, self.change_call],
            [self.show_review, self.save_copy],
        )
        window.addActions([self.run_again, self.show_review])
        context.signals.clues_changed.connect(self._enable_commands)
        context.signals.search_changed.connect(self._enable_commands)
        self._enable_commands()
        self.for_watch = ProgramActions(
            self.menu,
            self.run_again,
            self.show_review,
            lambda: runner().choose(),
            lambda call: runner().run_with_call(call),
            self.call_wanted,
        )

    def _run_example(self, name: str) -> None:
        self._runner().run_file(EXAMPLES[name])

    def _change_call(self) -> None:
        self._runner().show_review()
        self.call_wanted.emit()

    def _enable_commands(self) -> None:
        program, puzzle = self._context.search.program, self._context.workspace.puzzle
        start = program and program.start
        for command in (self.run_again, self.change_call, self.save_copy):
            command.setEnabled(bool(start))
        self.on_mine.setEnabled(bool(start and program and program.other_puzzle(puzzle)))
        self.on_own.setEnabled(bool(start and start.puzzle))
        self.show_review.setEnabled(bool(program))
