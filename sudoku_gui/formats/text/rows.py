"""Tokenises grids in which every cell is written out, amid any spacing and frames."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache

from sudoku_gui.formats.cancellation import interruptible
from sudoku_gui.formats.entry import Line
from sudoku_gui.formats.text.cells import DIGIT, cell_value
from sudoku_gui.formats.text.grids import LONGEST_ROW, SHORTEST_ROW, Row, are_labels

_FRAME = str.maketrans(dict.fromkeys("|!:+,;&/\\\"'`[]{}()", " "))
_EMPTY_BRACKETS = ("[ ]", "( )", "' '", '" "')
# Where a frame drawn with `.`, `*` or `-` stands in a row of this many characters.
_FRAME_COLUMNS = {11: (3, 7), 13: (0, 4, 8, 12)}


def written_rows(lines: list[Line]) -> Iterator[list[Row]]:
    """Yield the rows of each grid, or of each stack of grids."""
    return map(_without_frame, _gathered(_paragraphs(lines)))


def _cells(text: str) -> list[str]:
    """Return the cells of a row: its words if there are enough of them, or else its characters."""
    bare = text.replace(" ", "").replace("|", "").replace(",", "")
    if len(bare) == 9 and not bare.strip(".0123456789"):
        return list(bare)
    for brackets in _EMPTY_BRACKETS:
        text = text.replace(brackets, " . ")
    words = text.translate(_FRAME).split()
    characters = "".join(words)
    is_unspaced = (len(words) < 8 or len(characters) == 9) and "-1" not in words
    return list(characters) if is_unspaced else words


def _paragraphs(lines: list[Line]) -> Iterator[list[Row]]:
    """Yield the rows between one rule or empty line and the next."""
    numbered = "".join(text for _, text in lines if DIGIT.search(text)) or "."
    is_used = cache(lambda blank: blank in numbered)
    paragraph: list[Row] = []
    for number, text in interruptible(lines):
        cells = _cells(text) if DIGIT.search(text) or _is_blank_row(text, is_used) else []
        if (1 if len(paragraph) % 9 else SHORTEST_ROW) <= len(cells) <= LONGEST_ROW:
            paragraph.append(Row(number, cells))
        elif paragraph:
            yield paragraph
            paragraph = []
    yield paragraph


def _is_blank_row(text: str, is_used: Callable[[str], bool]) -> bool:
    """Tell whether a line is a row of blanks, rather than a rule drawn with the same character."""
    cells = [cell for cell in _cells(text) if not cell.isalpha() or cell_value(cell) == 0]
    if "+" in text or len(set(cells)) != 1 or cell_value(cells[0]) != 0:
        return False
    is_nine = len(cells) == 9 if cells[0] in "-*_" else abs(len(cells) - 9) <= 1
    return is_nine and (is_used(cells[0]) or cells[0] not in text)


def _gathered(paragraphs: Iterable[list[Row]]) -> Iterator[list[Row]]:
    """Join bands into grids. A grid ends only where a paragraph does, so none can slip a row."""
    rows: list[Row] = []
    for paragraph in paragraphs:
        labelled = bool(rows) and are_labels(rows[0].cells)
        if rows and (len(paragraph) >= 9 or (labelled and len(rows) == 1 < len(paragraph))):
            yield rows
            rows, labelled = [], False
        rows += paragraph
        # With a rule under every row, nine of them may be the column labels and only eight rows.
        if len(rows) >= 9 + (labelled and len(paragraph) == 1):
            yield rows
            rows = []
    yield rows


def _without_frame(rows: list[Row]) -> list[Row]:
    widths = {len(row.cells) for row in rows}
    frame = _FRAME_COLUMNS.get(widths.pop(), ()) if len(widths) == 1 else ()
    if {row.cells[index] for row in rows for index in frame} not in ({"."}, {"*"}, {"-"}):
        return rows
    return [Row(row.line, [c for i, c in enumerate(row.cells) if i not in frame]) for row in rows]
