"""What the racers and the ready-made races are called."""

from collections.abc import Iterable, Sequence

from sudoku_gui.messages.language import _, pgettext
from sudoku_gui.messages.strategies import Wording, part_wording, wording
from sudoku_gui.search.race import ReadyRace
from sudoku_gui.search.recipe import STRATEGY_NAMES, Pruning, Recipe, RecipePart, recipe_named


def race_wording(race: ReadyRace) -> Wording:
    return {
        ReadyRace.PRUNING: Wording(
            _("More and More Pruning"), _("What is it worth to notice a mistake sooner?")
        ),
        ReadyRace.CELLS: Wording(
            _("Order of Cells"), _("Does it matter which cell is filled next?")
        ),
        ReadyRace.DIGITS: Wording(
            _("Order of Digits"), _("Does it matter which digit is tried first?")
        ),
        ReadyRace.NAMED: Wording(
            _("Four Well-Known Strategies"), _("From classic backtracking to dancing links.")
        ),
    }[race]


def racer_names(racers: Iterable[str]) -> dict[str, str]:
    """Name each racer as briefly as tells it from the others."""
    names = {racer: wording(racer).name for racer in racers}
    recipes = _recipes_among(names)
    if set(recipes) <= set(STRATEGY_NAMES):
        return names
    shared = _shared_parts(list(recipes.values())) if len(recipes) == len(names) else []
    one_choice = len(shared) == len(Recipe._fields) - 1
    for racer, recipe in recipes.items():
        if one_choice or racer not in STRATEGY_NAMES:
            own = [part for part in recipe.parts if part not in shared]
            # Where several choices differ, those of classic go without saying.
            text = _phrases([part for part in own if part not in Recipe().parts] or own)
            names[racer] = text[:1].upper() + text[1:]
    return names


def shared_text(racers: Iterable[str]) -> str:
    """Say what the brief names leave out, as in `In common: row by row, prune on a clash`."""
    racers = list(racers)
    recipes = _recipes_among(racers)
    shared = _shared_parts(list(recipes.values()))
    if len(recipes) < len(racers) or set(racers) <= set(STRATEGY_NAMES) or not shared:
        return ""
    return _("In common: {choices}").format(choices=_phrases(shared))


def _recipes_among(racers: Iterable[str]) -> dict[str, Recipe]:
    return {racer: recipe for racer in racers if (recipe := recipe_named(racer))}


def _shared_parts(recipes: Sequence[Recipe]) -> list[RecipePart]:
    if len(recipes) < 2:
        return []
    return [part for part in recipes[0].parts if all(part in it.parts for it in recipes)]


def _phrases(parts: Iterable[RecipePart]) -> str:
    return pgettext("between phrases", ", ").join(map(_phrase, parts))


def _phrase(part: RecipePart) -> str:
    """Word a choice so that it can stand alone."""
    if part is Pruning.NONE:
        return _("no pruning")
    name = part_wording(part).name
    return _("prune {when}").format(when=name) if isinstance(part, Pruning) else name
