"""The words in and about the search tree."""

from sudoku_gui.messages.language import _, ngettext
from sudoku_gui.messages.lengths import rough_number
from sudoku_gui.messages.words import number
from sudoku_gui.search.frame import Frame

# From so many steps on, a folded branch gives a round number.
_LONG_FOLD = 10**6


def start_text() -> str:
    return _("The tree grows from here.")


def above_text(digits: int) -> str:
    text = ngettext("{count} more digit above", "{count} more digits above", digits)
    return text.format(count=digits)


def unseen_text(digits: int) -> str:
    text = ngettext("{count} more taken back", "{count} more taken back", digits)
    return text.format(count=number(digits))


def fold_text(steps: int) -> str:
    cost = number(steps) if steps < _LONG_FOLD else rough_number(steps)
    return ngettext("{cost} step", "{cost} steps", steps).format(cost=cost)


def tree_description(frame: Frame) -> str:
    """Tell a screen reader what the tree shows."""
    text = _("Digits on the path: {path}. Taken back: {undone}. Dead ends: {dead_ends}.")
    counters = frame.counters
    return text.format(
        path=counters.depth, undone=number(counters.undone), dead_ends=number(counters.dead_ends)
    )
