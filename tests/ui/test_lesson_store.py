"""Keeping the user's lessons, with no window."""

import pytest
from PySide6.QtCore import QObject

from sudoku_gui.lessons.file import LessonError, dump_lesson, load_lesson
from sudoku_gui.lessons.lesson import Lesson, Stop
from sudoku_gui.ui.features.lessons import store as store_module
from sudoku_gui.ui.features.lessons.store import LessonStore
from tests.reference import SMALL_TREE
from tests.ui.driver import application, wait_until

MONDAY = Lesson("Monday", (Stop(SMALL_TREE, text="One"),))


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "lessons"


@pytest.fixture
def opened(qtbot, folder):
    application()
    owner, stores = QObject(), []

    def open_store():
        stores.append(store := LessonStore(folder, owner))
        store.warnings = []
        store.warned.connect(store.warnings.append)
        return refreshed(store)

    yield open_store
    for store in stores:
        store.flush()


def refreshed(store):
    read = []
    store.refresh(lambda: read.append(True))
    wait_until(lambda: read)
    return store


def titles(store, deleted=False):
    return sorted(own.lesson.title for own in store.listed(deleted=deleted))


def test_looking_makes_no_folder_and_a_change_is_written_by_itself(opened, folder):
    store = opened()
    assert not folder.exists()
    store.add(MONDAY)
    wait_until(lambda: not store.owed)
    assert [load_lesson(path.read_bytes()) for path in folder.iterdir()] == [MONDAY]


def test_a_change_during_a_write_is_written_too(opened):
    store = opened()
    own = store.add(MONDAY)
    store.refresh()
    store.change(own, MONDAY._replace(title="Tuesday"))
    assert not store.flush()
    assert titles(opened()) == ["Tuesday"]


def test_two_windows_that_change_one_lesson_keep_both_versions_once(opened):
    first = opened()
    ours = first.add(MONDAY)
    first.flush()
    second = opened()
    (theirs,) = second.listed()
    for title in ("1", "2"):
        for store, own, who in ((first, ours, "first"), (second, theirs, "second")):
            store.change(own, MONDAY._replace(title=f"{who} {title}"))
            assert not store.flush()
    assert titles(refreshed(first)) == titles(refreshed(second)) == ["first 2", "second 2"]
    assert not first.warnings
    assert second.warnings == [
        "“second 1” was changed in another window too. Both versions are kept."
    ]


@pytest.mark.parametrize("deleted_first", [True, False])
def test_deleting_in_one_window_loses_no_change_of_another(opened, deleted_first):
    deleter = opened()
    own = deleter.add(MONDAY)
    deleter.flush()
    editor = opened()
    deleter.set_deleted(own, True)
    editor.change(editor.listed()[0], MONDAY._replace(title="Tuesday"))
    for store in (deleter, editor) if deleted_first else (editor, deleter):
        store.flush()
    assert titles(opened()) == ["Tuesday"]


def test_a_deleted_lesson_comes_back_in_a_later_session(opened):
    store = opened()
    own = store.add(MONDAY)
    store.flush()
    store.set_deleted(own, True)
    store.flush()
    later = opened()
    assert (titles(later), titles(later, deleted=True)) == ([], ["Monday"])
    later.set_deleted(later.listed(deleted=True)[0], False)
    later.flush()
    assert (titles(refreshed(store)), titles(store, deleted=True)) == (["Monday"], [])


@pytest.mark.parametrize("then_changed", [True, False])
def test_a_damaged_file_is_set_aside_and_the_window_writes_what_it_has(
    opened, folder, then_changed
):
    store = opened()
    own = store.add(MONDAY)
    store.flush()
    (path,) = folder.iterdir()
    path.write_bytes(damaged := path.read_bytes()[:90])
    if then_changed:
        store.change(own, MONDAY)
    refreshed(store).flush()
    (aside,) = set(folder.iterdir()) - {path}
    assert (aside.read_bytes(), load_lesson(path.read_bytes())) == (damaged, MONDAY)
    assert [str(aside) in warning for warning in store.warnings] == [True]
    assert not opened().warnings


def test_a_newer_file_is_left_as_it_is(opened, folder):
    store = opened()
    own = store.add(MONDAY)
    store.flush()
    (path,) = folder.iterdir()
    path.write_bytes(newer := dump_lesson(MONDAY).replace(b'"version": 1', b'"version": 2'))
    store.change(own, MONDAY._replace(title="Tuesday"))
    store.flush()
    later = refreshed(opened())
    assert (path.read_bytes(), titles(later)) == (newer, ["Tuesday"])
    assert [str(path) in warning for warning in later.warnings] == [True]


def test_a_failed_write_is_tried_again(opened, folder, monkeypatch):
    monkeypatch.setattr(store_module, "_AFTER_FAILURE_MS", 10)
    folder.write_text("in the way")
    store = opened()
    own = store.add(MONDAY)
    assert store.flush() == [own]
    assert store.failure
    assert titles(refreshed(store)) == ["Monday"]
    folder.unlink()
    wait_until(lambda: not store.failure)
    assert titles(opened()) == ["Monday"]


@pytest.mark.parametrize(
    "bad",
    [
        MONDAY._replace(stops=()),
        MONDAY._replace(stops=MONDAY.stops * 201),
        MONDAY._replace(title="x" * 201),
        MONDAY._replace(stops=(*MONDAY.stops, Stop(SMALL_TREE, "my-program"))),
    ],
)
def test_a_lesson_whose_file_would_be_refused_is_never_kept(opened, bad):
    store = opened()
    own = store.add(MONDAY)
    with pytest.raises(LessonError):
        store.change(own, bad)
    with pytest.raises(LessonError):
        store.add(bad)
    assert [it.lesson for it in store.listed()] == [MONDAY]
