"""The ways to give a compiled program its puzzle: typed, in a file or as an argument."""

import re
from contextlib import suppress
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from sudoku_gui.formats.decoding import decoded
from sudoku_gui.formats.errors import ReadError
from sudoku_gui.programs.compiled.syntax import Code, Edits, TokenKind
from sudoku_gui.programs.inputs import InputForm, find_puzzle, input_forms
from sudoku_gui.puzzle.geometry import CELLS
from sudoku_gui.puzzle.grid import Grid

# The name that a program is given if it asks for one.
PUZZLE_FILE = "puzzle.txt"
READS_INPUT = re.compile(
    r"\b(scanf(_s)?|cin|getchar|_?getche?|gets(_s)?|stdin|STDIN_FILENO|System \. (in|console))\b"
)
_OPENS_FILE = re.compile(r"\b(f(re)?open(_s)?|i?fstream|File(Reader|InputStream)?|Paths?)\b")
_READS_BYTES = re.compile(r"\b(f?getc|getchar|f?read)\b|%c")
_TAKES_ARGUMENT = re.compile(r"\b(argv \[ [1-9a-z]|args \[ \w)")
# Only a path may have spaces, or a prompt that ends in a file's name would be one.
_FILE_NAME = re.compile(r'"([^"%<>|?*\n]*[/\\])?[^"%<>|?*\s\\/]+\.[A-Za-z]{1,7}"')
_OPENED_BY = ("fopen", "freopen", "open", "File", "FileReader", "FileInputStream")
_CLUE, _FEWEST_CLUES = re.compile(r"(?m)^ *(\d)[ ,]+(\d)[ ,]+([1-9]) *$"), 8
_MENU_CHOICES = ("1", "2", "3", "4", "y", "n", "s", "1\n1", "1\n2", "2\n1", "0", "")
_FORMS_FOR_EACH_CHANNEL, _MOST_FILE_BYTES = 4, 2**20


class Feed(NamedTuple):
    # None if the program is given no puzzle, and `after` is all that it reads.
    form: InputForm | None = None
    # The answers to its menus.
    before: str = ""
    after: str = ""
    # What is typed, if the puzzle is only in a file.
    typed: str | None = None
    # Whether its argument is the file's name, the puzzle itself, or nothing.
    argument: str = ""

    def text(self, puzzle: Grid) -> str:
        return self.before + (self.form(puzzle) if self.form else "") + self.after

    def arguments(self, puzzle: Grid) -> list[str]:
        return {"file": [PUZZLE_FILE], "puzzle": self.text(puzzle).split()}.get(self.argument, [])

    def with_menu_choices(self) -> list["Feed"]:
        """List the same feed with each answer to a menu that comes after the puzzle."""
        if self.typed is not None:
            return [self._replace(typed=f"{self.typed}{choice}\n") for choice in _MENU_CHOICES]
        return [self._replace(after=f"{self.after}{choice}\n") for choice in _MENU_CHOICES]


class Inlets:
    """Where a program takes its input from, as far as its source tells."""

    def __init__(self, code: Code, folder: Path) -> None:
        self._source, text = code.source, code.text(range(len(code)))
        defined = [re.match(r"(?s)#\s*define\s+(\w+)(.*)", each.text) for each in code.directives]
        words = set(text.split())
        macros = " ".join(each[2] for each in defined if each and each[1] in words)
        self.is_typed = bool(READS_INPUT.search(f"{text} {macros}"))
        self._opens_file = bool(_OPENS_FILE.search(text))
        self.takes_argument = bool(_TAKES_ARGUMENT.search(text))
        # The files that it names, by their names in the scratch folder, with the text of those
        # that lie beside it.
        self.files: dict[str, str | None] = {}
        edits = Edits(code)
        for at, token in enumerate(code.tokens if self._opens_file else ()):
            is_opened = code[at - 1] == "(" and code[at - 2] in _OPENED_BY
            if token.kind is TokenKind.STRING and (is_opened or _FILE_NAME.fullmatch(token.text)):
                # A full path would lead out of the scratch folder.
                name = PureWindowsPath(token.text.strip('"')).name
                plain = re.sub(r"[^\w.-]|^\.*$", "_", name, flags=re.ASCII)
                self.files[plain] = _text_of(folder / name)
                edits.replace(token, f'"{plain}"')
        # The source, with those names in it.
        self.source = edits.applied()

    @property
    def exist(self) -> bool:
        return self.is_typed or self._opens_file or self.takes_argument

    def own_text(self) -> str | None:
        """Return the text of the first file beside the program that holds a puzzle."""
        found = ((text, find_puzzle(text)) for text in self.files.values() if text)
        return next((text for text, each in found if each and 0 in each.puzzle), None)

    def feeds(self, form: InputForm | None, has_puzzle: bool) -> list[Feed]:
        """List the feeds to try, the likeliest first. Without a `form`, all likely ones are."""
        forms = [form] if form else input_forms(self._source)
        few = forms[:_FORMS_FOR_EACH_CHANNEL]
        if not form and _READS_BYTES.search(self._source):
            forms[len(few) : len(few)] = [partial(_on_one_line, each) for each in few]
        feeds = [Feed()] if not form and (has_puzzle or not self.exist) else []
        if self.takes_argument:
            feeds += [Feed(each, argument="file") for each in few if self._opens_file]
            lines = [each for each in forms if not self._opens_file][: 2 * len(few)]
            feeds += [Feed(each, argument="puzzle") for each in lines]
        if self.is_typed or self._opens_file:
            feeds += map(Feed, forms)
        if self.is_typed and self._opens_file:
            answers = (f"{choice}{PUZZLE_FILE}\n" for choice in ("", "1\n", "2\n"))
            feeds += [Feed(each, typed=typed) for typed in answers for each in few]
        if self.is_typed and not form:
            feeds += Feed().with_menu_choices() if has_puzzle else []
            feeds += [Feed(few[0], before=f"{choice}\n") for choice in _MENU_CHOICES]
        if self._opens_file and not form:
            feeds += [Feed(few[0], before=size) for size in ("9\n", "9 9\n")]
        return feeds or [Feed(form)]


def _on_one_line(form: InputForm, puzzle: Grid) -> str:
    return form(puzzle).replace("\n", "")


def listed_clues(text: str) -> list[Grid]:
    """Read lines of a row, a column and a digit as a puzzle, counting both from 0 and from 1."""
    clues = [list(map(int, clue)) for clue in _CLUE.findall(text)]
    readings = [{(r - first) * 9 + c - first: digit for r, c, digit in clues} for first in (0, 1)]
    return [
        Grid(digits.get(cell, 0) for cell in CELLS)
        for digits in readings
        if len(digits) >= _FEWEST_CLUES
    ]


def _text_of(path: Path) -> str | None:
    with suppress(OSError, ValueError, ReadError):
        if path.is_file():
            with path.open("rb") as file:
                return next(decoded(file.read(_MOST_FILE_BYTES), file)).replace("\r\n", "\n")
    return None
