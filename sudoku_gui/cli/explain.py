"""`sudoku-cli explain`, which prints each puzzle's grade and logical solution as JSON."""

import argparse
import json
from typing import TYPE_CHECKING

from sudoku_gui.cli.console import Status
from sudoku_gui.cli.source import Commands, add_command, for_each_puzzle
from sudoku_gui.messages.language import _
from sudoku_gui.puzzle.geometry import cell_name
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.puzzle.verdict import Verdict, verdict_of

# The techniques load only when this command runs, so that the others start sooner.
if TYPE_CHECKING:
    from sudoku_gui.logic.deduction import Candidate, Deduction


def register(commands: Commands) -> None:
    parser = add_command(commands, "explain", _("print the grade and a logical solution, as JSON"))
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> Status:
    return for_each_puzzle(arguments.input, _explain)


def _explain(puzzle: Grid) -> Status:
    from sudoku_gui.logic.candidates import Candidates
    from sudoku_gui.logic.finders import deductions
    from sudoku_gui.logic.grading import UNSOLVED, grade_puzzle, grading_of, refined
    from sudoku_gui.logic.steps import FINDERS

    verdict = verdict_of(puzzle)
    if verdict is Verdict.NONE:  # Anything at all would follow from its clues.
        path, by_hints = [], UNSOLVED
    else:
        path = list(deductions(FINDERS, Candidates.of(puzzle), unique=verdict is Verdict.UNIQUE))
        by_hints = grading_of(puzzle, path)
    grading = refined(grade_puzzle(puzzle, path) or UNSOLVED, by_hints)
    report = {
        "verdict": verdict,
        "grade": grading.grade,
        "rating": grading.rating,
        "solved": by_hints != UNSOLVED,
        "steps": [step_report(deduction) for deduction in path],
    }
    print(json.dumps(report, ensure_ascii=False))
    return Status.NO_SOLUTION if verdict is Verdict.NONE else Status.DONE


def step_report(deduction: "Deduction") -> dict[str, object]:
    from sudoku_gui.messages.eureka import eureka
    from sudoku_gui.messages.reasoning import reasoning

    return {
        "technique": deduction.technique,
        "text": reasoning(deduction),
        "eureka": eureka(deduction),
        "place": [_mark(deduction.place)] if deduction.place else [],
        "eliminate": [_mark(candidate) for candidate in deduction.eliminate],
    }


def _mark(candidate: "Candidate") -> str:
    return f"{cell_name(candidate.cell)}={candidate.digit}"
