"""What the parent asks of the child, and the files through which they talk."""

import pickle
from pathlib import Path
from typing import NamedTuple

from sudoku_gui.programs.inputs import InputForm
from sudoku_gui.programs.python.inspection.supplying import BoardForm, BoardShape
from sudoku_gui.puzzle.grid import Grid

_REQUEST_FILE = "request"
# The text that the program has read. It is empty if the program asked for some and there was none.
READ_FILE = "read"
MOMENTS_FILE = "moments"


class Request(NamedTuple):
    path: str
    source: str
    # The puzzle to put in place of the program's own, in its source and in the files that it reads.
    puzzle: Grid | None = None
    # Whether its own is a board with few clues or none.
    fills_board: bool = False
    # The puzzle to watch for, whichever it is given.
    watched: Grid | None = None
    # What to evaluate after the program's definitions, in place of running it as a script.
    call: str = ""
    # The puzzle that such a call is given, and its form.
    argument: bytes = b""
    form: BoardForm = BoardForm(BoardShape.ROWS, 0)
    # Its standard input, which also stands in for its puzzle file, and how to put a puzzle there.
    input: str = ""
    input_form: InputForm | None = None
    # Whether the user's files must stay as they are, since the user did not ask for this run.
    protects_files: bool = False
    # The counts of writes at which to trace it, and whether line by line.
    traced: frozenset[int] = frozenset()
    traces_lines: bool = False
    # In a repeated run, the only modules of the user's that it may import: their files and digests.
    modules: frozenset[tuple[str, str]] | None = None

    def on(self, puzzle: Grid) -> "Request":
        """Ask for the same run on another puzzle."""
        text = self.input_form(puzzle) if self.input_form else self.input
        return self._replace(puzzle=puzzle, argument=puzzle, input=text)

    def save(self, folder: Path) -> None:
        (folder / _REQUEST_FILE).write_bytes(pickle.dumps(self))

    @staticmethod
    def load(folder: Path) -> "Request":
        request: Request = pickle.loads((folder / _REQUEST_FILE).read_bytes())
        return request
