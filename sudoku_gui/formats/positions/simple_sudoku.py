"""The moves below the grid in Simple Sudoku's .ss files.

`I171` writes a 1 in cell 17. `E480123` takes 2 and 3 from cell 48; the `01` is for undoing.
"""

import re

from sudoku_gui.formats.cancellation import interruptible
from sudoku_gui.formats.parsed import Notice, NumberedLine, ParsedPuzzle, ReadResult
from sudoku_gui.formats.positions.building import mask_of, parsed_position
from sudoku_gui.puzzle.grid import Grid

_MOVE = re.compile(
    r"(?=I[0-9]{3}\s*$|E[0-9]{5})[IE](?P<cell>[0-9]{2})(?:[0-9]{2})?(?P<digits>[0-9]{1,9})\s*"
)


def with_moves(results: list[ReadResult], lines: list[NumberedLine]) -> list[ReadResult]:
    """Play the moves among the lines, if the results are a single puzzle above them."""
    if len(results) != 1 or not isinstance(parsed := results[0], ParsedPuzzle):
        return results
    below = (text for number, text in interruptible(lines) if number > parsed.line)
    moves = list(filter(None, map(_MOVE.fullmatch, below)))
    if not moves:
        return results
    if any(int(move["cell"]) > 80 for move in moves):
        return [parsed._replace(notice=Notice.PROGRESS_DAMAGED)]
    digits, excluded = bytearray(81), [0] * 81
    for move in interruptible(moves):
        if move[0].startswith("I"):
            digits[int(move["cell"])] = int(move["digits"])
        else:
            excluded[int(move["cell"])] |= mask_of(move["digits"])
    played = parsed_position(parsed.line, parsed.puzzle, Grid(digits))
    left = tuple(
        fits & ~out for fits, out in zip(played.current_candidates(), excluded, strict=True)
    )
    return [parsed._replace(board=played.board, candidates=left)]
