"""Finds the puzzles that a program in C, C++ or Java holds, and writes others in their place."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from sudoku_gui.programs.compiled.syntax import Assignment, Code, Edits, Token, TokenKind
from sudoku_gui.programs.inputs import find_puzzle
from sudoku_gui.puzzle.geometry import CELLS
from sudoku_gui.puzzle.grid import Grid

# A mistyped puzzle is still a puzzle, but a table of anything else has more clashes.
_MOST_CLASHES, _FEWEST_CLUES, _FEWEST_DIFFERENT_DIGITS = 8, 8, 5
# With fewer clues, a grid has many solutions.
_FEWEST_CLUES_FOR_ONE_SOLUTION = 17
_PLAIN_BLANKS = ("0", "- 1", "'0'", "'.'")
_DIGIT = re.compile(r"""['"]?([1-9])['"]?""")
_VALUE = re.compile(r"""(- )?\d+|'.+'|".?"|\w+""")
_DECLARED = re.compile(r"(\w+)( \[[^]]*\])* =( new \w+( \[ \])+)?$")
_AMENDMENT = re.compile(r"(\w+) \[ (\d) \] \[ (\d) \] = (\d|'.') ;")
_PLACE = re.compile(r"(.+?) (?:\[ (\d) \] )?\[ (\d+) \]")


class CellLiterals(NamedTuple):
    """A puzzle in braces, with a number, a character or a name for each cell."""

    puzzle: Grid
    # Its outer braces.
    span: range
    # C allows a last row of blanks to be left out.
    cells: Sequence[range]
    # As the source writes them.
    blank: str
    quote: str

    def value(self, digit: int) -> str:
        return f"{self.quote}{digit}{self.quote}" if digit else self.blank


class TextLiterals(NamedTuple):
    """A puzzle in one string, or in several in a row."""

    puzzle: Grid
    strings: Sequence[int]
    # For each cell, its string and its offset in that token's text.
    cells: Sequence[tuple[int, int]]
    blank: str


class AssignedClues(NamedTuple):
    """A puzzle in statements such as `board[0][2] = 5;`."""

    puzzle: Grid
    assignments: Sequence[Assignment]
    board: str
    is_flat: bool
    # The number of the first row, column or cell.
    first: int
    quote: str

    def target(self, cell: int | str) -> str:
        """Write a cell of the board, given its number from 0 to 80 or an expression for that."""
        if isinstance(cell, int):
            numbers = [cell] if self.is_flat else divmod(cell, 9)
            return self.board + "".join(f"[{number + self.first}]" for number in numbers)
        indexes = [cell] if self.is_flat else [f"{cell} / 9", f"{cell} % 9"]
        return self.board + "".join(f"[{index} + {self.first}]" for index in indexes)

    def open(self, code: Code, edits: Edits, is_supplied: str, clue: str) -> None:
        """Assign other clues if a condition holds. `clue` is the digit for cell `sl_k`, or 0."""
        for each in self.assignments:
            if _digit(code.text(each.value)):
                edits.wrap(each.span, f"if (!{is_supplied}) ")
        target, zero = self.target("sl_k"), {"": "0", "'": "'0'", '"': '""'}[self.quote]
        loop = f"for (int sl_k = 0; {is_supplied} && sl_k < 81; sl_k++)"
        # Unlike `=`, Java's `+=` takes an int whatever the type of the cell.
        fill = f" {loop} if ({clue} > 0) {{ {target} = {zero}; {target} += {clue}; }}"
        edits.insert_after(self.assignments[-1].span.stop, fill)


PuzzleLiteral = CellLiterals | TextLiterals | AssignedClues


def puzzle_literals(code: Code) -> list[PuzzleLiteral]:
    found: list[PuzzleLiteral] = [*_in_braces(code), *_in_strings(code), *_in_assignments(code)]
    return [literal for literal in found if _is_puzzle(literal.puzzle)]


def puzzle_places(code: Code) -> list[CellLiterals]:
    """Find where a puzzle belongs in a program whose grids are sparse or empty."""
    literals = puzzle_literals(code)
    if not all(_is_sparse(each.puzzle) for each in literals):
        return []
    grids = [each for each in _in_braces(code) if len(each.cells) == len(CELLS)]
    places = [each for each in grids if _is_sparse(each.puzzle) and not each.puzzle.clashes()]
    # An empty grid may be for the program's own use, as when it makes a puzzle up.
    is_wanted = not (literals or re.search("(?i)rand|shuffle", code.text(range(len(code)))))
    empty = [each for each in places if is_wanted and each.blank in _PLAIN_BLANKS]
    return [each for each in places if any(each.puzzle)] or empty[:1]


def amended_cells(code: Code) -> dict[int, int]:
    """Find the digits that statements such as `board[0][2] = 0;` put in a puzzle in braces."""
    starts = [each.span.start for each in puzzle_literals(code) if isinstance(each, CellLiterals)]
    declared = (_DECLARED.search(code.text(range(at - 16, at))) for at in starts)
    boards = {each[1] for each in declared if each}
    return {
        int(row) * 9 + int(column): _digit(value)
        for board, row, column, value in _AMENDMENT.findall(code.text(range(len(code))))
        if board in boards
    }


def with_puzzle(code: Code, puzzle: Grid, places: Sequence[PuzzleLiteral] = ()) -> str:
    """Write a puzzle in some places, or else over each of a program's own, keeping the lines."""
    edits = Edits(code)
    for literal in places or puzzle_literals(code):
        if isinstance(literal, CellLiterals):
            for span, digit in zip(literal.cells, puzzle, strict=False):
                _replace(code, edits, span, literal.value(digit))
            if left_out := ", ".join(map(literal.value, puzzle[len(literal.cells) :])):
                edits.insert_after(code.partner[code.parent[span.start]], f", {{{left_out}}}")
        elif isinstance(literal, TextLiterals):
            texts = {at: list(code[at]) for at in literal.strings}
            for (at, offset), digit in zip(literal.cells, puzzle, strict=True):
                texts[at][offset] = str(digit or literal.blank)
            for at, text in texts.items():
                edits.replace(code.tokens[at], "".join(text))
        else:
            quote = literal.quote
            clues = [f"{literal.target(c)} = {quote}{puzzle[c]}{quote}" for c in CELLS if puzzle[c]]
            given = [each for each in literal.assignments if _digit(code.text(each.value))]
            for each in given[1:]:
                _replace(code, edits, each.span, "")
            # It comes last, since the program may assign its blanks too.
            _replace(code, edits, given[0].span, "")
            edits.insert_after(literal.assignments[-1].span.stop, "; ".join([*clues, ""]))
    return edits.applied()


def _replace(code: Code, edits: Edits, span: range, text: str) -> None:
    for at in span:
        edits.replace(code.tokens[at], text if at == span.start else "")


def _is_puzzle(grid: Grid) -> bool:
    is_varied = len(set(grid) - {0}) >= _FEWEST_DIFFERENT_DIGITS
    has_clues = _FEWEST_CLUES <= len(grid.filled_cells()) < len(CELLS)
    return is_varied and has_clues and len(grid.clashes()) <= _MOST_CLASHES


def _is_sparse(grid: Grid) -> bool:
    return len(grid.filled_cells()) < _FEWEST_CLUES_FOR_ONE_SOLUTION


def _digit(value: str) -> int:
    return int(match[1]) if (match := _DIGIT.fullmatch(value)) else 0


def _quote(values: Sequence[str]) -> str:
    shown = next(filter(_digit, values), values[0])
    return shown[0] if shown[0] in "'\"" else ""


def _in_braces(code: Code) -> Iterator[CellLiterals]:
    for at in range(len(code)):
        if code[at] == "{" and at in code.partner and (cells := _cells_in(code, at)):
            values = [code.text(cell) for cell in cells]
            blanks = {value for value in values if not _digit(value)}
            if len(blanks) == 1 and all(map(_VALUE.fullmatch, values)):
                span, digits = range(at, code.partner[at] + 1), bytes(map(_digit, values))
                puzzle = Grid(digits.ljust(len(CELLS), b"\0"))
                yield CellLiterals(puzzle, span, cells, blanks.pop(), _quote(values))


def _cells_in(code: Code, brace: int) -> list[range] | None:
    items = [item for item in code.split(code.inside(brace)) if item]
    if len(items) == len(CELLS):
        return items
    if len(items) == len(CELLS) + 1:
        return items[1:]
    if len(items) == 100:
        rows = [items[start : start + 10] for start in range(0, 100, 10)]
    elif len(items) in (8, 9, 10) and all(code[item[-1]] in ("}", ")") for item in items):
        insides = [code.inside(code.partner.get(item[-1], 0)) for item in items]
        rows = [[cell for cell in code.split(inside) if cell] for inside in insides]
    else:
        return None
    # A tenth row or column comes first, for counting from 1.
    cells = [cell for row in rows[-9:] for cell in row[-9:] if len(row) in (9, 10)]
    return cells if len(cells) == 9 * len(rows[-9:]) else None


def _in_strings(code: Code) -> Iterator[TextLiterals]:
    strings = [at for at, token in enumerate(code.tokens) if token.kind is TokenKind.STRING]
    while strings:
        count = 1
        while count < len(strings) and _are_neighbours(code, *strings[count - 1 : count + 1]):
            count += 1
        group, strings = strings[:count], strings[count:]
        while literal := _first_in_strings(code, group):
            yield literal
            group = group[group.index(literal.strings[-1]) + 1 :]


def _are_neighbours(code: Code, one: int, other: int) -> bool:
    between = code.text(range(one + 1, other))
    return len(code[one]) > len("'xx'") and len(between) < 50 and between.count(";") <= 1


def _first_in_strings(code: Code, strings: Sequence[int]) -> TextLiterals | None:
    text = "".join(map(_content, (code.tokens[at] for at in strings)))
    if len(text) < len(CELLS) or not (found := find_puzzle(text)) or len(found.blank) != 1:
        return None
    places = [(at, offset) for at in strings for offset in range(len(code[at]))]
    cells, offset = [], -1
    for before in found.around[:-1]:
        offset += len(before) + 1
        cells.append(places[offset])
    return TextLiterals(found.puzzle, sorted({at for at, _ in cells}), cells, found.blank)


def _content(string: Token) -> str:
    """Turn a string's quotes and escapes into line breaks, which keeps the offsets of the rest."""
    return re.sub(r'\\.|"', lambda match: "\n" * len(match[0]), string.text)


def _in_assignments(code: Code) -> Iterator[AssignedClues]:
    placed = [
        (each, place)
        for each in code.assignments(range(len(code)))
        if each.operator == "=" and code[each.span.stop] == ";"
        if _VALUE.fullmatch(code.text(each.value))
        if (place := _PLACE.fullmatch(code.text(each.target)))
    ]
    for _board, run in groupby(placed, lambda p: (p[1][1], code.parent[p[0].span.start])):
        assignments, places = zip(*run, strict=True)
        values = [code.text(each.value) for each in assignments]
        is_flat = not places[0][2]
        indexes = [(int(place[2] or 0), int(place[3])) for place in places]
        first = int(any((len(CELLS) if is_flat else 9) in pair for pair in indexes))
        cells = [(0 if is_flat else row - first) * 9 + column - first for row, column in indexes]
        digits = dict(zip(cells, map(_digit, values), strict=True))
        puzzle = Grid(digits.get(cell, 0) for cell in CELLS)
        yield AssignedClues(puzzle, assignments, places[0][1], is_flat, first, _quote(values))
