"""The standings of a race between strategies."""

from sudoku_gui.messages.language import _
from sudoku_gui.messages.strategies import wording
from sudoku_gui.messages.words import number
from sudoku_gui.search.frame import Frame, Outcome


def measure_names() -> list[str]:
    return [_("Steps"), _("Guesses"), _("Undos")]


def measures(frame: Frame) -> list[int]:
    return [frame.number, frame.counters.guesses, frame.counters.undone]


def finish_text(frame: Frame) -> str:
    solved = frame.outcome is Outcome.SOLVED
    text = _("Solved at step {step}") if solved else _("No solution, step {step}")
    return text.format(step=number(frame.number))


def standings_table(frames: dict[str, Frame]) -> str:
    """Separated by tabs, and with bare numbers, to paste into a spreadsheet."""
    outcomes = {
        Outcome.RUNNING: _("not finished"),
        Outcome.SOLVED: _("solved"),
        Outcome.EXHAUSTED: _("no solution"),
    }
    rows = [[_("Strategy"), *measure_names(), _("Outcome")]]
    for strategy, frame in frames.items():
        rows.append([wording(strategy).name, *map(str, measures(frame)), outcomes[frame.outcome]])
    return "".join("\t".join(row) + "\n" for row in rows)
