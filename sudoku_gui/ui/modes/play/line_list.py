"""A list of lines to choose from: the steps of a solution, or the links of one step."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from sudoku_gui.logic.deduction import Deduction
from sudoku_gui.messages.hints import stars, step_summary
from sudoku_gui.ui.kit.widgets import styled

_PADDING = 12
_LEAST_STEPS = 3


class WrappedLines(QStyledItemDelegate):
    """Qt measures a wrapped line without the style's padding, and then cuts off its last word."""

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        padded = QStyleOptionViewItem(option)
        padded.rect = option.rect.adjusted(0, 0, -_PADDING, 0)
        return super().sizeHint(padded, index)


class LineList(QListWidget):
    # It carries the index of the line that the user went to.
    chosen = Signal(int)

    def __init__(self, name: str, lines: int, *, wrap: bool = False) -> None:
        """`lines` is the least number that are in view."""
        super().__init__()
        styled(self, "lines")
        self.setAccessibleName(name)
        self.setWordWrap(wrap)
        if wrap:
            self.setItemDelegate(WrappedLines(self))
        self.setUniformItemSizes(not wrap)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._lines = lines
        self._heading_rows: list[int] = []
        self.currentRowChanged.connect(self._report)

    @property
    def line_height(self) -> int:
        return self.fontMetrics().height() + 5

    def set_lines(self, lines: Sequence[str], headings: Mapping[int, str] | None = None) -> None:
        """Each of the `headings` stands above the line of its index, and cannot be chosen."""
        self._heading_rows = []
        with QSignalBlocker(self):
            self.clear()
            for index, line in enumerate(lines):
                if headings and index in headings:
                    self._heading_rows.append(self.count())
                    self._add(headings[index], bold=True).setFlags(Qt.ItemFlag.NoItemFlags)
                self._add(line)

    def choose(self, index: int | None) -> None:
        rows = [row for row in range(self.count()) if row not in self._heading_rows]
        row = -1 if index is None else rows[index]
        if row != self.currentRow():
            self._scroll_to_heading_of(row)
        with QSignalBlocker(self):
            self.setCurrentRow(row)

    def _scroll_to_heading_of(self, row: int) -> None:
        if row - 1 in self._heading_rows:
            self.scrollToItem(self.item(row - 1), QListWidget.ScrollHint.PositionAtTop)

    def _add(self, text: str, *, bold: bool = False) -> QListWidgetItem:
        item = QListWidgetItem(text, self)
        font = item.font()
        font.setBold(bold)
        item.setFont(font)
        return item

    def _report(self, row: int) -> None:
        self.chosen.emit(row - sum(heading < row for heading in self._heading_rows))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Keep the chosen line in view, since long reasoning takes room from the list of steps."""
        super().resizeEvent(event)
        self._scroll_to_heading_of(self.currentRow())
        self.scrollTo(self.currentIndex())

    def minimumSizeHint(self) -> QSize:
        return QSize(120, self.line_height * self._lines + 4)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def keyboardSearch(self, search: str) -> None:
        """Leave the letters to Play's commands."""


class StepList(LineList):
    """Lists deductions. The harder ones are bold, and have a star for each grade above Easy."""

    def __init__(self, name: str) -> None:
        super().__init__(name, _LEAST_STEPS)
        self._steps: Sequence[Deduction] | None = None

    def show_one_line(self, one: bool) -> None:
        if self._lines != (lines := 1 if one else _LEAST_STEPS):
            self._lines, bars = lines, Qt.ScrollBarPolicy
            self.setVerticalScrollBarPolicy(
                bars.ScrollBarAlwaysOff if one else bars.ScrollBarAsNeeded
            )
            self.updateGeometry()

    def show_steps(self, steps: Sequence[Deduction], index: int, last: str = "") -> None:
        """List the steps, and if there is a `last` line to end on, number them."""
        if steps is not self._steps:
            self._steps = steps
            self.set_lines([])
            for number, step in enumerate(steps, 1):
                text = f"{number}.  " * bool(last) + step_summary(step)
                self._add(text, bold=bool(last) and stars(step) > 0)
            if last:
                self.addItem(last)
        self.choose(index)
