"""What the student does at a stop: one class for each kind of question."""

from collections.abc import Callable
from functools import partial
from random import Random
from time import monotonic

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from sudoku_gui.lessons.lesson import Answer, AskKind, Stop
from sudoku_gui.lessons.questions import strategy_of
from sudoku_gui.logic.generator import generate
from sudoku_gui.logic.grade import Grade
from sudoku_gui.messages.cells import spell_out
from sudoku_gui.messages.language import _
from sudoku_gui.messages.pruning import totals_text
from sudoku_gui.messages.questions import Question, question_of
from sudoku_gui.messages.strategies import part_wording
from sudoku_gui.messages.words import listed, sentences
from sudoku_gui.search.estimate import Totals, estimate_totals
from sudoku_gui.search.exercise import TraceExercise, make_exercise
from sudoku_gui.search.lines import lines_at
from sudoku_gui.search.recipe import recipe_named
from sudoku_gui.search.timeline import finish_unless
from sudoku_gui.ui.kit.actions import action, relabel
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.kit.widgets import (
    STRETCH,
    Button,
    as_wide_as,
    button,
    column,
    label,
    row,
    styled,
    tall,
)
from sudoku_gui.ui.modes.learn.rows import RowButton, breakable, narrowable
from sudoku_gui.ui.modes.learn.search import StopSearch
from sudoku_gui.ui.panels.by_hand import ByHand
from sudoku_gui.ui.panels.recipe import RecipeSentence, StrategyMenu

# A run begins at so many steps a second, and speeds up so as to take at most so many seconds.
SLOW_RATE, LONGEST_RUN = 2.5, 10
_TICK_MS = 30
# A clicker goes through a run of up to so many steps one at a time.
_CLICKED_THROUGH = 15
# A search is counted for so many slices, and then estimated.
_COUNTED_SLICES = 300


class Activity(QWidget):
    """A stop that asks nothing, and the base of those that do. Its layout holds its controls."""

    changed = Signal()

    def __init__(self, search: StopSearch, stop: Stop, question: Question | None) -> None:
        super().__init__()
        styled(self, "clear")
        self._search, self._stop = search, stop
        self._question = question or Question("", (), stop, "")
        self.answered = question is None
        # What is asked, and how the last thing that the student did turned out.
        self.prompt = self._question.prompt
        self.feedback: str = ""
        self.tone: Tone | None = None
        search.shown.connect(self._follow)

    @property
    def after(self) -> str:
        return self._question.after if self.answered else ""

    def begin(self) -> None:
        """Start, now that it is on the page."""
        if self._stop.step:
            self._follow()

    def show_me(self) -> None:
        """Give away the next thing that is to be done."""
        self.reveal()

    def go_on(self) -> None:
        """Do what a press of a clicker should."""
        self.show_me()

    def reveal(self) -> None:
        """Show the stop as it is once answered."""
        if self._stop.exhibit:
            self._search.show_stop(self._question.revealed, self._finish)
        else:
            self._search.go_to(self._question.revealed.step, self._finish)

    def end(self) -> None:
        self._search.shown.disconnect(self._follow)

    def set_compact(self, compact: bool) -> None:
        """Take less height, or the usual."""

    def _finish(self) -> None:
        self.answered = True
        self.changed.emit()

    def _follow(self) -> None:
        """Tell what the step on show does."""
        if view := self._search.view:
            self._say(spell_out(view.sentence), view.result_tone)

    def _say(self, feedback: str, tone: Tone | None) -> None:
        self.feedback, self.tone = feedback, tone
        self.changed.emit()


class Choosing(Activity):
    """The student picks one of some answers, as often as it takes."""

    def __init__(self, search: StopSearch, stop: Stop, question: Question) -> None:
        super().__init__(search, stop, question)
        self.rows: list[RowButton] = []
        for answer in question.answers:
            text = narrowable(label(breakable(answer.text), wrap=True, size=1.2))
            self.rows.append(RowButton(answer.text, row(text)))
            self.rows[-1].clicked.connect(partial(self._choose, self.rows[-1], answer))
        self._layout = column(*self.rows)
        self.setLayout(self._layout)
        self._praise = ""

    def begin(self) -> None:
        """Say nothing of the step, since its sentence may tell what follows."""

    def set_compact(self, compact: bool) -> None:
        self._layout.setSpacing(4 if compact else 7)
        for each in self.rows:
            each.set_padding(4 if compact else 10)

    def reveal(self) -> None:
        for each, answer in zip(self.rows, self._question.answers, strict=True):
            each.setVisible(answer.right)
            if answer.right:
                each.show_tone(Tone.GOOD, _("the right answer"))
        super().reveal()

    def _choose(self, chosen: RowButton, answer: Answer) -> None:
        if self.answered:
            return
        if answer.right:
            self._praise = _("Right.")
            self.reveal()
        else:
            chosen.show_tone(Tone.BAD, _("a wrong answer"))
            self._say(answer.reason or _("No, try another answer."), Tone.BAD)

    def _finish(self) -> None:
        reason = next(answer.reason for answer in self._question.answers if answer.right)
        view, ask = self._search.view, self._stop.ask
        if view and ask and ask.kind is AskKind.NEXT:
            reason = spell_out(view.sentence)
        self.answered = True
        self._say(sentences(self._praise, reason).strip(), Tone.GOOD)

    def _follow(self) -> None:
        """Leave the reason standing."""


class Solving(Activity):
    """The student makes the search's moves."""

    def __init__(self, search: StopSearch, stop: Stop, question: Question) -> None:
        super().__init__(search, stop, question)
        assert stop.ask
        self._moves: int | None = stop.ask.moves
        self.hand = ByHand(search.board, with_show_me=False)
        self.another = button(_("Another Puzzle"), self._make_another)
        self.another.hide()
        self._offers_another = stop.ask.practice and strategy_of(stop).prunes
        self.setLayout(column(self.hand, row(self.another, STRETCH), gap=6))
        self.hand.changed.connect(self._show_turn)

    def begin(self) -> None:
        self._search.by_hand = True
        self.hand.begin(self._search.strategy, self._search.frame, self._moves)

    def show_me(self) -> None:
        self.hand.show_me.trigger()

    def reveal(self) -> None:
        while self.hand.active:
            self.show_me()

    def end(self) -> None:
        super().end()
        self.hand.end()
        self._search.job.cancel()

    def _show_turn(self) -> None:
        hand, search = self.hand, self._search
        assert hand.view and hand.turn
        search.go_to(hand.view.frame.number)
        search.panels.tree.show_asked(hand.turn.open_cell)
        search.panels.show_view(hand.view, 0)
        self.prompt, self.answered = hand.prompt, not hand.active
        hand.setVisible(hand.active)
        self.another.setVisible(self._offers_another and self.answered)
        self._say(hand.feedback, hand.tone)

    def _make_another(self) -> None:
        rng, strategy = Random(), self._search.strategy
        # Singles alone do not solve these, so that every strategy has to guess.
        making = make_exercise(iter(partial(generate, Grade.HARD, rng), None), strategy, rng)
        work = partial(finish_unless, work=making)
        self._search.job.run(work, self._take_up, _("Making a puzzle…"))

    def _take_up(self, exercise: TraceExercise | None) -> None:
        if exercise:
            # What the lesson says afterwards was about its own puzzle.
            self._moves, self._question = None, self._question._replace(after="")
            self._search.show_stop(self._stop._replace(puzzle=exercise.puzzle, step=0), self.begin)

    def _follow(self) -> None:
        """The moves have words of their own."""


class Changing(Activity):
    """The student changes the recipe. Any other change is shown too, with what it is worth."""

    def __init__(self, search: StopSearch, stop: Stop, question: Question) -> None:
        super().__init__(search, stop, question)
        self.menu = StrategyMenu(self)
        self.sentence = RecipeSentence(self.menu)
        self.setLayout(column(self.sentence))
        self.menu.show_strategy(stop.strategy)
        self.menu.chosen.connect(self._change)

    @property
    def after(self) -> str:
        return super().after if self.menu.name == self._question.revealed.strategy else ""

    def begin(self) -> None:
        """The sentence of the recipe says enough."""

    def reveal(self) -> None:
        self._change(self._question.revealed.strategy)

    def end(self) -> None:
        super().end()
        self._search.job.cancel()
        self._search.changed_from = None

    def _change(self, name: str) -> None:
        self.menu.show_strategy(name)
        old, new = self._stop, self._stop._replace(strategy=name)
        self._search.job.run(partial(_count, old, new), self._show, _("Counting…"))

    def _show(self, totals: tuple[Totals, Totals] | None) -> None:
        if not totals:
            return
        goal, name = self._question.revealed, self.menu.name
        stop = goal._replace(strategy=name, step=goal.step if totals[1].exact else 0)
        # An exact count may still be far out of reach.
        if name == goal.strategy or totals[1].steps > strategy_of(stop).slice * _COUNTED_SLICES:
            stop = stop._replace(step=goal.step if name == goal.strategy else 0)
        self._search.changed_from = strategy_of(self._stop)
        self._search.show_stop(stop)
        self.answered |= name == goal.strategy
        said = "" if name == self._stop.strategy else totals_text(*totals)
        if not self.answered:
            parts = (recipe_named(it) or () for it in (goal.strategy, name))
            missing = (part_wording(it).name for it, own in zip(*parts, strict=True) if it != own)
            quoted = listed(_("“{choice}”").format(choice=it) for it in missing)
            said = sentences(said, _("Now choose {choices}.").format(choices=quoted)).strip()
        self._say(said, Tone.GOOD if name == goal.strategy else Tone.ACCENT)

    def _follow(self) -> None:
        """Leave the totals standing."""


def _count(old: Stop, new: Stop, cancelled: Callable[[], bool]) -> tuple[Totals, Totals] | None:
    before, now = (
        finish_unless(cancelled, estimate_totals(strategy_of(it), it.puzzle, _COUNTED_SLICES))
        for it in (old, new)
    )
    return (before, now) if before and now else None


class Running(Activity):
    """The student runs the search up to a step, or goes there one step at a time."""

    def __init__(self, search: StopSearch, stop: Stop, question: Question) -> None:
        super().__init__(search, stop, question)
        self.run = action(self, _("Run"), self._toggle, "Space")
        self.step = action(self, _("Next Step"), self._step)
        # Where and when the run began.
        self._start = 0, 0.0
        self._clock = QTimer(self, interval=_TICK_MS)
        self._clock.timeout.connect(self._tick)
        self._lay_out()

    @property
    def _last(self) -> int:
        until, end = self._question.revealed.step, self._search.player.runs[0].extent.end
        return min(until, end.number) if end else until

    @property
    def _is_short(self) -> bool:
        return self._last - self._stop.step <= _CLICKED_THROUGH

    def begin(self) -> None:
        self._follow()

    def go_on(self) -> None:
        if self._clock.isActive():
            self.reveal()
        else:
            (self.step if self._is_short else self.run).trigger()

    def reveal(self) -> None:
        self._pause()
        super().reveal()

    def end(self) -> None:
        super().end()
        self._clock.stop()

    def _lay_out(self) -> None:
        short = self._is_short
        run = tall(Button(self.run, "" if short else "primary"))
        step = tall(Button(self.step, "primary" if short else ""))
        buttons = [as_wide_as(run, (_("Run"), _("Pause")), margin=56), step]
        self.setLayout(row(*buttons[:: -1 if short else 1], STRETCH))

    def _step(self) -> None:
        self._pause()
        self._search.go_to(min(self._search.player.bookmark + 1, self._last))

    def _toggle(self) -> None:
        if self._clock.isActive():
            self._pause()
            self._search.go_to(self._search.frame.number)
            return
        self._start = self._search.frame.number, monotonic()
        self._clock.start()
        relabel(self.run, _("Pause"))

    def _pause(self) -> None:
        self._clock.stop()
        self._search.rate = 0
        relabel(self.run, _("Run"))

    def _tick(self) -> None:
        (first, began), search = self._start, self._search
        seconds, steps = monotonic() - began, self._last - first
        slowly, swiftly = 1 + SLOW_RATE * seconds, steps * min(seconds / LONGEST_RUN, 1) ** 4
        target = min(first + int(max(slowly, swiftly)), self._last)
        if target == self._last or seconds >= LONGEST_RUN:
            self.reveal()
        elif search.player.goal is None and target > search.frame.number:
            search.rate = 4 * swiftly / seconds if swiftly > slowly else SLOW_RATE
            search.go_to(target)

    def _has_arrived(self) -> bool:
        frame = self._search.frame
        return frame.finished or frame.number >= self._last

    def _follow(self) -> None:
        if self._has_arrived():
            self._pause()
            self.answered = True
            self.hide()
        super()._follow()


class Tracing(Running):
    """The student goes through the listing line by line, up to a step."""

    def go_on(self) -> None:
        self._step()

    def reveal(self) -> None:
        self._search.go_to(self._last, self._go_to_last_line)

    def _lay_out(self) -> None:
        relabel(self.step, _("Next Line"))
        self.step.setShortcut("Space")
        self.setLayout(row(tall(Button(self.step, "primary")), STRETCH))

    def _step(self) -> None:
        if self._search.player.goal is None:
            self._search.lines.move(1)

    def _go_to_last_line(self) -> None:
        if self._search.frame.finished:
            self._search.lines.move(
                len(lines_at(self._search.frame, self._search.strategy.listing))
            )
        self._follow()

    def _has_arrived(self) -> bool:
        """At the end of the search, its result has still to pass up through the calls."""
        view = self._search.view
        if view and view.frame.finished:
            return view.line == lines_at(view.frame, view.strategy.listing)[-1]
        return super()._has_arrived()


class Exhibiting(Activity):
    """The student runs or solves an exhibit, with the controls of its stage."""

    def begin(self) -> None:
        ask, stage = self._stop.ask, self._search.stage
        assert ask
        stage.said.connect(self._say)
        stage.done.connect(self._finish)
        if ask.kind is AskKind.SOLVE:
            stage.let_solve(ask.moves)
            stage.setFocus()
        else:
            stage.let_run(ask.until)

    def show_me(self) -> None:
        self._search.stage.show_me()

    def go_on(self) -> None:
        stage, ask = self._search.stage, self._stop.ask
        left = min(self._question.revealed.step, len(stage.view.search)) - self._stop.step
        if ask and ask.kind is AskKind.RUN and left <= _CLICKED_THROUGH:
            stage.step_by(1)
        else:
            stage.show_me()

    def reveal(self) -> None:
        while not self.answered:
            self.show_me()

    def end(self) -> None:
        super().end()
        self._search.stage.said.disconnect(self._say)
        self._search.stage.done.disconnect(self._finish)


_KINDS: dict[AskKind, Callable[[StopSearch, Stop, Question], Activity]] = {
    AskKind.NEXT: Choosing,
    AskKind.CHOICE: Choosing,
    AskKind.SOLVE: Solving,
    AskKind.RECIPE: Changing,
    AskKind.RUN: Running,
    AskKind.LINES: Tracing,
}


def activity_at(search: StopSearch, stop: Stop) -> Activity:
    """Make the activity of a stop, whose step the search has reached."""
    question = question_of(stop, None if stop.exhibit else search.frame)
    if stop.exhibit and stop.ask and stop.ask.kind is not AskKind.CHOICE:
        return Exhibiting(search, stop, question)
    if stop.ask and question:
        return _KINDS[stop.ask.kind](search, stop, question)
    return Activity(search, stop, None)
