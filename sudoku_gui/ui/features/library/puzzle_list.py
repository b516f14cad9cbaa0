"""Choosing one puzzle from a file that holds many."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import (
    QAbstractListModel,
    QEvent,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QDialog,
    QDialogButtonBox,
    QHeaderView,
    QSpinBox,
    QTableView,
    QWidget,
)

from sudoku_gui.formats.parsed import ParsedPuzzle, ReadResult
from sudoku_gui.library.entry import position_read
from sudoku_gui.library.lists import ListProgress
from sudoku_gui.logic.position import Position
from sudoku_gui.messages.language import _, ngettext
from sudoku_gui.messages.reading import describe_error
from sudoku_gui.messages.words import number, sentences
from sudoku_gui.puzzle.grid import EMPTY
from sudoku_gui.ui.draw.board.scene import Scene
from sudoku_gui.ui.kit.widgets import GAP, STRETCH, button, column, label, row
from sudoku_gui.ui.panels.board.view import BoardView
from sudoku_gui.workspace.opening import IncomingList

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()


@dataclass(frozen=True)
class Rows:
    """What a list holds. Only its puzzles have numbers, which count from 1."""

    results: Sequence[ReadResult]
    # The places among `results` of the entries that could not be read.
    bad: list[int]
    progress: ListProgress

    @property
    def puzzles(self) -> int:
        return len(self.results) - len(self.bad)

    def number_at(self, place: int) -> int:
        return place + 1 - bisect_left(self.bad, place)

    def place_of(self, wanted: int) -> int:
        return bisect_left(range(len(self.results)), wanted + 1, key=self.number_at) - 1

    def text_at(self, place: int) -> str:
        result, own_number = self.results[place], self.number_at(place)
        if not isinstance(result, ParsedPuzzle):
            return describe_error(result)
        clues = 81 - result.puzzle.count(0)
        text = ngettext("No. {number}: {clues} clue", "No. {number}: {clues} clues", clues)
        parts = [text.format(number=number(own_number), clues=clues)]
        if own_number in self.progress.solved:
            parts.append("✓ " + _("Solved"))
        elif own_number in self.progress.started:
            parts.append(_("Started"))
        return "  ·  ".join(filter(None, [*parts, result.title]))


class RowTable(QTableView):
    """A table that is gone through by rows, so that Home and End lead to the first and the last."""

    def __init__(self) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.verticalHeader().hide()

    def moveCursor(self, way: QTableView.CursorAction, keys: Qt.KeyboardModifier) -> QModelIndex:
        if way in (QTableView.CursorAction.MoveHome, QTableView.CursorAction.MoveEnd):
            keys |= Qt.KeyboardModifier.ControlModifier
        return super().moveCursor(way, keys)


class RowsModel(QAbstractListModel):
    """The rows of the puzzle list. A row's text is made only when it is shown."""

    def __init__(self, rows: Rows, parent: QWidget) -> None:
        super().__init__(parent)
        self._rows = rows

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows.results)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        return self._rows.text_at(index.row()) if role == Qt.ItemDataRole.DisplayRole else None


class PuzzleChooser(QDialog):
    # It carries the puzzle's number.
    chosen = Signal(int)

    def __init__(self, incoming: IncomingList, parent: QWidget) -> None:
        """Show a list, at the puzzle where it was left."""
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(_("Choose a Puzzle"))
        self._rows = rows = Rows(incoming.results, incoming.bad, incoming.progress)
        name = incoming.puzzles.name or _("The text")
        self.rows = _table(RowsModel(rows, self))
        self.number = QSpinBox(minimum=1, maximum=rows.puzzles)
        self.number.setAccessibleName(_("Go to number"))
        self.preview, self.detail = BoardView(numbers=False), label(wrap=True)
        self.detail.setFixedHeight(self.fontMetrics().lineSpacing() * 3)
        self.heading = label(_heading(name, rows), wrap=True)
        self.next_bad = button(_("Next Unreadable Entry"), self._go_to_bad, "link")
        choices = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(choices.Open | choices.Cancel)
        self._open = buttons.button(choices.Open)
        middle = row(self.rows, column(self.preview, self.detail), gap=GAP)
        middle.setStretch(0, 1)
        middle.setStretch(1, 1)
        foot = row(
            label(self.number.accessibleName()), self.number, self.next_bad, STRETCH, buttons
        )
        layout = column(self.heading, middle, foot)
        layout.setContentsMargins(14, 14, 14, 14)
        self.setLayout(layout)
        self.next_bad.setVisible(bool(rows.bad))
        self.resize(780, 490)
        buttons.accepted.connect(self._choose)
        buttons.rejected.connect(self.reject)
        self.rows.activated.connect(self._choose)
        self.rows.selectionModel().currentRowChanged.connect(self._show)
        self.number.valueChanged.connect(self._go_to)
        self.rows.installEventFilter(self)
        self._go_to(rows.progress.last)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Send a digit that is typed in the list to the box for the number."""
        pressed = event.type() == QEvent.Type.KeyPress
        if not (pressed and isinstance(event, QKeyEvent) and event.text().isdecimal()):
            return False
        self.number.setFocus()
        self.number.selectAll()
        self.number.event(event)
        return True

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.rows.scrollTo(self.rows.currentIndex(), QAbstractItemView.ScrollHint.PositionAtCenter)

    def _go_to(self, wanted: int) -> None:
        self.rows.selectRow(self._rows.place_of(wanted))

    def _current_result(self) -> ReadResult:
        return self._rows.results[self.rows.currentIndex().row()]

    def _show(self) -> None:
        result = self._current_result()
        shown = position_read(result) if isinstance(result, ParsedPuzzle) else Position.start(EMPTY)
        self.preview.show_scene(Scene(shown.puzzle, shown.board, pencil=shown.marks))
        place = self.rows.currentIndex().row()
        self.detail.setText(self._rows.text_at(place))
        if isinstance(result, ParsedPuzzle) and self.number.value() != self._rows.number_at(place):
            self.number.setValue(self._rows.number_at(place))
        self._open.setEnabled(isinstance(result, ParsedPuzzle))

    def _go_to_bad(self) -> None:
        here, bad = self.rows.currentIndex().row(), self._rows.bad
        self.rows.selectRow(next((place for place in bad if place > here), bad[0]))

    def _choose(self) -> None:
        if isinstance(self._current_result(), ParsedPuzzle) and self.isVisible():
            self.accept()
            self.chosen.emit(self._rows.number_at(self.rows.currentIndex().row()))


def _heading(name: str, rows: Rows) -> str:
    good, bad, solved = rows.puzzles, len(rows.bad), len(rows.progress.solved)
    text = ngettext("{name} holds {count} puzzle.", "{name} holds {count} puzzles.", good)
    text = text.format(name=name, count=number(good))
    if solved:
        done = _("You have solved {count}.")
        text = sentences(text, done.format(count=number(solved)))
    failed = ngettext("{count} entry could not be read.", "{count} entries could not be read.", bad)
    return sentences(text, failed.format(count=number(bad))) if bad else text


def _table(model: RowsModel) -> QTableView:
    """Make the view of the puzzle list.

    A list view would ask the model about every row; a table asks about those in sight.
    """
    table = RowTable()
    table.setAccessibleName(_("Puzzles"))
    table.setModel(model)
    table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
    table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
    table.horizontalHeader().hide()
    return table
