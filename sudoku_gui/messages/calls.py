"""The recursion in words: a line of the listing that has just run, and a call's variables."""

from collections.abc import Callable

from sudoku_gui.messages.language import _, ngettext
from sudoku_gui.messages.steps import constraint_name
from sudoku_gui.puzzle.geometry import CELLS, cell_name
from sudoku_gui.search.frame import Fate, Frame
from sudoku_gui.search.lines import RETURNS, Line, Value, is_stuck, result_of
from sudoku_gui.search.listing import LineRole, Listing


def line_text(line: Line, frame: Frame, listing: Listing) -> str:
    """Say what a line does. A line that takes a step has that step's sentence instead."""
    full, option = line.depth == len(frame.stack), line.option
    match line.role:
        case LineRole.CALL:
            return _("solve is called: a new call begins at the first line.")
        case LineRole.CHOOSE if full:
            return _("No empty cell is left.")
        case LineRole.CHOOSE:
            constraint = frame.stack[line.depth].constraint
            cell = constraint in CELLS
            text = (
                _("This call will fill {what}.") if cell else _("This call will place the {what}.")
            )
            return text.format(what=constraint_name(constraint))
        case LineRole.IS_FULL:
            return _("The board is full: the base case.") if full else _("The board is not full.")
        case LineRole.IS_STUCK if is_stuck(frame, line.depth):
            return _("The check finds that this board leads nowhere.")
        case LineRole.IS_STUCK:
            return _("The check finds no reason to go back.")
        case LineRole.LOOP | LineRole.FITS if option and option.fate is Fate.UNTRIED:
            first = frame.stack[line.depth].branches[0]
            if line.role is LineRole.FITS:
                text = _("Nothing clashes with {digit} in {cell}.")
            elif (option.cell, option.digit) == (first.cell, first.digit):
                text = _("The loop begins with {digit} in {cell}.")
            else:
                text = _("The loop goes on to {digit} in {cell}.")
            return text.format(digit=option.digit, cell=cell_name(option.cell))
        case LineRole.LOOP:
            return _("The loop has no option left.")
        case LineRole.RECURSE if not line.resumed:
            return _("Recursion: solve calls itself to fill the rest of the board, and waits.")
    return return_text(line, frame, listing)


def return_text(line: Line, frame: Frame, listing: Listing) -> str:
    """Say what a call returns, or has just returned; nothing if this line is about neither."""
    result = result_of(line, frame, listing)
    if line.role in RETURNS:
        text = _("This call returns.") if result is None else _("This call returns {result}.")
    elif not (line.resumed or line.role is LineRole.UNDO):
        return ""
    elif result is None:
        text = _("The recursive call has returned.")
    else:
        text = _("The recursive call has returned {result}.")
    return text if result is None else text.format(result=_literal(result, listing))


def _literal(result: bool, listing: Listing) -> str:
    """Spell a result as the listing does, whatever its language."""
    return (
        listing.lines[LineRole.SUCCEED if result else LineRole.FAIL].split()[-1].removesuffix(";")
    )


def depth_text(calls: int) -> str:
    return ngettext("{count} call deep", "{count} calls deep", calls).format(count=calls)


def waiting_texts(calls: int) -> list[str]:
    """List what could be said beside the line at which earlier calls wait, longest first."""
    whole = ngettext("{count} call waits here", "{count} calls wait here", calls)
    return [text.format(count=calls) for text in (whole, _("{count} waiting"))]


def value_text(name: str, value: Value) -> str:
    match value:
        case list():
            return f"[{', '.join(value_text('digit', item) for item in value)}]"
        case (cell, digit):
            return f"({cell_name(cell)}, {digit})"
        case int() if name != "digit":
            return constraint_name(value)
    return str(value)


def variables_text(
    variables: dict[str, Value], wording: Callable[[str, Value], str] = value_text
) -> str:
    return "  ".join(f"{name}={wording(name, value)}" for name, value in variables.items())
