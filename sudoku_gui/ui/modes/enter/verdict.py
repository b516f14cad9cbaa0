"""The verdict on the puzzle, which the banner shows in every mode."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject

from sudoku_gui.formats.saved import ModeName
from sudoku_gui.messages.language import _
from sudoku_gui.messages.verdicts import clash_text
from sudoku_gui.puzzle.diagnosis import Examination
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.puzzle.verdict import Verdict
from sudoku_gui.ui.kit.banner import Message, Offer
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.modes.enter.editor import Editor
from sudoku_gui.ui.services.context import Context

_TONES = {Verdict.NONE: Tone.BAD, Verdict.UNIQUE: Tone.GOOD, Verdict.MULTIPLE: Tone.WARN}
# Few printed puzzles have more, so the rest are likely to be the player's.
_USUAL_CLUES = 36


class Remedies(NamedTuple):
    """What the offers of a verdict do."""

    check: Callable[[], object]
    show_slip: Callable[[], object]
    show_doubt: Callable[[], object]
    mark_own_digits: Callable[[], object]


class VerdictReporter(QObject):
    """Keeps the banner's verdict true of the board, with the player's digits where they show."""

    def __init__(self, context: Context, editor: Editor, remedies: Remedies) -> None:
        super().__init__(editor)
        self._context, self._editor, self._remedies = context, editor, remedies
        self._reported: Grid | None = None
        context.analysis.changed.connect(self._report)
        signals = context.signals
        for signal in (signals.modified, signals.clues_changed, editor.marking_changed):
            signal.connect(self._report_another_board)

    def _shown_board(self) -> Grid:
        workspace = self._context.workspace
        if workspace.mode is ModeName.PLAY:
            return workspace.game.position.board
        return self._editor.digits if workspace.mode is ModeName.ENTER else workspace.puzzle

    def _report_another_board(self) -> None:
        if self._shown_board() != self._reported:
            self._report()

    def _report(self) -> None:
        self._reported = board = self._shown_board()
        banner, examination = self._context.banner, self._context.analysis.examination
        clashing = bool(board.clashes())
        banner.allow_good(not clashing)
        if not examination:
            return
        if clashing and not (examination.clashes or self._context.workspace.doubtful):
            banner.show_standing(Message(clash_text(board), Tone.BAD))
        else:
            banner.show_standing(self._on_clues(examination))

    def _on_clues(self, examination: Examination) -> Message:
        analysis, banner, remedies = self._context.analysis, self._context.banner, self._remedies
        tone, offers = _TONES[examination.verdict], []
        clues = len(examination.puzzle.filled_cells())
        if self._context.workspace.doubtful:
            tone, offers = Tone.WARN, [Offer(_("Show Me"), remedies.show_doubt)]
        elif analysis.copying:
            tone = tone if examination.clashes else Tone.ACCENT
            offers = [Offer(_("Check Puzzle"), remedies.check)] if clues else []
        elif analysis.findings and analysis.findings.hardest_technique and clues < 81:
            hardest = Message(analysis.findings.hardest_technique)
            offer = Offer(_("Hardest Technique"), lambda: banner.show_message(hardest), quiet=True)
            offers = [offer]
        else:
            if analysis.slips:
                offers.append(Offer(_("Show Me"), remedies.show_slip))
            if examination.verdict is Verdict.NONE and clues > _USUAL_CLUES:
                offers.append(Offer(_("Some Digits Are Mine"), remedies.mark_own_digits))
        return Message(analysis.summary(), tone, offers)
