"""What is said of the player's guesses."""

from sudoku_gui.logic.guesses import GuessBranch
from sudoku_gui.logic.position import Position
from sudoku_gui.messages.cells import spell_out
from sudoku_gui.messages.language import _, ngettext
from sudoku_gui.messages.words import sentences
from sudoku_gui.puzzle.geometry import cell_name


def branch_text(branch: GuessBranch) -> str:
    return _tried_text(*branch.tried) if branch.tried else _("Write the digit to try")


def branch_note(branch: GuessBranch) -> str:
    """Say in a word or two what has come of a guess."""
    if not branch.is_open:
        return _("ruled out")
    more = len(branch.cells) - bool(branch.tried)
    return ngettext("+{count} digit", "+{count} digits", more).format(count=more) if more else ""


def spoken_branch(branch: GuessBranch) -> str:
    text = _("Guess {name}: {guess}. {note}") if branch.is_open else _("{guess}: {note}")
    return text.format(
        name=branch.name, guess=branch_text(branch), note=branch_note(branch)
    ).strip()


def marked_text(name: str) -> str:
    return _("The position is marked. The next digit that you write is guess {name}.").format(
        name=name
    )


def kept_text(name: str) -> str:
    return _("Guess {name} is kept.").format(name=name)


def gone_back_text(name: str) -> str:
    return _("Went back to before guess {name}.").format(name=name)


def begun_again_text(name: str) -> str:
    return _("Guess {name} begins again from its marked position.").format(name=name)


def notes_taken_back_text() -> str:
    return _("Any marks, colours and rulings that followed its digit are taken back.")


def ruled_out_text(cell: int, digit: int, after: Position) -> str:
    """Say what was ruled out, and if that leaves its cell nothing, what follows for the player."""
    text = _("Went back, and ruled out {guess}.").format(guess=_tried_text(cell, digit))
    if after.board[cell] or after.candidates()[cell]:
        return text
    if after.tried:
        rest = _("No digit is left for that cell, so try ruling out guess {name} too.")
        return sentences(text, rest.format(name=after.guess_name))
    return sentences(text, _("No digit is left for that cell, so there is a mistake somewhere."))


def _tried_text(cell: int, digit: int) -> str:
    return spell_out(_("{digit} in {cell}").format(digit=digit, cell=cell_name(cell)))
