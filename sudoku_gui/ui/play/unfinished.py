"""The menu of games that were left for another puzzle."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from sudoku_gui.logic.game import Game
from sudoku_gui.messages.language import _
from sudoku_gui.messages.words import duration
from sudoku_gui.ui.document import Document
from sudoku_gui.ui.kit.actions import action


class UnfinishedGames(QMenu):
    resumed = Signal()

    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__(_("Unfinished Games"), parent)
        self._document = document
        self.aboutToShow.connect(self._list)
        document.changed.connect(self._offer)
        self._offer()

    def _games(self) -> list[Game]:
        return self._document.unfinished_games()

    def _offer(self) -> None:
        self.menuAction().setEnabled(bool(self._games()))

    def _list(self) -> None:
        self.clear()
        for game in self._games():
            text = _("{filled} of {cells} cells filled, in {time}").format(
                filled=len(game.position.player_cells()),
                cells=game.position.puzzle.count(0),
                time=duration(game.seconds),
            )
            self.addAction(action(self, text, partial(self._resume, game)))

    def _resume(self, game: Game) -> None:
        self._document.replace(game.position.puzzle)
        self.resumed.emit()
