"""What Enter's board shows."""

from sudoku_gui.messages.language import _
from sudoku_gui.puzzle.geometry import UNITS, UNITS_OF
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.puzzle.rearranging import Rearrangement, dropped
from sudoku_gui.puzzle.slips import Slip, SlipKind, rivals
from sudoku_gui.ui.draw.board.scene import Scene, Shape
from sudoku_gui.ui.kit.theme import Tone

# More marked cells than this would point nowhere.
_MOST_RIVALS = 4


def editing_scene(puzzle: Grid, digits: Grid, doubtful: tuple[int, ...]) -> Scene:
    scene = Scene(puzzle, digits, guides=True)
    scene.mark_clashes()
    for cell in doubtful:
        _mark_doubtful(scene, cell, _("may be misread"))
        scene.mark(cell, Shape.BADGE, Tone.WARN, "?")
    return scene


def slip_scene(puzzle: Grid, digits: Grid, slip: Slip, slips: list[Slip]) -> Scene:
    """Show how a slip would be mended, and where the others that fit as well are."""
    scene = Scene(puzzle, digits, moves=_arrows(digits, slip.moves), editable=True)
    row, column, _box = UNITS_OF[slip.cell]
    lines = {SlipKind.ROW_SHIFTED: row, SlipKind.ROW_SKIPPED: row, SlipKind.COLUMN_SHIFTED: column}
    cells = UNITS[lines[slip.kind]] if slip.kind in lines else [slip.cell, *scene.moves]
    scene.fills = dict.fromkeys(cells, Tone.WARN)
    scene.mark_clashes()
    for cell in scene.moves or [slip.cell]:
        scene.notes.setdefault(cell, _("may be a slip"))
    if not slip.moves:
        _propose(scene, slip.cell, slip.mended[slip.cell])
    others = {other.cell for other in rivals(slips, slip) if not other.moves} - {slip.cell}
    for cell in sorted(others) if len(others) <= _MOST_RIVALS else ():
        scene.mark(cell, Shape.DASHED_FRAME, Tone.NEUTRAL)
    return scene


def rearranging_scene(puzzle: Grid, digits: Grid, moves: Rearrangement) -> Scene:
    """Show where a command would move the digits, and which it would take off the board."""
    scene = Scene(puzzle, digits, fills=dict.fromkeys(moves, Tone.WARN))
    scene.moves = _arrows(digits, moves)
    for cell in dropped(digits, moves):
        scene.mark(cell, Shape.STRIKE, Tone.BAD)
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


def _arrows(digits: Grid, moves: Rearrangement) -> dict[int, int]:
    return {cell: to for cell, to in moves.items() if digits[cell] and to is not None}


def _propose(scene: Scene, cell: int, digit: int) -> None:
    """Strike out what a cell holds, and show what it might hold instead."""
    scene.mark(cell, Shape.DASHED_FRAME, Tone.WARN)
    if scene.board[cell]:
        scene.mark(cell, Shape.STRIKE, Tone.WARN)
    if digit:
        scene.mark(
            cell, Shape.BADGE if scene.board[cell] else Shape.PROPOSAL, Tone.WARN, str(digit)
        )


def _mark_doubtful(scene: Scene, cell: int, note: str) -> None:
    """Mark a cell as doubtful, unless it is already marked as clashing."""
    if cell not in scene.notes:
        scene.fills[cell], scene.notes[cell] = Tone.WARN, note
        scene.mark(cell, Shape.DASHED_FRAME, Tone.WARN)
