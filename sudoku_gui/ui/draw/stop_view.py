"""What a lesson's stop shows of a step, in the window and on a slide."""

from functools import cached_property

from sudoku_gui.lessons.no_undo import WITHOUT_UNDO, left_behind
from sudoku_gui.messages.language import _
from sudoku_gui.puzzle.geometry import cell_name
from sudoku_gui.search.frame import Frame, Kind
from sudoku_gui.search.lines import Line
from sudoku_gui.search.listing import LineRole
from sudoku_gui.search.strategies import Strategy
from sudoku_gui.ui.draw.board.scene import Scene, Shape
from sudoku_gui.ui.draw.step_view import StepView
from sudoku_gui.ui.kit.theme import Tone


def stop_view(
    frame: Frame,
    strategy: Strategy,
    *,
    in_c: bool = False,
    fast: bool = False,
    other_line: Line | None = None,
) -> StepView:
    """Make the view of a frame of the strategy that `questions.strategy_of` gives."""
    kind = _NoUndoView if strategy == WITHOUT_UNDO else StepView
    return kind(frame, strategy, fast=fast, code_in_c=in_c, other_line=other_line)


class _NoUndoView(StepView):
    """Marks the digits that should have been erased."""

    @cached_property
    def scene(self) -> Scene:
        scene = super().scene
        scene.marks = [mark for mark in scene.marks if mark.shape is not Shape.LEAVING]
        for cell in left_behind(self.frame):
            # A digit that is struck out here would be drawn over the one that was left.
            scene.marks = [
                mark for mark in scene.marks if mark.cell != cell or mark.shape is Shape.RING
            ]
            scene.fills[cell] = scene.inks[cell] = Tone.WARN
            scene.mark(cell, Shape.DASHED_FRAME, Tone.WARN)
            scene.notes[cell] = _("left behind")
        return scene

    @cached_property
    def sentence(self) -> str:
        step = self.frame.step
        if (
            step
            and step.kind is Kind.UNDO
            and self.line.role is LineRole.UNDO
            and not self.fleeting
        ):
            text = _("{digit} in {cell} leads nowhere, but nothing erases it.")
            return text.format(digit=step.digit, cell=cell_name(step.cell))
        return super().sentence

    @cached_property
    def counts(self) -> dict[str, str]:
        return {name: text for name, text in super().counts.items() if name != "undone"}
