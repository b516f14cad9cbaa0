"""Tells the comments, keywords and literals of a user's source from the rest, to colour them."""

import keyword
import re
from collections.abc import Iterator
from functools import cache

from sudoku_gui.programs.source import Language
from sudoku_gui.ui.kit.theme import Tone

_SHARED = (
    "break case char const continue default do double else enum false float for goto if int long "
    "return short static switch true void volatile while"
)
_C = f"{_SHARED} NULL auto bool extern inline signed sizeof struct typedef union unsigned"
_CLASSES = "catch class new private protected public this throw try"
_KEYWORDS = {
    Language.PYTHON: " ".join(keyword.kwlist),
    Language.C: _C,
    Language.CPP: f"{_C} {_CLASSES} constexpr delete friend namespace nullptr operator template "
    "typename using virtual",
    Language.JAVA: f"{_SHARED} {_CLASSES} abstract boolean byte extends final finally implements "
    "import instanceof interface null package super throws var",
}
# Green and red would look like a verdict.
_TONES = {"comment": Tone.NEUTRAL, "keyword": Tone.ACCENT, "literal": Tone.WARN}
_LITERAL = r'"""[\s\S]*?(?:"""|\Z)|"(?:\\.|[^"\\\n])*"|' r"'(?:\\.|[^'\\\n])*'|\b\d[\w.]*"

# A piece of a line, and its tone unless it is plain.
Piece = tuple[str, Tone | None]


@cache
def _pattern(language: Language) -> re.Pattern[str]:
    comment, literal = r"//.*|/\*[\s\S]*?(?:\*/|\Z)", _LITERAL
    words = r"\b(?:{})\b|#[ \t]*\w+".format("|".join(_KEYWORDS[language].split()))
    if language is Language.PYTHON:
        comment, literal = "#.*", rf"'''[\s\S]*?(?:'''|\Z)|{literal}"
    return re.compile(f"(?P<comment>{comment})|(?P<literal>{literal})|(?P<keyword>{words})")


def coloured_lines(source: str, language: Language) -> Iterator[list[Piece]]:
    """Yield the pieces of each line, reading no further than is asked for."""
    line: list[Piece] = []
    for text, tone in _pieces(source, language):
        *ended, rest = text.split("\n")
        for part in ended:
            yield [*line, (part, tone)]
            line = []
        line.append((rest, tone))
    yield line


def _pieces(source: str, language: Language) -> Iterator[Piece]:
    end = 0
    for found in _pattern(language).finditer(source):
        yield source[end : found.start()], None
        yield found[0], _TONES[found.lastgroup or ""]
        end = found.end()
    yield source[end:], None
