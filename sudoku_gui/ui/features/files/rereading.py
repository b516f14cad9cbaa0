"""A picture as a source, once the user has said where its grid is."""

from collections.abc import Iterator
from pathlib import Path

from sudoku_gui.formats.cancellation import Cancelled
from sudoku_gui.formats.entry import Entry
from sudoku_gui.formats.errors import Cause, ReadError
from sudoku_gui.pictures.errors import PictureError
from sudoku_gui.pictures.reader import read_picture
from sudoku_gui.pictures.result import Corners
from sudoku_gui.ui.features.files.sources import Source


def within_corners(data: bytes, path: Path | None, corners: Corners) -> Source:
    def read(*, cancelled: Cancelled) -> Iterator[Entry]:
        try:
            picture = read_picture(data, corners, cancelled)
        except PictureError as error:  # It has been decoded before, so it is not damaged.
            raise ReadError(Cause.NO_GRID) from error
        if not any(picture.board):
            raise ReadError(Cause.NO_GRID)
        yield Entry(picture.puzzle, 0, board=picture.board, picture=picture)

    return Source(read, path, lambda: data)
