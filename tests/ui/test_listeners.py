"""What listens to the workspace may run in any order."""

from functools import partial

from PySide6.QtCore import QObject, QTimer

from sudoku_gui.ui.services.signals import WorkspaceSignals
from tests.reference import ONE_CLUE_SHORT, SHORT, SMALL_TREE, UNIQUE
from tests.ui.driver import User


class LastFirst(list):
    disconnect = list.remove

    def connect(self, listener, queued=None):
        self.append(partial(QTimer.singleShot, 0, listener) if queued else listener)

    def emit(self):
        for listener in self[::-1]:
            listener()


class ReversedSignals(QObject):
    report = WorkspaceSignals.report

    def __init__(self, parent):
        super().__init__(parent)
        for name in vars(WorkspaceSignals):
            if not name.startswith("_") and name not in ("report", "staticMetaObject"):
                setattr(self, name, LastFirst())


def edit_in_watch(user):
    user.board.select(1)
    user.type("6")


def edit_during_a_run(user):
    path = user.folder / "slow.py"
    path.write_text("import threading\nthreading.Event().wait()\n")
    user.watch(UNIQUE, 40)
    user.session.settings.told_of_program_rights = True
    user.window.features.runner.run_file(path)
    edit_in_watch(user)


STORY = [
    lambda user: user.watch(UNIQUE, 40),
    edit_in_watch,
    lambda user: user.press("Ctrl+Z"),
    lambda user: user.paste(ONE_CLUE_SHORT),
    lambda user: user.press("F6"),
    lambda user: user.set_clue(1, 3),
    lambda user: user.press("Ctrl+Shift+Del"),
    lambda user: user.paste(SHORT),
    lambda user: user.play((SHORT.empty_cells()[0], 9)),
    lambda user: user.press("Shift+C"),
    lambda user: user.paste(SMALL_TREE),
    lambda user: user.press("Alt+1"),
    lambda user: user.paste(SHORT),
    lambda user: user.click_button("Continue It"),
    lambda user: user.press("Ctrl+Z", "Ctrl+Z"),
    edit_during_a_run,
]


def seen_in_story(user):
    seen = []
    for act in STORY:
        act(user)
        user.verdict()
        user.settle()
        undo, title = user.modes.undo.isEnabled(), user.window.windowTitle()
        seen.append((user.mode, user.scene, user.board.selected, user.banner, undo, title))
    return seen


def test_the_window_shows_the_same_when_they_run_last_first(user, tmp_path, monkeypatch):
    usual = seen_in_story(user)
    assert "ended the search" in usual[1][3]
    assert "ended the program" in usual[-1][3]
    user.quit()
    monkeypatch.setattr("sudoku_gui.ui.app.session.WorkspaceSignals", ReversedSignals)
    folder = tmp_path / "other"
    folder.mkdir()
    (folder / "settings.ini").write_bytes((user.folder / "settings.ini").read_bytes())
    other = User(folder)
    try:
        assert len(other.session.signals.clues_changed) > 1
        assert seen_in_story(other) == usual
    finally:
        other.quit()
