"""Enter mode. Nothing here waits for the verdict, so typing is never held up."""

from itertools import pairwise

from PySide6.QtGui import QAction

from sudoku_gui.formats.saved import ModeName
from sudoku_gui.messages.examples import Example
from sudoku_gui.messages.language import _
from sudoku_gui.messages.words import sentences
from sudoku_gui.puzzle.diagnosis import Repair, Suspect
from sudoku_gui.puzzle.grid import EMPTY, Grid
from sudoku_gui.puzzle.verdict import COUNT_LIMIT, Verdict
from sudoku_gui.ui.banner import Message, Offer
from sudoku_gui.ui.board.input import InputBoard
from sudoku_gui.ui.board.pad import Pad
from sudoku_gui.ui.board.scene import Scene, Shape
from sudoku_gui.ui.enter.diagnosis_card import RANKS, DiagnosisCard
from sudoku_gui.ui.enter.examples import examples_card, examples_menu
from sudoku_gui.ui.kit.actions import action, toggle
from sudoku_gui.ui.kit.pager import Pager
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.kit.widgets import GAP, Button, Card, Scrolling, column, label, row, widget_with
from sudoku_gui.ui.mode import Mode, ModeContext

_WIDE = 1120
_VERDICT_TONES = {Verdict.NONE: Tone.BAD, Verdict.UNIQUE: Tone.GOOD, Verdict.MULTIPLE: Tone.WARN}


class EnterMode(Mode):
    def __init__(self, context: ModeContext, solve: QAction, undo: QAction) -> None:
        super().__init__(context)
        self._undo = undo
        self.show_solution = toggle(self, _("Show Solution"), False, self._show_solutions, "F6")
        self.clear = action(self, _("Clear"), self._clear, "Ctrl+Shift+Del", "Ctrl+Shift+Backspace")
        self.examples = examples_menu(self, self._load_example)
        self.board, self.pad, self.diagnosis_card, self.pager = (
            InputBoard(),
            Pad(),
            DiagnosisCard(),
            Pager(),
        )
        self._lay_out(solve)

        self.board.clicked.connect(self.board.select)
        self.board.typed.connect(self._type)
        self.board.deleted.connect(lambda: self._write(0))
        self.board.backspaced.connect(self._backspace)
        self.pad.pressed.connect(self._write)
        self.diagnosis_card.pointed.connect(self.board.select)
        self.diagnosis_card.repaired.connect(self._repair)
        self.pager.turned.connect(self._draw)
        context.document.changed.connect(self._edited)
        context.analysis.changed.connect(self._analysed)
        context.analysis.changed.connect(self._show_verdict)
        self._draw()

    def _lay_out(self, solve: QAction) -> None:
        how = _("Click a cell and type its digit. 0 or Space leaves a blank. Or paste a puzzle.")
        self._how = label(how, "muted", wrap=True)
        start = Button(solve, "primary")
        start.setMinimumHeight(self.fontMetrics().height() * 2 + 4)
        differ = label(_("Dashed cells differ between the solutions."), "muted", wrap=True)
        self._paging = widget_with(column(self.pager, differ, gap=4))
        tools = row(Button(self.show_solution), Button(self.clear))
        entry = Card(_("Enter a puzzle"), self._how, self.pad, start, tools)
        entry.body.addWidget(self._paging)
        self._examples = examples_card(self._load_example)
        middle = column(entry, self.diagnosis_card)
        middle.setStretch(1, 1)
        layout = row(gap=GAP)
        layout.addWidget(self.board, 24)
        self._middle = Scrolling(middle)
        layout.addWidget(self._middle, 11)
        layout.addWidget(self._examples, 9)
        self._examples.setMinimumWidth(1)
        self.setLayout(layout)

    def scene(self) -> Scene:
        return self.board.scene

    def activate(self) -> None:
        self.board.take_focus()

    def deactivate(self) -> None:
        self.show_solution.setChecked(False)
        self._draw()

    def set_compact(self, compact: bool) -> None:
        self.pad.set_compact(compact)
        self._how.setVisible(not compact)
        # The examples are in the Puzzle menu too.
        self._examples.setVisible(self.width() >= _WIDE and not compact)
        self.board.setMaximumWidth(self.height())

    def select_suspect(self) -> None:
        """Select the clash or the likeliest suspect."""
        self.mode_requested.emit(ModeName.ENTER)
        clashes = self.context.document.puzzle.clashes()
        if cells := [suspect.cell for suspect in self._suspects()] or [b for _a, b in clashes]:
            self.board.select(cells[0])

    def _type(self, digit: int) -> None:
        self._write(digit)
        self.board.select(self.board.selected + 1)

    def _backspace(self) -> None:
        self.board.select(self.board.selected - 1)
        self._write(0)

    def _write(self, digit: int) -> None:
        self.context.document.write(self.board.selected, digit)

    def _repair(self, repair: Repair) -> None:
        self.context.document.write(repair.cell, repair.digit)

    def _clear(self) -> None:
        self.mode_requested.emit(ModeName.ENTER)
        if any(self.context.document.puzzle):
            self.context.document.replace(EMPTY)
            undo = Offer(_("Undo"), self.context.document.undo)
            self.context.banner.show_message(Message(_("The board is cleared."), offers=[undo]))
        self.board.select(0)

    def _load_example(self, example: Example) -> None:
        self.context.document.replace(example.puzzle, example.title)

    def _edited(self, cell: int | None) -> None:
        self.show_solution.setChecked(False)
        self.diagnosis_card.forget()
        self._draw()
        if cell is not None and self.active:
            self.board.select(cell)

    def _analysed(self) -> None:
        analysis = self.context.analysis
        if analysis.examination and analysis.diagnosis:
            self.diagnosis_card.show_findings(analysis.examination, analysis.diagnosis.suspects)
            self._order_tabs()
        self._show_solutions(self.show_solution.isChecked())

    def _show_verdict(self) -> None:
        analysis = self.context.analysis
        if analysis.examination:
            suspects = self._suspects()
            offers = [Offer(_("Show Me"), self.select_suspect)] if suspects else []
            tone = _VERDICT_TONES[analysis.examination.verdict]
            if analysis.examination.count == COUNT_LIMIT and not suspects:
                tone = Tone.ACCENT  # Most likely it is still being typed.
            self.context.banner.show_verdict(Message(analysis.summary(), tone, offers))

    def _order_tabs(self) -> None:
        """Make Tab visit the buttons in the order in which they appear.

        New buttons join the end of the window's chain, far from where they are seen.
        """
        for before, after in pairwise(self._middle.findChildren(Button)):
            self.setTabOrder(before, after)

    def _show_solutions(self, shown: bool) -> None:
        examination, count = self.context.analysis.examination, len(self._solutions())
        if shown:
            self.mode_requested.emit(ModeName.ENTER)
        if shown and examination and not examination.count:
            self.show_solution.setChecked(False)
            self.select_suspect()
            self.context.banner.fail(
                sentences(_("Nothing to show."), self.context.analysis.summary())
            )
        if count < COUNT_LIMIT:
            self.pager.set_pages(count, _("Solution {page} of {pages}"))
        else:
            self.pager.set_pages(count, _("Solution {page} of the first {pages}"))
        self._draw()

    def _solutions(self) -> list[Grid]:
        analysis = self.context.analysis
        if analysis.diagnosis:
            return analysis.diagnosis.solutions
        return analysis.examination.solutions[:1] if analysis.examination else []

    def _suspects(self) -> list[Suspect]:
        diagnosis = self.context.analysis.diagnosis
        return diagnosis.suspects if diagnosis else []

    def _draw(self) -> None:
        puzzle, diagnosis = self.context.document.puzzle, self.context.analysis.diagnosis
        solutions = self._solutions() if self.show_solution.isChecked() else []
        scene = Scene(puzzle, solutions[self.pager.page] if solutions else puzzle)
        scene.guides = not solutions
        scene.mark_clashes()
        if solutions:
            for cell in diagnosis.differing if diagnosis else ():
                _mark_doubtful(scene, cell, _("differs between solutions"))
        else:
            for rank, suspect in zip(RANKS, self._suspects(), strict=False):
                _mark_doubtful(scene, suspect.cell, _("suspect {rank}").format(rank=rank))
                scene.mark(suspect.cell, Shape.BADGE, Tone.WARN, rank)
        self._paging.setVisible(len(solutions) > 1)
        self.board.show_scene(scene)


def _mark_doubtful(scene: Scene, cell: int, note: str) -> None:
    """Mark a cell as doubtful, unless it is already marked as clashing."""
    if cell not in scene.notes:
        scene.fills[cell], scene.notes[cell] = Tone.WARN, note
        scene.mark(cell, Shape.DASHED_FRAME, Tone.WARN)
