"""A position as one line of JSON, for scripts."""

import json

from sudoku_gui.formats.entry import Entry
from sudoku_gui.formats.positions.marks import candidate_digits
from sudoku_gui.puzzle.geometry import cell_name


def write_json(entry: Entry) -> str:
    doubtful = entry.picture.doubtful if entry.picture else ()
    return json.dumps(
        {
            "puzzle": str(entry.puzzle),
            "board": str(entry.current_board()),
            "candidates": entry.candidates and candidate_digits(entry),
            "doubtful": [cell_name(cell) for cell in doubtful],
        }
    )
