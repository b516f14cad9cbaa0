"""Pointing at a cell's name lights the cell."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from sudoku_gui.messages.cells import mentions
from sudoku_gui.ui.kit.banner import Message
from sudoku_gui.ui.kit.caption import Caption
from sudoku_gui.ui.kit.links import LinkedLabel
from sudoku_gui.ui.kit.widgets import column, widget_with
from sudoku_gui.ui.panels.board.view import BoardView
from tests.reference import CLASHING, ONE_CLUE_SHORT
from tests.ui.driver import spin


def point(widget, at):
    QTest.mouseMove(widget.window().windowHandle(), widget.mapTo(widget.window(), at))


def lit_by(widget, board):
    """Sweep the mouse over a widget, and return the cells that light, in order."""
    spin()
    lit = []
    for y in range(2, widget.height(), 6):
        for x in range(2, widget.width(), 6):
            point(widget, QPoint(x, y))
            lit.append(board.lit)
    return list(dict.fromkeys(cell for cell in lit if cell is not None))


@pytest.fixture(params=["en", "zh_CN"])
def reader(request, user):
    user.session.settings.language = request.param
    spin()
    user.activate()
    return user


def test_in_the_verdict(reader):
    reader.paste(CLASHING)
    reader.verdict()
    spin()
    assert lit_by(reader.modes.enter.verdict.line, reader.board) == [0, 1]


def test_in_the_banner(user):
    user.play((1, 1))
    user.verdict()
    assert lit_by(user.window.banner, user.board) == [0, 1]


def test_in_the_diagnosis_and_only_while_the_mouse_stays(reader):
    reader.paste(ONE_CLUE_SHORT)
    reader.verdict()
    spin()
    unlit = reader.board.grab().toImage()
    card = reader.modes.enter.diagnosis_card
    assert lit_by(card, reader.board) == [80]
    assert reader.board.grab().toImage() == unlit
    reader.board.light(80)
    assert reader.board.grab().toImage() != unlit


@pytest.mark.parametrize(("keys", "card"), [("HHH", "hint_card"), ("S", "solution_card")])
def test_in_hints(reader, keys, card):
    reader.press("Alt+4", *keys)
    reader.settle()
    label = getattr(reader.modes.play, card).reasoning.text
    named = {mention.cell for mention in mentions(label.text())}
    assert set(lit_by(label, reader.board)) == named != set()


def test_in_a_caption_until_its_text_changes(qtbot):
    board, caption = BoardView(), Caption()
    caption.link(mentions).pointed.connect(board.light)
    window = widget_with(column(board, caption))
    qtbot.addWidget(window)
    window.show()
    caption.show_text("r5c1 already has one, in r5c3.")
    assert lit_by(caption, board) == [36, 38]
    point(caption, QPoint(8, caption.height() // 2))
    assert board.lit == 36
    caption.show_text("r5c2 is next.")
    assert board.lit is None


def test_a_users_text_stays_as_it_is(user):
    text = "<b>r1c1</b> & <img src=x>.txt"
    user.window.banner.show_message(Message(text))
    assert user.window.banner.findChild(LinkedLabel).text() == text
