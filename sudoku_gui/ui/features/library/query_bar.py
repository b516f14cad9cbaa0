"""The controls above the table of My Puzzles: search, which entries to show, and their order."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from sudoku_gui.messages.language import _
from sudoku_gui.ui.features.library.query import (
    Column,
    EntryFilter,
    EntryQuery,
    column_names,
    shown_names,
)
from sudoku_gui.ui.features.library.table import EntriesTable
from sudoku_gui.ui.kit.actions import action, choice, fill, toggle
from sudoku_gui.ui.kit.widgets import GAP, menu_button, row, tab_bar

_LARGEST_FIRST = (Column.PROGRESS, Column.DATE)


class QueryBar(QWidget):
    changed = Signal()

    def __init__(self, table: EntriesTable) -> None:
        super().__init__()
        self.query, self._table = EntryQuery(), table
        self.search = QLineEdit(placeholderText=_("Search titles and grades"))
        self.search.setAccessibleName(self.search.placeholderText())
        self.tabs = choice(self, shown_names(), EntryFilter.PUZZLES, self._show_only)
        self.orders = choice(self, column_names(), self.query.column, self._sort_by)
        self._descending = toggle(self, _("Descending"), True, self._set_descending)
        tabs = tab_bar(_("Show"), self.tabs.values())
        sort = fill(QMenu(_("Sort By"), self), self.orders.values(), [self._descending])
        self.setLayout(row(self.search, tabs, menu_button(sort), gap=GAP))
        self.addAction(action(self, _("Search"), self._find, QKeySequence.StandardKey.Find))
        self.search.textChanged.connect(self._search_for)
        table.horizontalHeader().sectionClicked.connect(self._heading_clicked)
        self._set(self.query)

    def reset(self) -> None:
        """Show all the puzzles again, in the order that was chosen."""
        self.search.clear()
        self.tabs[EntryFilter.PUZZLES].trigger()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down:
            self._table.setFocus()
        else:
            event.ignore()

    def _find(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def _search_for(self, text: str) -> None:
        self._set(self.query._replace(search=text))

    def _show_only(self, shown: EntryFilter) -> None:
        self._set(self.query._replace(shown=shown))

    def _sort_by(self, column: Column) -> None:
        self._set(self.query._replace(column=column, descending=column in _LARGEST_FIRST))

    def _set_descending(self, descending: bool) -> None:
        self._set(self.query._replace(descending=descending))

    def _heading_clicked(self, section: int) -> None:
        if section == self.query.column:
            self._set_descending(not self.query.descending)
        else:
            self._sort_by(Column(section))

    def _set(self, query: EntryQuery) -> None:
        self.query = query
        self.orders[query.column].setChecked(True)
        self._descending.setChecked(query.descending)
        order = Qt.SortOrder.DescendingOrder if query.descending else Qt.SortOrder.AscendingOrder
        self._table.horizontalHeader().setSortIndicator(query.column, order)
        self.changed.emit()
