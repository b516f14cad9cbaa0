"""The standings of a race between strategies."""

from collections.abc import Callable, Collection
from operator import attrgetter
from typing import NamedTuple

from sudoku_gui.messages.language import _, ngettext
from sudoku_gui.messages.lengths import rate_text, rough_number
from sudoku_gui.messages.strategies import wording
from sudoku_gui.messages.words import number
from sudoku_gui.search.frame import Frame, Outcome
from sudoku_gui.search.recipe import MY_PROGRAM


class Measure(NamedTuple):
    name: str
    of: Callable[[Frame], int]
    charted: bool = True


def measures(racers: Collection[str]) -> list[Measure]:
    """List the measures. Digits placed leads, since only some recipes spend steps on rejects.

    A program that checks before it writes shows no rejects, so beside a program nobody's count.
    """
    steps = Measure(_("Steps"), attrgetter("number"))
    if MY_PROGRAM in racers:
        steps = Measure(_("Steps, less rejects"), lambda it: it.number - it.counters.rejected)
    return [
        Measure(_("Digits placed"), attrgetter("counters.placed")),
        Measure(_("Guesses"), attrgetter("counters.guesses")),
        # It is the digits placed less those on the board, so its bars would repeat theirs.
        Measure(_("Taken back"), attrgetter("counters.undone"), charted=False),
        steps,
    ]


def status_text(frame: Frame) -> str:
    placed, solutions = frame.counters.placed, frame.counters.solutions
    text = ngettext("{count} digit placed", "{count} digits placed", placed)
    text = text.format(count=number(placed))
    if frame.outcome is Outcome.SOLVED:
        return _("Solved, {placed}").format(placed=text)
    if frame.outcome is Outcome.STOPPED:
        return _("Not solved, {placed}").format(placed=text)
    if solutions:
        found = ngettext("{count} solution, {placed}", "{count} solutions, {placed}", solutions)
        return found.format(count=number(solutions), placed=text)
    return _("No solution, {placed}").format(placed=text) if frame.finished else text


def digit_rate_text(rate: float) -> str:
    if rate >= 10**6:
        return rate_text(rate)
    return ngettext("{rate} digit/s", "{rate} digits/s", round(rate)).format(
        rate=rough_number(rate)
    )


def standings_table(frames: dict[str, Frame]) -> str:
    """Tabulate the race with tabs and bare numbers, to paste into a spreadsheet."""
    columns = measures(frames)
    rows = [[_("Strategy"), *(measure.name for measure in columns), _("Outcome")]]
    for strategy, frame in frames.items():
        counts = (str(measure.of(frame)) for measure in columns)
        rows.append([wording(strategy).name, *counts, _outcome(frame)])
    return "".join("\t".join(row) + "\n" for row in rows)


def _outcome(frame: Frame) -> str:
    count = frame.counters.solutions
    if not frame.finished:
        return _("not finished")
    if frame.outcome is Outcome.SOLVED:
        return _("solved")
    if frame.outcome is Outcome.STOPPED:
        return _("not solved")
    text = ngettext("{count} solution", "{count} solutions", count)
    return text.format(count=count) if count else _("no solution")
