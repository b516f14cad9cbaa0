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

from sudoku_gui.formats.entry import Entry, Find
from sudoku_gui.messages.language import _, ngettext
from sudoku_gui.messages.reading import describe_error
from sudoku_gui.messages.words import number, sentences
from sudoku_gui.puzzle.grid import EMPTY
from sudoku_gui.ui.board.scene import Scene
from sudoku_gui.ui.board.view import BoardView
from sudoku_gui.ui.kit.widgets import GAP, button, column, label, row

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


def _summary(find: Find) -> str:
    if not isinstance(find, Entry):
        return describe_error(find)
    clues = 81 - find.puzzle.count(0)
    text = ngettext("Line {line}: {clues} clue", "Line {line}: {clues} clues", clues)
    text = text.format(line=number(find.line), clues=clues)
    return f"{text}  ·  {find.title}" if find.title else text


class FindsModel(QAbstractListModel):
    """Words a row only when it is looked at."""

    def __init__(self, finds: list[Find], parent: QWidget) -> None:
        super().__init__(parent)
        self._finds = finds

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._finds)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        return _summary(self._finds[index.row()]) if role == Qt.ItemDataRole.DisplayRole else None


class PuzzleList(QDialog):
    chosen = Signal(object)

    def __init__(self, name: str, finds: list[Find], bad: list[int], parent: QWidget) -> None:
        """`bad` is the places in `finds` of the entries that could not be read."""
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(_("Choose a Puzzle"))
        self._finds, self._bad = finds, bad
        self.rows = _table(FindsModel(finds, self))
        self.preview, self.detail = BoardView(numbers=False), label(wrap=True)
        self.detail.setFixedHeight(self.fontMetrics().lineSpacing() * 3)
        self.heading = label(_heading(name, len(finds) - len(bad), len(bad)), wrap=True)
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

    def _present(self) -> Find:
        return self._finds[self.rows.currentIndex().row()]

    def _show(self) -> None:
        find = self._present()
        puzzle = find.puzzle if isinstance(find, Entry) else EMPTY
        self.preview.show_scene(Scene(puzzle, puzzle))
        self.detail.setText(_summary(find))
        self._open.setEnabled(isinstance(find, Entry))

    def _go_to_bad(self) -> None:
        here = self.rows.currentIndex().row()
        self.rows.selectRow(next((place for place in self._bad if place > here), self._bad[0]))

    def _choose(self) -> None:
        if isinstance(find := self._present(), Entry) and self.isVisible():
            self.accept()
            self.chosen.emit(find)


def _heading(name: str, good: int, bad: int) -> str:
    text = ngettext("{name} holds {count} puzzle.", "{name} holds {count} puzzles.", good)
    text = text.format(name=name, count=number(good))
    failed = ngettext("{count} entry could not be read.", "{count} entries could not be read.", bad)
    return sentences(text, failed.format(count=number(bad))) if bad else text


def _table(model: FindsModel) -> QTableView:
    """A list view would ask the model about every row; a table asks about those in sight."""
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
