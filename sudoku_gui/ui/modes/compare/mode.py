"""Compare mode. Each strategy has its own thread, and the player's clock drives them all."""

from functools import partial

from PySide6.QtWidgets import QApplication, QGridLayout, QMenu

from sudoku_gui.formats.saved import ModeName
from sudoku_gui.messages.language import _
from sudoku_gui.messages.race import standings_table
from sudoku_gui.messages.strategies import wording
from sudoku_gui.search.recipe import MY_PROGRAM
from sudoku_gui.search.strategies import STRATEGIES, Strategy, strategy_named
from sudoku_gui.ui.draw.panel import Panel
from sudoku_gui.ui.draw.step_view import StepView
from sudoku_gui.ui.kit.access import Role, describe
from sudoku_gui.ui.kit.actions import action, fill, toggle
from sudoku_gui.ui.kit.banner import Message
from sudoku_gui.ui.kit.glyphs import Disclosure
from sudoku_gui.ui.kit.scale import px
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.kit.widgets import Button, Card, column, label, row
from sudoku_gui.ui.modes.compare.legend import Legend
from sudoku_gui.ui.modes.compare.strategy_card import StrategyCard
from sudoku_gui.ui.modes.mode import Mode, OnScreen
from sudoku_gui.ui.panels.chart import Chart
from sudoku_gui.ui.panels.playback_bar import PlaybackBar
from sudoku_gui.ui.playback.controls import AllSolutions, Controls
from sudoku_gui.ui.services.context import Context
from sudoku_gui.ui.services.panel_choice import PanelChoice

_FEWEST, _MOST = 2, 4
# In design pixels, the width at which Copy as Table has a button.
_WIDE = 900


class CompareMode(Mode):
    def __init__(self, context: Context, controls: Controls) -> None:
        super().__init__(context)
        self._player = controls.player
        describe(self, Role.Pane, _("Compare"))
        names = MY_PROGRAM, *STRATEGIES
        self.cards = {name: StrategyCard(name, self._player) for name in names}
        self._program_races = True
        self.entries = {
            name: toggle(self, wording(name).name, False, partial(self._choose, name))
            for name in names
        }
        self.copy_table = action(self, _("Copy as Table"), self._copy_table)
        self.all_solutions = AllSolutions(context, self).command
        self._goal = label(_("Finding all solutions"), "title")
        self.chart = Chart()
        self._bar = PlaybackBar(controls, context.banner, self.setFocus)
        self.field = self._bar.field
        self.legend = Legend()
        strategies = fill(QMenu(_("Strategies"), self), self.entries.values(), [self.all_solutions])
        self._copier = Button(self.copy_table, "quiet")
        key = row(self.legend, self._goal, Disclosure(strategies), self._copier, gap=4)
        key.setStretch(0, 1)
        self._standings = Card("", self.chart)
        self._standings.body.setContentsMargins(12, 1, 8, 0)
        self._grid = QGridLayout()
        for place, card in enumerate(self.cards.values()):
            self._grid.addWidget(card, 0, place)
        self._parts = column(self._grid, key, self._standings, self._bar)
        self._parts.setStretch(0, 1)
        self.setLayout(self._parts)
        for card in self.cards.values():
            card.opened.connect(self._open_in_watch)
        self._player.moved.connect(self._refresh)
        self._player.changed.connect(self._refresh)
        context.signals.search_changed.connect(self._search_changed)
        self._offer_entries([])
        panels = [Panel.RACE_TREES, Panel.CHART]
        self.choice: PanelChoice = PanelChoice(self, context.settings, panels)
        self.choice.changed.connect(self.fit)

    def activate(self) -> None:
        search, racers = self.context.search, self._racers()
        for card in self.cards.values():
            card.tree.set_run(None)
            card.tree.show_to_come(self.context.settings.show_to_come)
        self.fit()
        self._offer_entries(racers)
        self._goal.setVisible(search.all_solutions)
        step = search.step_in(ModeName.COMPARE)
        self._player.load(self.workspace.puzzle, map(self._strategy, racers))
        for run in self._player.runs:
            self.cards[run.strategy.name].tree.set_run(run)
        self.setFocus()
        self._player.resume(step)

    def deactivate(self) -> None:
        self._player.unload()
        for card in self.cards.values():
            card.tree.set_run(None)
        self._offer_entries([])

    def freeze(self) -> OnScreen:
        self._player.pause()
        return OnScreen(self.scene(), race=self.chart.frames)

    def set_compact(self, compact: bool) -> None:
        chart, trees = map(self.choice.shows, (Panel.CHART, Panel.RACE_TREES))
        # The boards come first, and the chart has the counts.
        crowded, racers = compact and chart, self._racers()
        trees, beside = trees and not crowded, self.upright and len(racers) > _FEWEST
        self._standings.setVisible(chart)
        self._bar.set_slim(compact)
        self._copier.setHidden(self.width() < px(self, _WIDE))
        for layout in (self._parts, self._grid):
            layout.setSpacing(2 if compact else 6)
        for name, card in self.cards.items():
            card.setVisible(name in racers)
            card.show_parts(words=not crowded, tree=trees, beside=beside)
            self._grid.removeWidget(card)
        for place, name in enumerate(racers):
            self._grid.addWidget(self.cards[name], *divmod(place, 2 if beside else _MOST))
        self.legend.explain(briefly=crowded, trees=trees, chart=chart)

    def _offer_entries(self, racers: list[str]) -> None:
        self.entries[MY_PROGRAM].setVisible(self.context.search.program_strategy is not None)
        for name, entry in self.entries.items():
            entry.setChecked(name in racers)
            entry.setEnabled(self.active and len(racers) != (_FEWEST if name in racers else _MOST))

    def _strategy(self, name: str) -> Strategy:
        search = self.context.search
        if name == MY_PROGRAM and search.program_strategy:
            return search.program_strategy
        return strategy_named(name, search.all_solutions)

    def _search_changed(self) -> None:
        racing = [run.strategy for run in self._player.runs]
        if self.active and racing != list(map(self._strategy, self._racers())):
            self.activate()

    def _racers(self) -> list[str]:
        """List those that race. The user's program joins them whenever it can."""
        joins = self._program_races and self.context.search.program_strategy
        program = [MY_PROGRAM] if joins else []
        chosen = program + [name for name in STRATEGIES if name in self.context.settings.racers]
        return (chosen if len(chosen) >= _FEWEST else [*program, *STRATEGIES])[:_MOST]

    def _choose(self, name: str, racing: bool) -> None:
        others = [racer for racer in self._racers() if racer != name]
        racers = [*others, name] if racing else others
        if self.context.search.program_strategy:
            self._program_races = MY_PROGRAM in racers
        self.context.settings.racers = [racer for racer in racers if racer in STRATEGIES]
        self.context.search.keep_step(ModeName.COMPARE, None)
        self.activate()

    def _open_in_watch(self, name: str) -> None:
        search = self.context.search
        search.choose(self._strategy(name))
        search.keep_step(ModeName.WATCH, self.chart.frames[name].number)
        self.context.navigator.switch(ModeName.WATCH)

    def _copy_table(self) -> None:
        QApplication.clipboard().setText(standings_table(self.chart.frames))
        self.context.banner.show_message(Message(_("The table is copied."), Tone.GOOD))

    def _refresh(self) -> None:
        player = self._player
        if self.active and player.runs:
            self.context.search.keep_step(ModeName.COMPARE, player.bookmark)
            for run in player.runs:
                view = StepView(run.frame, run.strategy, fast=player.fast)
                self.cards[run.strategy.name].show_view(view)
            frames = {run.strategy.name: run.frame for run in player.runs}
            self.chart.show_frames(frames, player.fast)
