"""A teacher at the window: making, editing, keeping, sharing and presenting a lesson."""

import codecs
import json

import pytest
from PySide6.QtCore import QMimeData, QModelIndex, QUrl
from PySide6.QtWidgets import QApplication, QMessageBox

from sudoku_gui.lessons.file import LONGEST_TEXT, dump_lesson, load_lesson
from sudoku_gui.lessons.lesson import Answer, Ask, AskKind, Lesson, LessonPanel, Stop
from sudoku_gui.search.recipe import MY_PROGRAM
from sudoku_gui.search.strategies import CLASSIC
from sudoku_gui.ui.draw.board.scene import Scene
from sudoku_gui.ui.features.lessons.own_list import OwnLessonList
from sudoku_gui.ui.modes.mode import OnScreen
from tests.reference import SMALL_TREE, UNIQUE
from tests.ui.driver import dialog, wait_until

THREE = Lesson("周一 & <b>", tuple(Stop(SMALL_TREE, step=n, text=f"stop {n}") for n in (1, 2, 3)))
ANSWERS = Answer("Yes", "Quite so.", right=True), Answer("No", "Look again.")


def in_front(user):
    shown = dialog()
    shown.activateWindow()
    wait_until(shown.isActiveWindow)
    return shown


def add_moment(user, *typed):
    user.press("Ctrl+Shift+L")
    in_front(user)
    for text in typed:
        user.press(text) if text in ("Tab", "Down") else user.type(text)
    user.press("Return")
    user.activate()


def editing(user, lesson):
    lessons = user.window.features.lessons
    lessons.edit(lessons.store.add(lesson))
    return in_front(user)


def kept(user):
    """The lessons in the data folder, once they have been written by themselves."""
    store = user.window.features.lessons.store
    wait_until(lambda: not store.owed)
    paths = (user.folder / "lessons").glob("*.sudokulesson")
    return sorted(load_lesson(path.read_bytes()) for path in paths)


def captions(editor):
    return "".join(stop.text[-1] for stop in editor.draft.lesson.stops)


def own_list(user):
    user.press("Alt+5")
    user.settle()
    return user.window.findChild(OwnLessonList)


def test_moments_go_to_the_last_lesson_by_keys_alone(user):
    user.watch(SMALL_TREE, 12)
    add_moment(user, "mon", "Tab", "first")
    assert user.news == "Added as stop 1 of “mon”."
    user.choose("Find All Solutions")
    user.press("S")
    user.modes.watch.strategy_menu.chosen.emit("rows/down/forward")
    user.go_to(3)
    add_moment(user, "second", "Tab", "Down")
    tree, stack, counters = LessonPanel.TREE, LessonPanel.STACK, LessonPanel.COUNTERS
    first = Stop(SMALL_TREE, "classic", 12, (tree, counters), "first")
    panels, ask = (tree, stack, counters), Ask(AskKind.NEXT)
    second = Stop(SMALL_TREE, "rows/down/forward", 3, panels, "second", True, ask)
    assert kept(user) == [Lesson("mon", (first, second))]


def test_a_recording_is_refused_with_the_reason(user):
    frame, strategy = CLASSIC.start(UNIQUE).frame(), CLASSIC._replace(name=MY_PROGRAM)
    user.window.features.lessons.add_moment(OnScreen(Scene(UNIQUE, UNIQUE), strategy, frame))
    user.settle()
    assert "a lesson never runs a program" in user.news
    assert not QApplication.activeModalWidget()


def test_stops_are_moved_removed_and_edited_and_all_of_it_is_undone(user):
    editor = editing(user, THREE)
    user.press("Alt+Down", "Alt+Down")
    assert captions(editor) == "231"
    editor.stops.model().moveRow(QModelIndex(), 0, QModelIndex(), 2)
    assert (captions(editor), editor.stops.currentRow()) == ("321", 1)
    user.press("Ctrl+D", "Del", "Del", "Del", "Del")
    assert captions(editor) == "3"
    editor.form.caption.setFocus()
    user.type("ab")
    user.press("Backspace")
    user.click(editor.form.panels[LessonPanel.CODE])
    editor.form.later.trigger()
    assert kept(user)[0].stops == (Stop(SMALL_TREE, "classic", 4, (LessonPanel.CODE,), "stop 3a"),)
    editor.form.caption.setFocus()
    user.press(*["Ctrl+Z"] * 10)
    assert (kept(user), editor.form.caption.toPlainText()) == ([THREE], "stop 1")
    assert not editor.undo.isEnabled()
    user.press("Ctrl+Y")
    assert captions(editor) == "213"


@pytest.mark.parametrize("character", ["x", "🙂"])
def test_a_caption_stops_at_the_limit_and_keeps_what_it_had(user, character):
    editor = editing(user, THREE)
    editor.form.caption.setFocus()
    user.press("Left", "Left")
    editor.form.caption.insertPlainText("\x07" + character * 3000)
    text = kept(user)[0].stops[0].text
    assert text == "stop\N{REPLACEMENT CHARACTER}" + character * (LONGEST_TEXT - 7) + " 1"
    assert editor.form.note.text() == "A caption has at most 2,000 characters."


def test_written_answers_are_kept_whole_and_hold_their_step(user):
    stop = Stop(SMALL_TREE, step=5, ask=Ask(AskKind.CHOICE, answers=ANSWERS, until=9, after="So."))
    editor = editing(user, Lesson("", (stop._replace(show_pruned=True),), "About"))
    form = editor.form
    assert not any(it.isEnabled() for it in (form.step, form.later, form.earlier, form.strategy))
    form.caption.setFocus()
    user.type("why")
    assert kept(user) == [Lesson("", (stop._replace(show_pruned=True, text="why"),), "About")]
    user.press("Tab", "Up")
    assert (editor.draft.stop.ask, form.step.isEnabled()) == (Ask(AskKind.SOLVE), True)
    user.press("Ctrl+Z")
    assert editor.draft.stop.ask == stop.ask


def test_another_strategy_takes_the_matrix_away(user):
    panels = LessonPanel.TREE, LessonPanel.MATRIX
    editor = editing(user, Lesson("", (Stop(SMALL_TREE, "dancing-links", 2, panels),)))
    editor.form.strategies.named["classic"].trigger()
    assert editor.draft.stop == Stop(SMALL_TREE, "classic", 2, panels[:1])


def test_a_built_in_lesson_is_copied_whole(user):
    own_list(user)
    for entry, lesson in zip(
        user.modes.learn.contents.copy_menu.actions(),
        user.modes.learn.lessons.values(),
        strict=True,
    ):
        entry.trigger()
        editor = dialog()
        for row in range(len(lesson.stops)):
            editor.stops.setCurrentRow(row)
        assert editor.draft.lesson == lesson._replace(title=f"{lesson.title} (copy)")
        editor.accept()
    assert len(kept(user)) == len(user.modes.learn.lessons) > 0


def test_it_is_saved_and_exported_from_the_editor_and_presented(user, tmp_path):
    editor = editing(user, THREE)
    for text, name in (("Save for Students…", "a.sudokulesson"), ("Export Slides…", "a.pdf")):
        user.click_button(text, editor)
        user.answer_file_dialog(tmp_path / name)
        wait_until(lambda name=name: editor.banner.message.text == f"Saved {name}.")
    assert load_lesson((tmp_path / "a.sudokulesson").read_bytes()) == THREE
    assert b"/Count 3" in (tmp_path / "a.pdf").read_bytes()
    user.click_button("Present", editor)
    user.activate()
    user.settle()
    user.press("PgDown")
    assert user.window.presentation.active
    assert user.session.workspace.lesson[:2] == (THREE, 1)


def test_a_lesson_is_listed_deleted_and_brought_back_across_restarts(user):
    user.window.features.lessons.store.add(THREE)
    user.relaunch()
    (row,) = own_list(user).rows.values()
    row.buttons[-1].menu().actions()[-1].trigger()
    user.relaunch()
    listed = own_list(user)
    assert not listed.rows
    user.choose("周一 && <b> · 3 stops")
    (row,) = listed.rows.values()
    user.click(row.open)
    assert user.session.workspace.lesson.lesson == THREE


def test_learn_follows_an_edit_of_the_lesson_that_it_shows(user):
    user.window.features.lessons.store.add(THREE)
    user.click(next(iter(own_list(user).rows.values())).open)
    user.settle()
    user.press("PgDown")
    user.choose("Edit This Lesson")
    in_front(user)
    user.press("Del", "Esc")
    assert [it.step for it in user.session.workspace.lesson.lesson.stops] == [1, 3]
    assert len(kept(user)) == 1


def test_unwritten_work_outlives_a_change_of_language_and_holds_up_quit(user, tmp_path):
    (user.folder / "lessons").write_text("in the way")
    user.window.features.lessons.store.add(THREE)
    wait_until(lambda: user.news.startswith("Your lessons could not be saved"))
    old = user.window
    user.session.settings.language = "zh_CN"
    wait_until(lambda: user.window is not old)
    assert not user.window.close()
    box = dialog()
    assert isinstance(box, QMessageBox)
    box.defaultButton().click()
    (tmp_path / "stick").mkdir()
    user.answer_file_dialog(tmp_path / "stick")
    wait_until(lambda: not user.window.isVisible())
    assert [load_lesson(it.read_bytes()) for it in (tmp_path / "stick").iterdir()] == [THREE]


TEXT = dump_lesson(THREE).decode()
AS_SAVED = {
    "clean.sudokulesson": TEXT.encode(),
    "notepad.SUDOKULESSON": codecs.BOM_UTF8 + TEXT.replace("\n", "\r\n").encode(),
    "unicode.sudokulesson": TEXT.encode("utf-16"),
    "ansi.sudokulesson": TEXT.encode("gb18030"),
    "mailed.sudokulesson.txt": codecs.BOM_UTF8 + TEXT.encode(),
}


def test_a_file_opens_in_learn_however_it_was_saved_and_leaves_the_puzzle_alone(user, tmp_path):
    user.watch(UNIQUE, 40)
    workspace, opener = user.session.workspace, user.window.features.opener
    entry = workspace.entry
    for name, content in AS_SAVED.items():
        (path := tmp_path / name).write_bytes(content)
        workspace.lesson = None
        opener.open_argument(str(path))
        user.settle()
        assert (workspace.learning, workspace.lesson.lesson) == (True, THREE), name
    dropped = QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(str(path))])
    for way in (
        lambda: user.open_file(path),
        lambda: opener.open_data(dropped),
        lambda: user.paste(TEXT),
        lambda: user.window.features.recent.actions()[0].trigger(),
    ):
        user.press("Alt+2")
        way()
        user.settle()
        assert workspace.learning
    assert workspace.entry == entry
    assert not (user.folder / "lessons").exists()


def test_a_damaged_file_is_refused_by_name_stop_and_field(user, tmp_path):
    fields, path = json.loads(TEXT), tmp_path / "a.sudokulesson"
    fields["stops"][1]["step"] = -1
    for content, why in (
        (json.dumps(fields).encode(), "In stop 2 of this lesson, “step” is missing or not valid."),
        (json.dumps(fields | {"version": 2}).encode(), "This lesson was made with a newer"),
        (TEXT[:-40].encode(), "This is not a lesson, or it is damaged or cut short."),
        (b"", "This is not a lesson"),
        (bytes(500), "This is not a lesson"),
    ):
        path.write_bytes(content)
        user.window.features.opener.open_path(path)
        user.settle()
        assert user.news.startswith(f"a.sudokulesson: {why}")
    assert not (user.session.workspace.learning or user.session.settings.recent_files)
