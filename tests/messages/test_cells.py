import pytest

from sudoku_gui.logic.families import Family, example
from sudoku_gui.logic.hints import walkthrough
from sudoku_gui.messages.cells import about_cell, mentions, spell_out
from sudoku_gui.messages.hints import Stage, hint_text
from sudoku_gui.messages.language import LANGUAGES, _, set_language
from sudoku_gui.messages.reasoning import summary


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    set_language("en")


def cells_in(text):
    return [mention.cell for mention in mentions(text)]


def test_long_names_begin_sentences_with_a_capital_and_are_listed_with_semicolons():
    assert spell_out("r5c3 is 4. r1c1, r1c2 and r1c3 are not.") == (
        "Row 5, column 3 is 4. Row 1, column 1; row 1, column 2 and row 1, column 3 are not."
    )


def test_a_text_with_many_names_keeps_them_short_and_explains_one():
    chain = " ".join(f"Then r2c{column} is 1." for column in range(1, 10))
    assert spell_out(chain) == f"{chain} (r2c1 means row 2, column 1.)"


def test_chinese_has_no_spaces_round_a_long_name():
    set_language("zh_CN")
    assert (
        about_cell(_("Changing {cell} ended the search."), 38)
        == "修改了第 5 行第 3 列，搜索已结束。"
    )
    assert about_cell(_("{cell} is empty."), 38) == "第 5 行第 3 列是空格。"


def test_a_mention_spans_its_name():
    text = "Row 5, column 3 sees r9c3."
    assert [(text[start:end], cell) for start, end, cell in mentions(text)] == [
        ("Row 5, column 3", 38),
        ("r9c3", 74),
    ]


def test_what_only_resembles_a_name_is_none():
    assert mentions("r0c1, r1c10, car1c1, row 1 and column 2, row 1, column 12") == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_cell_of_every_hint_can_be_found_again(language):
    set_language(language)
    for _position, deduction in walkthrough(example(Family.CHAINS)):
        named = cells_in(summary(deduction))
        assert named
        assert cells_in(hint_text(deduction, Stage.REASONING)) in (named, named + named[:1] * 2)
