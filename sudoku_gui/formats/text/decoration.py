"""Strips what stands around a grid's rows: mail quoting, comment marks, remarks, code and tags."""

import re

from sudoku_gui.formats.cancellation import interruptible
from sudoku_gui.formats.cells import CELL_CLASS, COMMENT, STYLE_TAG
from sudoku_gui.formats.parsed import NumberedLine

MAIL_QUOTE = re.compile(r"^(?: {0,3}>)+ ?")
_COMMENT_MARK = re.compile(r"^\s*+(?:/\*+|//+!?|#+|%+|(?:\(\*|{-)(?!\S))|\*[/)]\s*+$")
_LEADER = re.compile(r"^\s*+(?:\*|--|;+|REM)(?!\S)")
_ASIDE = re.compile(
    r"""^\s*[^\W\d]{3,6}[ ]?[1-9]\s*:(?=(?:[^\w.]*[\w.]){9}[^\w.]*$)  # "Row 3:"
    | (?<=\s)(?:\#(?![A-Z]|[1-9]{2})|//|<-).*  # a remark, but not #REF! or tagged candidates
    | """
    + STYLE_TAG,
    re.VERBOSE,
)
_QUOTE_OR_TAG = re.compile(r"\)?[\"'`]\(?|[<>]|\\n|\[/?code\]", re.IGNORECASE)
_ROW = re.compile(rf"[{CELL_CLASS}](?:[ ,|]{{0,3}}[{CELL_CLASS}]){{8}}")
_WHOLE_ROWS = re.compile(rf"(?!.*-1[ ,|]+-1)[ |]*(?:{_ROW.pattern}[ ,|\\]*){{1,9}}")


def without(mark: re.Pattern[str], lines: list[NumberedLine]) -> list[NumberedLine]:
    return [(number, mark.sub("", text)) for number, text in interruptible(lines)]


def uncommented(lines: list[NumberedLine]) -> list[NumberedLine]:
    """Strip the comment marks. A leader such as `*` could be a cell, unless many lines have it."""
    if sum(_LEADER.match(text) is not None for _, text in interruptible(lines)) >= 9:
        lines = without(_LEADER, lines)
    return without(_COMMENT_MARK, lines)


def undecorated(text: str) -> list[str]:
    """Return a line without its remarks. One that has rows in quotes or tags gives just those."""
    if not text.strip("0123456789.,|+- ") or COMMENT.match(text):
        return [text]
    parts = _QUOTE_OR_TAG.split(text := _ASIDE.sub("", text))
    whole = filter(_WHOLE_ROWS.fullmatch, interruptible(parts)) if len(parts) > 1 else ()
    rows = [row for part in whole for row in _ROW.findall(part)]
    return [text] if rows in ([], ["123456789"]) else rows  # Programs list the digits in a string.
