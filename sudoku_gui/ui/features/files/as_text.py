"""The puzzle or the game as text, for the clipboard or a file."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from sudoku_gui.formats.parsed import ParsedPuzzle
from sudoku_gui.formats.writers import FORMATS, POSITION_FORMATS, Format, PositionFormat
from sudoku_gui.logic.hints import candidates_of
from sudoku_gui.messages.language import _
from sudoku_gui.messages.words import sentences
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.ui.features.files.writing import Writer, done_message
from sudoku_gui.ui.kit.actions import action
from sudoku_gui.ui.services.context import Context


def _format_names() -> dict[str, str]:
    return {
        "line": _("One Line"),
        "grid": _("Text Grid"),
        "sdk": _("SDK File"),
        "csv": _("CSV Table"),
        "c": _("C Array"),
        "python": _("Python List"),
    }


def _position_format_names() -> dict[str, str]:
    return {
        "marks": _("Game as a Pencil-Mark Grid"),
        "hodoku": _("Game as a HoDoKu Line"),
        "link": _("Game as a SudokuWiki Link"),
        "json": _("Game as JSON"),
    }


class TextCommands(QObject):
    def __init__(self, context: Context, writer: Writer) -> None:
        super().__init__(writer)
        self._workspace, self._banner, self._writer = context.workspace, context.banner, writer
        self.copies = {
            name: action(self, text, partial(self._copy_puzzle, FORMATS[name]))
            for name, text in _format_names().items()
        }
        self.game_copies = {
            name: action(self, text, partial(self._copy_game, POSITION_FORMATS[name]))
            for name, text in _position_format_names().items()
        }
        self.exports = {
            name: action(self, f"{text}…", partial(self._export, FORMATS[name]))
            for name, text in _format_names().items()
        }

    def copy_line(self) -> None:
        self._copy_puzzle(FORMATS["line"])

    def copy_board(self, board: Grid) -> None:
        self._copy(str(board), _("The board is copied."))

    def _copy_puzzle(self, form: Format) -> None:
        self._copy(form.write(self._workspace.puzzle), _("The puzzle is copied."))

    def _copy_game(self, form: PositionFormat) -> None:
        """Copy the position with the candidates that a hint would start from."""
        position, doubtful = self._workspace.game.position, self._workspace.doubtful
        entry = ParsedPuzzle(
            position.puzzle, 0, board=position.board, candidates=candidates_of(position)
        )
        text = form.write(entry._replace(stated_doubts=doubtful))
        done = _("The game is copied, with its candidates.")
        if position.guess:
            done = sentences(done, _("Your guesses are ordinary digits in the copy."))
        self._copy(text, done, holds_doubts=form.holds_doubts)

    def _copy(self, text: str, done: str, *, holds_doubts: bool = False) -> None:
        QApplication.clipboard().setText(text)
        dropped = () if holds_doubts else self._workspace.doubtful
        self._banner.show_message(done_message(done, dropped))

    def _export(self, form: Format) -> None:
        text, kind = form.write(self._workspace.puzzle) + "\n", _format_names()[form.name]
        self._writer.ask(kind, form.extension, text.encode, self._writer.origin())
