"""What each strategy is called, and the reason that it gives for placing a digit."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from sudoku_gui.messages.language import _

if TYPE_CHECKING:
    from sudoku_gui.search.frame import Step


class Wording(NamedTuple):
    name: str
    summary: str
    # A sentence that may use {cell}, {digit}, {unit} and {options}.
    reason: Callable[[Step], str]


def wording(strategy: str) -> Wording:
    match strategy:
        case "classic":
            summary = _("Takes the first empty cell, and tries 1 to 9 in it.")
            return Wording(_("Classic backtracking"), summary, _classic)
        case "fewest-candidates":
            summary = _("Takes the cell with the fewest candidates, and tries only those.")
            return Wording(_("Fewest candidates"), summary, _fewest_candidates)
        case "propagation":
            summary = _("Places every digit that is forced, and guesses only when none is.")
            return Wording(_("Constraint propagation"), summary, _propagation)
        case "dancing-links":
            summary = _("Treats cells and units alike, and fills whatever has the fewest options.")
            return Wording(_("Dancing links"), summary, _dancing_links)
        case "my-program":
            return Wording(_("My program"), _("A recording of your own solver."), _my_program)
    raise KeyError(strategy)


def _my_program(step: Step) -> str:
    return _("The program writes {digit} in {cell}.")


def _classic(step: Step) -> str:
    return _("{digit} fits in {cell}.")


def _fewest_candidates(step: Step) -> str:
    if step.options == 1:
        return _("Only {digit} fits in {cell}.")
    return _("{cell} has only {options} candidates, and no cell has fewer. Guess {digit}.")


def _propagation(step: Step) -> str:
    if step.options > 1:
        return _("Nothing is forced. {cell} has only {options} candidates, so guess {digit}.")
    if step.constraint == step.cell:
        return _("Only {digit} fits in {cell}.")
    return _("The {digit} in {unit} can only go in {cell}.")


def _dancing_links(step: Step) -> str:
    match step.constraint == step.cell, step.options == 1:
        case True, True:
            return _("Only {digit} fits in {cell}.")
        case False, True:
            return _("The {digit} in {unit} can only go in {cell}.")
        case True, False:
            return _("{cell} has only {options} candidates, and nothing has fewer. Guess {digit}.")
    return _(
        "The {digit} in {unit} has only {options} places, and nothing has fewer. Guess {cell}."
    )
