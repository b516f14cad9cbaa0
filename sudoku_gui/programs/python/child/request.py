"""What the parent asks of the child, and the files through which they talk."""

import pickle
from pathlib import Path
from typing import NamedTuple

from sudoku_gui.programs.python.inspection.supplying import BoardForm, BoardShape

REQUEST_FILE = "request"


class Request(NamedTuple):
    path: str
    source: str
    # The puzzle to put in place of the program's own.
    puzzle: bytes | None = None
    # What to evaluate after the program's definitions, in place of running it as a script.
    call: str = ""
    # The puzzle that such a call is given, and its form.
    argument: bytes = b""
    form: BoardForm = BoardForm(BoardShape.ROWS, 0)

    def save(self, folder: Path) -> None:
        (folder / REQUEST_FILE).write_bytes(pickle.dumps(self))

    @staticmethod
    def load(folder: Path) -> "Request":
        request: Request = pickle.loads((folder / REQUEST_FILE).read_bytes())
        return request
