"""My Puzzles: the dialog in which entries are found, opened, renamed, deleted and exported."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QInputDialog,
    QMenu,
    QMessageBox,
    QWidget,
)

from sudoku_gui.library import upkeep
from sudoku_gui.library.database import Library
from sudoku_gui.library.entry import LibraryEntry, Stored
from sudoku_gui.library.errors import LibraryError
from sudoku_gui.library.finding import by_id, files_behind
from sudoku_gui.library.overview import SolvingTimes, Summary, best_times, summaries
from sudoku_gui.library.rows import grid_or_empty
from sudoku_gui.logic.grade import GENTLE, KINDS, PuzzleKind
from sudoku_gui.messages.language import _, ngettext, pgettext
from sudoku_gui.messages.library import read_failure_text, result_text, title_of, write_failure_text
from sudoku_gui.messages.techniques import grade_name
from sudoku_gui.messages.words import duration, number, sentences
from sudoku_gui.puzzle.grid import EMPTY
from sudoku_gui.ui.draw.board.scene import Scene
from sudoku_gui.ui.features.library.exporting import export_games, export_list
from sudoku_gui.ui.features.library.query import EntryFilter
from sudoku_gui.ui.features.library.query_bar import QueryBar
from sudoku_gui.ui.features.library.table import EntriesTable
from sudoku_gui.ui.kit.actions import action, fill
from sudoku_gui.ui.kit.banner import Banner, Message, Offer
from sudoku_gui.ui.kit.dialogs import resize_within_screen, warning_box
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.kit.widgets import GAP, STRETCH, Button, Card, column, label, menu_button, row
from sudoku_gui.ui.kit.worker import Result, Worker
from sudoku_gui.ui.panels.board.view import BoardView
from sudoku_gui.ui.services.autosave import LibraryWorker
from sudoku_gui.ui.services.context import Context
from sudoku_gui.workspace.opening import open_stored

_SIDE_WIDTH = 260
_LONGEST_TITLE = 200
_AFTER_GRADING_MS = 300


class MyPuzzles(QDialog):
    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(_("My Puzzles"))
        self._context, self._autosave = context, context.autosave
        self.worker, self._sorter = LibraryWorker(self._autosave, self, awaited=True), Worker(self)
        self._entries: list[Summary] = []
        # The ids of each deletion that can be undone, latest last.
        self._deletions: list[list[str]] = []
        self._from_top = True
        self.table, self.side, self.banner = EntriesTable(), _Side(), Banner()
        self.query_bar = QueryBar(self.table)
        keys = QKeySequence.StandardKey
        self.rename = action(self, _("Rename…"), self._ask_title, "F2")
        self.delete = action(self, pgettext("command", "Delete"), self._delete, keys.Delete)
        self.restore = action(self, _("Restore"), lambda: self._restore(self._selected_ids()))
        self.delete_for_good = action(self, _("Delete for Good…"), self._ask_to_delete_for_good)
        self.export_games = action(self, _("With Progress, as Saved Files…"), self._export_games)
        self.export_list = action(self, _("Clues Only, as a List…"), self._export_list)
        undo = action(self, _("Undo"), self._undo, keys.Undo)
        self.addActions([self.rename, self.delete, undo])
        self._lay_out()

        self._regraded = QTimer(self, singleShot=True, interval=_AFTER_GRADING_MS)
        self._regraded.timeout.connect(self._load)
        self._autosave.graded.connect(self._grades_changed)
        self.query_bar.changed.connect(self._query_changed)
        self.table.activated.connect(self._choose)
        self.table.selectionModel().selectionChanged.connect(self._show_selection)

    def _lay_out(self) -> None:
        choices = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(choices.Open | choices.Close)
        buttons.accepted.connect(self._choose)
        buttons.rejected.connect(self.reject)
        self._open = buttons.button(choices.Open)
        # Or a click on Close would make it the button that Enter presses the next time.
        buttons.button(choices.Close).setAutoDefault(False)
        exports = fill(QMenu(_("Export"), self), [self.export_games, self.export_list])
        self._export, self._delete_button = menu_button(exports), Button(self.delete)
        self._for_deleted = Button(self.restore), Button(self.delete_for_good)
        tools = Button(self.rename), self._delete_button, *self._for_deleted, self._export
        middle = row(self.table, self.side, gap=GAP)
        layout = column(self.query_bar, middle, self.banner, row(*tools, STRETCH, buttons))
        layout.setStretch(1, 1)
        layout.setContentsMargins(14, 14, 14, 14)
        self.setLayout(layout)
        resize_within_screen(self, 1020, 640, spare=(40, 70))

    def open(self) -> None:
        self.banner.dismiss()
        self._entries = []
        self.query_bar.reset()
        self._show([])
        self.banner.show_standing(Message(_("Reading…")))
        self._sorter.cancel()
        self._from_top = True
        self._load()
        super().open()
        self._open.setDefault(True)
        self.table.setFocus()

    def _load(self) -> None:
        self.worker.use(summaries, self._loaded, self._not_read)

    def _loaded(self, entries: list[Summary]) -> None:
        self._entries = entries
        self.side.best.show_times(best_times(entries))
        self._list()
        self._autosave.grade()

    def _grades_changed(self) -> None:
        if self.isVisible() and not self._regraded.isActive():
            self._regraded.start()

    def _query_changed(self) -> None:
        self._from_top = True
        self._list()

    def _list(self) -> None:
        self._sorter.run_latest(partial(self.query_bar.query.of, self._entries), self._show)

    def _show(self, listed: list[Summary]) -> None:
        self.table.show_entries(listed, from_top=self._from_top)
        self._from_top = False
        self.banner.show_standing(Message(self._count_text(len(listed))))
        self._show_selection()

    def _count_text(self, count: int) -> str:
        if self.query_bar.query.shown is EntryFilter.DELETED:
            return _("A deleted puzzle can be restored until you delete it for good.")
        if self.query_bar.query.shown is EntryFilter.SCRAPS:
            return _("These were begun and given up, before they were whole puzzles.")
        if not self._entries:
            return _("Each puzzle that you type, open or play is kept here.")
        text = ngettext("{count} puzzle", "{count} puzzles", count)
        return text.format(count=number(count)) if count else _("No puzzle matches.")

    def _show_selection(self) -> None:
        selected, deleted = self.table.selected(), self.query_bar.query.shown is EntryFilter.DELETED
        self.side.show_entry(selected[0] if selected else None)
        self._open.setEnabled(bool(selected))
        self.rename.setEnabled(len(selected) == 1)
        self.delete.setEnabled(bool(selected) and not deleted)
        self.restore.setEnabled(bool(selected))
        self._export.setEnabled(bool(selected))
        self._delete_button.setVisible(not deleted)
        self.delete_for_good.setEnabled(bool(selected))
        for button in self._for_deleted:
            button.setVisible(deleted)

    def _selected_ids(self) -> list[str]:
        return [entry.id for entry in self.table.selected()]

    def _choose(self) -> None:
        selected = self.table.selected()

        def fetch(library: Library) -> list[Stored]:
            if selected[0].deleted_at:
                upkeep.restore(library, [selected[0].id])
            return by_id(library, [selected[0].id])

        def hand_over(found: list[Stored]) -> None:
            if not found:
                self.banner.fail(_("This puzzle has been deleted for good in another window."))
                self._load()
            elif self.isVisible():
                self.accept()
                self._context.navigator.reopen(open_stored(self._context.workspace, found[0]))

        if selected:
            self.worker.use(fetch, hand_over, self._not_read)

    def _ask_title(self) -> None:
        (entry,) = self.table.selected()
        dialog = QInputDialog(self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setWindowTitle(_("Rename"))
        dialog.setLabelText(_("Title"))
        dialog.setTextValue(title_of(entry))
        dialog.textValueSelected.connect(partial(self._rename, entry.id))
        dialog.resize(420, dialog.sizeHint().height())
        dialog.open()

    def _rename(self, entry_id: str, typed: str) -> None:
        title = " ".join(typed.split())[:_LONGEST_TITLE]
        job = partial(upkeep.rename, entry_id=entry_id, title=title)
        self._change(job, lambda _nothing: self._context.workspace.note_renamed(entry_id, title))

    def _delete(self) -> None:
        ids = self._selected_ids()

        def deleted(_nothing: None) -> None:
            self._deletions.append(ids)
            text = ngettext("{count} puzzle is deleted.", "{count} puzzles are deleted.", len(ids))
            undo = Offer(_("Undo"), self._undo)
            self.banner.show_message(Message(text.format(count=number(len(ids))), offers=[undo]))

        self._change(partial(upkeep.delete, ids=ids), deleted)

    def _undo(self) -> None:
        if self._deletions:
            self._restore(self._deletions.pop())

    def _restore(self, ids: list[str]) -> None:
        def restored(count: int) -> None:
            text = ngettext("{count} puzzle is restored.", "{count} puzzles are restored.", count)
            message = Message(text.format(count=number(count)))
            if count < len(ids):
                gone = _("What was deleted for good cannot be restored.")
                message = Message(sentences(message.text, gone) if count else gone, Tone.WARN)
            self.banner.show_message(message)

        self._change(partial(upkeep.restore, ids=ids), restored)

    def _ask_to_delete_for_good(self) -> None:
        ids = self._selected_ids()
        text = ngettext(
            "Delete {count} puzzle for good, with its history? This cannot be undone.",
            "Delete {count} puzzles for good, with their histories? This cannot be undone.",
            len(ids),
        ).format(count=number(len(ids)))
        box = warning_box(self, _("My Puzzles"), text)
        delete = box.addButton(_("Delete for Good"), QMessageBox.ButtonRole.DestructiveRole)
        box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
        job = partial(upkeep.delete_for_good, ids=ids)
        delete.clicked.connect(lambda: self._change(job, lambda _nothing: self.banner.dismiss()))
        box.open()

    def _change(self, job: Callable[[Library], Result], then: Callable[[Result], object]) -> None:
        def changed(result: Result) -> None:
            then(result)
            self._load()

        self.worker.use(job, changed, lambda error: self.banner.fail(write_failure_text(error)))

    def _export_games(self) -> None:
        ids = self._selected_ids()

        def fetch(library: Library) -> tuple[list[LibraryEntry], list[Path]]:
            return [stored.entry for stored in by_id(library, ids)], files_behind(library, ids)

        def ask(found: tuple[list[LibraryEntry], list[Path]]) -> None:
            export_games(self, self.worker, *found, self.banner.show_message)

        self.worker.use(fetch, ask, self._not_read)

    def _export_list(self) -> None:
        entries = self.table.selected()

        def ask(sources: list[Path]) -> None:
            export_list(self, self.worker, entries, sources, self.banner.show_message)

        self.worker.use(partial(files_behind, ids=self._selected_ids()), ask, self._not_read)

    def _not_read(self, error: LibraryError) -> None:
        self.banner.fail(read_failure_text(error))


class _Side(QWidget):
    """Shows the selected board, and the best times."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedWidth(_SIDE_WIDTH)
        self.preview = BoardView(numbers=False)
        self.preview.setMaximumHeight(_SIDE_WIDTH)
        self.best = BestTimesCard()
        layout = column(self.preview, self.best, STRETCH)
        layout.setStretch(0, 100)
        self.setLayout(layout)

    def show_entry(self, entry: Summary | None) -> None:
        grids = map(grid_or_empty, (entry.puzzle, entry.board)) if entry else (EMPTY, EMPTY)
        puzzle, board = grids
        self.preview.show_scene(Scene(puzzle, board))


class BestTimesCard(Card):
    """A table with a row for each kind of puzzle that has a time."""

    def __init__(self) -> None:
        table, self.notes = QGridLayout(), label(look="muted", wrap=True)
        super().__init__(_("Best times"), table, self.notes)
        self.body.setContentsMargins(10, 10, 10, 10)
        table.setVerticalSpacing(4)
        self.rows = {k: [label(grade_name(k), "muted"), label(), label(), label()] for k in KINDS}
        titles = "", pgettext("time", "Best"), _("Average"), pgettext("solved", "Games")
        self._headings = [label(title, "muted") for title in titles]
        for down, cells in enumerate([self._headings, *self.rows.values()]):
            for across, cell in enumerate(cells):
                if across:
                    cell.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
                table.addWidget(cell, down, across)
        self.hide()

    def show_times(self, times: dict[PuzzleKind, SolvingTimes]) -> None:
        notes = [] if times else [_("Solve a new puzzle in Play to set one.")]
        if any(each.best.hints for each in times.values()):
            notes.append(_("* With hints"))
        if GENTLE in times:
            notes.append(_("Gentle is Easy with 36 clues or more."))
        self.notes.setText("\n".join(notes))
        self.notes.setVisible(bool(notes))
        self.show()
        for heading in self._headings:
            heading.setVisible(bool(times))
        for kind, cells in self.rows.items():
            for cell in cells:
                cell.setVisible(kind in times)
            if found := times.get(kind):
                self._fill_row(kind, found)

    def _fill_row(self, kind: PuzzleKind, times: SolvingTimes) -> None:
        cells = self.rows[kind][1:]
        texts = result_text(times.best), duration(times.average), number(times.games)
        for cell, heading, text in zip(cells, self._headings[1:], texts, strict=True):
            cell.setText(text)
            cell.setAccessibleName(f"{grade_name(kind)}, {heading.text()}: {text}")
        # The count of hints has no room in the column.
        cells[0].setText("*" * bool(times.best.hints) + duration(times.best.seconds))
        cells[0].setToolTip(texts[0] if times.best.hints else "")
