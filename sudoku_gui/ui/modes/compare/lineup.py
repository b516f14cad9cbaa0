"""Which strategies race, and the menus that change that."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMenu, QWidget

from sudoku_gui.messages.language import _
from sudoku_gui.messages.race_names import race_wording, racer_names
from sudoku_gui.search.race import (
    FEWEST_RACERS,
    MOST_RACERS,
    READY_RACES,
    ReadyRace,
    racers_stored_as,
    stored_racers,
)
from sudoku_gui.search.recipe import MY_PROGRAM, STRATEGY_NAMES, Recipe, recipe_named
from sudoku_gui.ui.kit.actions import action, choice, fill
from sudoku_gui.ui.panels.recipe import StrategyMenu
from sudoku_gui.ui.services.context import Context
from sudoku_gui.workspace.program import Program


class Lineup(QObject):
    """The racers are kept in the settings. The user's program joins them whenever it can."""

    changed = Signal()

    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self._settings, self._search = context.settings, context.search
        # The program's place in the race, and the one that the user has taken out of it.
        self._program_place = 0
        self._removed_program: Program | None = None
        texts = {race: race_wording(race).name for race in ReadyRace}
        self.races = choice(self, texts, ReadyRace.NAMED, lambda it: self._set(READY_RACES[it]))
        for race, entry in self.races.items():
            entry.setToolTip(race_wording(race).summary)
        places = range(MOST_RACERS)
        self.menus = [StrategyMenu(parent, (*STRATEGY_NAMES, MY_PROGRAM)) for _place in places]
        self.removals = [
            action(self, _("Remove from the Race"), partial(self._remove, it)) for it in places
        ]
        for place, menu in enumerate(self.menus):
            menu.chosen.connect(partial(self._replace, place))
            fill(menu, [self.removals[place]])
        self.add = action(self, _("Add a Strategy"), self._add)
        self.menu = fill(
            QMenu(_("Strategies"), parent), self.races.values(), [*self.menus, self.add]
        )
        self.menu.setToolTipsVisible(True)

    @property
    def racers(self) -> list[str]:
        racers, search = racers_stored_as(self._settings.racers), self._search
        joins = search.program_strategy is not None and search.program is not self._removed_program
        if len(racers) + joins < FEWEST_RACERS:
            racers = list(STRATEGY_NAMES)
        if joins:
            racers.insert(self._program_place, MY_PROGRAM)
        return racers[:MOST_RACERS]

    @property
    def built_in(self) -> list[str]:
        """The racers for other puzzles, of which a program has no recording."""
        racers = [racer for racer in self.racers if racer != MY_PROGRAM]
        return racers if len(racers) >= FEWEST_RACERS else [*racers, _newcomer(racers)]

    def forget_program(self) -> None:
        self._removed_program = None

    def refresh(self, *, enabled: bool) -> None:
        """Bring the menus up to date. None offers a strategy that is racing already."""
        racers = self.racers
        for race, entry in self.races.items():
            entry.setChecked(racers == READY_RACES[race])
            entry.setEnabled(enabled)
        self.add.setEnabled(enabled and len(racers) < MOST_RACERS)
        for place, menu in enumerate(self.menus):
            menu.menuAction().setVisible(place < len(racers))
            self.removals[place].setEnabled(enabled and len(racers) > max(FEWEST_RACERS, place))
            racer = racers[min(place, len(racers) - 1)]
            usable, others = enabled and place < len(racers), set(racers) - {racer}
            menu.setTitle(racer_names(racers)[racer])
            menu.show_strategy(racer)
            for name, entry in menu.named.items():
                entry.setEnabled(usable and name not in others)
            for part, entry in menu.parts.items():
                changed = (recipe_named(racer) or Recipe()).with_part(part)
                entry.setEnabled(usable and changed.name not in others)
            menu.named[MY_PROGRAM].setVisible(self._search.program_strategy is not None)

    def _replace(self, place: int, name: str) -> None:
        racers = [name if at == place else racer for at, racer in enumerate(self.racers)]
        if MY_PROGRAM in racers:
            racers += self._displaced(racers)
        self._set(racers)

    def _remove(self, place: int) -> None:
        racers = [racer for at, racer in enumerate(self.racers) if at != place]
        if MY_PROGRAM not in racers:
            racers += self._displaced(racers)
        self._set(racers)

    def _displaced(self, others: list[str]) -> list[str]:
        """List the racer that has made room for the program, unless it is among some others."""
        shown = [*self.racers, *others]
        stored = racers_stored_as(self._settings.racers)[:MOST_RACERS]
        return [racer for racer in stored if racer not in shown]

    def _add(self) -> None:
        self._set([*self.racers, _newcomer(self.racers)])

    def _set(self, racers: list[str]) -> None:
        if racers[:MOST_RACERS] == self.racers:
            return
        if MY_PROGRAM in racers:
            self._program_place, self._removed_program = racers.index(MY_PROGRAM), None
        elif self._search.program_strategy:
            self._program_place, self._removed_program = 0, self._search.program
        self._settings.racers = stored_racers(racer for racer in racers if racer != MY_PROGRAM)
        self.changed.emit()


def _newcomer(racers: list[str]) -> str:
    """Choose another racer: from the ready-made race that has them all, or else a named one."""
    fitting = [race for race in reversed(READY_RACES.values()) if set(racers) <= set(race)]
    return next(name for race in (*fitting, STRATEGY_NAMES) for name in race if name not in racers)
