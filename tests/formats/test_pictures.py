import io
import subprocess
import sys

import pytest
from PIL import Image

from sudoku_gui.formats.errors import Cause
from sudoku_gui.formats.reader import read_stream
from tests.formats.samples import PUZZLE, compact, puzzles, read, refusal
from tests.pictures.rendering import encoded, render
from tests.pictures.test_decoding import HEIC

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


# The second is the compiled part, which is missing if its libraries will not load.
@pytest.mark.parametrize("module", ["pi_heif", "_pi_heif"])
def test_a_missing_heic_decoder_costs_only_heic(screenshot, tmp_path, module):
    def convert(path):
        code = f"import sys; sys.modules['{module}'] = None\n"
        code += "from sudoku_gui.cli.main import main; sys.exit(main())"
        command = [sys.executable, "-c", code, "convert", path, "--to", "line"]
        return subprocess.run(command, capture_output=True, encoding="utf-8")

    (png := tmp_path / "screenshot.png").write_bytes(screenshot)
    assert puzzles(convert(png).stdout.encode()) == [PUZZLE]
    refused = convert(HEIC)
    assert refused.returncode
    assert "The HEIC decoder (pi-heif-decoder) is not installed." in refused.stderr


def test_avif_is_not_said_to_need_the_heic_decoder(monkeypatch):
    monkeypatch.setitem(sys.modules, "pi_heif.as_plugin", None)
    assert refusal(b"\0\0\0\x1cftypavif" + bytes(100)).cause is Cause.PICTURE
