import json
from pathlib import Path

import pytest

from sudoku_gui.formats.errors import Cause
from sudoku_gui.formats.reader import read_file
from sudoku_gui.formats.saved import VERSION, Saved, dump_saved
from sudoku_gui.library.entry import LibraryEntry, entry_of_saved
from tests import reference
from tests.formats.samples import read, refusal
from tests.library.samples import guessing_game

VERSION_1 = Path(__file__).parent / "fixtures" / "version-1.sudokulab"


def edited(**fields):
    return json.dumps(json.loads(VERSION_1.read_text(encoding="utf-8")) | fields)


def test_a_version_1_file_still_opens():
    (entry,) = read_file(VERSION_1)
    assert entry.puzzle == reference.ONE_CLUE_SHORT
    assert entry.saved == Saved(reference.ONE_CLUE_SHORT, "watch", "classic", 9591)


def test_a_version_2_file_still_opens_and_is_written_the_same():
    (read,) = read_file(path := VERSION_1.with_stem("version-2"))
    entry = entry_of_saved(read.saved)
    assert (entry.game.position, entry.game.seconds) == (guessing_game().position, 75)
    assert dump_saved(entry.saved()) == path.read_text(encoding="utf-8")


def test_only_a_game_with_guesses_is_written_so_that_older_releases_refuse_it():
    game, versions = guessing_game(), []
    for index in range(len(game.history.changes)):
        saved = LibraryEntry(game).with_history(game.history.moved_to(index)).saved()
        versions.append(json.loads(dump_saved(saved))["version"])
    assert versions == [1] * 3 + [2] * 8


def test_everything_saved_comes_back():
    saved = Saved(reference.SHORT, "play", "dancing-links", 2**62, {"any": ["thing", "…", None]})
    assert read(dump_saved(saved).encode())[0].saved == saved


def test_unknown_fields_are_ignored():
    assert read(edited(colour="red"))[0].saved.step == 9591


def test_a_newer_version_is_refused_whatever_it_holds():
    error = refusal(edited(version=VERSION + 1, puzzle={"cells": []}))
    assert (error.cause, error.number) == (Cause.NEWER_VERSION, VERSION + 1)


@pytest.mark.parametrize("field", ["version", "puzzle", "mode", "strategy", "step", "play"])
@pytest.mark.parametrize("value", [-1, True, "?", [], 1.5])
def test_a_bad_field_is_named(field, value):
    error = refusal(edited(**{field: value}))
    assert (error.cause, error.text) == (Cause.DAMAGED_SAVE, field)


def test_a_file_cut_off_after_its_puzzle_is_not_taken_for_a_whole_one():
    assert refusal(VERSION_1.read_bytes()[:-30]).cause is Cause.DAMAGED_SAVE


def test_a_version_1_file_with_doubts_still_opens_and_is_written_the_same():
    (entry,) = read_file(path := VERSION_1.with_stem("version-1-doubtful"))
    assert (entry.doubtful, dump_saved(entry.saved)) == ((23,), path.read_text(encoding="utf-8"))


def test_a_file_without_doubts_does_not_mention_them():
    assert "doubtful" not in dump_saved(Saved(reference.SHORT))


@pytest.mark.parametrize("value", ["r1c1", ["r0c1"], [3], [["r1c1"]], {"r1c1": 1}, 0, True])
def test_damaged_doubts_are_not_passed_over(value):
    error = refusal(edited(doubtful=value))
    assert (error.cause, error.text) == (Cause.DAMAGED_SAVE, "doubtful")
