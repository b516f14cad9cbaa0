"""The languages whose programs can be run, and reading a program's text."""

from enum import StrEnum
from importlib.util import decode_source
from pathlib import Path

from sudoku_gui.formats.decoding import decoded
from sudoku_gui.formats.errors import ReadError
from sudoku_gui.programs import limits


class Language(StrEnum):
    PYTHON = "Python"
    C = "C"
    CPP = "C++"
    JAVA = "Java"


SUFFIXES = {
    **dict.fromkeys((".py", ".pyw", ".ipynb"), Language.PYTHON),
    ".c": Language.C,
    **dict.fromkeys((".cpp", ".cc", ".cxx"), Language.CPP),
    ".java": Language.JAVA,
}


def language_of(path: Path) -> Language | None:
    return SUFFIXES.get(path.suffix.lower())


def source_of(path: Path) -> str:
    """Read a program as the text that is run and shown. Raises OSError or ValueError."""
    with path.open("rb") as file:
        head = file.read(limits.SOURCE_MEGABYTES * 2**20)
        try:
            if language_of(path) is Language.PYTHON:
                return decode_source(head)
            return next(decoded(head, file)).replace("\r\n", "\n")
        except (SyntaxError, ReadError) as error:
            raise ValueError from error
