"""Choosing one puzzle from a file that holds many."""

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtWidgets import (
    QAbstractItemView,
    QDialog,
    QDialogButtonBox,
    QHeaderView,
    QTableView,
    QWidget,
)

from sudoku_gui.formats.entry import Entry, ReadResult
from sudoku_gui.messages.language import _, ngettext
from sudoku_gui.messages.reading import describe_error
from sudoku_gui.messages.words import number, sentences
from sudoku_gui.puzzle.grid import EMPTY
from sudoku_gui.ui.board.scene import Scene
from sudoku_gui.ui.board.view import BoardView
from sudoku_gui.ui.kit.widgets import GAP, button, column, label, row

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


def _summary(result: ReadResult) -> str:
    if not isinstance(result, Entry):
        return describe_error(result)
    clues = 81 - result.puzzle.count(0)
    text = ngettext("Line {line}: {clues} clue", "Line {line}: {clues} clues", clues)
    text = text.format(line=number(result.line), clues=clues)
    return f"{text}  ·  {result.title}" if result.title else text


class ResultsModel(QAbstractListModel):
    """The rows of the puzzle list. A row's text is made only when it is shown."""

    def __init__(self, results: list[ReadResult], parent: QWidget) -> None:
        super().__init__(parent)
        self._results = results

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._results)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        return _summary(self._results[index.row()]) if role == Qt.ItemDataRole.DisplayRole else None


class PuzzleList(QDialog):
    chosen = Signal(object)

    def __init__(
        self, name: str, results: list[ReadResult], bad: list[int], parent: QWidget
    ) -> None:
        """List the results of reading a file.

        `bad` is the places in `results` of the entries that could not be read.
        """
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(_("Choose a Puzzle"))
        self._results, self._bad = results, bad
        self.rows = _table(ResultsModel(results, self))
        self.preview, self.detail = BoardView(numbers=False), label(wrap=True)
        self.detail.setFixedHeight(self.fontMetrics().lineSpacing() * 3)
        self.heading = label(_heading(name, len(results) - len(bad), len(bad)), wrap=True)
        self.next_bad = button(_("Next Unreadable Entry"), self._go_to_bad, "link")
        choices = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(choices.Open | choices.Cancel)
        self._open = buttons.button(choices.Open)
        middle = row(self.rows, column(self.preview, self.detail), gap=GAP)
        middle.setStretch(0, 1)
        middle.setStretch(1, 1)
        layout = column(self.heading, middle, row(self.next_bad, buttons))
        layout.setContentsMargins(14, 14, 14, 14)
        self.setLayout(layout)
        self.next_bad.setVisible(bool(bad))
        self.resize(780, 490)
        buttons.accepted.connect(self._choose)
        buttons.rejected.connect(self.reject)
        self.rows.activated.connect(self._choose)
        self.rows.selectionModel().currentRowChanged.connect(self._show)
        self.rows.selectRow(0)

    def _current_result(self) -> ReadResult:
        return self._results[self.rows.currentIndex().row()]

    def _show(self) -> None:
        result = self._current_result()
        puzzle = result.puzzle if isinstance(result, Entry) else EMPTY
        self.preview.show_scene(Scene(puzzle, puzzle))
        self.detail.setText(_summary(result))
        self._open.setEnabled(isinstance(result, Entry))

    def _go_to_bad(self) -> None:
        here = self.rows.currentIndex().row()
        self.rows.selectRow(next((place for place in self._bad if place > here), self._bad[0]))

    def _choose(self) -> None:
        if isinstance(result := self._current_result(), Entry) and self.isVisible():
            self.accept()
            self.chosen.emit(result)


def _heading(name: str, good: int, bad: int) -> str:
    text = ngettext("{name} holds {count} puzzle.", "{name} holds {count} puzzles.", good)
    text = text.format(name=name, count=number(good))
    failed = ngettext("{count} entry could not be read.", "{count} entries could not be read.", bad)
    return sentences(text, failed.format(count=number(bad))) if bad else text


def _table(model: ResultsModel) -> QTableView:
    """Make the view of the puzzle list.

    A list view would ask the model about every row; a table asks about those in sight.
    """
    table = QTableView(showGrid=False, wordWrap=False)
    table.setAccessibleName(_("Puzzles"))
    table.setModel(model)
    table.setTabKeyNavigation(False)
    table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
    table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
    table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
    table.horizontalHeader().hide()
    table.verticalHeader().hide()
    return table
