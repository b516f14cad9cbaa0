"""A stretch of a search as slides: a page for each step, or for each dead end."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QPageSize

from sudoku_gui.messages.export import (
    drawing_slide_text,
    no_dead_end_text,
    slide_place_text,
    too_many_slides_text,
)
from sudoku_gui.messages.strategies import wording
from sudoku_gui.search.timeline import END
from sudoku_gui.ui.draw.pages.search import ExportedSearch
from sudoku_gui.ui.draw.pages.step_page import PageLook, Shot, StepPages, span_of
from sudoku_gui.ui.draw.pages.surfaces import Drawing, PdfFile, paint_pages
from sudoku_gui.ui.draw.pages.work import Export, Refusal, Work
from sudoku_gui.ui.kit.worker import Progress

USUAL_SLIDES, MOST_SLIDES = 30, 500
# In points, as PowerPoint and Keynote have a wide slide.
_SLIDE = QSizeF(960, 540)


@dataclass
class Slides(Export):
    extensions = (".pdf",)

    search: ExportedSearch
    look: PageLook
    first: int
    # None for as far as the usual number of slides goes.
    last: int | None
    dead_ends_only: bool = False
    _steps: range = field(init=False)
    _shown: Sequence[int] = field(init=False)

    def prepare(self) -> Work[int]:
        last = (yield from self._usual_last()) if self.last is None else self.last
        if last != END and not self.dead_ends_only:
            yield from self._refuse_at_once(last)
        self._steps = steps = yield from self.search.stretch(self.first, last)
        count = (yield from self.search.dead_ends_in(steps)) if self.dead_ends_only else len(steps)
        if count > MOST_SLIDES:
            raise Refusal(too_many_slides_text(steps, count, MOST_SLIDES))
        if not count:
            raise Refusal(no_dead_end_text(steps))
        self._shown = steps
        if self.dead_ends_only:
            self._shown = yield from self.search.dead_ends_from(self.first, count)
        return count

    def page(self, index: int) -> Work[Drawing]:
        return self._pages().drawing(Shot(self._shown[index]))

    def caption(self, index: int) -> str:
        return slide_place_text(index + 1, len(self._shown))

    def content(self, extension: str) -> Work[bytes]:
        pages, title = self._pages(), self.look.title or wording(self.search.strategy.name).name
        return slides_file(title, len(self._shown), lambda at: pages.drawing(Shot(self._shown[at])))

    def _refuse_at_once(self, last: int) -> Work[None]:
        """Refuse too many steps without running a long search to the last of them."""
        steps = yield from self.search.stretch(self.first, min(last, self.first + MOST_SLIDES))
        if len(steps) > MOST_SLIDES and self.search.length is None:
            steps = range(self.first, last + 1)
            raise Refusal(too_many_slides_text(steps, len(steps), MOST_SLIDES))

    def _usual_last(self) -> Work[int]:
        if not self.dead_ends_only:
            return self.first + USUAL_SLIDES - 1
        yield from self.search.stretch(self.first, self.first)
        steps = yield from self.search.dead_ends_from(self.first, USUAL_SLIDES)
        return steps[-1] if steps else self.search.known

    def _pages(self) -> StepPages:
        return StepPages(self.search, self.look, span_of(self._steps))


def slides_file(title: str, count: int, page: Callable[[int], Work[Drawing]]) -> Work[bytes]:
    def slide(index: int) -> Work[Drawing]:
        yield Progress(drawing_slide_text(index + 1, count), index / count)
        return (yield from page(index))

    size = QPageSize(_SLIDE, QPageSize.Unit.Point, "", QPageSize.SizeMatchPolicy.ExactMatch)
    file = PdfFile(size, title)
    yield from paint_pages(file.device, map(slide, range(count)))
    return file.content
