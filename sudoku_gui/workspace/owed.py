"""The writes that the library is owed, from when a change is made until it is stored."""

from sudoku_gui.formats.saved import Saved
from sudoku_gui.library.entry import LibraryEntry, RowLink
from sudoku_gui.library.keeping import Changes
from sudoku_gui.workspace.open_entry import OpenEntry


class OwedWrites:
    def __init__(self, untouched: LibraryEntry) -> None:
        """`untouched` is what a first launch shows, which is not the user's work until changed."""
        self._untouched = untouched
        # What is not yet known to be in the library, oldest first.
        self.pending: Changes = {}
        # What has been noted since the last `collect`, and what that one found.
        self._noted: dict[RowLink, LibraryEntry | None] = {}
        self._collected: Changes = {}

    def note(self, entry: OpenEntry, moment: Saved) -> None:
        for link, change in entry.changes(moment).items():
            if entry.details is not self._untouched or change != self._untouched or link.seen:
                self._noted.pop(link, None)  # So that it moves to the end.
                self._noted[link] = change

    def collect(self, *, even_if_same: bool = False) -> bool:
        """Add what was noted to `pending`, and return True, unless it is the same as last time."""
        noted, self._noted = self._noted, {}
        before, self._collected = {} if even_if_same else self._collected, noted
        if list(noted.items()) == list(before.items()):
            return False
        earlier = {link: entry for link, entry in self.pending.items() if link not in noted}
        self.pending = earlier | noted
        return True

    def settle(self, written: Changes) -> None:
        """Strike off what has been written, but not an entry that has changed again since."""
        self.pending = dict(pair for pair in self.pending.items() if pair not in written.items())

    def at_risk(self) -> list[LibraryEntry]:
        """List the pending entries whose work is held neither in the library nor in a file."""
        return [entry for link, entry in self.pending.items() if entry and _at_risk(link, entry)]


def _at_risk(link: RowLink, entry: LibraryEntry) -> bool:
    in_library = link.seen and link.seen.position == entry.position
    in_file = entry.file and entry.file_position == entry.position
    return not (in_library or in_file) and any(entry.saved.puzzle)
