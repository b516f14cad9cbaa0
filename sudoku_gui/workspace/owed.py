"""The writes that the library is owed, from when a change is made until it is stored."""

from sudoku_gui.library.entry import LibraryEntry, RowLink, Stored
from sudoku_gui.library.keeping import Changes


class OwedWrites:
    def __init__(self) -> None:
        # What is not yet known to be in the library, oldest first. It is replaced, never changed,
        # so a write under way can go through it.
        self.pending: Changes = {}
        self._latest: tuple[RowLink, LibraryEntry] | None = None

    def note(self, link: RowLink, entry: LibraryEntry, *, even_if_same: bool = False) -> None:
        if even_if_same or (link, entry) != self._latest:
            others = {other: owed for other, owed in self.pending.items() if other is not link}
            self.pending, self._latest = others | {link: entry}, (link, entry)

    def settle(self, written: Changes) -> None:
        """Strike off what has been written, but not an entry that has changed again since."""
        self.pending = dict(pair for pair in self.pending.items() if pair not in written.items())

    def entries(self) -> list[Stored]:
        """List the pending entries, latest first."""
        return [Stored(link, entry) for link, entry in reversed([*self.pending.items()])]

    def at_risk(self) -> list[LibraryEntry]:
        """List the pending entries whose work is held neither in the library nor in a file."""
        return [entry for link, entry in self.pending.items() if _at_risk(link, entry)]


def _at_risk(link: RowLink, entry: LibraryEntry) -> bool:
    in_library = link.seen and link.seen.position == entry.position
    in_file = entry.file and entry.origin == entry.position
    return not (in_library or in_file) and any(entry.game.position.puzzle)
