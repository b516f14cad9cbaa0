"""What is shown of a search that is carried out by hand. It never marks the move that is due."""

from sudoku_gui.lessons.solving import HandAct, HandStage, Misstep, Turn, WhyWrong
from sudoku_gui.messages.language import _
from sudoku_gui.puzzle.geometry import shared_unit
from sudoku_gui.search.frame import Kind
from sudoku_gui.search.lines import lines_at
from sudoku_gui.search.listing import LineRole
from sudoku_gui.search.recipe import DigitOrder
from sudoku_gui.ui.draw.board.scene import Scene, Shape
from sudoku_gui.ui.draw.step_view import StepView
from sudoku_gui.ui.kit.theme import Tone

# Those that only ask for a cell to be picked, and so blame none.
UNAIMED = WhyWrong.NO_CELL_PICKED, WhyWrong.NO_DIGIT_PICKED
_BLAMELESS = *UNAIMED, WhyWrong.MUST_CHECK, WhyWrong.MUST_GO_BACK, WhyWrong.NO_DEAD_END


def turn_view(turn: Turn, *, code_in_c: bool = False) -> StepView:
    """Make the view for the panels. A cell that has just been picked has its call on the stack."""
    frame, strategy, line = turn.frame, turn.strategy, None
    # That call would list its digits in their order, which is here the very question.
    ranks = strategy.recipe and strategy.recipe.digits is DigitOrder.LEAST_CONSTRAINING
    if turn.stage is HandStage.FILL and not (turn.level.latest or ranks):
        # A listing that looks ahead chooses no cell at a dead end.
        lines = lines_at(frame, strategy.listing)
        line = next((it for it in lines if it.role is LineRole.CHOOSE), None)
    return StepView(frame, strategy, code_in_c=code_in_c, other_line=line)


def turn_scene(turn: Turn, misstep: Misstep | None = None) -> Scene:
    """Mark the cell that is being filled, and what shows a move to be wrong."""
    frame, step = turn.frame, turn.frame.step
    # A fleeting view has no marks. Those of a step would tell what comes next.
    settled = turn.stage in (HandStage.BACK, HandStage.OVER)
    told = settled and not (step and step.kind is Kind.UNDO)
    scene = StepView(frame, turn.strategy, fast=not told).scene
    scene.editable = turn.stage is not HandStage.OVER
    if turn.stage is HandStage.BACK and not told and not turn.demand:
        scene.fills[turn.level.constraint] = Tone.BAD
        scene.mark(turn.level.constraint, Shape.FRAME, Tone.BAD)
        scene.notes[turn.level.constraint] = _("nothing else fits")
    if turn.stage is HandStage.ELSEWHERE and turn.demand:
        scene.outlines = [turn.demand[0]]
    if (cell := turn.open_cell) is not None:
        scene.mark(cell, Shape.DASHED_FRAME, Tone.WARN)
        scene.notes[cell] = _("being filled")
        struck = misstep and misstep.move.act is HandAct.WRITE and misstep.move.cell == cell
        if not (scene.pencil or struck):
            scene.mark(cell, Shape.PROPOSAL, Tone.WARN)
    if misstep and misstep.why not in _BLAMELESS:
        _mark_misstep(scene, turn, misstep)
    return scene


def _mark_misstep(scene: Scene, turn: Turn, misstep: Misstep) -> None:
    why, move, other = misstep
    if why is WhyWrong.CLASH and other is not None:
        scene.fill_units([shared_unit(move.cell, other)], Tone.BAD)
        scene.inks[other] = Tone.BAD
    elif turn.stage is not HandStage.BACK and turn.demand:
        unit, digit = turn.demand
        scene.outlines = [unit]
        scene.spots = {(option.cell, digit): Tone.GOOD for option in turn.options}
    if other is not None and other != turn.open_cell:
        scene.mark(other, Shape.RING, Tone.BAD if why is WhyWrong.CLASH else Tone.ACCENT)
    if move.act is HandAct.WRITE and move.cell == turn.open_cell:
        scene.pencil = [0 if at == move.cell else mask for at, mask in enumerate(scene.pencil)]
        scene.mark(move.cell, Shape.STRIKE, Tone.BAD, str(move.digit))
    elif move.cell != turn.open_cell and why not in (WhyWrong.STILL_FITS, WhyWrong.UNCHECKED):
        scene.fills[move.cell] = Tone.BAD
        scene.mark(move.cell, Shape.FRAME, Tone.BAD)
