"""The many ways to write a digit, a blank or a frame, reduced to a few."""

import re

from sudoku_gui.formats.limits import TITLE_LENGTH

BLANKS = "0._*xX?-"
CELL_CHARACTERS = "123456789" + BLANKS
# The same, for use between the brackets of a regular expression.
CELL_CLASS = re.escape(CELL_CHARACTERS)
DIGIT = re.compile("[0-9]")

_LOOKALIKES = {
    "": "\ufeff\u200b\u200e\u200f\u2060",
    "\n": "\x85\u2028\u2029",
    " ": "\xa0\u2002\u2003\u2007\u2009\u202f\u3000",
    '"': "“”„«»",
    "'": "‘’‚",
    ",": "、",
    ".": "·•∙⋅・。□☐",
    "...": "…",
    "0": "〇",
    "x": "×",
    "-": "‐‑‒–—−",
    "=": "─━═┄┅┈┉╌╍",
    "|": "│┃║¦┆┇┊┋╎╏",
}
_PLAIN = (
    dict.fromkeys(range(0x2500, 0x2580), "+")  # the corners and joints of drawn frames
    | {code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}  # full-width forms
    | {ord(char): plain for plain, chars in _LOOKALIKES.items() for char in chars}
)
_VALUES = {
    **{str(digit): digit for digit in range(1, 10)},
    **dict.fromkeys([*BLANKS, "", "-1", "__", "none", "null", "nil", "undefined"], 0),
    **dict.fromkeys(["na", "<na>", "nan", "N/A", "#N/A", "missing", "nothing"], 0),
}
# As spreadsheets and numerical libraries write a digit or a blank: 5.0, 5.00E+00 or np.nan
_NUMERIC = re.compile(r"(-1|[0-9])(?:[.,]0*)?(?:[eE][+-]?0+)?|\w+\.(?i:nan?)|NA_\w+")
# `#12` numbers a puzzle and `#REF!` is a spreadsheet's error; other hashes start comments.
COMMENT = re.compile(r"\s*(?:#(?![0-9]{1,7}\b|[A-Z/0]+[!?]|N/A)|//|%)")
# A forum's tag for a style or a quotation, as a regular expression.
STYLE_TAG = r"\[/?(?:[biu]|color|size|font|quote)(?:=[^\]]{1,30})?\]"
_FORUM_TAG = re.compile(rf"{STYLE_TAG}|\[/?code\]", re.IGNORECASE)
_TITLE_EDGES = " #%/,;:|=*\"'`[]{}-"


def plain(text: str) -> str:
    return text if text.isascii() else text.translate(_PLAIN)


def cell_value(text: str) -> int | None:
    """Return the digit that a cell's text stands for, 0 for a blank, or None if it is neither."""
    if text in _VALUES:
        return _VALUES[text]
    numeric = _NUMERIC.fullmatch(text)
    return _VALUES.get((numeric[1] or "") if numeric else text.lower())


def unquoted(field: str) -> str:
    return field.strip().strip("\"'").strip()


def as_title(text: str) -> str:
    text = " ".join(_FORUM_TAG.sub("", text[: TITLE_LENGTH * 4]).split())
    text = text if text.isprintable() else "".join(filter(str.isprintable, text))
    return text.strip(_TITLE_EDGES)[:TITLE_LENGTH]
