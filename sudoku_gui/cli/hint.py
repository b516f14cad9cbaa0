"""`sudoku-cli hint`, which prints each position's simplest step, or all its steps, as JSON."""

import argparse
import json
from functools import partial

from sudoku_gui.cli.console import Status
from sudoku_gui.cli.explain import step_report
from sudoku_gui.cli.source import Commands, add_command, for_each_position
from sudoku_gui.formats.parsed import ParsedPuzzle
from sudoku_gui.messages.language import _
from sudoku_gui.puzzle.geometry import cell_name
from sudoku_gui.puzzle.verdict import verdict_of


def register(commands: Commands) -> None:
    parser = add_command(commands, "hint", _("print the simplest next step, as JSON"))
    parser.add_argument("--all", action="store_true", help=_("print every step that is available"))
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> Status:
    return for_each_position(arguments.input, partial(_hint, every=arguments.all))


def _hint(parsed: ParsedPuzzle, every: bool) -> Status:
    # The techniques load only when this command runs, so that the others start sooner.
    from sudoku_gui.logic.checking import Mistake
    from sudoku_gui.logic.hints import steps_from_marks
    from sudoku_gui.logic.position import Position
    from sudoku_gui.messages.hints import mistake_text

    # Unlike a game that is opened, every empty cell is marked: one without marks is a mistake.
    position = Position(parsed.puzzle, parsed.current_board(), parsed.current_candidates())
    found = steps_from_marks(position, every)
    verdict = verdict_of(parsed.puzzle)
    report: dict[str, object] = {"verdict": verdict, "mistake": None, "steps": []}
    if isinstance(found, Mistake):
        report["mistake"] = {"text": mistake_text(found), "cells": [*map(cell_name, found.cells)]}
    else:
        report["steps"] = [step_report(deduction) for deduction in found]
    print(json.dumps(report, ensure_ascii=False))
    return Status.NO_SOLUTION if report["mistake"] else Status.DONE
