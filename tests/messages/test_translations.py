import re
import runpy
from pathlib import Path
from string import Formatter

import pytest

from sudoku_gui.messages.language import LANGUAGES

# A script, not a package: `packaging` is PyPI's.
TOOL = runpy.run_path(str(Path(__file__).parents[2] / "packaging/translations.py"))
extract, read, update = TOOL["extract"], TOOL["read"], TOOL["update"]
PATHS = sorted(TOOL["CATALOGUES"].glob("*.po"))
ADVICE = "run `python packaging/translations.py`, then translate what it adds"


@pytest.fixture(scope="module")
def source():
    return extract()


@pytest.fixture(scope="module", params=PATHS, ids=lambda path: path.stem)
def catalogue(request):
    return read(request.param)


def entries(catalogue):
    return {(message.context, message.id): message for message in catalogue if message.id}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def fields(text):
    """`{named}` fields, and `%` ones too, because argparse expands those in its help."""
    named = {parts[1:] for parts in Formatter().parse(text) if parts[1] is not None}
    return named, sorted(re.findall(r"%(?:\(\w+\))?.?", text))


def test_the_menu_offers_exactly_the_catalogues():
    assert {path.stem for path in PATHS} == set(LANGUAGES) - {"en"}


def test_no_string_is_missing(source, catalogue):
    assert not entries(source).keys() - entries(catalogue).keys(), ADVICE


def test_no_entry_is_obsolete(source, catalogue):
    assert not entries(catalogue).keys() - entries(source).keys(), ADVICE
    assert not list(catalogue.obsolete), ADVICE


def test_no_entry_is_empty_or_fuzzy(catalogue):
    assert not [
        message.id
        for message in entries(catalogue).values()
        if message.fuzzy or not all(text.strip() for text in forms(message.string))
    ]


def test_placeholders_match(catalogue):
    assert not [
        (message.id, text)
        for message in entries(catalogue).values()
        for text in forms(message.string)
        if text and fields(text) != fields(forms(message.id)[-1])
    ]


def test_extraction_finds_every_kind_of_call(tmp_path):
    code = """f"{_('a')}!"\nngettext("b", "bs", n)\npgettext("mode", "c" "d")\nprint("e")"""
    (tmp_path / "some.py").write_text(code)
    assert list(entries(extract(tmp_path))) == [(None, "a"), (None, ("b", "bs")), ("mode", "cd")]


@pytest.mark.parametrize(
    "call", ["_(text)", '_(f"{n}")', '_("a" + b)', 'ngettext("a", b, 2)', 'pgettext("a", text="b")']
)
def test_extraction_refuses_text_that_is_not_literal(tmp_path, call):
    (tmp_path / "some.py").write_text(f"\n{call}")
    with pytest.raises(ValueError, match=r"some\.py, line 2"):
        extract(tmp_path)


def test_updating_keeps_only_sound_translations_of_present_strings(tmp_path):
    (tmp_path / "some.py").write_text('_("kept")\n_("doubtful")\nngettext("new", "news", n)')
    path = tmp_path / "zh_CN.po"
    path.write_text(
        '# Credit\nmsgid ""\nmsgstr ""\n\n'
        'msgid "gone"\nmsgstr "G"\n\n'
        '#, fuzzy\nmsgid "doubtful"\nmsgstr "D"\n\n'
        '# Why\nmsgid "kept"\nmsgstr "K"\n'
    )
    assert update(path, extract(tmp_path)) == 2
    updated = read(path)
    assert [forms(message.string) for message in entries(updated).values()] == [["K"], [""], [""]]
    assert (updated.header_comment, updated["kept"].user_comments) == ("# Credit", ["Why"])
