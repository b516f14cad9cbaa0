"""A search of its own for an export, and all that the pages need to know of it."""

from functools import cached_property, partial
from time import monotonic

from sudoku_gui.messages.export import (
    after_the_end_text,
    backwards_range_text,
    running_text,
    too_long_text,
)
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.estimate import estimate_totals, is_out_of_reach
from sudoku_gui.search.frame import Frame
from sudoku_gui.search.jumps import to_next
from sudoku_gui.search.profile import Profile
from sudoku_gui.search.recent import Passage, passage_from, passage_start
from sudoku_gui.search.strategies import Strategy
from sudoku_gui.search.timeline import END, Timeline
from sudoku_gui.search.tree import Node, node_at, nodes_in
from sudoku_gui.ui.draw.pages.work import Refusal, Work
from sudoku_gui.ui.draw.tree.drawing import MOST_COLUMNS
from sudoku_gui.ui.draw.tree.span import Span
from sudoku_gui.ui.kit.worker import Progress

# How far a search is run just to show its length, in slices of a few milliseconds.
_UNASKED = 1000
# The slices over which the speed is measured, to say how long a refused search would take.
_TIMED = 20


class ExportedSearch:
    """It keeps what it finds, so a preview's work is not done again. One thread at a time."""

    def __init__(self, strategy: Strategy, puzzle: Grid) -> None:
        self.strategy, self.puzzle = strategy, puzzle
        self._estimate: int | None = None
        self._profiles: dict[tuple[Span, int], Profile] = {}
        self._passage: Passage | None = None
        self._nodes: dict[tuple[int, int, int], Node | None] = {}

    @cached_property
    def _timeline(self) -> Timeline:
        return Timeline(partial(self.strategy.start, self.puzzle), self.strategy.slice)

    @property
    def known(self) -> int:
        return self._timeline.known

    @property
    def length(self) -> int | None:
        return self.known if self._timeline.complete else None

    def stretch(self, first: int, last: int) -> Work[range]:
        """Run the search far enough, and return those of these steps that it has.

        `last` may be END. Raises Refusal if there are none, or they are too far away.
        """
        if first > last:
            raise Refusal(backwards_range_text(first, last))
        if not self.strategy.may_be_endless:
            yield from self._explore(END, END)
        else:
            yield from self._explore_if_near(last)
        if first > self.known:
            raise Refusal(after_the_end_text(first, self.known))
        return range(first, min(last, self.known) + 1)

    def frame_near(self, step: int) -> Work[Frame]:
        """Return the frame of a step, or the last, and run no further. Raises Refusal."""
        yield from self._explore(min(step, _TIMED * self.strategy.slice), END)
        if self.known < step and not self._timeline.complete:
            yield from self.stretch(0, step)
        return (yield from self.frame_at(min(step, self.known)))

    def frame_at(self, step: int) -> Work[Frame]:
        return (yield from self._timeline.to_step(step)).frame()

    def dead_ends_in(self, steps: range) -> Work[int]:
        before = yield from self.frame_at(max(steps.start - 1, 0))
        after = yield from self.frame_at(steps[-1])
        return after.counters.dead_ends - before.counters.dead_ends

    def dead_ends_from(self, first: int, count: int) -> Work[list[int]]:
        """List the steps of so many dead ends, or of as many as there are."""
        steps, step = list[int](), max(first - 1, 0)
        while len(steps) < count:
            search = yield from to_next(lambda counters: counters.dead_ends, self._timeline, step)
            if search.step == step:
                break
            steps.append(step := search.step)
        return steps

    def profile(self, span: Span, columns: int) -> Work[Profile]:
        """Return a span in about so many samples."""
        return self._profile(span, max(span.steps // columns, 1))

    def profile_from_start(self, grain: int) -> Work[Profile]:
        """Return as many of the first samples as a tree has room for. `grain` is a power of two."""
        span = Span(0, min(grain * MOST_COLUMNS, self.known))
        return self._profile(span, grain)

    def passage(self, step: int) -> Work[Passage]:
        if not (self._passage and self._passage.start == passage_start(step)):
            self._passage = yield from passage_from(self._timeline, passage_start(step))
        return self._passage

    def nodes_in(self, span: Span) -> Work[list[Node]]:
        return (yield from nodes_in(self._timeline, *span))

    def node_at(self, step: int, depth: int) -> Work[Node | None]:
        # Once more steps are known, a branch that was still open may have ended.
        if (key := (step, depth, self.known)) not in self._nodes:
            self._nodes[key] = yield from node_at(self._timeline, step, depth)
        return self._nodes[key]

    def _profile(self, span: Span, grain: int) -> Work[Profile]:
        if (span, grain) not in self._profiles:
            kept = self._timeline.extent().profile
            if kept.grain <= grain:
                profile = kept.part(*span, grain // kept.grain)
            else:
                profile = yield from self._timeline.profile(*span, grain)
            self._profiles[span, grain] = profile
        return self._profiles[span, grain]

    def _explore_if_near(self, last: int) -> Work[None]:
        if self._estimate is None:
            self._estimate = (yield from estimate_totals(self.strategy, self.puzzle)).steps
        estimate, one_slice = self._estimate, self.strategy.slice
        needed = estimate if last == END else min(last, estimate)
        if is_out_of_reach(self.strategy, needed, to_the_end=last == END):
            known, began = self.known, monotonic()
            yield from self._explore(known + _TIMED * one_slice, needed)
            rate = (self.known - known) / max(monotonic() - began, 1e-3)
            if not self._timeline.complete:
                raise Refusal(too_long_text(needed, needed / rate))
        if estimate <= _UNASKED * one_slice:
            # With room for an estimate that is too low.
            last, needed = max(last, 2 * _UNASKED * one_slice), estimate
        yield from self._explore(last, needed)

    def _explore(self, last: int, expected: int) -> Work[None]:
        while self.known < last and not self._timeline.complete:
            self._timeline.explore(last)
            share = self.known / expected
            yield Progress(running_text(self.known), share if share < 1 else 0)
