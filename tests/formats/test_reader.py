import errno
import io
import itertools
import subprocess
import sys
from pathlib import Path

import pytest

from sudoku_gui.formats.errors import Cause, ReadError
from sudoku_gui.formats.reader import read_argument, read_file, read_stream, read_text
from tests.formats.samples import LINE, PUZZLE, TEXTS, numbers, xlsx


def cause_of(finds):
    with pytest.raises(ReadError) as refusal:
        list(finds)
    return refusal.value.cause


@pytest.mark.parametrize("content", [LINE.encode(), xlsx(numbers())], ids=["text", "xlsx"])
@pytest.mark.parametrize("name", ["数独 (1).sdk", "puzzle.XLSX"])
def test_content_decides_and_not_the_name(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    assert [entry.puzzle for entry in read_argument(str(tmp_path / name))] == [PUZZLE]


def test_an_argument_that_names_no_file_is_text():
    assert next(read_argument(TEXTS["json, indented"])).puzzle == PUZZLE
    assert cause_of(read_argument(LINE[:50])) is Cause.CELL_COUNT
    assert cause_of(read_argument("puzzles/2024-06-12.txt")) is Cause.NO_FILE


def test_files_that_cannot_be_opened(tmp_path, monkeypatch):
    assert cause_of(read_file(tmp_path / "missing")) is Cause.NO_FILE
    assert cause_of(read_file(tmp_path)) is Cause.FOLDER

    def deny(*arguments):
        raise PermissionError

    monkeypatch.setattr(Path, "open", deny)
    assert cause_of(read_file(tmp_path / "secret")) is Cause.NO_PERMISSION


def test_a_failing_disk_is_a_refusal():
    class Failing(io.BytesIO):
        def read(self, size):
            raise OSError(errno.EIO, "Input/output error")

    assert cause_of(read_stream(Failing())) is Cause.SYSTEM


@pytest.mark.parametrize(
    "content",
    [
        TEXTS["framed"] * 50,
        str([numbers()] * 50),
        TEXTS["html"] * 5,
        f"{TEXTS['f-puzzles']} " * 2,
        f"<opensudoku>{' ' * 2_000_000}<game data='{LINE}'/></opensudoku>",
        xlsx(numbers() * 20),
    ],
    ids=["rows", "arrays", "html", "links", "xml", "xlsx"],
)
def test_a_reading_stops_in_the_midst_of_a_document(content):
    data = content if isinstance(content, bytes) else content.encode()
    asked = itertools.count()
    assert next(read_stream(io.BytesIO(data), cancelled=lambda: next(asked) < 0)).puzzle == PUZZLE
    halfway, asked = next(asked) // 2, itertools.count()
    assert list(read_stream(io.BytesIO(data), cancelled=lambda: next(asked) >= halfway)) == []
    assert next(asked) == halfway + 1 > 10


def test_cancelling_one_reading_leaves_another_alone():
    stop = []
    first = read_text(f"{LINE}\n" * 3, cancelled=lambda: bool(stop))
    next(first)
    stop.append(True)
    assert (len(list(read_text(TEXTS["framed"]))), list(first)) == (1, [])


def test_text_is_read_without_the_libraries_for_other_forms():
    script = (
        f"import sys, sudoku_gui.formats.reader as r; list(r.read_text({LINE!r}));"
        "print({'python_calamine', 'zipfile', 'pyexpat', 'numpy', 'html'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
