"""The verdict on a puzzle, and the diagnosis, which is only ever a suggestion."""

from sudoku_gui.messages.cells import about_cell, spell_out
from sudoku_gui.messages.language import _, ngettext
from sudoku_gui.messages.words import unit_name
from sudoku_gui.puzzle.diagnosis import Examination, Repair, Suspect, likeliest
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
    names = {"cell": cell_name(cell), "peer": cell_name(peer)}
    return spell_out(text.format(unit=unit, digit=puzzle[cell], more=len(others), **names))


def copying_text(puzzle: Grid) -> str:
    """Say how far the copying of a puzzle has got, without judging the puzzle."""
    count = len(puzzle.filled_cells())
    if not count:
        return _("The board is empty. Click, type or paste a puzzle.")
    text = ngettext(
        "{count} clue so far, and no clash.", "{count} clues so far, and no clash.", count
    )
    return text.format(count=count)


def suspicion_text(verdict: Verdict, suspects: list[Suspect]) -> str:
    """Name the likeliest suspect, for the banner, or say how many are equally likely."""
    first, *equals = likeliest(suspects)
    if equals:
        if verdict is Verdict.NONE:
            text = _("A clue may be mistyped, perhaps {one_of_these}.")
        else:
            text = _("A clue may be missing, perhaps in {one_of_these}.")
        return text.format(one_of_these=_one_of_these(1 + len(equals)))
    if verdict is Verdict.NONE:
        text = _("A clue may be mistyped, perhaps {cell}.")
    elif first.symmetry:
        text = _("A clue may be missing: {cell} would complete its symmetry.")
    else:
        text = _("A clue may be missing, perhaps in {cell}.")
    return about_cell(text, first.cell)


def _one_of_these(count: int) -> str:
    """Refer to equally likely suspects, of which the board marks three at most."""
    if count == 2:
        return _("one of these two")
    if count == 3:
        return _("one of these three")
    return _("one of {count} cells, of which three are marked").format(count=count)


def advice_text(examination: Examination, suspects: list[Suspect]) -> str:
    """Say what to do about a puzzle that has no solution, or several."""
    repairable = any(suspect.repairs[0].verdict is not Verdict.NONE for suspect in suspects)
    if examination.verdict is Verdict.NONE and not repairable:
        return _("No one change gives a solution, so several clues may be mistyped.")
    if len(likeliest(suspects)) > 1:
        return _("Several repairs are equally good. Only your source can tell which is right.")
    if examination.verdict is Verdict.NONE:
        return _("The typo is likeliest here. Compare with your source.")
    if suspects:
        return _("A clue may have been left out here. Compare with your source.")
    return _("More clues are needed to leave just one solution.")


def repair_label(repair: Repair, puzzle: Grid) -> str:
    if not repair.digit:
        return _("Erase")
    text = _("Change to {digit}") if puzzle[repair.cell] else _("Add {digit}")
    return text.format(digit=repair.digit)


def repair_text(repair: Repair, *alike: Repair) -> str:
    """Say what a repair would leave, along with other digits that would leave the same."""
    outcome = {
        Verdict.NONE: _("still no solution"),
        Verdict.UNIQUE: _("one solution"),
        Verdict.MULTIPLE: _("several solutions"),
    }[repair.verdict]
    text = _("With {digit}: {outcome}") if repair.digit else _("If erased: {outcome}")
    digits = _(" or ").join(str(each.digit) for each in (repair, *alike))
    return text.format(digit=digits, outcome=outcome)
