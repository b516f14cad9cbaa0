"""The activities in which the student runs a search, or goes through it by steps or by lines."""

from time import monotonic

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMenu

from sudoku_gui.lessons.exhibit import BOARD_SIZES, ExhibitKind
from sudoku_gui.lessons.lesson import LAST_STEP, Stop
from sudoku_gui.messages.language import _
from sudoku_gui.messages.questions import Question
from sudoku_gui.search.lines import lines_at
from sudoku_gui.ui.kit.actions import action, choice, fill, relabel
from sudoku_gui.ui.kit.glyphs import Glyph, GlyphButton
from sudoku_gui.ui.kit.widgets import STRETCH, Button, as_wide_as, button, menu_button, row, tall
from sudoku_gui.ui.modes.learn.activities import Activity
from sudoku_gui.ui.modes.learn.rows import show_as_main
from sudoku_gui.ui.modes.learn.search import StopSearch

# A run begins at so many steps a second, and speeds up so as to take at most so many seconds.
SLOW_RATE, LONGEST_RUN = 2.5, 10
# A step of the small matrix has more to read.
_RATE_OF_COVER = 0.5
_TICK_MS = 30
# A run of up to so many steps is better taken one at a time.
_STEPPED_THROUGH = 15


class Running(Activity):
    """The student runs the search up to a step, or goes there one step at a time."""

    def __init__(self, search: StopSearch, stop: Stop, question: Question) -> None:
        super().__init__(search, stop, question)
        self.run = action(self, _("Run"), self._toggle)
        self.step = action(self, _("Next Step"), self._step)
        self._first, self._until = stop.step, question.revealed.step
        self._slow_rate = SLOW_RATE
        # Where and when the run began.
        self._start = 0, 0.0
        self._clock = QTimer(self, interval=_TICK_MS)
        self._clock.timeout.connect(self._tick)
        # The first is the main one.
        self._buttons = self._make_buttons()
        main = self._buttons[0].defaultAction()
        self.is_stepped = main is self.step
        main.setShortcut("Space")
        relabel(main, main.text())
        # At the far end, where no click that was meant for one more step can land.
        self.again = tall(button(_("Watch Again"), self._watch_again, "quiet"))
        self.again.hide()
        self._row = row(*self._buttons, STRETCH, self.again)
        self.setLayout(self._row)

    @property
    def _last(self) -> int:
        length = self._search.length
        return self._until if length is None else min(self._until, length)

    def begin(self) -> None:
        self._follow()

    def take_focus(self) -> None:
        self._buttons[0].setFocus()

    def go_on(self) -> None:
        if self._clock.isActive():
            self.reveal()
        else:
            self._buttons[0].defaultAction().trigger()

    def go_back(self) -> bool:
        self._pause()
        if (step := self._search.step) <= self._first:
            return False
        self._search.go_to(step - 1 if self.is_stepped else self._first)
        return True

    def reveal(self) -> None:
        self._pause()
        self._search.go_to(self._until, self._finish)

    def end(self) -> None:
        super().end()
        self._clock.stop()
        self._search.rate = 0

    def _make_buttons(self) -> list[Button]:
        run = as_wide_as(tall(Button(self.run)), (_("Run"), _("Pause")), margin=56)
        buttons = [run, tall(Button(self.step))]
        return buttons[::-1] if self._last - self._first <= _STEPPED_THROUGH else buttons

    def _watch_again(self) -> None:
        self.again_wanted.emit()

    def _step(self) -> None:
        self._pause()
        self._search.go_to(min(self._search.step + 1, self._last))

    def _toggle(self) -> None:
        if self._clock.isActive():
            self._pause()
            self._search.go_to(self._search.step)
            return
        self._start = self._search.step, monotonic()
        self._clock.start()
        relabel(self.run, _("Pause"))

    def _pause(self) -> None:
        self._clock.stop()
        self._search.rate = 0
        relabel(self.run, _("Run"))

    def _tick(self) -> None:
        (first, began), search = self._start, self._search
        seconds, steps = monotonic() - began, search.reach(self._until) - first
        slowly, swiftly = 1 + self._slow_rate * seconds, steps * min(seconds / LONGEST_RUN, 1) ** 4
        target = first + int(max(slowly, swiftly))
        if target >= self._last or seconds >= LONGEST_RUN:
            self.reveal()
        elif search.player.goal is None and target > search.step:
            search.rate = 4 * swiftly / seconds if swiftly > slowly else self._slow_rate
            search.go_to(target)

    def _has_arrived(self) -> bool:
        frame = self._search.frame
        return frame.finished or frame.number >= self._last

    def _follow(self) -> None:
        if arrived := self._has_arrived():
            self._pause()
            self.answered = True
        for each in self._buttons:
            each.setHidden(arrived)
        show_as_main(self._buttons[0], not self.answered)
        self.again.setVisible(arrived)
        self._say(*self._search.told)


class RunningExhibit(Running):
    """The student can also choose the size of the chessboard, or else step back."""

    def __init__(self, search: StopSearch, stop: Stop, question: Question) -> None:
        super().__init__(search, stop, question)
        assert stop.exhibit
        self._exhibit = exhibit = stop.exhibit
        self.back = action(self, _("Step Back"), self._step_back)
        sizes = {size: f"{size}×{size}" for size in BOARD_SIZES}
        self.sizes = choice(self, sizes, exhibit.size, self._resize)
        if exhibit.kind is ExhibitKind.COVER:
            self._slow_rate = _RATE_OF_COVER
        if exhibit.kind is ExhibitKind.QUEENS and exhibit.resizable:
            self._picker = menu_button(fill(QMenu(self), self.sizes.values()), "picker")
            self._picker.setText(sizes[exhibit.size])
            self._picker.setToolTip(_("Board size"))
            self._picker.setAccessibleDescription(_("Board size"))
            self._row.insertWidget(0, self._picker)
        else:
            self._row.insertWidget(0, GlyphButton(self.back, Glyph.BACK))

    def _watch_again(self) -> None:
        size = next((size for size, it in self.sizes.items() if it.isChecked()), self._exhibit.size)
        if size == self._exhibit.size:
            super()._watch_again()
        else:
            self.answered = False
            self._resize(size)

    def _step_back(self) -> None:
        self._pause()
        self._search.go_to(self._search.step - 1)

    def _resize(self, size: int) -> None:
        self._pause()
        self._picker.setText(self.sizes[size].text())
        self._first, self._until = 0, LAST_STEP
        stop = self._stop._replace(exhibit=self._exhibit._replace(size=size), step=0)
        self._search.show_stop(stop, self._follow)

    def _has_arrived(self) -> bool:
        return self._search.step >= self._last

    def _follow(self) -> None:
        self.back.setEnabled(self._search.step > self._first)
        super()._follow()


class Tracing(Running):
    """The student goes through the listing line by line, up to a step."""

    # How many lines they have gone.
    _lines = 0

    def go_back(self) -> bool:
        if moved := self._lines > 0:
            self._move(-1)
        return moved

    def reveal(self) -> None:
        self._search.go_to(self._last, self._go_to_last_line)

    def _make_buttons(self) -> list[Button]:
        relabel(self.step, _("Next Line"))
        return [tall(Button(self.step))]

    def _step(self) -> None:
        self._move(1)

    def _move(self, lines: int) -> None:
        if self._search.player.goal is None:
            self._lines += lines
            self._search.lines.move(lines)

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
