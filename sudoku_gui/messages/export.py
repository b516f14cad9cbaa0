"""The words on exported pages, the progress of an export, and why one is refused."""

from sudoku_gui.messages.language import _, ngettext
from sudoku_gui.messages.lengths import rough_number, rough_time
from sudoku_gui.messages.words import number


def step_place_text(step: int, length: int | None) -> str:
    text = _("step {step}") if length is None else _("step {step} of {length}")
    return text.format(step=number(step), length=number(length or 0))


def span_text(first: int, last: int) -> str:
    return _("steps {first} to {last}").format(first=number(first), last=number(last))


def calls_above_text(calls: int) -> str:
    text = ngettext(
        "{count} earlier call is not shown", "{count} earlier calls are not shown", calls
    )
    return text.format(count=calls)


def lines_shown_text(first: int, last: int, lines: int) -> str:
    return _("lines {first} to {last} of {lines}").format(first=first, last=last, lines=lines)


def fast_forward_text(rate: float) -> str:
    return _("Fast forward: {rate} steps a second").format(rate=rough_number(rate))


def time_place_text(seconds: float, length: float) -> str:
    return _("{seconds} s of {length} s").format(seconds=f"{seconds:.1f}", length=f"{length:g}")


def slide_place_text(slide: int, slides: int) -> str:
    return _("Slide {slide} of {slides}").format(slide=slide, slides=slides)


def running_text(step: int) -> str:
    return _("Running the search: step {step}…").format(step=number(step))


def drawing_frame_text(frame: int, frames: int) -> str:
    return _("Drawing frame {frame} of {frames}…").format(frame=frame, frames=frames)


def drawing_slide_text(slide: int, slides: int) -> str:
    return _("Drawing slide {slide} of {slides}…").format(slide=slide, slides=slides)


def backwards_range_text(first: int, last: int) -> str:
    text = _("The first step, {first}, comes after the last, {last}.")
    return text.format(first=number(first), last=number(last))


def after_the_end_text(first: int, length: int) -> str:
    text = _("There is no step {first}: the search ends at step {length}.")
    return text.format(first=number(first), length=number(length))


def too_long_text(steps: int, seconds: float) -> str:
    text = _("That is about {steps} steps, which would take {time}. Choose an earlier last step.")
    return text.format(steps=rough_number(steps), time=rough_time(seconds))


def too_many_slides_text(steps: range, slides: int, most: int) -> str:
    text = ngettext(
        "Steps {first} to {last} would make {slides} slide. The most is {most}: choose fewer.",
        "Steps {first} to {last} would make {slides} slides. The most is {most}: choose fewer.",
        slides,
    )
    ends = {"first": number(steps[0]), "last": number(steps[-1])}
    return text.format(slides=number(slides), most=number(most), **ends)


def no_dead_end_text(steps: range) -> str:
    text = _("There is no dead end in steps {first} to {last}.")
    return text.format(first=number(steps[0]), last=number(steps[-1]))
