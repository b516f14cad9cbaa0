"""What Enter says of the player's own digits."""

from sudoku_gui.logic.position import Position
from sudoku_gui.messages.language import _, ngettext


def own_digits_text(position: Position) -> str:
    """Count the clues and the player's digits."""
    clues, own = len(position.puzzle.filled_cells()), len(position.player_cells())
    return _("{clues} and {own}.").format(
        clues=ngettext("{count} clue", "{count} clues", clues).format(count=clues),
        own=ngettext("{count} digit of your own", "{count} digits of your own", own).format(
            count=own
        ),
    )
