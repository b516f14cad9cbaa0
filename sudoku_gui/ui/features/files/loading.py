"""Putting a puzzle that has been read on the board, without writing over any progress on it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from sudoku_gui.formats.entry import Entry
from sudoku_gui.formats.saved import ModeName
from sudoku_gui.library.entry import LibraryEntry, Stored, position_in
from sudoku_gui.library.open_entry import OpenEntry
from sudoku_gui.messages.language import _
from sudoku_gui.messages.reading import describe_notice
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.ui.features.files.reading import Reading
from sudoku_gui.ui.kit.banner import Message, Offer
from sudoku_gui.ui.services.context import Context
from sudoku_gui.ui.services.document import Picture


@dataclass(frozen=True)
class Loading:
    context: Context
    # The one result of `reading`.
    read: Entry
    reading: Reading
    show_mode: Callable[[ModeName], object]

    def load(self) -> None:
        read, reading, unsaved = self.read, self.reading, self.reading.kept.unsaved
        self.context.banner.puzzle_changed()
        if not (reading.file or read.saved or reading.game or read.picture or read.doubtful):
            self.context.document.replace(read.puzzle, self._title())
        elif unsaved and reading.kept.unsaved_is_newer:
            self._resume(unsaved)
        else:
            self._open_as_read()
        if unsaved:
            self._offer_both(unsaved)
        elif read.notice:
            self.context.banner.show_message(Message(describe_notice(read.notice)))

    def _open_as_read(self) -> None:
        document, read, reading = self.context.document, self.read, self.reading
        if reading.kept.same:
            entry = document.entry_for(reading.kept.same)
            if reading.file and read.saved:
                document.note_saved(entry, reading.file, position_in(reading.moment))
        else:
            entry = OpenEntry(self._details(), reading.game)
        self._attach_picture(entry)
        if read.saved:
            self.show_mode(document.resume(entry, reading.moment))
        else:
            document.open(entry)
            if reading.game or read.picture or read.doubtful:
                self.show_mode(reading.moment.mode)

    def _details(self) -> LibraryEntry:
        read, file, moment = self.read, self.reading.file, self.reading.moment
        return LibraryEntry(
            moment,
            title=file.name if file else self._title(),
            named=bool(file),
            file=file,
            saves_to_file=bool(file and read.saved),
            file_position=position_in(moment),
            head_start=bool(moment.play and not read.saved),
        )

    def _title(self) -> str:
        # A number beside a puzzle is its rating, and no title.
        return self.read.title if any(map(str.isalpha, self.read.title)) else ""

    def _resume(self, stored: Stored) -> None:
        entry = self.context.document.entry_for(stored)
        # One picture may hold several grids, and the progress may be on another of them.
        if _mostly_agrees(entry.left.puzzle, self.read.current_board()):
            self._attach_picture(entry)
        self.show_mode(self.context.document.resume(entry))

    def _attach_picture(self, entry: OpenEntry) -> None:
        if self.read.picture:
            data, path = self.reading.picture_data, self.reading.source.path
            self.context.document.attach_picture(entry, Picture(data, path, self.read.picture))

    def _offer_both(self, unsaved: Stored) -> None:
        """Say that the file and the library differ, and offer the one that is not shown."""
        if self.reading.kept.unsaved_is_newer:
            text = _("This is your latest progress, which is newer than the file {name}.")
            offers = [
                Offer(_("Keep My Progress"), lambda: None),
                Offer(_("Open the File as It Is"), self._open_as_read),
            ]
        else:
            text = _("This is the file {name}. My Puzzles also has progress that is not in it.")
            offers = [
                Offer(_("Keep This Version"), lambda: None),
                Offer(_("Open My Progress"), partial(self._resume, unsaved)),
            ]
        name = self.reading.file and self.reading.file.name
        self.context.banner.show_message(Message(text.format(name=name), offers=offers))


def _mostly_agrees(clues: Grid, board: Grid) -> bool:
    cells = clues.filled_cells()
    return 2 * sum(clues[cell] == board[cell] for cell in cells) > len(cells)
