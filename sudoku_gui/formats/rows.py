"""Grids in which every cell is written out, amid any spacing, frames and labels."""

import re
from collections.abc import Iterable, Iterator

from sudoku_gui.formats.characters import BLANKS
from sudoku_gui.formats.entry import Line, ReadResult
from sudoku_gui.formats.grids import OTHER_SIDES, Row, are_labels, grids_in

_BARE = re.compile(r"[.0-9]{9}")
_FRAME = re.compile(r"[\s|!:+,;&/\\\"'`\[\]{}()]+")
_EMPTY_BRACKETS = re.compile(r"\[ \]|\( \)|' '|\" \"")
_LETTER_LABEL = re.compile(r"[A-Ka-k]|[Rr][1-9]")
_DIGIT = re.compile("[0-9]")
# A shorter line between grids gives a size, a count or an index.
_SHORTEST_ROW = 4
# Where a frame drawn with `.`, `*` or `-` stands in a row of this many characters.
_FRAME_COLUMNS = {11: (3, 7), 13: (0, 4, 8, 12)}


def read_rows(lines: list[Line]) -> list[ReadResult]:
    return [
        result
        for rows in _gathered(_paragraphs(lines))
        for grid in _side_by_side(_without_margins(rows))
        for result in grids_in(grid)
    ]


def _paragraphs(lines: list[Line]) -> Iterator[list[Row]]:
    """Yield the rows between one rule or empty line and the next."""
    numbered = "".join(text for _, text in lines if _DIGIT.search(text)) or "."
    blanks = {blank for blank in BLANKS if blank in numbered}
    paragraph: list[Row] = []
    for number, text in lines:
        cells = _cells(text) if _DIGIT.search(text) or _is_blank_row(text, blanks) else []
        if len(cells) >= _SHORTEST_ROW or (cells and len(paragraph) % 9):
            paragraph.append(Row(number, cells))
        elif paragraph:
            yield paragraph
            paragraph = []
    if paragraph:
        yield paragraph


def _is_blank_row(text: str, blanks: set[str]) -> bool:
    """Tell whether a line is a row of blanks, rather than a rule drawn with the same character."""
    cells = _FRAME.sub("", _EMPTY_BRACKETS.sub(".", text))
    if len(set(cells)) != 1 or "+" in text or (cells[0] not in blanks and cells[0] in text):
        return False
    return len(cells) == 9 if cells[0] in "-*_" else abs(len(cells) - 9) <= 1


def _cells(text: str) -> list[str]:
    if _BARE.fullmatch(bare := text.replace(" ", "").replace("|", "").replace(",", "")):
        return list(bare)
    words = _FRAME.sub(" ", _EMPTY_BRACKETS.sub(" . ", text)).split()
    cells = _split(words)
    if len(cells) > 9 and len(words) > 1 and _LETTER_LABEL.fullmatch(words[0]):
        unlabelled = _split(words[1:-1] if words[-1] == words[0] else words[1:])
        return unlabelled if len(unlabelled) <= 10 else cells
    return cells


def _split(words: list[str]) -> list[str]:
    """Return the cells of a row: its words if there are enough of them, or else its characters."""
    characters = list("".join(words))
    return characters if len(words) < 8 or len(characters) == 9 else words


def _gathered(paragraphs: Iterable[list[Row]]) -> Iterator[list[Row]]:
    """Join bands into grids. A grid ends only where a paragraph does, so none can slip a row."""
    rows: list[Row] = []
    for paragraph in paragraphs:
        lone_labels = len(rows) == 1 and are_labels(rows[0].cells) and len(paragraph) > 1
        if rows and (len(paragraph) >= 9 or lone_labels):
            yield rows
            rows = []
        rows = _without_captions(rows + paragraph)
        if len(rows) >= 9 and not _awaits_last_row(rows):
            yield rows
            rows = []
    yield rows


def _awaits_last_row(rows: list[Row]) -> bool:
    """Tell whether, with a rule under every row, these may be column labels and only eight rows."""
    return len(rows) == 9 and are_labels(rows[0].cells) and rows[-1].line - rows[-2].line > 1


def _without_captions(rows: list[Row]) -> list[Row]:
    """Drop column labels, and numbers that stand above or below the grid."""
    if len(rows) > 9 and len(rows) % 9 in (1, 2) and _is_caption(rows[0], rows[1]):
        rows = rows[1:]
    if len(rows) > 9 and len(rows) % 9 == 1 and _is_caption(rows[-1], rows[-2]):
        rows = rows[:-1]
    return rows


def _is_caption(row: Row, neighbour: Row) -> bool:
    if len(neighbour.cells) in OTHER_SIDES:
        return False
    return are_labels(row.cells) or len(row.cells) < 7


def _without_margins(rows: list[Row]) -> list[Row]:
    """Drop the columns that number the rows or draw the frame."""
    if len(rows) != 9 or len({len(row.cells) for row in rows}) > 1 or len(rows[0].cells) <= 9:
        return rows
    columns = list(zip(*(row.cells for row in rows), strict=True))
    for edge in (0, -1):
        if len(columns) > 9 and are_labels([label.rstrip(".") for label in columns[edge]]):
            del columns[edge]
    frame = _FRAME_COLUMNS.get(len(columns), ())
    if {cell for index in frame for cell in columns[index]} in ({"."}, {"*"}, {"-"}):
        columns = [column for index, column in enumerate(columns) if index not in frame]
    return [Row(row.line, cells) for row, *cells in zip(rows, *columns, strict=True)]


def _side_by_side(rows: list[Row]) -> list[list[Row]]:
    if len(rows) == 9 and all(len(row.cells) == 18 for row in rows):
        return [[Row(row.line, row.cells[start : start + 9]) for row in rows] for start in (0, 9)]
    return [rows]
