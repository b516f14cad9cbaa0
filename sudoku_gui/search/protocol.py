"""What the timeline needs of a search, whether it is computed or was recorded."""

from typing import Any, Protocol

from sudoku_gui.search.depths import Depths
from sudoku_gui.search.frame import Frame, Step


class Search(Protocol):
    @property
    def step(self) -> int:
        """How many steps have been taken."""

    @property
    def finished(self) -> bool: ...

    def advance(self, steps: int, times: int = 1) -> list[Depths]:
        """Take `steps` steps, so many times or until the search ends. Return each time's depths.

        One call for many times lets a compiled search work without waiting for the GIL.
        """

    def latest_step(self) -> Step | None:
        """Return the step just taken, which is quicker to get than its frame."""

    def frame(self) -> Frame: ...

    def checkpoint(self) -> Any:
        """Return all that `restore` needs. Nobody else looks inside it."""

    def restore(self, checkpoint: Any) -> None:
        """Go to a checkpoint, which may come from another instance of the same search."""
