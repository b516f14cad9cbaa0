"""Enter mode. Nothing here waits for the verdict, so typing is never held up."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from sudoku_gui.formats.saved import ModeName
from sudoku_gui.messages.examples import Example, examples
from sudoku_gui.messages.language import _
from sudoku_gui.messages.words import sentences
from sudoku_gui.puzzle.diagnosis import Repair
from sudoku_gui.puzzle.geometry import CELLS
from sudoku_gui.puzzle.grid import EMPTY
from sudoku_gui.puzzle.verdict import Verdict
from sudoku_gui.ui.banner import Message, Offer
from sudoku_gui.ui.board.entry import DigitEntry
from sudoku_gui.ui.board.input import InputBoard
from sudoku_gui.ui.board.scene import Scene, Shape
from sudoku_gui.ui.enter import own_digits
from sudoku_gui.ui.enter.commands import EnterCommands
from sudoku_gui.ui.enter.diagnosis_card import RANKS, DiagnosisCard
from sudoku_gui.ui.enter.entry_card import EntryCard
from sudoku_gui.ui.enter.examples import examples_card, examples_menu
from sudoku_gui.ui.enter.own_digits_card import OwnDigitsCard
from sudoku_gui.ui.enter.paper_card import PaperCard
from sudoku_gui.ui.enter.solutions import SolutionPages
from sudoku_gui.ui.enter.verdict import Remedies, show_verdict
from sudoku_gui.ui.enter.welcome_card import WelcomeCard
from sudoku_gui.ui.kit.actions import action, toggle
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.kit.widgets import GAP, Button, Scrolling, column, row
from sudoku_gui.ui.mode import Mode, ModeContext

_WIDE = 1120


class EnterMode(Mode):
    def __init__(self, context: ModeContext, commands: EnterCommands) -> None:
        super().__init__(context)
        self._opening = examples()["opening"].puzzle
        self.show_solution = toggle(self, _("Show Solution"), False, self._show_solutions, "F6")
        self.clear = action(self, _("Clear"), self._clear, "Ctrl+Shift+Del", "Ctrl+Shift+Backspace")
        self.mark_own_digits = action(self, _("Mark Which Digits Are Mine"), self._begin_marking)
        # Whether the user is telling their own digits from the clues.
        self._marking = False
        self._entry_shown = context.document.entry
        self.examples = examples_menu(self, self._load_example)
        self.board = InputBoard()
        self.solutions = SolutionPages()
        self.welcome_card = WelcomeCard(commands.solve, self._empty_board)
        self.entry_card = EntryCard(commands, [self.clear, self.show_solution], self.solutions)
        self.own_digits_card = OwnDigitsCard(commands, self._swap_all, self._end_marking)
        self.paper_card = PaperCard(commands, self.mark_own_digits)
        self.diagnosis_card = DiagnosisCard()
        self.entry = DigitEntry(self.board, self.entry_card.pad, self)
        self._lay_out()
        self._connect()
        self._draw()

    def _connect(self) -> None:
        self.board.typed.connect(self._type)
        self.board.deleted.connect(lambda: self._write(0))
        self.board.backspaced.connect(self._backspace)
        self.board.clicked.connect(self._pressed)
        self.board.activated.connect(self._pressed)
        self.entry.entered.connect(self._write)
        self.entry.chosen_changed.connect(lambda: self.entry_card.how.explain(self.entry.chosen))
        self.diagnosis_card.pointed.connect(self.board.light)
        self.diagnosis_card.selected.connect(self.entry.offer_digits)
        self.diagnosis_card.repaired.connect(self._repair)
        self.solutions.changed.connect(self._draw)
        self.solutions.found_none.connect(self.refuse_solution)
        self.context.document.changed.connect(self._edited)
        self.context.document.search_changed.connect(self._search_changed)
        self.context.analysis.changed.connect(self._show_diagnosis)
        remedies = Remedies(self._check, self._offer_correction, self._begin_marking)
        self.context.analysis.changed.connect(partial(show_verdict, self.context, remedies))

    def _lay_out(self) -> None:
        self._examples = examples_card(self._load_example)
        middle = column(
            self.welcome_card,
            self.own_digits_card,
            self.entry_card,
            self.diagnosis_card,
            self.paper_card,
        )
        middle.setStretch(0, 1)
        middle.addStretch()
        self.diagnosis_card.hide()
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
        self._draw()
        self.board.take_focus()

    def deactivate(self) -> None:
        self._end_marking()
        self._hide_solutions()

    def set_compact(self, compact: bool) -> None:
        self.entry_card.pad.set_compact(compact)
        # The examples are in the Puzzle menu too.
        self._examples.setVisible(self.width() >= _WIDE and not compact)
        self.board.setMaximumWidth(self.height())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._marking:
            self._end_marking()
        else:
            event.ignore()

    def select_suspect(self) -> None:
        """Select the clash or the likeliest suspect."""
        self.mode_requested.emit(ModeName.ENTER)
        self._end_marking()
        self.context.analysis.finish_copying()
        suspects, clashes = self.context.analysis.suspects, self.context.document.puzzle.clashes()
        if cells := [suspect.cell for suspect in suspects] or [b for _a, b in clashes]:
            self.board.select(cells[0])

    def _offer_correction(self) -> None:
        self.select_suspect()
        self.entry.offer_digits(self.board.selected)

    def _type(self, digit: int) -> None:
        if self._marking and not digit:
            self._pressed(self.board.selected)
            return
        self._write(digit)
        if self.board.selected == CELLS[-1]:
            self.context.analysis.finish_copying()
        self.board.select(self.board.selected + 1)

    def _backspace(self) -> None:
        self.board.select(self.board.selected - 1)
        self._write(0)

    def _write(self, digit: int) -> None:
        if self._marking:
            own_digits.correct(self.context.document, self.board.selected, digit)
        else:
            self.context.document.write(self.board.selected, digit)

    def _pressed(self, cell: int) -> None:
        if self._marking:
            own_digits.switch(self.context.document, [cell])

    def _swap_all(self) -> None:
        own_digits.switch(self.context.document, self.board.scene.board.filled_cells())

    def _begin_marking(self) -> None:
        self.mode_requested.emit(ModeName.ENTER)
        self._marking = True
        self.entry.reset()
        self._hide_solutions()
        self._show_diagnosis()
        self.board.take_focus()

    def _end_marking(self) -> None:
        if self._marking:
            self._marking = False
            self.context.analysis.finish_copying()
            self._show_diagnosis()
            self.board.take_focus()

    def _repair(self, repair: Repair) -> None:
        self.context.document.write(repair.cell, repair.digit)
        self.context.analysis.finish_copying()

    def _check(self) -> None:
        self.context.analysis.finish_copying()
        self.board.take_focus()

    def _clear(self) -> None:
        self.mode_requested.emit(ModeName.ENTER)
        had_clues = any(self.context.document.puzzle)
        self._empty_board()
        if had_clues:
            undo = Offer(_("Undo"), self.context.document.undo)
            self.context.banner.show_message(Message(_("The board is cleared."), offers=[undo]))

    def _empty_board(self) -> None:
        self.context.document.replace(EMPTY)
        self.board.select(0)

    def _load_example(self, example: Example) -> None:
        self.context.document.replace(example.puzzle, example.title)

    def _edited(self, cell: int | None) -> None:
        if self._entry_shown is not self.context.document.entry:
            self._entry_shown, self._marking = self.context.document.entry, False
        self.diagnosis_card.forget()
        self._hide_solutions()
        if cell is None:
            self.entry.reset()
        elif self.active:
            self.board.select(cell)

    def _show_diagnosis(self) -> None:
        analysis = self.context.analysis
        examination = analysis.examination
        sound = bool(examination and examination.verdict is Verdict.UNIQUE)
        if analysis.copying or sound or self._marking:
            self.diagnosis_card.hide()
        elif examination and analysis.diagnosis:
            self.diagnosis_card.show_findings(examination, analysis.suspects)
            self.diagnosis_card.show()
            self._order_tabs()
        self._draw()

    def _order_tabs(self) -> None:
        """Make Tab visit the buttons in the order in which they appear.

        New buttons join the end of the window's chain, far from where they are seen.
        """
        for before, after in pairwise(self._middle.findChildren(Button)):
            self.setTabOrder(before, after)

    def _show_solutions(self, shown: bool) -> None:
        if not shown:
            self.solutions.end()
            return
        self.mode_requested.emit(ModeName.ENTER)
        self._end_marking()
        self.entry.reset()
        self.context.analysis.finish_copying()
        self.solutions.begin(self.context.document.puzzle, self.context.document.strategy)

    def _search_changed(self) -> None:
        if self.show_solution.isChecked():
            self._show_solutions(True)

    def _hide_solutions(self) -> None:
        self.show_solution.setChecked(False)
        self.solutions.end()

    def refuse_solution(self) -> None:
        self.show_solution.setChecked(False)
        self.select_suspect()
        reason = self.context.analysis.summary() or _("This puzzle has no solution.")
        self.context.banner.fail(sentences(_("Nothing to show."), reason))

    def _draw(self) -> None:
        document, solution = self.context.document, self.solutions.current
        position, analysis = document.game.position, self.context.analysis
        digits = position.board if self._marking else document.puzzle
        scene = Scene(document.puzzle, solution or digits, guides=not (solution or self._marking))
        scene.mark_clashes()
        if solution:
            for cell in self.solutions.differing:
                _mark_doubtful(scene, cell, _("differs between solutions"))
        elif not self._marking:
            for rank, suspect in zip(RANKS, analysis.suspects, strict=False):
                _mark_doubtful(scene, suspect.cell, _("suspect {rank}").format(rank=rank))
                scene.mark(suspect.cell, Shape.BADGE, Tone.WARN, rank)
        self.board.show_scene(scene)
        self.entry.show_digits(digits, CELLS if self._marking else ())
        untouched = len(document.history.states) == 1 and document.puzzle == self._opening
        welcoming = untouched and not (solution or self._marking or document.game.has_moves)
        self.welcome_card.setVisible(welcoming)
        self.entry_card.setVisible(not (welcoming or self._marking))
        self.paper_card.setVisible(not (welcoming or self._marking))
        self.own_digits_card.setVisible(self._marking)
        self.own_digits_card.show_position(position)
        if examination := analysis.examination:
            sound = examination.verdict is Verdict.UNIQUE
            self.paper_card.show_position(position, copying=analysis.copying, sound=sound)


def _mark_doubtful(scene: Scene, cell: int, note: str) -> None:
    """Mark a cell as doubtful, unless it is already marked as clashing."""
    if cell not in scene.notes:
        scene.fills[cell], scene.notes[cell] = Tone.WARN, note
        scene.mark(cell, Shape.DASHED_FRAME, Tone.WARN)
