"""A frame as a board."""

from sudoku_gui.messages.language import _
from sudoku_gui.puzzle.constraints import unit_and_digit
from sudoku_gui.puzzle.geometry import UNITS, shared_unit
from sudoku_gui.search.frame import Frame, Outcome
from sudoku_gui.search.step import Kind, Step
from sudoku_gui.search.tree import guessed_cells
from sudoku_gui.ui.board.scene import Scene, Shape
from sudoku_gui.ui.kit.theme import Tone


def frame_scene(frame: Frame, *, calm: bool = False) -> Scene:
    """A `calm` scene leaves out the marks of the step, which at speed would only flash."""
    scene = Scene(frame.puzzle, frame.board)
    placed = [cell for cell in frame.puzzle.empty_cells() if frame.board[cell]]
    solved = frame.outcome is Outcome.SOLVED
    scene.fills = dict.fromkeys(placed, Tone.GOOD if solved else Tone.ACCENT)
    if solved:
        scene.inks = dict.fromkeys(placed, Tone.GOOD)
    # A strategy that rejects digits has no candidates, and cannot tell that a digit is forced.
    if not frame.stack.rejects:
        scene.pencil = frame.board.candidates()
        for cell in sorted(guessed_cells(frame)):
            scene.mark(cell, Shape.BADGE, Tone.ACCENT, "?")
            scene.notes[cell] = _("a guess")
    if frame.step and not (calm or frame.finished):
        _mark_step(scene, frame.step)
    return scene


def _mark_step(scene: Scene, step: Step) -> None:
    demand = unit_and_digit(step.constraint)
    match step.kind:
        case Kind.PLACE:
            scene.fill_units(demand[:1] if demand else (), Tone.GOOD)
            scene.mark(step.cell, Shape.FRAME, Tone.ACCENT)
            scene.mark(step.cell, Shape.ARRIVING, Tone.ACCENT)
        case Kind.REJECT:
            scene.fill_units([shared_unit(step.cell, step.clash)], Tone.BAD)
            scene.inks[step.clash] = Tone.BAD
            scene.mark(step.clash, Shape.RING, Tone.BAD)
            scene.mark(step.cell, Shape.FRAME, Tone.BAD)
            scene.mark(step.cell, Shape.STRIKE, Tone.BAD, str(step.digit))
        case Kind.UNDO:
            scene.fills[step.cell] = Tone.WARN
            scene.pencil = [0 if at == step.cell else mask for at, mask in enumerate(scene.pencil)]
            scene.mark(step.cell, Shape.DASHED_FRAME, Tone.WARN)
            scene.mark(step.cell, Shape.LEAVING, Tone.WARN, str(step.digit))
        case Kind.STUCK if demand:
            unit, digit = demand
            scene.fill_units([unit], Tone.BAD)
            scene.spots = {(cell, digit): Tone.BAD for cell in UNITS[unit] if not scene.board[cell]}
        case Kind.STUCK:
            scene.fills[step.constraint] = Tone.BAD
            scene.mark(step.constraint, Shape.FRAME, Tone.BAD)
            scene.mark(step.constraint, Shape.CROSS, Tone.BAD)


def frame_tone(frame: Frame) -> Tone:
    if frame.finished:
        return Tone.GOOD if frame.outcome is Outcome.SOLVED else Tone.BAD
    kind = frame.step.kind if frame.step else Kind.PLACE
    return {Kind.PLACE: Tone.ACCENT, Kind.UNDO: Tone.WARN}.get(kind, Tone.BAD)
