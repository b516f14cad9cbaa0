"""What a compiled program's recorder is asked, and how it writes a trace.

The program runs in `WORK_FOLDER`, so the files of its run are in `..`, whatever their full path.
Besides `LOG_FILE` and `REPORT_FILE`, these are:

`REQUEST_FILE`, with a word and a value on each line. A puzzle is 81 digits, with 0 for a blank.

    watch PUZZLE    A puzzle that the board may hold. There may be several, or none.
    supply PUZZLE   It takes the place of the program's own, if it was built to take one.
    patience N      End as `unsupplied` if no puzzle is seen in N ms of processor time.
    idle N          End as `endless` after N ms of processor time without progress.
    writes N        End as `step_limit` when the log has no room beyond N writes.
    moments N       Keep only the last N returns at each count of writes.
    trace N         Trace the moments at this count of writes, and end once the last is over.

`UNREAD_FILE`, which is there only if the program crashed before it had read what is typed.

`TRACE_FILE`, with a line for each moment, whose fields are parted by tabs:

    W|R COUNT [VALUE]    then for each call, the outermost first:    FUNCTION LINE [VALUE …]

FUNCTION is an index into `Built.functions`, and there is a value for each of its parameters. A
value is a whole number, `c` and a character's code, `b0` or `b1` for a truth value, or else `?`.
"""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from sudoku_gui.programs import limits
from sudoku_gui.programs.compiled.syntax import Function
from sudoku_gui.programs.trace import MOST_MOMENTS, Happening, Moment, ProgramCall
from sudoku_gui.puzzle.grid import Grid

WORK_FOLDER, REQUEST_FILE, TRACE_FILE, UNREAD_FILE = "work", "request", "trace", "unread"
_HAPPENINGS = {"W": Happening.WRITE, "R": Happening.RETURN}


class RecorderRequest(NamedTuple):
    watched: Sequence[Grid]
    supplied: Grid | None = None
    # In seconds, or 0 for no limit.
    patience: float = 0
    traced: Collection[int] = ()

    def save(self, folder: Path) -> None:
        lines = [
            *(f"watch {_digits(puzzle)}" for puzzle in self.watched),
            *([f"supply {_digits(self.supplied)}"] if self.supplied else []),
            f"patience {round(self.patience * 1000)}",
            f"idle {round(limits.IDLE_SECONDS * 1000)}",
            f"writes {limits.WRITES}",
            f"moments {MOST_MOMENTS}",
            *(f"trace {count}" for count in sorted(self.traced)),
        ]
        (folder / REQUEST_FILE).write_bytes("\n".join([*lines, ""]).encode())


def _digits(puzzle: Grid) -> str:
    return "".join(map(str, puzzle))


def read_trace(folder: Path, functions: Sequence[Function]) -> list[Moment]:
    path = folder / TRACE_FILE
    # After the last line break there is nothing, or a line that was cut short.
    lines = path.read_text("ascii").split("\n")[:-1] if path.exists() else []
    known: dict[str, ProgramCall] = {}
    moments = []
    for line in lines:
        head, *fields = line.split("\t")
        letter, count, *value = head.split()
        for field in fields:
            if field not in known:
                known[field] = _call(field, functions)
        calls = tuple(known[field] for field in fields)
        moments.append(Moment(int(count), _HAPPENINGS[letter], calls, "".join(map(_shown, value))))
    return moments


def _call(field: str, functions: Sequence[Function]) -> ProgramCall:
    number, line, *values = field.split()
    function = functions[int(number)]
    values += ["?"] * (len(function.parameters) - len(values))
    pairs = zip(values, function.parameters, strict=False)
    arguments = tuple(_shown(value) or parameter.name or "_" for value, parameter in pairs)
    return ProgramCall(function.name, arguments, int(line))


def _shown(value: str) -> str:
    if value[0] == "c":
        code = int(value[1:])
        return f"'{chr(code)}'" if ord(" ") <= code <= ord("~") else str(code)
    return {"?": "", "b0": "false", "b1": "true"}.get(value, value)
