"""A frame of a search as a scene for the board."""

from sudoku_gui.messages.language import _
from sudoku_gui.puzzle.constraints import unit_and_digit
from sudoku_gui.puzzle.geometry import UNITS, shared_unit
from sudoku_gui.search.frame import Frame, Kind, Outcome, Step
from sudoku_gui.search.strategies import FaultSite, Strategy
from sudoku_gui.ui.draw.board.scene import Scene, Shape
from sudoku_gui.ui.kit.theme import Tone


def frame_scene(frame: Frame, strategy: Strategy, *, fast: bool = False) -> Scene:
    """Describe a frame's board. When `fast`, leave out the step's marks, which would flash."""
    scene = Scene(frame.puzzle, frame.board)
    placed = [cell for cell in frame.puzzle.empty_cells() if frame.board[cell]]
    solved = frame.outcome is Outcome.SOLVED or (_is_found(frame) and not fast)
    scene.fills = dict.fromkeys(placed, Tone.GOOD if solved else Tone.ACCENT)
    if solved:
        scene.inks = dict.fromkeys(placed, Tone.GOOD)
    if strategy.shows_candidates:
        scene.pencil = frame.board.candidates()
        for cell in sorted(frame.guessed_cells()):
            scene.mark(cell, Shape.BADGE, Tone.ACCENT, "?")
            scene.notes[cell] = _("a guess")
    if frame.step and not (fast or frame.finished):
        _mark_step(scene, frame.step, frame.dead_end)
    if strategy.recorded and not fast:
        scene.mark_clashes()
        if strategy.fault and strategy.fault.step == frame.number:
            _mark_fault(scene, strategy.fault, frame.step)
    return scene


def _mark_fault(scene: Scene, fault: FaultSite, step: Step | None) -> None:
    # The step's own cell has a mark already.
    other = None if step and step.cell == fault.other else fault.other
    for cell, shape in ((fault.cell, Shape.FRAME), (other, Shape.RING)):
        if cell is not None:
            scene.fills[cell] = Tone.BAD
            scene.mark(cell, shape, Tone.BAD)
            scene.notes[cell] = _("named in the review")


def _is_found(frame: Frame) -> bool:
    return frame.step is not None and frame.step.kind is Kind.FOUND


def _mark_step(scene: Scene, step: Step, dead_end: bool) -> None:
    demand = unit_and_digit(step.constraint)
    match step.kind:
        case Kind.PLACE:
            scene.fill_units(demand[:1] if demand else (), Tone.GOOD)
            scene.mark(step.cell, Shape.FRAME, Tone.ACCENT)
            scene.mark(step.cell, Shape.ARRIVING, Tone.ACCENT)
        case Kind.REJECT if not dead_end:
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
        case Kind.STUCK | Kind.REJECT:
            scene.fills[step.constraint] = Tone.BAD
            scene.notes[step.constraint] = _("nothing fits")
            scene.mark(step.constraint, Shape.FRAME, Tone.BAD)
            scene.mark(step.constraint, Shape.CROSS, Tone.BAD)


def frame_tone(frame: Frame) -> Tone:
    if frame.finished:
        return Tone.GOOD if frame.counters.solutions else Tone.BAD
    kind = frame.step.kind if frame.step else Kind.PLACE
    return {Kind.PLACE: Tone.ACCENT, Kind.UNDO: Tone.WARN, Kind.FOUND: Tone.GOOD}.get(
        kind, Tone.BAD
    )
