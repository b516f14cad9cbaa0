"""Which panels a frame has time to redraw."""

from collections.abc import Callable
from itertools import cycle
from time import monotonic

from sudoku_gui.ui.draw.panel import STEP_PANELS, Panel
from sudoku_gui.ui.draw.step_view import StepView

# At high speed, the time from one turn of the costly panels to the next.
TURN_SECONDS = 0.06


class FrameBudget:
    """At high speed, lets the panels that cannot be read then be redrawn only now and again."""

    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self._clock = clock
        self._fleeting = False
        self._next_turn = 0.0
        # The matrix takes turns with the code and the stack, since no frame has time for all.
        self._matrix_turns = cycle([False, False, True])

    def panels_for(self, view: StepView, *, tree_is_growing: bool) -> set[Panel]:
        """Choose the panels that are to show a view. Ask once for each frame."""
        was_fleeting, self._fleeting = self._fleeting, view.fleeting
        if not view.fleeting:
            return set(STEP_PANELS)
        panels = {Panel.TREE, Panel.COUNTERS}
        if not was_fleeting:
            # It must lose the marks of the last step that could be followed.
            panels.add(Panel.MATRIX)
        if self._take_turn(tree_is_growing):
            for_matrix = view.strategy.has_matrix and next(self._matrix_turns)
            panels |= {Panel.MATRIX} if for_matrix else {Panel.CODE, Panel.STACK}
        return panels

    def _take_turn(self, tree_is_growing: bool) -> bool:
        """Use this frame for a turn if one is due, unless a new layout of the tree is near."""
        now = self._clock()
        if tree_is_growing:
            self._next_turn = max(self._next_turn, now + TURN_SECONDS / 2)
        if now < self._next_turn:
            return False
        self._next_turn = now + TURN_SECONDS
        return True
