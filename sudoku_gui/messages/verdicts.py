"""The verdict on a puzzle, and the diagnosis, which is only ever a suggestion."""

from sudoku_gui.messages.language import _, ngettext
from sudoku_gui.messages.words import unit_name
from sudoku_gui.puzzle.diagnosis import Examination, Repair, Suspect
from sudoku_gui.puzzle.geometry import cell_name, shared_unit
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.puzzle.verdict import COUNT_LIMIT, Verdict


def verdict_text(examination: Examination) -> str:
    if examination.clashes:
        return clash_text(examination.puzzle)
    if examination.verdict is Verdict.NONE:
        return _("This puzzle has no solution.")
    if examination.verdict is Verdict.UNIQUE:
        return _("This puzzle has one solution.")
    if examination.count >= COUNT_LIMIT:
        return _("This puzzle has {count} or more solutions.").format(count=COUNT_LIMIT)
    return _("This puzzle has {count} solutions.").format(count=examination.count)


def clash_text(puzzle: Grid) -> str:
    (cell, peer), *others = puzzle.clashes()
    text = _("{cell} and {peer} clash: {unit} has the {digit} twice.")
    if others:
        text = ngettext(
            "{cell} and {peer} clash: {unit} has the {digit} twice. There is {more} more clash.",
            "{cell} and {peer} clash: {unit} has the {digit} twice. There are {more} more clashes.",
            len(others),
        )
    unit = unit_name(shared_unit(cell, peer))
    return text.format(
        cell=cell_name(cell), peer=cell_name(peer), unit=unit, digit=puzzle[cell], more=len(others)
    )


def suspicion_text(verdict: Verdict, suspect: Suspect) -> str:
    """Describe the likeliest suspect, for the banner."""
    if verdict is Verdict.NONE:
        text = _("A clue may be mistyped, perhaps {cell}.")
    elif suspect.symmetry:
        text = _("A clue may be missing: {cell} would complete its symmetry.")
    else:
        text = _("A clue may be missing, perhaps in {cell}.")
    return text.format(cell=cell_name(suspect.cell))


def advice_text(examination: Examination, suspects: list[Suspect]) -> str:
    """Say what to do about the verdict."""
    if examination.verdict is Verdict.UNIQUE:
        return _("Nothing to fix: the clues allow exactly one solution.")
    repairable = any(suspect.repairs[0].verdict is not Verdict.NONE for suspect in suspects)
    if examination.verdict is Verdict.NONE and repairable:
        return _("The typo is likeliest here. Compare with your source.")
    if examination.verdict is Verdict.NONE:
        return _("No one change gives a solution, so several clues may be mistyped.")
    if suspects:
        return _("A clue may have been left out here. Compare with your source.")
    return _("More clues are needed to leave just one solution.")


def repair_label(repair: Repair, puzzle: Grid) -> str:
    if not repair.digit:
        return _("Erase")
    text = _("Change to {digit}") if puzzle[repair.cell] else _("Add {digit}")
    return text.format(digit=repair.digit)


def repair_text(repair: Repair) -> str:
    outcome = {
        Verdict.NONE: _("still no solution"),
        Verdict.UNIQUE: _("one solution"),
        Verdict.MULTIPLE: _("several solutions"),
    }[repair.verdict]
    text = _("With {digit} in {cell}: {outcome}")
    return (text if repair.digit else _("With {cell} empty: {outcome}")).format(
        digit=repair.digit, cell=cell_name(repair.cell), outcome=outcome
    )
