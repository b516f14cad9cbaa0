"""An exhibit: a small problem that a stop shows in place of the sudoku board.

It is plain data. The stop's `step`, `panels`, `all_solutions` and `ask` are then about its search,
which is in `queens.py` or `cover.py`.
"""

from enum import StrEnum
from typing import Any, NamedTuple

BOARD_SIZES = range(4, 9)


class ExhibitKind(StrEnum):
    QUEENS = "queens"
    COVER = "cover"


class Exhibit(NamedTuple):
    kind: ExhibitKind
    # For queens: the side of the board, and whether the student can change it.
    size: int = BOARD_SIZES[0]
    resizable: bool = False
    # For queens: whether the code panel shows sudoku's listing too.
    beside_sudoku: bool = False
    # For exact cover: whether the matrix is drawn as linked nodes.
    links: bool = False


class ExhibitMove(NamedTuple):
    """What the student points at: a square, a row or a column, counted from 0."""

    row: int | None = None
    column: int | None = None


TAKE_BACK = ExhibitMove()


def exhibit_from(fields: Any) -> Exhibit:
    """Read and check the JSON form. A ValueError names the field at fault."""
    if type(fields) is not dict or fields.get("kind") not in list(ExhibitKind):
        raise ValueError("kind")
    values: dict[str, Any] = {}
    for name, default in Exhibit._field_defaults.items():
        values[name] = value = fields.get(name, default)
        if type(value) is not type(default) or (name == "size" and value not in BOARD_SIZES):
            raise ValueError(name)
    return Exhibit(ExhibitKind(fields["kind"]), **values)
