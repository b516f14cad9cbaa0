"""What a user's program is doing between two steps, in words."""

from sudoku_gui.messages.language import _
from sudoku_gui.programs.trace import Happening, Moment, ProgramCall

_TOP_LEVEL = "<module>"


def call_text(call: ProgramCall) -> str:
    return _("The script") if call.function == _TOP_LEVEL else str(call)


def moment_text(moment: Moment) -> str:
    if not moment.calls:
        return _("The program starts.")
    call = moment.calls[-1]
    if moment.happening is Happening.WRITE:
        text = _("Line {line} writes on the board.")
    elif moment.happening is Happening.LINE:
        text = _("{call} is about to run line {line}.")
    elif call.function == _TOP_LEVEL:
        text = _("The script ends at line {line}.")
    elif moment.value:
        text = _("{call} returns {value} at line {line}.")
    else:
        text = _("{call} returns at line {line}.")
    return text.format(call=call_text(call), line=call.line, value=moment.value)


def returned_text(moment: Moment) -> str:
    """Say what the innermost call returns, or nothing if it goes on."""
    if moment.happening is not Happening.RETURN:
        return ""
    text = _("This call returns {result}.") if moment.value else _("This call returns.")
    return text.format(result=moment.value)


def line_label(call: ProgramCall) -> str:
    return _("line {line}").format(line=call.line)


def locals_text(call: ProgramCall) -> str:
    return "  ".join(f"{name}={value}" for name, value in call.variables)


def unrepeatable_text() -> str:
    return _(
        "The run could not be repeated step for step, so its calls are not known here. "
        "Has a file beside it changed, or does it depend on the clock or never end?"
    )


def counting_text() -> str:
    return _("Code usually counts rows and columns from 0, so its row 0 and column 5 are r1c6.")
