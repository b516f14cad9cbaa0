"""Reads the files beside a program. One that cannot be read is as good as absent."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from sudoku_gui.programs.source import language_of, source_of

_MOST_SIBLINGS = 200


def text_of(path: Path) -> str | None:
    with suppress(OSError, ValueError):
        return source_of(path) if path.is_file() else None
    return None


def siblings_of(path: Path) -> Iterator[tuple[Path, str]]:
    """Yield the other files in a program's folder and language, with their texts."""
    with suppress(OSError):
        others = (each for each in path.parent.iterdir() if language_of(each) is language_of(path))
        for other in sorted(others)[:_MOST_SIBLINGS]:
            if other != path and (text := text_of(other)):
                yield other, text
