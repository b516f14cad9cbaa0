"""A search in words: the sentence under the board, and the names of the counters."""

from sudoku_gui.messages.language import _, ngettext
from sudoku_gui.messages.strategies import wording
from sudoku_gui.messages.words import number, unit_name
from sudoku_gui.puzzle.constraints import unit_and_digit
from sudoku_gui.puzzle.geometry import cell_name, shared_unit
from sudoku_gui.search.frame import Frame, Outcome
from sudoku_gui.search.step import Kind, Step
from sudoku_gui.search.tree import Branch, Fate


def frame_text(frame: Frame, strategy: str) -> str:
    if frame.finished:
        return outcome_text(frame)
    if frame.step is None:
        return _("Only the clues are on the board.")
    return step_text(frame.step, strategy)


def outcome_text(frame: Frame) -> str:
    if frame.outcome is Outcome.SOLVED:
        text = ngettext("Solved in {steps} step.", "Solved in {steps} steps.", frame.number)
    else:
        text = ngettext(
            "No solution: every option was tried, in {steps} step.",
            "No solution: every option was tried, in {steps} steps.",
            frame.number,
        )
    return text.format(steps=number(frame.number))


def step_text(step: Step, strategy: str) -> str:
    cell, digit, unit = step.cell, step.digit, 0
    if demand := unit_and_digit(step.constraint):
        unit, digit = demand
    match step.kind:
        case Kind.PLACE:
            text = wording(strategy).reason(step)
        case Kind.REJECT:
            unit = shared_unit(cell, step.clash)
            text = _("{digit} does not fit in {cell}: {unit} already has one, in {clash}.")
        case Kind.UNDO:
            text = _("{digit} in {cell} leads nowhere, so it is taken back.")
        case Kind.STUCK if demand:
            text = _("The {digit} has no place left in {unit}, so the search must go back.")
        case Kind.STUCK:
            cell = step.constraint
            text = _("Nothing fits in {cell}, so the search must go back.")
    return text.format(
        cell=cell_name(cell),
        digit=digit,
        unit=unit_name(unit),
        options=step.options,
        clash=cell_name(step.clash),
    )


def constraint_name(constraint: int) -> str:
    """What a level of the tree is filling: `r4c7`, or `7 in box 2`."""
    if demand := unit_and_digit(constraint):
        return _("{digit} in {unit}").format(digit=demand[1], unit=unit_name(demand[0]))
    return cell_name(constraint)


def tree_key(frame: Frame) -> str:
    if frame.stack.rejects:
        return _("● path   ○ dead branch, with its steps   ╲ rejected")
    return _("● guess (?)   □ forced   ○ dead branch, with its steps")


def branch_text(branch: Branch) -> str:
    return {
        Fate.UNTRIED: _("{digit} in {cell}: not yet tried"),
        Fate.REJECTED: _("{digit} in {cell}: rejected at step {step}"),
        Fate.DEAD: _("{digit} in {cell}: a dead branch of {cost} steps, from step {step}"),
        Fate.TAKEN: _("{digit} in {cell}: on the path since step {step}"),
    }[branch.fate].format(
        digit=branch.digit,
        cell=cell_name(branch.cell),
        step=number(branch.first_step),
        cost=number(branch.cost),
    )


def counter_names() -> dict[str, str]:
    """By the fields of `Counters`."""
    return {
        "placed": _("Placed"),
        "rejected": _("Rejected"),
        "stuck": _("Stuck"),
        "undone": _("Undone"),
        "guesses": _("Guesses"),
        "depth": _("Depth"),
        "deepest": _("Deepest"),
    }
