"""Reads a photo or a screenshot. Importing this loads numpy and Pillow."""

from sudoku_gui.formats.cancellation import CANCELLED, stop_if_cancelled
from sudoku_gui.formats.errors import Cause, ReadError
from sudoku_gui.formats.parsed import ParsedPuzzle
from sudoku_gui.pictures.reader import read_picture
from sudoku_gui.pictures.result import PIXEL_LIMIT, PictureError, PictureFault

_CAUSES = {
    PictureFault.NO_GRID: Cause.NO_GRID,
    PictureFault.DAMAGED: Cause.PICTURE,
    PictureFault.NO_HEIC_DECODER: Cause.NO_HEIC_DECODER,
}


def parsed_picture(data: bytes) -> ParsedPuzzle:
    try:
        picture = read_picture(data, cancelled=CANCELLED.get())
    except PictureError as error:
        stop_if_cancelled()
        if error.fault is PictureFault.TOO_LARGE:
            raise ReadError(Cause.TOO_MANY_PIXELS, number=PIXEL_LIMIT // 10**6) from error
        raise ReadError(_CAUSES[error.fault]) from error
    board = None if picture.board == picture.puzzle else picture.board
    return ParsedPuzzle(picture.puzzle, 0, board=board, picture=picture)
