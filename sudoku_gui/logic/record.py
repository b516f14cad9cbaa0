"""A position as plain strings, for saved files. Old files must always open: only ever add keys.

    {"board": "53..7....", "marks": "r1c3=124 r1c4=26", "eliminated": "r1c4=8", "premises": "53..",
     "colours": "r1c3:A r1c4=2:B", "highlight": "2", "ruled_out": "r2c2=7",
     "guesses": [{"cell": "r1c3", "board": "53..7....", "marks": "r1c3=124"}]}

The grids are 81 characters. Only `board` is required. The puzzle is not here, as a file holds it
once for all its positions. Each open guess is the record of the position that it marked.
"""

import re
from collections.abc import Sequence
from typing import Any

from sudoku_gui.logic.position import COLOURS, GUESS_NAMES, PAIRS, Coloured, Guess, Position
from sudoku_gui.puzzle.geometry import (
    CELLS,
    DIGITS,
    DIGITS_IN,
    bit,
    cell_at,
    cell_name,
    digits_text,
)
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.puzzle.verdict import count_solutions, solutions

_HIGHLIGHTS = {0: "", PAIRS: "pairs"} | {digit: str(digit) for digit in DIGITS}


def to_record(position: Position) -> dict[str, Any]:
    record: dict[str, Any] = _record_of_level(position)
    if guesses := [level.guess for level in position.levels() if level.guess]:
        record["guesses"] = [
            ({} if cell is None else {"cell": cell_name(cell)}) | _record_of_level(before)
            for before, cell in guesses
        ]
    return record


def _record_of_level(position: Position) -> dict[str, str]:
    record = {"board": str(position.board)}
    if any(position.marks):
        record["marks"] = _text_of(position.marks)
    if any(position.eliminated):
        record["eliminated"] = _text_of(position.eliminated)
        record["premises"] = str(position.premises)
    if position.colours:
        record["colours"] = " ".join(map(_text_of_colour, sorted(position.colours)))
    if position.highlight:
        record["highlight"] = _HIGHLIGHTS[position.highlight]
    if any(position.ruled_out):
        record["ruled_out"] = _text_of(position.ruled_out)
    return record


def from_record(record: object, puzzle: Grid) -> Position:
    """Rebuild a position from its record.

    Raises a ValueError that names the damaged field. Unknown fields are ignored.
    """
    if not isinstance(record, dict):
        raise ValueError("position: not an object")
    guesses, guess = record.get("guesses", []), None
    is_list = isinstance(guesses, list) and all(isinstance(each, dict) for each in guesses)
    _require(is_list and len(guesses) <= len(GUESS_NAMES), "guesses", "not a short list of objects")
    for each in guesses:
        before = _level(each, puzzle)._replace(highlight=0, guess=guess)
        guess = Guess(before, _tried_cell(each))
    return _level(record, puzzle)._replace(guess=guess)


def _level(record: dict[str, object], puzzle: Grid) -> Position:
    board = _grid(record, "board")
    _require(board.extends(puzzle), "board", "disagrees with the clues")
    marks = _masks(record, "marks")
    _require(not any(marks[cell] for cell in board.filled_cells()), "marks", "in a filled cell")
    position = Position(
        puzzle,
        board,
        marks,
        colours=_colours(record),
        highlight=_highlight(record),
        ruled_out=_masks(record, "ruled_out"),
    )
    eliminated = _masks(record, "eliminated")
    if not any(eliminated):
        return position
    premises = _grid(record, "premises")
    _require(premises.extends(puzzle), "premises", "disagree with the clues")
    _require(board.extends(premises), "premises", "disagree with the board")
    # Hints build on these without asking again, so one false entry would make them lie.
    _require(_all_impossible(eliminated, premises), "eliminated", "holds a possible digit")
    return position._replace(eliminated=eliminated, premises=premises)


def _tried_cell(guess: dict[str, object]) -> int | None:
    cells, name = {cell_name(cell): cell for cell in CELLS}, _text(guess, "cell")
    _require(not name or name in cells, "cell", "not a name such as r1c2")
    return cells.get(name)


def _text_of(masks: Sequence[int]) -> str:
    return " ".join(
        f"{cell_name(cell)}={digits_text(mask)}" for cell, mask in enumerate(masks) if mask
    )


def _masks(record: dict[str, object], field: str) -> tuple[int, ...]:
    masks = [0] * 81
    for entry in _text(record, field).split():
        match = re.fullmatch(r"r([1-9])c([1-9])=([1-9]{1,9})", entry)
        if not match:
            raise ValueError(f"{field}: not a list such as r1c2=139 r1c3=4")
        row, column, digits = match.groups()
        for digit in digits:
            masks[cell_at(int(row), int(column))] |= bit(int(digit))
    return tuple(masks)


def _text_of_colour(coloured: Coloured) -> str:
    digit = f"={coloured.digit}" if coloured.digit else ""
    return f"{cell_name(coloured.cell)}{digit}:{COLOURS[coloured.colour]}"


def _colours(record: dict[str, object]) -> frozenset[Coloured]:
    colours = {}
    for entry in _text(record, "colours").split():
        match = re.fullmatch(rf"r([1-9])c([1-9])(?:=([1-9]))?:([{COLOURS}])", entry)
        if not match:
            raise ValueError("colours: not a list such as r1c2:A r1c3=4:B")
        row, column, digit, colour = match.groups("0")
        colours[cell_at(int(row), int(column)), int(digit)] = COLOURS.index(colour)
    return frozenset(Coloured(*place, colour) for place, colour in colours.items())


def _highlight(record: dict[str, object]) -> int:
    for highlight, text in _HIGHLIGHTS.items():
        if text == _text(record, "highlight"):
            return highlight
    raise ValueError("highlight: neither a digit nor pairs")


def _grid(record: dict[str, object], field: str) -> Grid:
    line = _text(record, field)
    try:
        return Grid.from_line(line)
    except ValueError:
        raise ValueError(f"{field}: not 81 digits and dots") from None


def _text(record: dict[str, object], field: str) -> str:
    text = record.get(field, "")
    if not isinstance(text, str):
        raise ValueError(f"{field}: not a string")
    return text


def _all_impossible(masks: Sequence[int], board: Grid) -> bool:
    completions = solutions(board, 2)
    if any(masks[cell] & bit(each[cell]) for each in completions for cell in CELLS):
        return False
    return len(completions) < 2 or not any(
        count_solutions(board.with_digit(cell, digit), 1)
        for cell in board.empty_cells()
        for digit in DIGITS_IN[masks[cell]]
    )


def _require(holds: bool, field: str, problem: str) -> None:
    if not holds:
        raise ValueError(f"{field}: {problem}")
