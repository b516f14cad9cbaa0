"""Game IDs of Solo, from Simon Tatham's puzzle collection: `3x3:1c5d4a2…`"""

import re

from sudoku_gui.formats.entry import Entry, ReadResult
from sudoku_gui.formats.errors import Cause, ReadError
from sudoku_gui.puzzle.grid import Grid

_GAME_ID = re.compile(
    r"(?<![^\s#\"'(])(?P<across>[1-9][0-9]?)(?:x(?P<down>[1-9])|(?=j))(?P<options>[a-z0-9]{0,9})"
    r"(?::|%3[Aa])(?P<cells>(?=[0-9]*[a-z_])[a-z0-9_]{1,9999})(?![.\w])"
)
_VARIANT_OPTIONS = {"x", "j", "k"}


def solo_game(line: int, text: str) -> ReadResult | None:
    game = _GAME_ID.search(text)
    if not game:
        return None
    if _VARIANT_OPTIONS & set(game["options"]):
        return ReadError(Cause.VARIANT, line)
    if (side := int(game["across"]) * int(game["down"])) != 9:
        return ReadError(Cause.OTHER_SIZE, line, number=side)
    # A letter is a run of blanks, and `_` only keeps two numbers apart.
    runs = [
        bytes(ord(char) - ord("a") + 1) if char.isalpha() else bytes([int(char)])
        for char in game["cells"].replace("_", "")
    ]
    cells = b"".join(runs)
    if len(cells) != 81:
        return ReadError(Cause.CELL_COUNT, line, number=len(cells))
    return Entry(Grid(cells), line)
