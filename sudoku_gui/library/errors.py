"""Why the library could not be read or written."""

from enum import Enum, auto


class LibraryFault(Enum):
    FULL = auto()
    READ_ONLY = auto()
    BUSY = auto()
    DAMAGED = auto()
    DAMAGED_ENTRY = auto()
    NEWER_VERSION = auto()
    SYSTEM = auto()


class LibraryError(Exception):
    def __init__(self, fault: LibraryFault, detail: str = "") -> None:
        """`detail` is in the words of SQLite or the system."""
        super().__init__(fault, detail)
        self.fault, self.detail = fault, detail
