"""The verdict on a puzzle."""

from sudoku_gui.messages.cells import spell_out
from sudoku_gui.messages.language import _, ngettext
from sudoku_gui.messages.words import unit_name
from sudoku_gui.puzzle.diagnosis import Examination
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
