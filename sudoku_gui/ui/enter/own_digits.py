"""Edits in Enter while it shows the player's own digits among the clues."""

from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.ui.document import Document


def correct(document: Document, cell: int, digit: int) -> None:
    """Change a cell's digit. One of the player's stays theirs, and any other is a clue."""
    position = document.game.position
    is_own = cell in position.player_cells()
    puzzle = position.puzzle if is_own else position.puzzle.with_digit(cell, digit)
    document.revise(puzzle, position.board.with_digit(cell, digit), [cell])


def switch(document: Document, cells: list[int]) -> None:
    """Turn the clues among some cells into the player's own digits, and those into clues."""
    position = document.game.position
    puzzle = bytearray(position.puzzle)
    for cell in cells:
        puzzle[cell] = 0 if puzzle[cell] else position.board[cell]
    document.revise(Grid(puzzle), position.board, cells)
