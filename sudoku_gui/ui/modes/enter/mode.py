"""Enter mode. Nothing here waits for the verdict, so typing is never held up."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QBoxLayout

from sudoku_gui.formats.saved import ModeName
from sudoku_gui.messages.examples import Example, examples
from sudoku_gui.messages.language import _
from sudoku_gui.messages.words import sentences
from sudoku_gui.puzzle.geometry import CELLS
from sudoku_gui.puzzle.rearranging import Rearrangement
from sudoku_gui.puzzle.verdict import Verdict
from sudoku_gui.ui.draw.board.scene import Scene
from sudoku_gui.ui.kit.actions import LazyMenu, action, toggle
from sudoku_gui.ui.kit.banner import Message, Offer
from sudoku_gui.ui.kit.scale import px
from sudoku_gui.ui.kit.widgets import (
    Button,
    Scrolling,
    column,
    menu_button,
    row,
    tall,
    widget_with,
)
from sudoku_gui.ui.modes.enter.board import EnterBoard
from sudoku_gui.ui.modes.enter.cards import EnterCommands, GuideCard, OwnDigitsCard, WelcomeCard
from sudoku_gui.ui.modes.enter.diagnosis_card import DiagnosisCard
from sudoku_gui.ui.modes.enter.editor import Editor
from sudoku_gui.ui.modes.enter.moving import MoveCommands
from sudoku_gui.ui.modes.enter.scenes import (
    editing_scene,
    marking_scene,
    rearranging_scene,
    slip_scene,
    solution_scene,
)
from sudoku_gui.ui.modes.enter.solutions import ListSolutions, SolutionPages
from sudoku_gui.ui.modes.enter.verdict import Remedies, VerdictReporter
from sudoku_gui.ui.modes.mode import Mode
from sudoku_gui.ui.panels.board.pad import Pad
from sudoku_gui.ui.services.context import Context
from sudoku_gui.workspace.opening import clear

if TYPE_CHECKING:
    from sudoku_gui.ui.modes.enter.picture_review import PictureReview

# In design pixels: the side's width, and the height that it needs besides the keys.
_NARROWEST_SIDE, _WIDEST_SIDE, _SIDE_BY_PICTURE = 410, 450, 330
_BESIDES_KEYS, _BESIDES_KEYS_BY_PICTURE = 365, 455
_GAP = 14


class EnterLoaders(NamedTuple):
    """The parts of Enter that the launch does not load."""

    review: Callable[[], type["PictureReview"]]
    solutions: ListSolutions


class EnterMode(Mode):
    def __init__(self, context: Context, commands: EnterCommands, loaders: EnterLoaders) -> None:
        super().__init__(context)
        self._review_class = loaders.review
        self._commands = commands
        self.show_solution = toggle(self, _("Show Solution"), False, self._show_solutions, "F6")
        self.clear = action(self, _("Clear"), self._clear, "Ctrl+Shift+Del", "Ctrl+Shift+Backspace")
        self.mark_own_digits = action(self, _("Mark Which Digits Are Mine"), self._begin_marking)
        self.examples = LazyMenu(_("Examples"), self, lambda: [self._example_commands()])
        self.board = EnterBoard()
        self.pad = Pad(self.board, commands.pad)
        self.editor = Editor(context, self.board, self.pad, self)
        self.moving = MoveCommands(self.board, self.editor)
        self.solutions = SolutionPages(loaders.solutions)
        self.welcome_card = WelcomeCard(commands, self._empty_board)
        self.guide_card = GuideCard(commands, self.mark_own_digits)
        self.diagnosis_card = DiagnosisCard()
        self.diagnosis_card.hide()
        # Made on first use, to keep the launch short.
        self.own_digits_card: OwnDigitsCard | None = None
        self.review: PictureReview | None = None
        self._compact = self._board_clicked = False
        # What the menu entry under the mouse would do.
        self._previewed: Rearrangement = {}
        self._lay_out()
        self._connect()
        self._explain_pad()
        self._draw()

    def _example_commands(self) -> list[QAction]:
        return [
            action(self, f"{each.title}  —  {each.why}", partial(self._load_example, each))
            for each in examples().values()
        ]

    def _connect(self) -> None:
        self.board.clicked.connect(self._end_welcome)
        self.pad.chosen_changed.connect(self._explain_pad)
        self.moving.previewed.connect(self._preview)
        self.editor.marking_changed.connect(self._draw)
        self.diagnosis_card.question.hover.pointed.connect(self.board.light)
        self.diagnosis_card.turned.connect(self._draw)
        self.diagnosis_card.accepted.connect(self.editor.mend)
        self.solutions.changed.connect(self._draw)
        self.solutions.found_none.connect(self.refuse_solution)
        self.context.signals.clues_changed.connect(self._edited)
        self.context.signals.search_changed.connect(self._search_changed)
        self.context.signals.moved.connect(self._draw)
        self.context.analysis.changed.connect(self._draw)
        remedies = Remedies(self._check, self.select_slip, self._show_doubt, self._begin_marking)
        VerdictReporter(self.context, self.editor, remedies)

    def _lay_out(self) -> None:
        """Stand the pad on the foot of the side, so that no card above it can move it."""
        commands = self._commands
        self._cards = column(
            self.welcome_card, self.solutions, self.diagnosis_card, self.guide_card
        )
        self._explain = Button(commands.explain)
        others = widget_with(row(Button(self.show_solution), self._explain))
        self._solving = column(tall(Button(commands.solve, "primary")), others, gap=8)
        self._controls = widget_with(column(self.pad, self._solving, gap=8))
        sources = Button(commands.open_picture, "quiet"), menu_button(self.examples, "quiet")
        self._foot = widget_with(row(*sources, Button(self.clear, "quiet"), gap=0))
        side = column(Scrolling(self._cards), self._controls, self._foot, gap=8)
        side.setStretch(0, 1)
        self._side = widget_with(side)
        self._columns = row(gap=_GAP)
        self._columns.addStretch()
        self._columns.addWidget(self.board, 1)
        self._columns.addWidget(self._side)
        self._columns.addStretch()
        self.setLayout(self._columns)

    def _add_own_digits_card(self) -> None:
        self.own_digits_card = OwnDigitsCard(self._commands, self.editor)
        self._cards.insertWidget(0, self.own_digits_card)
        self._order_tabs()

    def _add_review(self) -> None:
        self.review = self._review_class()(self.workspace, self.board, self.editor, self._commands)
        self._columns.insertWidget(2, self.review.view, 1)
        self._cards.insertWidget(self._cards.indexOf(self.guide_card), self.review.card)
        self._order_tabs()

    def scene(self) -> Scene:
        return self.board.scene

    def activate(self) -> None:
        self._draw()
        doubtful, selected = self.workspace.doubtful, self.board.selected
        self.board.select(doubtful[0] if doubtful else selected)

    def deactivate(self) -> None:
        self.pad.let_go()
        self.editor.set_marking(False)
        self._hide_solutions()

    def set_compact(self, compact: bool) -> None:
        self._compact = compact
        self._arrange()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.editor.marking:
            self.editor.set_marking(False)
        else:
            event.ignore()

    def select_slip(self) -> None:
        """Select the cell of the slip that is asked about, or else a clash."""
        self._come_forward()
        self._hide_solutions()
        self.context.analysis.finish_copying()
        if slip := self.diagnosis_card.slip:
            self.board.select(slip.cell)
        elif clashes := self.workspace.puzzle.clashes():
            self.board.select(clashes[0][1])

    def refuse_solution(self) -> None:
        self.select_slip()
        reason = self.context.analysis.summary() or _("This puzzle has no solution.")
        self.context.banner.fail(sentences(_("Nothing to show."), reason))

    def _come_forward(self, *, marking: bool = False) -> None:
        self.context.navigator.switch(ModeName.ENTER)
        self.editor.set_marking(marking)

    def _show_doubt(self) -> None:
        self._come_forward()
        self._hide_solutions()
        if self.board.selected not in self.workspace.doubtful:
            self.editor.select_next_doubt()
        self.board.take_focus()

    def _begin_marking(self) -> None:
        self._come_forward(marking=True)
        self._hide_solutions()

    def _end_welcome(self) -> None:
        if not self._board_clicked:
            self._board_clicked = True
            self._draw()

    def _explain_pad(self) -> None:
        self.pad.explain(self.guide_card.how)

    def _preview(self, moves: Rearrangement) -> None:
        self._previewed = moves
        self._draw()

    def _check(self) -> None:
        self.context.analysis.finish_copying()
        self.board.take_focus()

    def _clear(self) -> None:
        self._come_forward()
        had_clues = any(self.workspace.puzzle)
        self._empty_board()
        if had_clues:
            undo = Offer(_("Undo"), self.context.entries.undo)
            self.context.banner.show_message(Message(_("The board is cleared."), offers=[undo]))

    def _empty_board(self) -> None:
        clear(self.workspace)
        self.board.select(0)

    def _load_example(self, example: Example) -> None:
        self.context.entries.open_clues(example.puzzle, example.stored_title)

    def _edited(self) -> None:
        cell = self.workspace.edited_cell
        self.diagnosis_card.forget()
        self._hide_solutions()
        if cell is None:
            self.pad.let_go()
        elif self.active:
            self.board.select(cell)

    def _order_tabs(self) -> None:
        """Make Tab visit the buttons in the order in which they appear.

        New buttons join the end of the window's chain, far from where they are seen.
        """
        items = map(self._cards.itemAt, range(self._cards.count()))
        cards = [card for item in items if item and (card := item.widget())]
        parts = [*cards, self._controls, self._foot]
        buttons = [button for part in parts for button in part.findChildren(Button)]
        # From the board's last cell, as all its cells are in the chain.
        for before, after in pairwise([self.board.cell_widget(CELLS[-1]), *buttons]):
            self.setTabOrder(before, after)

    def _show_solutions(self, shown: bool) -> None:
        if not shown:
            self.solutions.end()
            return
        self._come_forward()
        self.pad.let_go()
        self.context.analysis.finish_copying()
        self.solutions.begin(self.workspace.puzzle, self.context.search.built_in)

    def _search_changed(self) -> None:
        if self.show_solution.isChecked():
            self._show_solutions(True)

    def _hide_solutions(self) -> None:
        self.show_solution.setChecked(False)
        self.solutions.end()

    def _draw(self) -> None:
        self._show_cards()
        self.board.show_scene(self._scene())
        self.pad.show_digits(self.editor.digits)
        plain = not (self.solutions.current or self.editor.marking)
        self.board.doubtful = self.workspace.doubtful if plain else ()
        self.moving.set_enabled(plain and self.active)
        self._arrange()

    def _scene(self) -> Scene:
        puzzle, digits = self.workspace.puzzle, self.editor.digits
        if solution := self.solutions.current:
            return solution_scene(puzzle, solution, self.solutions.differing)
        if self.editor.marking:
            return marking_scene(puzzle, digits)
        if self._previewed:
            return rearranging_scene(puzzle, digits, self._previewed)
        if slip := self.diagnosis_card.slip:
            return slip_scene(puzzle, digits, slip, self.diagnosis_card.slips)
        return editing_scene(puzzle, digits, self.workspace.doubtful)

    def _show_cards(self) -> None:
        workspace, analysis, editor = self.workspace, self.context.analysis, self.editor
        busy = self.solutions.current or editor.marking or editor.reviewing
        welcoming = workspace.is_untouched and not (busy or self._board_clicked)
        editing = not (welcoming or editor.marking)
        paging = not self.solutions.isHidden()
        self._show_diagnosis(wanted=editing and analysis.advising and not paging)
        self.welcome_card.setVisible(welcoming)
        self._controls.setVisible(editing)
        asking = paging or workspace.doubtful or not self.diagnosis_card.isHidden()
        self.guide_card.setVisible(editing and not asking)
        position = workspace.game.position
        if examination := analysis.examination:
            sound = examination.verdict is Verdict.UNIQUE
            self.guide_card.show_position(position, sound=sound, reviewing=editor.reviewing)
        if editor.marking and not self.own_digits_card:
            self._add_own_digits_card()
        if self.own_digits_card:
            self.own_digits_card.setVisible(editor.marking)
            self.own_digits_card.show_position(position)
        if editor.reviewing and not self.review:
            self._add_review()
        if self.review:
            self.review.refresh()

    def _show_diagnosis(self, *, wanted: bool) -> None:
        """Show or hide the card. While a diagnosis is under way, it stays as it is."""
        analysis = self.context.analysis
        if not wanted:
            self.diagnosis_card.forget()
            self.diagnosis_card.hide()
        elif analysis.examination and analysis.findings:
            self.diagnosis_card.show_slips(analysis.examination, analysis.slips)
            self.diagnosis_card.show()

    def _arrange(self) -> None:
        """Fit the parts to the window. A picture's card needs more room than the others."""
        has_picture = self.workspace.picture is not None
        besides_keys = px(self, _BESIDES_KEYS_BY_PICTURE if has_picture else _BESIDES_KEYS)
        self.pad.fit((self.height() - besides_keys) / 3, tools_beside=self._compact)
        ways = QBoxLayout.Direction
        self._solving.setDirection(ways.LeftToRight if self._compact else ways.TopToBottom)
        # Their commands are in the menus too.
        self._explain.setHidden(self._compact and has_picture)
        self._foot.setHidden(self._compact or has_picture)
        spare = self.width() - self.height() - _GAP
        width = min(max(spare, px(self, _NARROWEST_SIDE)), px(self, _WIDEST_SIDE))
        self._side.setFixedWidth(px(self, _SIDE_BY_PICTURE) if has_picture else width)
        for board in (self.board, *([self.review.view] if self.review else [])):
            board.setMaximumWidth(self.height())
