"""A folder of programs as a table, with a row for each."""

from codecs import BOM_UTF8
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from sudoku_gui.messages.language import _, current_language, in_every_language, pgettext
from sudoku_gui.messages.programs import review_text
from sudoku_gui.messages.spreadsheet import as_text, csv_bytes
from sudoku_gui.programs.judging import ProgramFault
from sudoku_gui.programs.recording import ProgramResult, Recording


class HomeworkRow(NamedTuple):
    """What is kept of one program's review. Its recording may be far larger."""

    file: str
    result: ProgramResult
    fault: ProgramFault | None
    # The line that decided wrongly, or else the one at which the fault shows.
    line: int | None
    # In the run that is shown.
    placed: int
    # The review in each language.
    texts: dict[str, str]
    built: bool
    # The hash of the source that was reviewed.
    version: int

    @staticmethod
    def of(file: str, recording: Recording) -> "HomeworkRow":
        review, cause, run = recording.review, recording.cause, recording.run
        line = cause.line if cause else review.line
        texts = in_every_language(partial(review_text, recording))
        columns = file, recording.result, review.fault, line, recording.placed
        return HomeworkRow(*columns, texts, run.built, hash(run.source))

    @property
    def text(self) -> str:
        return self.texts[current_language()]


def homework_headings() -> list[str]:
    """Name the columns, in the order of a row's fields."""
    verdict = pgettext("on a program", "Verdict")
    return [_("File"), verdict, _("Fault"), _("Line"), _("Digits placed"), _("Review")]


def result_name(result: ProgramResult) -> str:
    return {
        ProgramResult.RIGHT: _("Passed"),
        ProgramResult.FAULTY: _("Faulty"),
        ProgramResult.UNDECIDED: _("No verdict"),
        ProgramResult.UNWATCHED: _("Not watched"),
    }[result]


def fault_name(fault: ProgramFault, *, built: bool) -> str:
    return {
        ProgramFault.CLUE: _("Changes a clue"),
        ProgramFault.CLASH: _("Keeps a clash"),
        ProgramFault.UNDO: _("Does not undo"),
        ProgramFault.MARKER: _("Writes no digit or blank"),
        ProgramFault.SKIP: _("Misses a digit"),
        ProgramFault.NO_BACKTRACK: _("Does not go back"),
        ProgramFault.LOST: _("Loses the solution"),
        ProgramFault.ANSWER: _("Gives a wrong answer"),
        ProgramFault.STOPPED: _("Ends early"),
        ProgramFault.NOT_STARTED: _("Never starts its solver"),
        ProgramFault.CRASH: _("Fails with an error") if built else _("Does not compile"),
        ProgramFault.ENDLESS: _("Loops without end"),
    }[fault]


def homework_csv(rows: Iterable[HomeworkRow], heading: bool = True) -> bytes:
    """Tabulate the rows. The headings, verdicts and faults are the same in every language."""
    fields = (
        [as_text(row.file), row.result, row.fault, row.line, row.placed, as_text(row.text)]
        for row in rows
    )
    if not heading:
        return csv_bytes(fields).removeprefix(BOM_UTF8)
    return csv_bytes([["file", "verdict", "fault", "line", "placed", "text"], *fields])
