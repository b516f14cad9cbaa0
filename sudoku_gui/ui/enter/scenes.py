"""What Enter's board shows."""

from sudoku_gui.messages.language import _
from sudoku_gui.puzzle.diagnosis import Suspect
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.ui.board.scene import Scene, Shape
from sudoku_gui.ui.enter.diagnosis_card import RANKS
from sudoku_gui.ui.kit.theme import Tone


def editing_scene(
    puzzle: Grid, digits: Grid, doubtful: tuple[int, ...], suspects: list[Suspect]
) -> Scene:
    scene = Scene(puzzle, digits, guides=True)
    scene.mark_clashes()
    for cell in doubtful:
        _mark_doubtful(scene, cell, _("may be misread"))
        scene.mark(cell, Shape.BADGE, Tone.WARN, "?")
    for rank, suspect in zip(RANKS, suspects, strict=False):
        _mark_doubtful(scene, suspect.cell, _("suspect {rank}").format(rank=rank))
        scene.mark(suspect.cell, Shape.BADGE, Tone.WARN, rank)
    return scene


def marking_scene(puzzle: Grid, digits: Grid) -> Scene:
    """Show the two kinds of digit, with nothing to distract from their difference."""
    scene = Scene(puzzle, digits)
    scene.mark_clashes()
    return scene


def solution_scene(puzzle: Grid, solution: Grid, differing: list[int]) -> Scene:
    scene = Scene(puzzle, solution)
    for cell in differing:
        _mark_doubtful(scene, cell, _("differs between solutions"))
    return scene


def _mark_doubtful(scene: Scene, cell: int, note: str) -> None:
    """Mark a cell as doubtful, unless it is already marked as clashing."""
    if cell not in scene.notes:
        scene.fills[cell], scene.notes[cell] = Tone.WARN, note
        scene.mark(cell, Shape.DASHED_FRAME, Tone.WARN)
