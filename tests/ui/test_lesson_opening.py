"""Opening a lesson that comes as a file or on the clipboard."""

import codecs
import json

from PySide6.QtCore import QMimeData, QUrl

from sudoku_gui.lessons.file import dump_lesson
from tests.reference import UNIQUE
from tests.ui.driver import wait_until
from tests.ui.test_own_lessons import THREE, kept, own_list

TEXT = dump_lesson(THREE).decode()
AS_SAVED = {
    "clean.sudokulesson": TEXT.encode(),
    "notepad.SUDOKULESSON": codecs.BOM_UTF8 + TEXT.replace("\n", "\r\n").encode(),
    "unicode.sudokulesson": TEXT.encode("utf-16"),
    "ansi.sudokulesson": TEXT.encode("gb18030"),
    "mailed.sudokulesson.txt": codecs.BOM_UTF8 + TEXT.encode(),
    "from a chat.txt": f"For Monday:\n\n```json\n{TEXT}```\nSee you then.".encode(),
    "noted.sudokulesson": f"// For Monday\n{TEXT}".encode(),
}


def test_a_lesson_file_is_found_again_after_a_restart(user, tmp_path):
    (puzzle := tmp_path / "puzzle.txt").write_text(str(UNIQUE))
    (path := tmp_path / "week 1.sudokulesson").write_bytes(dump_lesson(THREE))
    for each in (puzzle, path):
        user.window.features.opener.open_path(each)
        user.settle()
    user.relaunch()
    (row,) = own_list(user).recent.rows
    assert row.text() == "week 1"
    user.click(row)
    user.settle()
    assert user.session.workspace.lesson.lesson == THREE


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
    no_comma = TEXT.replace('"version": 1,', '"version": 1')
    for content, why in (
        (json.dumps(fields).encode(), "In stop 2 of this lesson, “step” is missing or not valid."),
        (json.dumps(fields | {"version": 2}).encode(), "This lesson was made with a newer"),
        (TEXT[:-40].encode(), "This lesson is damaged or cut short near line "),
        (f"A note\n{no_comma}".encode(), "This lesson is damaged or cut short near line 5."),
        (b"", "This is not a lesson"),
        (bytes(500), "This is not a lesson"),
    ):
        path.write_bytes(content)
        user.window.features.opener.open_path(path)
        user.settle()
        assert user.news.startswith(f"a.sudokulesson: {why}")
    assert not (user.session.workspace.learning or user.session.settings.recent_files)


def test_a_pasted_lesson_opens_from_any_mode_and_is_kept_once(user):
    entry = user.session.workspace.entry
    for tab, text in (("Alt+1", TEXT), ("Alt+5", f"```\n{TEXT}```".replace("  ", "\xa0\xa0"))):
        user.session.workspace.lesson = None
        user.press("Alt+1", tab)
        user.paste(text)
        assert (user.mode, user.modes.learn.place.lesson) == ("learn", THREE)
        wait_until(lambda: kept(user) == [THREE])
    user.paste(TEXT.replace('"', "”"))
    assert "check the commas, quotes" in user.news
    user.paste(UNIQUE)
    assert user.news.startswith("That is not a lesson")
    assert (user.mode, user.session.workspace.entry, kept(user)) == ("learn", entry, [THREE])
