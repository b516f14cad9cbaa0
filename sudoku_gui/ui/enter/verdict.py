"""The verdict on the puzzle, which the banner shows in every mode."""

from collections.abc import Callable
from typing import NamedTuple

from sudoku_gui.messages.language import _
from sudoku_gui.puzzle.verdict import Verdict
from sudoku_gui.ui.banner import Message, Offer
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.mode import ModeContext

_TONES = {Verdict.NONE: Tone.BAD, Verdict.UNIQUE: Tone.GOOD, Verdict.MULTIPLE: Tone.WARN}
# Few printed puzzles have more, so the rest are likely to be the player's.
_USUAL_CLUES = 36


class Remedies(NamedTuple):
    """What the offers of a verdict do."""

    check: Callable[[], object]
    show_suspect: Callable[[], object]
    show_doubt: Callable[[], object]
    mark_own_digits: Callable[[], object]


def show_verdict(context: ModeContext, remedies: Remedies) -> None:
    analysis, banner = context.analysis, context.banner
    if not (examination := analysis.examination):
        return
    tone, offers = _TONES[examination.verdict], []
    clues = len(examination.puzzle.filled_cells())
    if context.document.doubtful:
        tone, offers = Tone.WARN, [Offer(_("Show Me"), remedies.show_doubt)]
    elif analysis.copying:
        tone = tone if examination.clashes else Tone.ACCENT
        offers = [Offer(_("Check Puzzle"), remedies.check)] if clues else []
    elif analysis.grading and clues < 81:
        from sudoku_gui.messages.techniques import hardest_text  # Not needed at launch.

        hardest = Message(hardest_text(analysis.grading))
        offers = [Offer(_("Hardest Technique"), lambda: banner.show_message(hardest), quiet=True)]
    else:
        if analysis.suspects:
            offers.append(Offer(_("Show Me"), remedies.show_suspect))
        if examination.verdict is Verdict.NONE and clues > _USUAL_CLUES:
            offers.append(Offer(_("Some Digits Are Mine"), remedies.mark_own_digits))
    banner.show_verdict(Message(analysis.summary(), tone, offers))
