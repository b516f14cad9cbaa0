"""The words for a teacher's lessons: why a file is refused, and what the slides say."""

from pathlib import Path

from sudoku_gui.lessons.file import (
    LONGEST_ANSWER,
    LONGEST_REASON,
    LONGEST_TEXT,
    LONGEST_TITLE,
    MOST_BYTES,
    MOST_MOVES,
    MOST_STOPS,
    LessonError,
    LessonFlaw,
)
from sudoku_gui.lessons.lesson import AskKind, Lesson, LessonPanel
from sudoku_gui.lessons.solving import HandAct, HandMove
from sudoku_gui.messages.language import _, ngettext
from sudoku_gui.messages.words import either, long_cell_name, number, sentences


def title_of(lesson: Lesson) -> str:
    """Return a lesson's title on one line, which is never empty."""
    return " ".join(lesson.title.split()) or _("Untitled lesson")


def stops_text(lesson: Lesson) -> str:
    count = len(lesson.stops)
    return ngettext("{count} stop", "{count} stops", count).format(count=count)


def stop_place_text(index: int, lesson: Lesson) -> str:
    return _("Stop {stop} of {stops}").format(stop=index + 1, stops=len(lesson.stops))


def at_stop_text(stop: int, sentence: str) -> str:
    return _("Stop {stop}: {sentence}").format(stop=stop, sentence=sentence)


def lesson_error_text(error: LessonError, file: Path | None = None) -> str:
    match error.flaw:
        case LessonFlaw.NOT_A_LESSON:
            why = _("This is not a lesson, or it is damaged or cut short.")
        case LessonFlaw.BROKEN_JSON:
            why = _(
                "This lesson is damaged or cut short near line {line}. If it was edited, check the "
                "commas, quotes and brackets there."
            ).format(line=error.line)
        case LessonFlaw.NEWER_VERSION:
            why = _("This lesson was made with a newer Sudoku Lab. Update to open it.")
        case LessonFlaw.TOO_LARGE:
            why = _("A lesson may take at most {size} MB.").format(size=MOST_BYTES >> 20)
        case LessonFlaw.BAD_FIELD:
            text = (
                _("In stop {stop} of this lesson, “{field}” is missing or not valid.")
                if error.stop
                else _("In this lesson, “{field}” is missing or not valid.")
            )
            why = sentences(text.format(stop=error.stop, field=error.field), _rule(error)).strip()
    return _("{name}: {why}").format(name=file.name, why=why) if file else why


def _rule(error: LessonError) -> str:
    """Say what a field must hold, where that takes few words."""
    text = _("It must be text of at most {most} characters.")
    match error.field:
        case "title" | "summary":
            return text.format(most=number(LONGEST_TITLE))
        case "after":
            return text.format(most=number(LONGEST_TEXT))
        case "reason":
            return text.format(most=number(LONGEST_REASON))
        case "text":
            text = _("A caption has at most {caption} characters, and an answer {answer}.")
            return text.format(caption=number(LONGEST_TEXT), answer=number(LONGEST_ANSWER))
        case "stops" if not error.stop:
            return _("A lesson has from 1 to {most} stops.").format(most=MOST_STOPS)
        case "puzzle":
            return _("It must have 81 cells, and no clues that clash.")
        case "strategy":
            return _("It must be a name such as classic, or a recipe such as rows/down/forward.")
        case "step":
            return _("It must be a whole number from 0 up.")
        case "panels":
            return _("A panel is {panels}.").format(panels=either(LessonPanel))
    return ""


def ask_name(kind: AskKind) -> str:
    return {
        AskKind.NEXT: _("What happens next?"),
        AskKind.SOLVE: _("You be the solver"),
        AskKind.CHOICE: _("Choose an answer"),
        AskKind.RECIPE: _("Change the recipe"),
        AskKind.RUN: _("Run the search"),
        AskKind.LINES: _("Go line by line"),
    }[kind]


def moves_wanted_text(moves: int) -> str:
    if moves == 1:
        return _("You be the solver: make the next move.")
    if moves == MOST_MOVES:
        return _("You be the solver.")
    return _("You be the solver: make the next {count} moves.").format(count=moves)


def moves_made_text(moves: int) -> str:
    return _("This is the board after {count} moves.").format(count=moves)


def move_text(move: HandMove) -> str:
    """Word a move that counts. The only pick that does is that of a clash on a full board."""
    text = {
        HandAct.PICK: _("Find a clash in {cell}"),
        HandAct.WRITE: _("Write {digit} in {cell}"),
        HandAct.NOTHING_FITS: _("Nothing more fits in {cell}"),
        HandAct.TAKE_BACK: _("Take back the digit in {cell}"),
    }[move.act]
    if move.cell < 0:
        return _("The digit has no place left")
    return text.format(digit=move.digit, cell=long_cell_name(move.cell))
