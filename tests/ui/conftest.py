import tempfile
from itertools import count
from random import Random

import pytest

from sudoku_gui.messages.language import set_language
from tests.ui.driver import User


@pytest.fixture(autouse=True)
def seeded_chance(monkeypatch):
    """The puzzles that the window makes up differ from one another, but not from run to run."""
    # It makes its own generator on first use, and that one must stay unseeded.
    tempfile.TemporaryDirectory().cleanup()
    # Beyond the seeds that the tests use for puzzles of their own.
    seed, seeds = Random.seed, count(10**6)
    monkeypatch.setattr(
        Random, "seed", lambda rng, a=None: seed(rng, next(seeds) if a is None else a)
    )


@pytest.fixture
def user(qtbot, tmp_path):
    """At a first launch, in English whatever the machine speaks."""
    folder = tmp_path / "home"
    folder.mkdir()
    (folder / "settings.ini").write_text('[General]\nlanguage="\\"en\\""\n')
    user = User(folder)
    yield user
    user.quit()
    set_language("en")


@pytest.fixture
def stopped_clock(monkeypatch):
    controller = "sudoku_gui.ui.modes.play.controller.GameController"
    monkeypatch.setattr(f"{controller}.run_clock", lambda self, running: None)


@pytest.fixture
def quick_runs(monkeypatch):
    monkeypatch.setattr("sudoku_gui.ui.modes.learn.running.LONGEST_RUN", 0.08)
