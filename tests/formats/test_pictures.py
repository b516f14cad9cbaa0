import io

import pytest
from PIL import Image

from sudoku_gui.formats.errors import Cause
from sudoku_gui.formats.reader import read_stream
from tests.formats.samples import PUZZLE, compact, puzzles, read, refusal
from tests.pictures.rendering import encoded, render

BLANK = Image.new("RGB", (60, 60), "white")


@pytest.fixture(scope="module")
def screenshot():
    return encoded(render(PUZZLE))


def test_a_picture_is_one_entry(screenshot):
    (entry,) = read(screenshot)
    assert (entry.puzzle, entry.board, entry.picture.board) == (PUZZLE, None, PUZZLE)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "BMP", "GIF", "TIFF"])
def test_each_kind_of_picture_is_looked_at(kind):
    assert refusal(encoded(BLANK, kind)).cause is Cause.NO_GRID


def test_text_that_starts_like_a_bitmap_is_text():
    assert puzzles(f"BMW club, puzzle of the week\n{compact()}".encode()) == [PUZZLE]


def test_too_many_pixels(monkeypatch):
    monkeypatch.setattr("sudoku_gui.pictures.decoding.PIXEL_LIMIT", 100)
    assert refusal(encoded(BLANK)).cause is Cause.TOO_MANY_PIXELS


def test_a_cancelled_picture_is_no_error(screenshot):
    answers = iter([False])
    assert list(read_stream(io.BytesIO(screenshot), cancelled=lambda: next(answers, True))) == []
