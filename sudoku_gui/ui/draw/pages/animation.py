"""A stretch of a search as an animation of a chosen length, paced like Auto."""

from dataclasses import dataclass, field
from itertools import groupby, pairwise

from sudoku_gui.formats.animation import new_animation_file
from sudoku_gui.messages.export import drawing_frame_text, time_place_text
from sudoku_gui.search.pacing import Pace, first_undo
from sudoku_gui.ui.draw.pages.search import ExportedSearch
from sudoku_gui.ui.draw.pages.step_page import PageLook, Shot, StepPages, span_of
from sudoku_gui.ui.draw.pages.surfaces import Drawing, image_of
from sudoku_gui.ui.draw.pages.work import Export, Work
from sudoku_gui.ui.draw.panel import Panel
from sudoku_gui.ui.kit.worker import Progress

WIDTHS = (640, 960, 1280, 1920)
USUAL_WIDTH, USUAL_SECONDS, MOST_SECONDS = 960, 10, 300
FRAMES_PER_SECOND = 20
# The first and the last step stay on show for this share of the time, and at most so many seconds.
_FIRST_HOLD, _LAST_HOLD, _LONGEST_HOLD = 0.05, 0.15, 2.5
# Beyond so many steps a second, the marks of each would flash.
_FASTEST_TO_FOLLOW = 9
# The longest that a digit takes to land, and the matrix to cover its columns.
_DIGIT_SECONDS, _MATRIX_SECONDS = 0.28, 1.6


@dataclass
class Animation(Export):
    extensions = (".gif", ".webp")

    search: ExportedSearch
    look: PageLook
    first: int
    last: int
    seconds: float = USUAL_SECONDS
    width: int = USUAL_WIDTH
    _steps: range = field(init=False)
    _shots: list[Shot] = field(init=False)

    def prepare(self) -> Work[int]:
        self._steps = steps = yield from self.search.stretch(self.first, self.last)
        undo = first_undo(self.search.strategy.start(self.search.puzzle))
        motion = _MATRIX_SECONDS if Panel.MATRIX in self.look.panels else _DIGIT_SECONDS
        self._shots = shots_of(steps, undo, self.seconds, motion)
        return len(self._shots)

    def page(self, index: int) -> Work[Drawing]:
        return self._pages().drawing(self._shots[index])

    def caption(self, index: int) -> str:
        return time_place_text((index + 1) / FRAMES_PER_SECOND, self.seconds)

    def content(self, extension: str) -> Work[bytes]:
        file, pages = new_animation_file(extension), self._pages()
        held = [(shot, len(list(same))) for shot, same in groupby(self._shots)]
        for done, (shot, frames) in enumerate(held):
            yield Progress(drawing_frame_text(done + 1, len(held)), done / len(held))
            drawing = yield from pages.drawing(shot)
            image = yield from image_of(drawing, self.width)
            pixels, milliseconds = memoryview(image.constBits()), frames * 1000 // FRAMES_PER_SECOND
            yield from file.add_frame(pixels, self.width, milliseconds)
        return file.content

    def _pages(self) -> StepPages:
        return StepPages(self.search, self.look, span_of(self._steps))


def shots_of(
    steps: range, first_undo: int, seconds: float, motion_seconds: float = _DIGIT_SECONDS
) -> list[Shot]:
    """List what each frame shows. No step is in motion for more than `motion_seconds`."""
    opening, ending = (
        round(min(seconds * share, _LONGEST_HOLD) * FRAMES_PER_SECOND)
        for share in (_FIRST_HOLD, _LAST_HOLD)
    )
    moving = round(seconds * FRAMES_PER_SECOND) - opening - ending
    undo = first_undo - steps.start if first_undo in steps else 0
    course = Pace(undo, steps[-1] - steps.start, True).course(
        moving / FRAMES_PER_SECOND, moving + 1
    )
    shots = [
        _shot(steps.start, reached, (following - reached) * FRAMES_PER_SECOND, motion_seconds)
        for reached, following in pairwise(course)
    ]
    return [Shot(steps.start)] * opening + shots + [Shot(steps[-1])] * ending


def _shot(start: int, reached: float, rate: float, motion_seconds: float) -> Shot:
    """Describe the frame at which so many steps, and a part of the next, have gone by."""
    taken, part = divmod(reached, 1)
    if rate > _FASTEST_TO_FOLLOW:
        return Shot(start + int(taken), rate=rate)
    # As in the window, a step has come to rest before the next begins.
    motion = min(part / min(motion_seconds * rate, 0.8), 1) if taken and rate else 1
    return Shot(start + int(taken), motion=motion)
