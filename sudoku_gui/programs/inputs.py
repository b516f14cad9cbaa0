"""Puzzles as text for a program that reads them: from standard input, or from a file.

Nothing here depends on the program's language. A runner tries `input_forms` in turn until the
program's board equals the puzzle, and uses `find_puzzle` on a text that the user provides.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple, Protocol

from sudoku_gui.puzzle.geometry import CELLS
from sudoku_gui.puzzle.grid import Grid

_MOST_FORMS = 24
_BLANKS = ("0", ".", "-1", "*", "?", "_", "x", "X", "#", "-", " ")
_CHARACTERS_SEARCHED = 10_000
# A mistyped puzzle is still a puzzle, but a table of anything else has more clashes.
_MOST_CLASHES, _FEWEST_DIGITS = 4, 8


class InputForm(Protocol):
    def __call__(self, puzzle: Grid, /) -> str:
        """Write any puzzle in one way, such as nine lines of spaced numbers."""


class _Cells(NamedTuple):
    """All 81 cells in reading order."""

    between_cells: str
    between_rows: str
    blank: str = "0"
    before: str = ""
    after: str = "\n"

    def __call__(self, puzzle: Grid) -> str:
        cells = [str(digit or self.blank) for digit in puzzle]
        rows = (self.between_cells.join(cells[start : start + 9]) for start in CELLS[::9])
        return self.before + self.between_rows.join(rows) + self.after


class _Clues(NamedTuple):
    """A line of row, column and digit for each clue."""

    first_row: int
    # Without this last line, the number of clues comes first.
    end_marker: str

    def __call__(self, puzzle: Grid) -> str:
        first = self.first_row
        lines = [f"{c // 9 + first} {c % 9 + first} {puzzle[c]}" for c in puzzle.filled_cells()]
        lines = [*lines, self.end_marker] if self.end_marker else [str(len(lines)), *lines]
        return "\n".join(lines) + "\n"


class _Choice(NamedTuple):
    """One way to settle a part of a form. The forms are tried in order of their total cost."""

    texts: tuple[str, ...]
    # Its cost, or None if it is not worth trying, and its cost if the source has the sign.
    cost: int | None
    sign: str = ""
    cost_with_sign: int = 0


_READS_CHARACTERS = (
    r"%1d|%\d*[sc]\"|getchar|gets\(|charAt|toCharArray|-\s*('0'|48)"
    r"|(list\(|in |int,\s*)(input|line|sys\.stdin|\w+\.read)(?![^\n]*split\()"
)
_READS_COMMAS = r"split\(\s*[\"'],|%d\s*,\"|strtok.*,.*,|csv|delimiter|getline.*','"
_HAS_MENU = r"(?i:choice|option|menu)|选择"
_READS_THREE = r"%d\W*%d\W*%d\"|cin(\s*>>\s*\w+){3}|\w+,\s*\w+,\s*\w+\s*=.*(input|split)"
# What stands between two cells, and between two rows.
_SEPARATORS = (
    _Choice((" ", "\n"), 1),
    _Choice(("", "\n"), 2, _READS_CHARACTERS),
    _Choice(("", ""), 4, r"\b8[12]\b", 2),
    _Choice(("\n", "\n"), 5, r"(int|Int|atoi)\(\s*[\w.]*(input|Line)\([^\n]*\)\)(?!\.split)"),
    _Choice((",", "\n"), None, _READS_COMMAS),
    _Choice((" ", " "), 6),
    _Choice((",", ","), None, _READS_COMMAS, 4),
)
# A count of puzzles, a size, a heading, or the answer to a menu.
_OPENINGS = (
    _Choice(("",), 0),
    _Choice(("1\n",), 5, rf"while\s*\(\s*\w+\s*--|(?i:cases)|{_HAS_MENU}", 2),
    _Choice(("9\n",), 6, r"(?i:size|dimension|sqrt)", 3),
    _Choice(("2\n",), None, _HAS_MENU, 3),
    _Choice(("Grid 01\n",), None, r"[\"']G(rid|[\"'])|(?i:euler)|p096", 2),
    _Choice(("3\n",), None, r"\b[nN]\s*\*\s*[nN]\b|\*\*\s*2", 5),
    _Choice(("9 9\n",), None, r"%d\s*%d\"|cin\s*>>\s*\w+\s*>>\s*\w+;|\w,\s*\w+\s*=\s*map", 5),
    _Choice(("y\n",), None, r"(?i:[\"']y(es)?[\"'])", 4),
    _Choice(("n\n",), None, r"(?i:[\"'][yn](es|o)?[\"'])", 5),
)
_ENDINGS = (
    _Choice(("\n",), 1),
    _Choice(("\nend\n",), None, r"[\"']end[\"']|'e'"),
    _Choice(("\n2\n",), None, _HAS_MENU, 2),
    _Choice(("\ny\n",), None, r"(?i:[\"']y(es)?[\"'])", 3),
)


def input_forms(source: str) -> list[InputForm]:
    """List the forms in which a program may read a puzzle, the likeliest first."""
    blanks = [_Choice(("0",), 1), _Choice((".",), 4, r"[\"']\.[\"']")]
    blanks += [_Choice((blank,), None, _comparison_with(blank), 2) for blank in _BLANKS[2:]]
    parts = [list(_costed(part, source)) for part in (_SEPARATORS, blanks, _OPENINGS, _ENDINGS)]
    costs: dict[InputForm, int] = {}
    for choices in product(*parts):
        form = _Cells(*(text for texts, _cost in choices for text in texts))
        if form.blank != form.between_cells and (form.between_cells or len(form.blank) == 1):
            costs[form] = sum(cost for _texts, cost in choices)
    if re.search(_READS_THREE, source):
        for first_row, end_marker in ((1, ""), (0, ""), (1, "0 0 0"), (0, "-1 -1 -1")):
            costs[_Clues(first_row, end_marker)] = 5
    if re.search(r"(eval|json\.loads?)\(", source):
        costs[_Cells(",", "],[", "0", "[[", "]]\n")] = 2
        costs[_Cells('","', '"],["', ".", '[["', '"]]\n')] = 3
    return sorted(costs, key=costs.__getitem__)[:_MOST_FORMS]


def _comparison_with(blank: str) -> str:
    literal = blank if blank == "-1" else f"[\"']{re.escape(blank)}[\"']"
    return rf"([=!]=|equals\(|replace\(|case)\s*{literal}"


def _costed(choices: Sequence[_Choice], source: str) -> Iterator[tuple[tuple[str, ...], int]]:
    for texts, cost, sign, cost_with_sign in choices:
        if sign and re.search(sign, source):
            yield texts, cost_with_sign
        elif cost is not None:
            yield texts, cost


class PuzzleInText(NamedTuple):
    """The puzzle that a text holds. As an `InputForm`, it writes another in its place."""

    puzzle: Grid
    blank: str
    # The text before, between and after the cells.
    around: tuple[str, ...]

    def __call__(self, puzzle: Grid) -> str:
        cells = [*(str(digit or self.blank) for digit in puzzle), ""]
        return "".join(text + cell for text, cell in zip(self.around, cells, strict=True))


def find_puzzle(text: str) -> PuzzleInText | None:
    """Find the first puzzle in a text, whatever counts, headings and walls stand around it."""
    found = []
    for blank in (*_BLANKS, ""):
        for cells in _stretches(text[:_CHARACTERS_SEARCHED], blank):
            puzzle = Grid(0 if cell[0] == blank else int(cell[0]) for cell in cells)
            clashes = len(puzzle.clashes())
            if clashes <= _MOST_CLASHES and len(puzzle.filled_cells()) >= _FEWEST_DIGITS:
                found.append(((0 not in puzzle, clashes, cells[0].start()), puzzle, blank, cells))
                if 0 in puzzle and not clashes:
                    break
    if not found:
        return None
    _rank, puzzle, blank, cells = min(found, key=lambda each: each[0])
    edges = [0, *(edge for cell in cells for edge in cell.span()), len(text)]
    around = tuple(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
    return PuzzleInText(puzzle, blank, around)


def _stretches(text: str, blank: str) -> Iterator[list[re.Match[str]]]:
    """Yield each run of 81 cells that fills whole lines, or is one word."""
    # An empty blank is an empty field between commas.
    cell = re.compile(f"{re.escape(blank)}|[1-9]" if blank else r"(?m)(^(?=.)|(?<=,))[1-9]?(?=,|$)")
    cells = list(cell.finditer(text))
    gaps = ["\n", *(text[one.end() : two.start()] for one, two in pairwise(cells)), "\n"]
    for start in range(len(cells) - len(CELLS) + 1):
        end = start + len(CELLS)
        if gaps[start] and gaps[end]:
            fills_lines = "\n" in gaps[start] and "\n" in gaps[end]
            if fills_lines or not any(gaps[start + 1 : end]):
                yield cells[start:end]
