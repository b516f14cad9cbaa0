"""The card that pages through the whole logical solution. It leaves the player's game alone."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSizePolicy, QSlider

from sudoku_gui.logic.checking import Mistake, check_board
from sudoku_gui.logic.deduction import Deduction
from sudoku_gui.logic.hints import walkthrough
from sudoku_gui.logic.position import Position
from sudoku_gui.messages.hints import Stage, drawing_key, hint_text, mistake_text
from sudoku_gui.messages.language import _
from sudoku_gui.messages.techniques import technique_name
from sudoku_gui.ui.board.names import CellLabel
from sudoku_gui.ui.board.scene import Scene
from sudoku_gui.ui.kit.access import announce
from sudoku_gui.ui.kit.pager import Pager
from sudoku_gui.ui.kit.widgets import STRETCH, Card, button, label
from sudoku_gui.ui.kit.worker import Worker
from sudoku_gui.ui.play.scenes import hint_scene, solved_scene

Page = tuple[Position, Deduction | None]


class WalkthroughCard(Card):
    changed = Signal()

    def __init__(self) -> None:
        self.pager, self.slider = Pager(), QSlider(Qt.Orientation.Horizontal)
        self.text, self._key = CellLabel(size=1.15), label(look="muted", wrap=True)
        close = button(_("Close"), self.end, "link")
        parts = self.pager, self.slider, self.text, self._key, STRETCH
        super().__init__(_("Logical solution"), *parts, beside=close)
        self.title.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self._worker = Worker(self)
        self.pages: list[Page] = []
        self._mistake: Mistake | None = None
        self.slider.setAccessibleName(_("Logical solution"))
        self.slider.valueChanged.connect(self._show)
        self.pager.turned.connect(lambda: self.slider.setValue(self.pager.page))

    def begin(self, played: Position) -> None:
        self._worker.run_latest(partial(_pages, played), partial(self._open, played))

    def end(self) -> None:
        self._worker.cancel()
        if self.pages:
            self.pages = []
            self.changed.emit()

    def scene(self) -> Scene:
        position, deduction = self.pages[self.slider.value()]
        if deduction:
            return hint_scene(position, deduction)
        if position.is_solved():
            return solved_scene(position)
        return Scene(position.puzzle, position.board, pencil=position.candidates())

    def _open(self, played: Position, found: tuple[list[Page], Mistake | None]) -> None:
        self.pages, self._mistake = found
        self.slider.setMaximum(len(self.pages) - 1)
        self.slider.setValue(_first_unplayed(self.pages, played))
        self._show()
        self.slider.setFocus()

    def _show(self) -> None:
        position, deduction = self.pages[self.slider.value()]
        self.pager.set_pages(len(self.pages), _("Step {page} of {pages}"), self.slider.value())
        self.title.setText(technique_name(deduction.technique) if deduction else _("The end"))
        self._key.setText(drawing_key(deduction) if deduction else "")
        if deduction:
            self.text.setText(hint_text(deduction, Stage.REASONING))
        elif position.is_solved():
            self.text.setText(_("Solved by reasoning alone."))
        elif self._mistake:
            self.text.setText(mistake_text(self._mistake))
        else:
            self.text.setText(_("The techniques go no further. A hint can reveal a cell."))
        announce(self, self.text.text())
        self.changed.emit()


def _pages(played: Position) -> tuple[list[Page], Mistake | None]:
    start = Position.start(played.puzzle)
    steps = walkthrough(start)
    end = steps[-1][0].apply(steps[-1][1]) if steps else start
    return [*steps, (end, None)], check_board(start)


def _first_unplayed(pages: list[Page], played: Position) -> int:
    """Return the page after the run of placements that the player has already made."""
    first = 0
    for page, (_position, deduction) in enumerate(pages):
        if deduction and deduction.place:
            if played.board[deduction.place.cell] != deduction.place.digit:
                return first
            first = page + 1
    return 0
