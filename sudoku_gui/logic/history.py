"""Undo and redo for immutable states.

QUndoStack holds commands. Rewinding a game to its first mistake needs the states themselves.
"""

from dataclasses import dataclass
from typing import Generic, TypeVar

State = TypeVar("State")
LIMIT = 2000


@dataclass(frozen=True)
class History(Generic[State]):
    states: tuple[State, ...]
    index: int = 0

    @property
    def current(self) -> State:
        return self.states[self.index]

    @property
    def past(self) -> tuple[State, ...]:
        """The states up to and including the current one."""
        return self.states[: self.index + 1]

    @property
    def can_undo(self) -> bool:
        return self.index > 0

    @property
    def can_redo(self) -> bool:
        return self.index < len(self.states) - 1

    def then(self, state: State) -> "History[State]":
        states = (*self.past, state)[-LIMIT:]
        return History(states, len(states) - 1)

    def moved(self, by: int) -> "History[State]":
        return History(self.states, min(max(self.index + by, 0), len(self.states) - 1))
