"""Every state that a puzzle has been in, kept as the differences between them.

A change is a line of text: its kind, the cell that was edited if there is one, and the facts that
it removes and adds, as in `move -m12:20 +d12:5`. It is stored as it is, and read only when it is
undone or redone, so a long history costs no more to open or to add to than a short one.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from sudoku_gui.logic.state import FACT, State, facts_of, state_from
from sudoku_gui.puzzle.geometry import CELLS

_CELL_NAMES = {f"@{cell}": cell for cell in CELLS}
_WRITTEN = re.compile(r"\+d(\d+):\d\b")


class ChangeKind(StrEnum):
    EDIT = "edit"
    # An edit after which the clues are a whole puzzle.
    WHOLE = "whole"
    # The player's move. A puzzle that is played is taken to be whole too.
    MOVE = "move"


@dataclass(frozen=True)
class History:
    # The first leads from a blank board to the first state, and cannot be undone.
    changes: tuple[str, ...]
    # The change that led to `state`. Those after it have been undone.
    index: int
    state: State

    @staticmethod
    def start(state: State, kind: ChangeKind = ChangeKind.WHOLE) -> "History":
        return History((_line(kind, None, set(), facts_of(state)),), 0, state)

    @staticmethod
    def replayed(changes: Iterable[str]) -> "History | None":
        """Go through changes up to the first that is damaged. None if that is the very first."""
        facts: set[str] = set()
        sound: list[str] = []
        for change in changes:
            if not _fits(change, facts):
                break
            _apply(change, facts, forwards=True)
            sound.append(change)
        return History(tuple(sound), len(sound) - 1, state_from(facts)) if sound else None

    @property
    def can_undo(self) -> bool:
        return self.index > 0

    @property
    def can_redo(self) -> bool:
        return self.index < len(self.changes) - 1

    @property
    def has_moves(self) -> bool:
        """Whether the player has made any move, counting those that were undone."""
        return any(change.startswith(ChangeKind.MOVE) for change in self.changes)

    def kind_at(self, index: int) -> ChangeKind:
        return ChangeKind(self.changes[index].partition(" ")[0])

    def cell_at(self, index: int) -> int | None:
        """Return the cell whose edit made a change, if just one did."""
        return next(map(_CELL_NAMES.get, self.changes[index].split(" ", 2)[1:2]), None)

    def latest(self, *kinds: ChangeKind) -> int | None:
        """Return the index of the latest change of one of these kinds that is not undone."""
        past = range(self.index, -1, -1)
        return next((index for index in past if self.changes[index].startswith(kinds)), None)

    def latest_whole(self) -> int | None:
        """Return the index of the latest change after which the clues were a whole puzzle."""
        return self.latest(ChangeKind.WHOLE, ChangeKind.MOVE)

    def written_cells(self) -> list[int]:
        """List the cell of each digit that the player has written, in order."""
        return list(map(int, _WRITTEN.findall("\n".join(self.changes[: self.index + 1]))))

    def then(self, state: State, kind: ChangeKind, cell: int | None = None) -> "History":
        """Go on to a state, and drop what was undone. One with the same facts adds no change."""
        before, after = facts_of(self.state), facts_of(state)
        if before == after:
            return replace(self, state=state)
        changes = (*self.changes[: self.index + 1], _line(kind, cell, before, after))
        return History(changes, self.index + 1, state)

    def moved_to(self, index: int) -> "History":
        """Undo or redo up to a change."""
        facts = facts_of(self.state)
        for change in self.changes[self.index + 1 : index + 1]:
            _apply(change, facts, forwards=True)
        for change in self.changes[self.index : index : -1]:
            _apply(change, facts, forwards=False)
        return History(self.changes, index, state_from(facts, self.state.position.highlight))

    def backwards(self) -> Iterator[State]:
        """Yield the present state, and then each one before it."""
        history = self
        yield history.state
        while history.can_undo:
            history = history.moved_to(history.index - 1)
            yield history.state

    def marked_whole(self) -> "History":
        """Note that the present clues are a whole puzzle."""
        changes, index = list(self.changes), self.index
        changes[index] = changes[index].replace(ChangeKind.EDIT, ChangeKind.WHOLE)
        return replace(self, changes=tuple(changes))

    def split_after(self, index: int) -> tuple["History", "History"]:
        """Cut in two, after an earlier change. The second part ends with the present state."""
        kept, first = self.moved_to(index), self.moved_to(index + 1).state
        start = _line(self.kind_at(index + 1), self.cell_at(index + 1), set(), facts_of(first))
        rest = start, *self.changes[index + 2 : self.index + 1]
        kept = replace(kept, changes=self.changes[: index + 1])
        return kept, History(rest, len(rest) - 1, self.state)


def _line(kind: ChangeKind, cell: int | None, before: set[str], after: set[str]) -> str:
    removed = [f"-{fact}" for fact in sorted(before - after)]
    added = [f"+{fact}" for fact in sorted(after - before)]
    return " ".join([kind, *([] if cell is None else [f"@{cell}"]), *removed, *added])


def _signed(change: str, sign: str) -> set[str]:
    return {word[1:] for word in change.split() if word[0] == sign}


def _apply(change: str, facts: set[str], *, forwards: bool) -> None:
    facts -= _signed(change, "-" if forwards else "+")
    facts |= _signed(change, "+" if forwards else "-")


def _fits(change: str, facts: set[str]) -> bool:
    """Tell whether a change is well formed, and removes only what is there."""
    kind, *words = change.split(" ")
    well_formed = kind in list(ChangeKind) and all(
        word in _CELL_NAMES or (word.startswith(("+", "-")) and FACT.fullmatch(word[1:]))
        for word in words
    )
    return well_formed and _signed(change, "-") <= facts
