from pathlib import Path

from sudoku_gui.library.folder import data_folder


def test_on_macos_the_folder_stays_where_the_first_release_had_it(monkeypatch, tmp_path):
    monkeypatch.delenv("SUDOKU_LAB_HOME", raising=False)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setattr("sys.platform", "darwin")
    assert data_folder() == Path.home() / "Library" / "Application Support" / "sudoku-lab"
