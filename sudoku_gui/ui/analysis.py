"""What is known about the puzzle, worked out off the GUI thread after every edit."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from sudoku_gui.logic.grading import Grading, grade_puzzle
from sudoku_gui.messages.techniques import grading_text
from sudoku_gui.messages.verdicts import suspicion_text, verdict_text
from sudoku_gui.messages.words import sentences
from sudoku_gui.puzzle.diagnosis import Diagnosis, Examination, diagnose, examine
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.puzzle.verdict import Verdict
from sudoku_gui.ui.document import Document
from sudoku_gui.ui.kit.worker import Worker

_TYPING_PAUSE_MS = 250
_SUSPECTS = 3


class PuzzleAnalysis(QObject):
    """The verdict, diagnosis and grade of the current puzzle.

    The verdict comes at once. The diagnosis and the grade wait for a pause in the typing.
    """

    changed = Signal()

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self.examination: Examination | None = None
        self.diagnosis: Diagnosis | None = None
        self.grading: Grading | None = None
        self._quick, self._thorough = Worker(self), Worker(self)
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._start_diagnosis)
        document.changed.connect(self._start)
        self._start(None)

    def summary(self) -> str:
        if not self.examination:
            return ""
        parts = [verdict_text(self.examination)]
        if self.grading:
            parts.append(grading_text(self.grading))
        elif self.diagnosis and self.diagnosis.suspects and not self.examination.clashes:
            parts.append(suspicion_text(self.examination.verdict, self.diagnosis.suspects[0]))
        return sentences(*parts)

    def _start(self, cell: int | None) -> None:
        self.examination = self.diagnosis = self.grading = None
        self._thorough.cancel()
        self._quick.run_latest(partial(examine, self._document.puzzle), self._examined)
        self._pause.start(0 if cell is None else _TYPING_PAUSE_MS)

    def _examined(self, examination: Examination) -> None:
        self.examination = examination
        self.changed.emit()

    def _start_diagnosis(self) -> None:
        self._thorough.run_latest(
            partial(_diagnose_and_grade, self._document.puzzle), self._diagnosed
        )

    def _diagnosed(self, findings: tuple[Diagnosis, Grading | None]) -> None:
        self.diagnosis, self.grading = findings
        self.changed.emit()


def _diagnose_and_grade(puzzle: Grid) -> tuple[Diagnosis, Grading | None]:
    diagnosis = diagnose(puzzle)
    suspects = diagnosis.suspects
    if Verdict.of(len(diagnosis.solutions)) is Verdict.MULTIPLE:
        # Almost any cell could make a solution unique; a gap in the pattern is real evidence.
        suspects = [suspect for suspect in suspects if suspect.symmetry] or suspects
    return replace(diagnosis, suspects=suspects[:_SUSPECTS]), grade_puzzle(puzzle)
