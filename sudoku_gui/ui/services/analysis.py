"""What is known about the puzzle, worked out off the GUI thread after every edit."""

from collections import deque
from functools import partial
from operator import ne
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from sudoku_gui.formats.saved import ModeName
from sudoku_gui.messages.entering import doubts_text
from sudoku_gui.messages.verdicts import copying_text, verdict_text
from sudoku_gui.messages.words import sentences
from sudoku_gui.puzzle.diagnosis import Examination, examine, find_suspects, looks_finished
from sudoku_gui.puzzle.grid import EMPTY, Grid
from sudoku_gui.puzzle.slips import Slip, find_slips
from sudoku_gui.puzzle.verdict import Verdict
from sudoku_gui.ui.kit.worker import Worker
from sudoku_gui.ui.services.document import Document

if TYPE_CHECKING:
    from sudoku_gui.logic.grading import Grading

_TYPING_PAUSE_MS = 250
# After this long without an edit, a puzzle that looks finished is taken to be.
FINISHED_PAUSE_MS = 4000
# To change this many cells of a finished puzzle is to correct it, not to copy another over it.
_CORRECTIONS = 2
# More than one, so that the diagnosis is back when a mend is undone.
_FINISHED_KEPT = 8


class PuzzleAnalysis(QObject):
    """The verdict, diagnosis and grade of the current puzzle, and whether it is time to give them.

    The verdict comes at once. The diagnosis and the grade wait for a pause in the typing.
    """

    changed = Signal()

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self.examination: Examination | None = None
        self.diagnosis: list[Slip] | None = None
        self.grading: Grading | None = None
        # The latest puzzles that were taken to be finished, until the board is cleared.
        self._finished = deque[Grid](maxlen=_FINISHED_KEPT)
        if looks_finished(document.puzzle):
            self._finished.append(document.puzzle)
        self._quick, self._thorough = Worker(self), Worker(self)
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._start_diagnosis)
        self._long_pause = QTimer(self, singleShot=True)
        self._long_pause.timeout.connect(self.finish_copying)
        document.changed.connect(self._edited)
        document.modified.connect(self._finish_outside_enter)
        # The pause lets the window be painted first.
        self._start(_TYPING_PAUSE_MS)

    @property
    def copying(self) -> bool:
        """Whether the puzzle is still being copied, so that advice on it would be premature."""
        if self.examination and self.examination.verdict is Verdict.UNIQUE:
            return False
        puzzle = self._document.puzzle
        return all(sum(map(ne, finished, puzzle)) > _CORRECTIONS for finished in self._finished)

    @property
    def advising(self) -> bool:
        """Whether the puzzle needs mending, and it is time to say so."""
        sound = self.examination and self.examination.verdict is Verdict.UNIQUE
        return not (sound or self.copying or self._document.doubtful)

    @property
    def slips(self) -> list[Slip]:
        """The slips that are worth showing, likeliest first."""
        return self.diagnosis if self.diagnosis and self.advising else []

    def finish_copying(self) -> None:
        """Take the puzzle to be finished, and hold back the advice on it no longer."""
        was_copying = self.copying
        self._note_finished()
        if was_copying:
            self.changed.emit()

    def summary(self) -> str:
        if not self.examination:
            return ""
        if doubtful := self._document.doubtful:
            return doubts_text(len(doubtful))
        if self.copying and not self.examination.clashes:
            return copying_text(self.examination.puzzle)
        parts = [verdict_text(self.examination)]
        if self.grading:
            from sudoku_gui.messages.techniques import grading_text  # Not needed at launch.

            parts.append(grading_text(self.grading))
        return sentences(*parts)

    def _edited(self, cell: int | None) -> None:
        revision = self._document.revision
        self._long_pause.stop()
        if revision.puzzle == EMPTY:
            self._finished.clear()
        elif revision.cell is None or self._document.picture:
            self._note_finished()
        elif looks_finished(revision.puzzle):
            self._long_pause.start(FINISHED_PAUSE_MS)
        self._start(0 if cell is None else _TYPING_PAUSE_MS)

    def _note_finished(self) -> None:
        if self._document.puzzle not in self._finished:
            self._finished.append(self._document.puzzle)

    def _finish_outside_enter(self) -> None:
        if self._document.mode is not ModeName.ENTER:
            self.finish_copying()

    def _start(self, pause_ms: int) -> None:
        self.examination = self.diagnosis = self.grading = None
        self._thorough.cancel()
        self._quick.run_latest(partial(examine, self._document.puzzle), self._examined)
        self._pause.start(pause_ms)

    def _examined(self, examination: Examination) -> None:
        self.examination = examination
        self.changed.emit()

    def _start_diagnosis(self) -> None:
        self._thorough.run_latest(partial(_findings, self._document.puzzle), self._diagnosed)

    def _diagnosed(self, findings: tuple[list[Slip], "Grading | None"]) -> None:
        self.diagnosis, self.grading = findings
        self.changed.emit()


def _findings(puzzle: Grid) -> tuple[list[Slip], "Grading | None"]:
    # The techniques load here, in the background, so that the window opens without them.
    from sudoku_gui.logic.grading import grade_puzzle

    return find_slips(puzzle, find_suspects(puzzle)), grade_puzzle(puzzle)
