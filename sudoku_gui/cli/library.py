"""`sudoku-cli library`, which prints the puzzles that the window has kept."""

import argparse
import json
import sys
from typing import TYPE_CHECKING

from sudoku_gui.cli.console import Status
from sudoku_gui.cli.source import Commands
from sudoku_gui.messages.language import _
from sudoku_gui.messages.reading import describe_doubts, with_place
from sudoku_gui.puzzle.geometry import cell_name

if TYPE_CHECKING:
    from sudoku_gui.library.overview import Summary


def register(commands: Commands) -> None:
    summary = _("print the puzzles in My Puzzles as JSON, latest first")
    commands.add_parser("library", help=summary, description=summary).set_defaults(run=run)


def run(arguments: argparse.Namespace) -> Status:
    # Loaded only now, so that the other commands start sooner.
    from sudoku_gui.library.autosaves import take_in_autosaves
    from sudoku_gui.library.database import Library
    from sudoku_gui.library.errors import LibraryError
    from sudoku_gui.library.folder import data_folder
    from sudoku_gui.library.overview import summaries
    from sudoku_gui.messages.library import damaged_autosave_text, read_failure_text

    library = Library(data_folder())
    try:
        for path in take_in_autosaves(library):
            print(damaged_autosave_text(path), file=sys.stderr)
        entries = summaries(library)
    except LibraryError as error:
        print(f"{library.path}: {read_failure_text(error)}", file=sys.stderr)
        return Status.BAD_INPUT
    for line, entry in enumerate((entry for entry in entries if not entry.deleted_at), 1):
        if cells := entry.doubtful_cells:
            print(with_place(describe_doubts(cells), line), file=sys.stderr)
        print(json.dumps(_fields(entry), ensure_ascii=False))
    return Status.DONE


def _fields(entry: "Summary") -> dict[str, object]:
    from datetime import UTC, datetime

    from sudoku_gui.library.upkeep import grade_text
    from sudoku_gui.messages.library import given_title

    grade = grade_text(entry.puzzle) if entry.grade is None else entry.grade
    return {
        "title": given_title(entry.title, entry.puzzle, named=bool(entry.named)),
        "puzzle": entry.puzzle,
        "board": entry.board,
        "doubtful": [cell_name(cell) for cell in entry.doubtful_cells],
        "grade": grade or None,
        "solved": bool(entry.solved),
        "seconds": entry.seconds,
        "date": datetime.fromtimestamp(entry.left_at, UTC).isoformat(timespec="seconds"),
    }
