"""Many programs are reviewed side by side."""

import os

from sudoku_gui.programs import folder
from sudoku_gui.programs.folder import programs_in, review_all
from tests.programs.variants import EASY, changed


def test_endless_programs_do_not_hold_up_the_rest(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 1)
    monkeypatch.setattr(folder, "_SECONDS_OF_PATIENCE", 0.1)
    (tmp_path / "a.py").write_text("import threading; threading.Event().wait()")
    (tmp_path / "b.py").write_text(changed({}))
    reviews = review_all(programs_in(tmp_path), EASY)
    path, recording = next(reviews)
    reviews.close()
    assert (path.name, recording.result) == ("b.py", "passed")
