"""The edits of the open puzzle's clues. Each is one step of Undo."""

from collections.abc import Sequence

from sudoku_gui.logic.position import Position
from sudoku_gui.puzzle.geometry import CELLS
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.puzzle.rearranging import Rearrangement, rearranged
from sudoku_gui.workspace.state import Revision, Workspace


def write_clue(workspace: Workspace, cell: int, digit: int) -> None:
    if workspace.puzzle[cell] != digit:
        puzzle = workspace.puzzle.with_digit(cell, digit)
        _edit(workspace, puzzle, cell, _doubts_without(workspace, [cell]))


def write_in_game(workspace: Workspace, cell: int, digit: int, *, is_clue: bool) -> None:
    """Write a clue or one of the player's digits among both, and settle any doubt of the cell."""
    puzzle = workspace.puzzle.with_digit(cell, digit) if is_clue else workspace.puzzle
    board = workspace.game.position.board
    if puzzle == workspace.puzzle and board[cell] == digit:
        confirm(workspace, [cell])
    else:
        position = _position_with(workspace, puzzle, board.with_digit(cell, digit))
        _edit(workspace, puzzle, cell, _doubts_without(workspace, [cell]), position)


def choose_clues(workspace: Workspace, puzzle: Grid) -> None:
    """Say which of the game's digits are clues. The rest are the player's own."""
    if cells := [cell for cell in CELLS if puzzle[cell] != workspace.puzzle[cell]]:
        position = _position_with(workspace, puzzle, workspace.game.position.board)
        _edit(workspace, puzzle, _only(cells), workspace.doubtful, position)


def rearrange(workspace: Workspace, moves: Rearrangement, cell: int) -> None:
    """Move cells with their doubts, and with the player's work unless that is finished."""
    places = (moves.get(each, each) for each in workspace.doubtful)
    doubtful = tuple(sorted(place for place in places if place is not None))
    played = workspace.game.has_moves and not workspace.entry.result
    position = workspace.game.position.rearranged(moves) if played else None
    _edit(workspace, rearranged(workspace.puzzle, moves), cell, doubtful, position)


def confirm(workspace: Workspace, cells: Sequence[int]) -> None:
    """Take these cells to have been read rightly from the picture."""
    if set(cells) & set(workspace.doubtful):
        _edit(workspace, workspace.puzzle, _only(cells), _doubts_without(workspace, cells))


def _edit(
    workspace: Workspace,
    puzzle: Grid,
    cell: int | None,
    doubtful: tuple[int, ...],
    position: Position | None = None,
) -> None:
    positions = (workspace.game.position, position) if position else None
    workspace.add(Revision(puzzle, workspace.entry, cell, doubtful, positions))


def _doubts_without(workspace: Workspace, settled: Sequence[int]) -> tuple[int, ...]:
    return tuple(cell for cell in workspace.doubtful if cell not in settled)


def _position_with(workspace: Workspace, puzzle: Grid, board: Grid) -> Position:
    """Return the game's position with other clues and digits."""
    position = workspace.game.carried_to(puzzle).position
    for cell in puzzle.empty_cells():
        if board[cell] != position.board[cell]:
            position = position.write(cell, board[cell]) if board[cell] else position.erase(cell)
    return position


def _only(cells: Sequence[int]) -> int | None:
    return cells[0] if len(cells) == 1 else None
