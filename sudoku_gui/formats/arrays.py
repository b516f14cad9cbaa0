"""Array literals in any programming language: nine groups of nine, or 81 in one group."""

import re
from bisect import bisect_left
from dataclasses import dataclass, field

from sudoku_gui.formats.characters import CELL_CLASS, cell_value, unquoted
from sudoku_gui.formats.entry import ReadResult
from sudoku_gui.formats.errors import Cause, ReadError
from sudoku_gui.formats.grids import Row, grids_in
from sudoku_gui.formats.limits import DEPTH

_BRACKET = re.compile(r"[\[\]{}()]")
_COMMENT = re.compile(r"/\*(?:[^*/]|\*(?!/)|/(?!\*))*+\*/|(?<![^\s,\]})])(?://|#).*")
_ITEM = re.compile(r"\"[^\"]*\"|'[^']*'|\S+")
_ROW_STRING = re.compile(rf"\s*([\"'])([ {CELL_CLASS}]{{7,11}})\1\s*")
_SHORTEST_ROW = 4


@dataclass
class _Group:
    """An open bracket, and the rows that have closed inside it."""

    start: int
    rows: list[Row] = field(default_factory=list)
    spans: list[tuple[int, int]] = field(default_factory=list)
    innermost: bool = True


def take_arrays(text: str) -> tuple[list[ReadResult], str]:
    """Return what the arrays hold, and the text without them, keeping its line numbers."""
    if not _BRACKET.search(text):
        return [], text
    scan = _Scan(_COMMENT.sub(lambda comment: re.sub(".", " ", comment[0]), text))
    rest, end = [], 0
    for start, stop in sorted(scan.taken):
        rest += [text[end:start], "\n" * text.count("\n", start, stop)]
        end = stop
    return scan.results, "".join(rest) + text[end:]


class _Scan:
    """Follows the brackets without minding their kinds, or anything between the groups."""

    def __init__(self, code: str) -> None:
        self.results: list[ReadResult] = []
        self.taken: list[tuple[int, int]] = []
        self._code = code
        self._line_ends = [match.start() for match in re.finditer("\n", code)]
        self._open = [_Group(0)]
        for bracket in _BRACKET.finditer(code):
            if bracket[0] in "[{(":
                self._enter(bracket.end())
            elif len(self._open) > 1:
                self._leave(bracket.start())
        for group in reversed(self._open):
            self._collect_grids(group)

    def _line(self, offset: int) -> int:
        return bisect_left(self._line_ends, offset) + 1

    def _enter(self, start: int) -> None:
        if len(self._open) > DEPTH:
            raise ReadError(Cause.TOO_DEEP, self._line(start - 1), number=DEPTH)
        self._open[-1].innermost = False
        self._open.append(_Group(start))

    def _leave(self, end: int) -> None:
        group = self._open.pop()
        if group.innermost and end - group.start >= 7:
            self._read_items(group, end)
        if len(group.rows) == 1:  # a row, perhaps in a wrapper of its own
            self._open[-1].rows += group.rows
            self._open[-1].spans += group.spans
        else:
            self._collect_grids(group)

    def _collect_grids(self, group: _Group) -> None:
        if results := grids_in(group.rows):
            self.results += results
            self.taken += group.spans

    def _read_items(self, group: _Group, end: int) -> None:
        body, line = self._code[group.start : end], self._line(group.start)
        group.spans.append((group.start, end))
        items = _items(body.replace(";", "," if "," in body else " "))
        strings = [_ROW_STRING.fullmatch(item) for item in items]
        if items and all(strings):
            group.rows = [Row(line, [c.strip() for c in row[2]]) for row in strings if row]
            return
        cells = [unquoted(item) for item in items]
        if len(cells) < _SHORTEST_ROW or sum(cell_value(c) is None for c in cells) * 3 > len(cells):
            return
        if len(cells) <= 25:
            group.rows = [Row(line, cells)]
        elif len(written := _written_rows(body, line)) == 9:
            group.rows = written
        elif len(cells) == 81:
            group.rows = [Row(line, cells[start : start + 9]) for start in range(0, 81, 9)]
        elif abs(len(cells) - 81) <= 9:
            self.results.append(ReadError(Cause.CELL_COUNT, line, number=len(cells)))
            self.taken += group.spans


def _items(body: str) -> list[str]:
    if "," not in body:
        return _ITEM.findall(body)
    return body.strip().removesuffix(",").split(",")


def _written_rows(body: str, first_line: int) -> list[Row]:
    """Return a flat array's rows as its author broke them, at line ends or semicolons."""
    return [
        Row(number, [unquoted(item) for item in _items(row)])
        for number, text in enumerate(body.split("\n"), first_line)
        for row in text.split(";")
        if row.strip()
    ]
