import re
from random import Random

import pytest

from sudoku_gui.formats.errors import Cause, ReadError
from sudoku_gui.formats.saved import Saved, dump_saved
from sudoku_gui.formats.writers import FORMATS
from sudoku_gui.messages.reading import describe_error
from sudoku_gui.puzzle.grid import Grid
from tests.formats import samples
from tests.formats.samples import PUZZLE, TEXTS, puzzles, read

SHEET = samples.sheet_data(samples.numbers(blank=""))
SPLINTERS = [*"0123456789.-_*x ,;|\t\n\r[]{}()\"'#<>+:=/\\", "\0", "²", "٣", "１", "\ud800", "é"]


def any_grid(rng):
    """Not only proper puzzles: whatever is on the board can be exported."""
    share = rng.choice([0, 0.02, 0.1, 0.3, 0.6, 0.98, 1])
    return Grid(rng.randint(1, 9) if rng.random() < share else 0 for _ in range(81))


def damaged(text, rng):
    for _ in range(rng.choice([1, 1, 2, 5])):
        start = rng.randrange(len(text) + 1)
        end = start + rng.choice([0, 1, 1, 10, 200])
        text = text[:start] + rng.choice(["", text[start:end] * 2, *SPLINTERS]) + text[end:]
    return text


def assert_read_or_refused(source):
    try:
        finds = read(source)
    except ReadError as error:
        finds = [error]
    assert finds
    for find in finds:
        if isinstance(find, ReadError):
            assert describe_error(find).isprintable()
        else:
            assert len(find.puzzle) == 81 and max(find.puzzle) <= 9
            assert find.title.isprintable()


@pytest.mark.parametrize("name", FORMATS)
def test_every_written_form_reads_back(name):
    rng = Random(name)
    for grid in (any_grid(rng) for _ in range(150)):
        assert puzzles(FORMATS[name].write(grid)) == [grid]


@pytest.mark.parametrize("seed", range(3))
def test_arbitrary_input_is_read_or_refused(seed):
    rng = Random(seed)
    for _ in range(100):
        size = rng.choice([1, 10, 100, 1000])
        start = rng.choice([b"", b"\xff\xfe", b"PK\x03\x04", b"<?xml ", b'{"format":"sudoku-lab"'])
        assert_read_or_refused(start + rng.randbytes(size))
        assert_read_or_refused("".join(rng.choices(rng.sample(SPLINTERS, 6), k=size)))


@pytest.mark.parametrize("seed", range(3))
def test_damaged_text_is_read_or_refused(seed):
    rng = Random(seed)
    for text in [*TEXTS.values(), dump_saved(Saved(PUZZLE))] * 4:
        assert_read_or_refused(damaged(text, rng))


@pytest.mark.parametrize("seed", range(3))
def test_damaged_spreadsheets_are_read_or_refused(seed):
    rng = Random(seed)
    parts = samples.xlsx_parts(Sunday=SHEET)
    for _ in range(40):
        name = rng.choice([*parts])
        part = damaged(parts[name], rng).encode(errors="replace")
        assert_read_or_refused(samples.zipped(parts | {name: part}))
        archive = samples.zipped(parts).decode("latin-1")
        assert_read_or_refused(damaged(archive, rng).encode("latin-1", errors="replace"))


@pytest.mark.parametrize("name", FORMATS)
def test_losing_any_one_character_never_gives_another_puzzle(name):
    text = FORMATS[name].write(PUZZLE)
    for at in range(len(text)):
        try:
            found = puzzles(text[:at] + text[at + 1 :])
        except ReadError:
            continue
        # In CSV and arrays, a cell that loses its digit is an empty field: a blank.
        assert len(found) == 1
        assert sum(a != b for a, b in zip(found[0], PUZZLE, strict=True)) <= text[at].isdigit()


@pytest.mark.parametrize("cause", Cause)
def test_every_cause_has_its_sentence(cause):
    sentence = describe_error(ReadError(cause, 7, row=3, number=8, text="\x1b[2J"))
    assert sentence.startswith("Line 7: ") and sentence.endswith(".") and sentence.isprintable()


# Where spaces are the blanks, nothing shows that a row has shifted.
@pytest.mark.parametrize("name", [n for n in TEXTS if not re.search("with ( |spaces)", n)])
def test_a_doubled_clue_never_shifts_a_form_into_another_puzzle(name):
    for extra in "88", "8 8", "8,8":
        try:
            found = puzzles(TEXTS[name].replace("8", extra, 1))
        except ReadError:
            continue
        assert all(samples.SOLUTION.extends(find) for find in found if isinstance(find, Grid))
