"""What each strategy is called, and the reason that it gives for placing a digit.

A recipe's words are put together from a piece for each of its choices.
"""

from __future__ import annotations

from argparse import ArgumentTypeError
from typing import TYPE_CHECKING, NamedTuple

from sudoku_gui.messages.language import _, pgettext
from sudoku_gui.messages.words import either, sentences
from sudoku_gui.search.recipe import (
    DANCING_LINKS,
    MY_PROGRAM,
    RECIPE_PARTS,
    STRATEGY_NAMES,
    CellOrder,
    DigitOrder,
    Pruning,
    Recipe,
    RecipePart,
    recipe_named,
    strategy_name,
)

if TYPE_CHECKING:
    from sudoku_gui.search.frame import Step


class Wording(NamedTuple):
    name: str
    summary: str


def wording(strategy: str) -> Wording:
    match strategy:
        case "classic":
            summary = _("Takes the first empty cell, and tries 1 to 9 in it.")
            return Wording(_("Classic backtracking"), summary)
        case "fewest-candidates":
            summary = _("Takes the cell with the fewest candidates, and tries only those.")
            return Wording(_("Fewest candidates"), summary)
        case "propagation":
            summary = _("Places every digit that is forced, and guesses only when none is.")
            return Wording(_("Constraint propagation"), summary)
        case "dancing-links":
            summary = _("Treats cells and units alike, and fills whatever has the fewest options.")
            return Wording(_("Dancing links"), summary)
        case "my-program":
            return Wording(_("My program"), _("A recording of your own solver."))
    if not (recipe := recipe_named(strategy)):
        raise KeyError(strategy)
    summaries = (part_wording(part).summary for part in recipe.parts)
    return Wording(recipe_text(recipe), sentences(*summaries))


def name_beside_recipe(strategy: str) -> str:
    """Name a strategy where its recipe is spelt out anyway."""
    return _("Your recipe") if strategy == str(recipe_named(strategy)) else wording(strategy).name


def recipe_text(recipe: Recipe) -> str:
    """Word a recipe as its sentence: `Fill row by row, try 9 to 1, prune on a clash`."""
    cells, digits, pruning = (part_wording(part).name for part in recipe.parts)
    text = _("Fill {cells}, try {digits}, prune {pruning}")
    return text.format(cells=cells, digits=digits, pruning=pruning)


def part_verbs() -> tuple[str, str, str]:
    """List the word that stands before each of a recipe's choices."""
    return pgettext("recipe", "Fill"), pgettext("recipe", "try"), pgettext("recipe", "prune")


def part_titles() -> tuple[str, str, str]:
    return _("Order of Cells"), _("Order of Digits"), _("Pruning")


def part_wording(part: RecipePart) -> Wording:
    """Word one choice. Its name follows its verb."""
    match part:
        case CellOrder.ROWS:
            return Wording(_("row by row"), _("Fills the empty cells row by row."))
        case CellOrder.COLUMNS:
            return Wording(_("column by column"), _("Fills the empty cells column by column."))
        case CellOrder.BOXES:
            return Wording(_("box by box"), _("Fills the empty cells box by box."))
        case CellOrder.FEWEST:
            return Wording(
                _("tightest cell first"), _("Fills the cell with the fewest candidates.")
            )
        case CellOrder.MOST:
            return Wording(_("loosest cell first"), _("Fills the cell with the most candidates."))
        case DigitOrder.UP:
            return Wording(_("1 to 9"), _("Tries the lowest digit first."))
        case DigitOrder.DOWN:
            return Wording(_("9 to 1"), _("Tries the highest digit first."))
        case DigitOrder.LEAST_CONSTRAINING:
            summary = _("Tries first the digit that takes a candidate from the fewest other cells.")
            return Wording(_("least limiting first"), summary)
        case Pruning.NONE:
            summary = _("Checks nothing until the board is full.")
            return Wording(pgettext("prune", "never"), summary)
        case Pruning.CLASHES:
            summary = _("Rejects a digit that its row, column or box already has.")
            return Wording(_("on a clash"), summary)
        case Pruning.FORWARD:
            summary = _("Goes back as soon as any cell has no candidate: forward checking.")
            return Wording(_("by looking ahead"), summary)
        case Pruning.SINGLES:
            summary = _("Places forced digits first, and goes back if a digit has no place either.")
            return Wording(_("with singles"), summary)


def strategy_help() -> str:
    text = _("{names}, or a recipe such as rows/down/forward; default: classic")
    return text.format(names=", ".join(STRATEGY_NAMES))


def strategy_argument(text: str) -> str:
    """Read the `--strategy` of either command, or say what it may be."""
    if name := strategy_name(text):
        return name
    cells, digits, pruning = (either(part) for part in RECIPE_PARTS)
    refusal = _(
        "there is no strategy “{text}”. Give {names}, or CELLS/DIGITS/PRUNING. CELLS is {cells}. "
        "DIGITS is {digits}. PRUNING is {pruning}, but none goes only with fixed orders."
    )
    choices = {"cells": cells, "digits": digits, "pruning": pruning}
    raise ArgumentTypeError(refusal.format(text=text, names=either(STRATEGY_NAMES), **choices))


def reason_for(step: Step, strategy: str) -> str:
    """Say why a digit is placed, in a text that may use {cell}, {digit}, {unit} and {options}."""
    if strategy == MY_PROGRAM:
        return _("The program writes {digit} in {cell}.")
    if step.options == 1 and step.constraint != step.cell:
        return _("The {digit} in {unit} can only go in {cell}.")
    if strategy == DANCING_LINKS:
        return _dancing_links_reason(step)
    recipe = recipe_named(strategy)
    assert recipe
    if recipe.pruning is Pruning.NONE:
        return _("Write {digit} in {cell}, without checking it.")
    if recipe.is_fixed and not recipe.looks_ahead:
        return _("{digit} fits in {cell}.")
    if step.options == 1:
        return _("Only {digit} fits in {cell}.")
    return sentences(_cell_reason(recipe), _digit_reason(recipe.digits))


def _cell_reason(recipe: Recipe) -> str:
    if recipe.pruning is Pruning.SINGLES:
        return _("Nothing is forced, and {cell} has {options} candidates.")
    if recipe.cells is CellOrder.FEWEST:
        return _("{cell} has only {options} candidates, and no cell has fewer.")
    if recipe.cells is CellOrder.MOST:
        return _("{cell} has {options} candidates, and no cell has more.")
    return _("{cell} comes next, and has {options} candidates.")


def _digit_reason(order: DigitOrder) -> str:
    if order is DigitOrder.LEAST_CONSTRAINING:
        return _("Guess {digit}, the least limiting left.")
    return (
        _("Guess {digit}, the highest left.") if order is DigitOrder.DOWN else _("Guess {digit}.")
    )


def _dancing_links_reason(step: Step) -> str:
    if step.options == 1:
        return _("Only {digit} fits in {cell}.")
    if step.constraint == step.cell:
        return _("{cell} has only {options} candidates, and nothing has fewer. Guess {digit}.")
    return _(
        "The {digit} in {unit} has only {options} places, and nothing has fewer. Guess {cell}."
    )
