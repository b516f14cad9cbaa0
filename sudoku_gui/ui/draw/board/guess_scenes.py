"""Adds the player's guesses to the scene of a game."""

from sudoku_gui.logic.guesses import tree_of
from sudoku_gui.logic.position import Position
from sudoku_gui.messages.language import _, pgettext
from sudoku_gui.messages.words import listed
from sudoku_gui.puzzle.geometry import DIGITS_IN
from sudoku_gui.ui.draw.board.scene import GuessTag, Scene


def with_guesses(scene: Scene, position: Position) -> Scene:
    """Tag each digit that was written in a guess, and strike out the guesses that failed."""
    if not (position.guess or any(position.ruled_out)):
        return scene
    # A hint's drawing may leave digits out.
    filled = [cell for cell in position.player_cells() if scene.board[cell] == position.board[cell]]
    for branch in tree_of(position):
        for cell in set(branch.cells).intersection(filled):
            scene.guessed[cell] = GuessTag(branch.name, branch.tried == (cell, scene.board[cell]))
    notes = {
        cell: (_("guess {name}") if is_guess else _("follows guess {name}")).format(name=name)
        for cell, (name, is_guess) in scene.guessed.items()
    }
    for cell, fitting in enumerate(scene.board.candidates()):
        if digits := DIGITS_IN[position.ruled_out[cell] & fitting]:
            scene.struck += [(cell, digit) for digit in digits]
            notes[cell] = _("{digits} ruled out").format(digits=listed(digits))
    for cell, note in notes.items():
        both = filter(None, [scene.notes.get(cell), note])
        scene.notes[cell] = pgettext("between phrases", ", ").join(both)
    return scene
