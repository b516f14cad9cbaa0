"""The scene for each thing that Play can show."""

from dataclasses import replace

from sudoku_gui.logic.cell_questions import CellAnswer
from sudoku_gui.logic.position import Position
from sudoku_gui.messages.hints import colour_name
from sudoku_gui.messages.language import _
from sudoku_gui.messages.words import listed
from sudoku_gui.puzzle.geometry import bit
from sudoku_gui.puzzle.grid import EMPTY
from sudoku_gui.ui.draw.board.answer_scenes import answer_scene
from sudoku_gui.ui.draw.board.hint_scenes import hint_scene, position_scene, solved_scene
from sudoku_gui.ui.draw.board.scene import Scene
from sudoku_gui.ui.modes.play.state import (
    Paused,
    Shown,
    ShownHint,
    ShownMistake,
    ShownSolution,
    ShownSteps,
)


def scene_of(shown: Shown, position: Position, diagonals: int) -> Scene:
    """Return the scene. `diagonals` is how far the wave on a solved board has come."""
    match shown:
        case Paused():
            return Scene(EMPTY, EMPTY)
        case ShownSolution():
            return _solution_scene(shown)
        case ShownHint(hint, stage, link):
            if isinstance(hint, CellAnswer):
                return answer_scene(position, hint, link)
            scene = hint_scene(position, hint, stage, link)
            return (
                scene
                if shown.shows_reasoning
                else replace(scene, highlighted=position.highlighted())
            )
        case ShownSteps():
            return hint_scene(position, shown.steps[shown.index], link=shown.link)
        case ShownMistake():
            return hint_scene(position, shown.mistake)
    if position.is_solved():
        return replace(solved_scene(position, diagonals), seal=_("Solved!"))
    return game_scene(position)


def game_scene(position: Position) -> Scene:
    """Return the game as it stands, with the player's colours and highlight."""
    scene = position_scene(position)
    scene.highlighted = position.highlighted()
    notes: dict[int, list[str]] = {cell: [_("highlighted")] for cell, _digit in scene.highlighted}
    marks = position.fill_marks().marks if position.colours else position.marks
    for cell, digit, colour in sorted(position.colours):
        if not digit:
            scene.cell_colours[cell] = colour
        elif marks[cell] & bit(digit):
            scene.spot_colours[cell, digit] = colour
        else:
            continue
        notes.setdefault(cell, []).append(f"{colour_name(colour)} {digit or ''}".rstrip())
    scene.notes = {cell: listed(said) for cell, said in notes.items()} | scene.notes
    return scene


def _solution_scene(shown: ShownSolution) -> Scene:
    position = shown.positions[shown.index]
    if not shown.at_end:
        return hint_scene(position, shown.steps[shown.index], link=shown.link)
    if shown.mistake:
        return hint_scene(position, shown.mistake)
    if position.is_solved():
        return solved_scene(position)
    return Scene(position.puzzle, position.board, pencil=position.candidates())
