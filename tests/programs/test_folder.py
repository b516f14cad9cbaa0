"""Many programs are reviewed side by side."""

import os

from sudoku_gui.programs import folder
from sudoku_gui.programs.folder import review_all
from sudoku_gui.programs.source import programs_in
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


def test_a_review_that_fails_costs_no_other(tmp_path, monkeypatch):
    def review_program(path, *arguments, **options):
        if path.name == "a.py":
            raise RecursionError
        return working(path, *arguments, **options)

    working = folder.review_program
    monkeypatch.setattr(folder, "review_program", review_program)
    for name in ("a.py", "b.py"):
        (tmp_path / name).write_text(changed({}))
    results = {path.name: each.result for path, each in review_all(programs_in(tmp_path), EASY)}
    assert results == {"a.py": "not watched", "b.py": "passed"}
