"""`sudoku-cli trace`, which prints the state, the steps or the likely length of a search."""

import argparse
import json
from functools import partial

from sudoku_gui.cli.console import ProgressLine, Status
from sudoku_gui.cli.source import Commands, add_command, for_each_puzzle
from sudoku_gui.messages.language import _
from sudoku_gui.messages.strategies import strategy_argument, strategy_help
from sudoku_gui.messages.words import number
from sudoku_gui.puzzle.constraints import unit_and_digit
from sudoku_gui.puzzle.geometry import cell_name
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.puzzle.verdict import count_solutions
from sudoku_gui.search.estimate import estimate_totals, reached_solution
from sudoku_gui.search.frame import Frame, Kind, Step
from sudoku_gui.search.strategies import CLASSIC, Strategy, strategy_named
from sudoku_gui.search.timeline import END, finish


def register(commands: Commands) -> None:
    parser = add_command(commands, "trace", _("run a search and print its state or its steps"))
    parser.add_argument(
        "--strategy", type=strategy_argument, default=CLASSIC.name, help=strategy_help()
    )
    parser.add_argument(
        "--at", type=_step_number, default=END, metavar="N", help=_("stop after N steps")
    )
    parser.add_argument("--steps", action="store_true", help=_("print every step, a line each"))
    parser.add_argument(
        "--all", action="store_true", help=_("go on past each solution, and count them")
    )
    parser.add_argument(
        "--estimate", action="store_true", help=_("print the likely length and the last board")
    )
    parser.set_defaults(run=partial(run, parser))


def run(parser: argparse.ArgumentParser, arguments: argparse.Namespace) -> Status:
    if arguments.estimate and (arguments.steps or arguments.at != END):
        parser.error(_("--estimate runs no search, so it takes neither --at nor --steps"))
    return for_each_puzzle(arguments.input, lambda puzzle: _trace(puzzle, arguments))


def _step_number(text: str) -> int:
    if not (text.isascii() and text.isdigit()):
        raise argparse.ArgumentTypeError(_("a step is a whole number from 0 up"))
    return min(int(text), END)


def _trace(puzzle: Grid, arguments: argparse.Namespace) -> Status:
    strategy = strategy_named(arguments.strategy, arguments.all)
    if arguments.estimate:
        _estimate(strategy, puzzle)
    else:
        _search(strategy, puzzle, arguments)
    return Status.DONE if count_solutions(puzzle, 1) else Status.NO_SOLUTION


def _estimate(strategy: Strategy, puzzle: Grid) -> None:
    solution = None if strategy.all_solutions else reached_solution(strategy, puzzle)
    steps = finish(estimate_totals(strategy, puzzle)).steps
    print(json.dumps({"estimate": steps, "board": str(solution or puzzle)}))


def _search(strategy: Strategy, puzzle: Grid, arguments: argparse.Namespace) -> None:
    machine = strategy.start(puzzle)
    stride = 1 if arguments.steps else strategy.slice
    with ProgressLine(lambda step: _("step {step}").format(step=number(step))) as progress:
        while machine.step < arguments.at and not machine.finished:
            machine.advance(min(stride, arguments.at - machine.step))
            if not arguments.steps:
                progress.update(machine.step)
            elif step := machine.latest_step():
                print(_step_line(step))
    if not arguments.steps:
        print(json.dumps(_state(machine.frame())))


def _state(frame: Frame) -> dict[str, int | str]:
    return {
        "step": frame.number,
        "placed": frame.counters.placed,
        "rejected": frame.counters.rejected,
        "undone": frame.counters.undone,
        "stuck": frame.counters.stuck,
        "guesses": frame.counters.guesses,
        "board": str(frame.board),
        "outcome": frame.outcome,
        "solutions": frame.counters.solutions,
    }


def _step_line(step: Step) -> str:
    if step.kind is Kind.FOUND:
        return "found"
    if step.kind is not Kind.STUCK:
        line = f"{step.kind.name.lower()} {cell_name(step.cell)} {step.digit}"
        return f"{line} {cell_name(step.clash)}" if step.kind is Kind.REJECT else line
    if demand := unit_and_digit(step.constraint):
        unit, digit = demand
        return f"stuck {('row', 'column', 'box')[unit // 9]}{unit % 9 + 1} {digit}"
    return f"stuck {cell_name(step.constraint)}"
