"""Exporting from the window."""

import pytest
from PIL import Image
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from sudoku_gui.search.recipe import Pruning
from sudoku_gui.ui.draw.panel import Panel
from sudoku_gui.ui.features.export.exporter import write_pair
from tests.reference import CLASHING, ENDLESS, SHORT, SMALL_TREE, UNIQUE
from tests.ui.driver import dialog, wait_until
from tests.ui.test_export import done, pages_in, words_in, words_on


def ask(user, kind):
    user.window.features.drawings[kind].trigger()
    asking = dialog()
    user.settle()
    return asking


def copied(user, asking):
    user.click(asking.copy)
    user.activate()
    user.settle()
    return words_in(QApplication.clipboard().mimeData().data("image/svg+xml").data())


def test_slides_start_at_the_step_on_show_and_too_many_are_refused(user, tmp_path):
    user.watch(UNIQUE, 9591)
    asking = ask(user, "slides")
    assert asking.preview.caption.text == "Slide 1 of 30"
    asking.form.each.setCurrentText("Each dead end")
    user.settle()
    assert asking.preview.caption.text == "Slide 1 of 30"
    asking.form.each.setCurrentText("Each step")
    asking.form.last.setText("99999")
    user.settle()
    assert "30,303 slides" in asking.preview.caption.text
    assert not asking.save.isEnabled()
    asking.form.last.setText("9,592")
    user.click(asking.save)
    user.name_file(tmp_path / "lesson")
    assert user.banner == "Saved lesson.pdf."
    assert pages_in((tmp_path / "lesson.pdf").read_bytes()) == 2


def test_the_preview_follows_the_choices_and_the_file_has_them(user, tmp_path):
    user.paste(SHORT)
    asking = ask(user, "animation")
    pictures = [asking.preview.page.picture]
    for change in (
        asking.form.to_come.click,
        asking.form.panels[Panel.TREE].click,
        lambda: asking.preview.slider.setValue(199),
    ):
        change()
        user.settle()
        assert asking.preview.page.picture not in pictures
        pictures.append(asking.preview.page.picture)
    asking.form.seconds.setValue(1)
    asking.form.pixels.setCurrentIndex(0)
    user.click(asking.save)
    user.name_file(tmp_path / "run.webp")
    with Image.open(tmp_path / "run.webp") as file:
        assert (file.format, file.size, file.is_animated) == ("WEBP", (640, 360), True)


def test_each_mode_offers_pictures_of_what_it_shows(user, tmp_path):
    user.watch(SHORT, 20)
    assert "step 20 of 500" in copied(user, ask(user, "picture"))
    assert QApplication.clipboard().image().width() == 1920
    asking = ask(user, "picture")
    asking.form.what.setCurrentText("Search tree")
    words = copied(user, asking)
    assert "on the board" in words and "board[cell]" not in words
    user.press("Alt+3")
    user.go_to(500)
    assert "Dancing links" in copied(user, ask(user, "picture"))
    pictures = []
    for moves in ([], [(3, 2)]):
        user.play(*moves)
        user.click(ask(user, "picture").save)
        user.name_file(tmp_path / str(len(moves)))
        pictures.append(QImage(tmp_path / f"{len(moves)}.png"))
    assert pictures[0].width() == pictures[1].height() == 1200
    assert pictures[0] != pictures[1]


def test_the_panels_that_the_user_chose_in_watch_are_ticked(user):
    user.watch(SHORT, 20)
    for keys, expected in (
        ([], {Panel.TREE, Panel.CODE, Panel.COUNTERS}),
        (["S", "C"], {Panel.TREE, Panel.STACK, Panel.CODE, Panel.COUNTERS}),
        (["T", "O"], {Panel.STACK, Panel.CODE}),
        (["F11", "C", "O"], {Panel.TREE}),
    ):
        user.press(*keys)
        asking = ask(user, "picture")
        assert asking.form.export().look.panels == expected
        asking.reject()
        user.activate()


def test_the_stack_and_the_worksheet_follow_the_listing_into_c(user):
    user.watch(SMALL_TREE)
    user.press("C", "D")
    user.settle()
    user.click_button("In C")
    assert user.modes.watch.panels.stack.drawing.returned == "This call returns false."
    asking = ask(user, "picture")
    asking.form.panels[Panel.STACK].click()
    assert "This call returns false." in copied(user, asking)
    asking = ask(user, "worksheet")
    sheet = asking.form.export()
    asking.reject()
    done(sheet.prepare())
    assert "bool solve(" in words_on(sheet, 0)


def test_a_worksheet_takes_any_recipe_and_asks_before_it_replaces_answers(user, tmp_path):
    user.watch(SMALL_TREE)
    user.choose("9 to 1")
    asking = ask(user, "worksheet")
    next(it for it in asking.form.strategies.parts.values() if it.text() == "never").trigger()
    user.settle()
    assert asking.form.export().strategy.name == "rows/down/none"
    sheet, answers = (tmp_path / name for name in ("monday.pdf", "monday-answers.pdf"))
    answers.write_text("mine")
    for reply in ("Cancel", "Replace"):
        assert (sheet.exists(), answers.read_text()) == (False, "mine")
        user.click(asking.save)
        user.answer_file_dialog(tmp_path / "monday")
        user.click_button(reply, dialog())
    user.settle()
    assert user.banner == "Saved monday.pdf, and its answers as monday-answers.pdf."
    assert pages_in(sheet.read_bytes()) == pages_in(answers.read_bytes()) == 2


@pytest.mark.parametrize(("blocked", "other"), [("a", "a-answers"), ("a-answers", "a")])
@pytest.mark.parametrize("old", [[], [b"old"]])
def test_a_worksheet_and_its_answers_are_both_written_or_neither(tmp_path, blocked, other, old):
    (tmp_path / f"{blocked}.pdf").mkdir()
    for content in old:
        (tmp_path / f"{other}.pdf").write_bytes(content)
    path, reason = write_pair(tmp_path / "a.pdf", b"sheet", b"answers", [])
    assert reason and path.stem == blocked
    assert [it.read_bytes() for it in tmp_path.iterdir() if it.is_file()] == old


def test_the_users_program_is_exported_with_its_source_and_its_fault(user):
    user.window.features.programs.examples["forgets_box"].trigger()
    user.settle()
    strategy = user.session.workspace.search.strategy
    user.go_to(strategy.fault.step)
    asking = ask(user, "picture")
    assert Panel.STACK not in asking.form.panels
    words = copied(user, asking)
    assert "My program" in words
    assert strategy.source.splitlines()[strategy.fault.line - 1].strip() in words
    for kind in ("animation", "slides", "worksheet"):
        asking = ask(user, kind)
        assert not asking.preview.page.picture.isNull()
        asking.reject()


def test_a_long_export_holds_up_quit_once_and_cancelling_leaves_the_old_file(user, tmp_path):
    user.paste(ENDLESS)
    asking = ask(user, "animation")
    assert "Choose an earlier last step" in asking.preview.caption.text
    asking.form.last.setText("1000000")
    asking.form.seconds.setValue(300)
    user.click(asking.save)
    (folder := tmp_path / "out").mkdir()
    user.answer_file_dialog(folder / "run.gif")
    (folder / "run.gif").write_text("old")
    user.activate()
    wait_until(lambda: user.banner.startswith("Drawing frame"))
    assert not user.window.close()
    assert "Quit again" in user.banner
    user.click_button("Cancel")
    user.settle()
    assert user.window.banner.message.progress is None
    user.quit()
    assert [path.read_text() for path in folder.iterdir()] == ["old"]


def test_clashing_clues_have_no_search_to_export(user):
    user.paste(CLASHING)
    user.window.features.drawings["slides"].trigger()
    assert "Fix that" in user.banner
    assert QApplication.activeModalWidget() is None


def test_a_search_past_64_bits_is_refused_with_its_real_length(user):
    user.watch(UNIQUE)
    user.modes.watch.strategy_menu.parts[Pruning.NONE].trigger()
    asking = ask(user, "animation")
    asking.form.last.setText("")
    wait_until(lambda: "10⁵⁰ steps" in asking.preview.caption.text)
    asking.reject()
