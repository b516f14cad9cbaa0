"""The library's entries and failures, in words."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from sudoku_gui.library.entry import Result
from sudoku_gui.library.errors import LibraryError, LibraryFault
from sudoku_gui.messages.examples import shown_title
from sudoku_gui.messages.language import _, ngettext
from sudoku_gui.messages.words import duration, number
from sudoku_gui.workspace.state import Workspace

if TYPE_CHECKING:
    from sudoku_gui.library.overview import Summary


def reason_for(error: LibraryError) -> str:
    """Return a phrase that can follow a colon."""
    return {
        LibraryFault.FULL: _("the disk is full"),
        LibraryFault.READ_ONLY: _("its folder is read-only or out of reach"),
        LibraryFault.BUSY: _("another program is using it"),
        LibraryFault.DAMAGED: _("its file is damaged"),
        LibraryFault.DAMAGED_ENTRY: _("this entry is damaged"),
        LibraryFault.NEWER_VERSION: _("it belongs to a newer Sudoku Lab"),
        LibraryFault.SYSTEM: error.detail.rstrip("."),
    }[error.fault]


def read_failure_text(error: LibraryError) -> str:
    return _("My Puzzles could not be read: {reason}.").format(reason=reason_for(error))


def write_failure_text(error: LibraryError) -> str:
    return _("My Puzzles could not be saved: {reason}.").format(reason=reason_for(error))


def replaced_text(aside: Path) -> str:
    text = _("My Puzzles was damaged. What could be read is kept, and the old file is now {path}.")
    return text.format(path=aside)


def damaged_autosave_text(path: Path) -> str:
    return _("The old autosave {path} is damaged. It is left as it is.").format(path=path)


def list_title(name: str, place: int) -> str:
    """Title a puzzle by its list's file and its number."""
    return _("{name}, no. {number}").format(name=name or _("Pasted list"), number=place)


def title_of(entry: Summary) -> str:
    clues = 81 - entry.blanks
    untitled = ngettext("Puzzle with {count} clue", "Puzzle with {count} clues", clues)
    return shown_title(entry.title, entry.puzzle) or untitled.format(count=clues)


def open_title(workspace: Workspace) -> str:
    return shown_title(workspace.entry.title_for(workspace.puzzle), workspace.puzzle)


def shown_name(workspace: Workspace) -> str:
    """Name what is on show. Many programs solve one puzzle, so one that is watched is named."""
    program = workspace.search.watched_program
    return program.name if program else open_title(workspace)


def progress_text(entry: Summary) -> str:
    if entry.solved:
        return _("Solved")
    if not entry.played:
        return _("Not started")
    return _("{filled} of {cells}").format(filled=entry.filled, cells=entry.blanks)


def result_text(result: Result) -> str:
    if not result.hints:
        return duration(result.seconds)
    text = ngettext("{time} with {count} hint", "{time} with {count} hints", result.hints)
    return text.format(time=duration(result.seconds), count=number(result.hints))
