"""An export as work that is done in slices, so that to cancel it is to drop it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator
from typing import ClassVar, TypeVar

from sudoku_gui.ui.draw.pages.surfaces import Drawing
from sudoku_gui.ui.kit.worker import Progress

Result = TypeVar("Result")
# After a slice it may yield a `Progress`. Anything else that it yields means nothing.
Work = Generator[object, None, Result]


class Refusal(Exception):
    """What was asked for cannot be made. Its text tells the user why."""


class Export(ABC):
    """Prepares one or more pages in slices, and then draws them or writes them as a file."""

    # Of the files that it can be written as.
    extensions: ClassVar[tuple[str, ...]]

    @abstractmethod
    def prepare(self) -> Work[int]:
        """Work out what is on the pages, and count them. Raises Refusal."""

    @abstractmethod
    def page(self, index: int) -> Work[Drawing]: ...

    @abstractmethod
    def content(self, extension: str) -> Work[bytes]: ...

    def caption(self, index: int) -> str:
        """Say where a page is among the others."""
        return ""

    def file(self, extension: str) -> Work[bytes]:
        yield from self.prepare()
        return (yield from self.content(extension))


def carry_out(
    work: Work[Result],
    report: Callable[[Progress], object],
    cancelled: Callable[[], bool] = lambda: False,
) -> Result | Refusal | None:
    """Do some work to its end. Return None if it is cancelled first."""
    try:
        while not cancelled():
            if isinstance(progress := next(work), Progress):
                report(progress)
    except StopIteration as end:
        result: Result = end.value
        return result
    except Refusal as refusal:
        return refusal
    finally:
        work.close()
    return None
