"""Text of any form. A list is streamed; anything else is a document, and is read whole."""

import io
import re
from collections.abc import Iterable, Iterator
from itertools import chain

from sudoku_gui.formats.arrays import take_arrays
from sudoku_gui.formats.characters import CELL_CLASS, plain
from sudoku_gui.formats.entry import Entry, Find, Line
from sudoku_gui.formats.errors import Cause, ReadError
from sudoku_gui.formats.layouts import read_layouts
from sudoku_gui.formats.limits import HEAD_SIZE, MEGABYTE, TEXT_MEGABYTES
from sudoku_gui.formats.lists import read_list
from sudoku_gui.formats.oneline import puzzles_in_line
from sudoku_gui.formats.repeats import without_repeats
from sudoku_gui.formats.saved import is_saved, load_saved

_XML = re.compile(r"\s*<(?:\?xml|!DOCTYPE (?!html)|opensudoku)")
_SECTION = re.compile(r"\s*\[([A-Za-z][A-Za-z ]+)\]\s*")
_ONLY_CELLS = re.compile(rf"[{CELL_CLASS}]+")


def read_pieces(pieces: Iterable[str]) -> Iterator[Find]:
    """Read text that arrives in pieces, cut anywhere."""
    pieces = _with_plain_line_ends(pieces)
    start = ""
    for piece in pieces:
        start += piece
        if len(start) > HEAD_SIZE:
            break
    start = start.removeprefix("\ufeff")
    head, pieces = plain(start[:HEAD_SIZE]), chain([start], pieces)
    if is_saved(head):
        saved = load_saved(_whole(pieces))
        yield Entry(saved.puzzle, 1, saved=saved)
    elif _XML.match(head):
        from sudoku_gui.formats.opensudoku import read_opensudoku

        yield from read_opensudoku(pieces)
    else:
        yield from _read_puzzles(head, map(plain, pieces), is_all=len(start) <= HEAD_SIZE)


def _read_puzzles(head: str, pieces: Iterator[str], is_all: bool) -> Iterator[Find]:
    if not is_all and "\n" in head:
        head = head[: head.rindex("\n")] if len(head) - head.rindex("\n") < 1000 else head
    in_lines, laid_out = _survey(head)
    if not any(isinstance(find, Entry) for find in in_lines + laid_out):
        raise _refusal(head, _in_order(in_lines, laid_out), is_all)
    if not laid_out and not _has_sections(lines := list(_lines([head]))):
        yield from read_list(_lines(pieces), lines)
    else:
        parts = (in_lines, laid_out) if is_all else _survey(_whole(pieces))
        yield from without_repeats(_in_order(*parts))


def _survey(text: str) -> tuple[list[Find], list[Find]]:
    """The puzzles that lie within a line, and those laid out as arrays or in rows."""
    arrays, text = take_arrays(text)
    in_lines: list[Find] = []
    others: list[Line] = []
    for number, line in _puzzle_sections(list(_lines([text]))):
        finds = puzzles_in_line(number, line)
        in_lines += finds
        # A comment in its place keeps the rows above it apart from those below.
        others.append((number, "#" if finds else line))
    return in_lines, [*arrays, *read_layouts(others)]


def _in_order(in_lines: list[Find], laid_out: list[Find]) -> list[Find]:
    return sorted(laid_out + in_lines, key=lambda find: find.line)


def _refusal(head: str, errors: list[Find], is_all: bool) -> ReadError:
    if errors and isinstance(errors[0], ReadError):
        return errors[0]
    if not is_all:
        return ReadError(Cause.NO_PUZZLE_AT_START, number=HEAD_SIZE // 1024)
    if not head.strip():
        return ReadError(Cause.EMPTY)
    if _ONLY_CELLS.fullmatch(head.strip()):
        return ReadError(Cause.CELL_COUNT, number=len(head.strip()))
    return ReadError(Cause.NO_PUZZLE)


def _section(text: str) -> str | None:
    header = _SECTION.fullmatch(text)
    return header[1].lower() if header else None


def _has_sections(lines: list[Line]) -> bool:
    return any(_section(text) == "puzzle" for _, text in lines)


def _puzzle_sections(lines: list[Line]) -> Iterator[Line]:
    """In an .sdk file, sections other than [Puzzle] hold grids that are not the clues."""
    if not _has_sections(lines):
        yield from lines
        return
    section = None
    for number, text in lines:
        if header := _section(text):
            section = header
            yield number, "#"
        elif section == "puzzle":
            yield number, text


def _with_plain_line_ends(pieces: Iterable[str]) -> Iterator[str]:
    decoder = io.IncrementalNewlineDecoder(None, translate=True)
    yield from map(decoder.decode, pieces)
    yield decoder.decode("", final=True)


def _lines(pieces: Iterable[str]) -> Iterator[Line]:
    number, unfinished = 1, ""
    for piece in pieces:
        *whole, unfinished = (unfinished + piece).split("\n")
        yield from enumerate(whole, number)
        number += len(whole)
        if len(unfinished) > TEXT_MEGABYTES * MEGABYTE:
            raise ReadError(Cause.TOO_LARGE, number, number=TEXT_MEGABYTES)
    if unfinished:
        yield number, unfinished


def _whole(pieces: Iterable[str]) -> str:
    text = io.StringIO()
    for piece in pieces:
        text.write(piece)
        if text.tell() > TEXT_MEGABYTES * MEGABYTE:
            raise ReadError(Cause.TOO_LARGE, number=TEXT_MEGABYTES)
    return text.getvalue()
