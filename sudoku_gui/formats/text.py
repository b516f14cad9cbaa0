"""Text of any form. A list is streamed; anything else is a document, and is read whole."""

import io
import re
from collections.abc import Iterable, Iterator
from itertools import chain

from sudoku_gui.formats.arrays import take_arrays
from sudoku_gui.formats.cancellation import interruptible
from sudoku_gui.formats.characters import CELL_CLASS, plain
from sudoku_gui.formats.entry import Entry, Line, ReadResult
from sudoku_gui.formats.errors import Cause, ReadError
from sudoku_gui.formats.layouts import read_layouts
from sudoku_gui.formats.limits import HEAD_SIZE, MEGABYTE, TEXT_LINES, TEXT_MEGABYTES
from sudoku_gui.formats.lists import read_list
from sudoku_gui.formats.oneline import puzzles_in_line
from sudoku_gui.formats.repeats import without_repeats
from sudoku_gui.formats.saved import is_saved, load_saved

_XML = re.compile(r"\s*<(?:\?xml|!DOCTYPE (?!html)|opensudoku)")
_LAST_LINE = re.compile(r"\n[^\n]{0,999}\Z")
_SECTION = re.compile(r"\s*\[([A-Za-z][A-Za-z ]+)\]\s*")
_ONLY_CELLS = re.compile(rf"[{CELL_CLASS}]+")


def read_pieces(pieces: Iterable[str]) -> Iterator[ReadResult]:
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


def _read_puzzles(head: str, pieces: Iterator[str], is_all: bool) -> Iterator[ReadResult]:
    in_lines, laid_out = _find_puzzles(head if is_all else _LAST_LINE.sub("", head))
    if _is_list(in_lines, laid_out) and not _has_sections(lines := list(_lines([head]))):
        return read_list(_lines(pieces), lines if is_all else lines[:-1] or lines)
    if not is_all and (laid_out or _count(in_lines)):
        in_lines, laid_out = _find_puzzles(_whole(pieces))
    results = sorted(laid_out + in_lines, key=lambda result: result.line)
    if not _count(results):
        raise _no_puzzle_error(head, results, is_all)
    return without_repeats(results)


def _is_list(in_lines: list[ReadResult], laid_out: list[ReadResult]) -> bool:
    """Tell whether the text is a list with one puzzle to a line.

    Among several puzzles in lines, what looks like a broken grid is just some bad entries.
    """
    return not _count(laid_out) and _count(in_lines) > (1 if laid_out else 0)


def _count(results: list[ReadResult]) -> int:
    return sum(isinstance(result, Entry) for result in results)


def _find_puzzles(text: str) -> tuple[list[ReadResult], list[ReadResult]]:
    """Return the puzzles that lie within a line, and those laid out as arrays or in rows."""
    arrays, text = take_arrays(text)
    in_lines: list[ReadResult] = []
    others: list[Line] = []
    for number, line in _puzzle_sections(list(_lines([text]))):
        results = puzzles_in_line(number, line)
        in_lines += results
        # A comment in its place keeps the rows above it apart from those below.
        others.append((number, "#" if results else line))
    return in_lines, [*arrays, *read_layouts(others)]


def _no_puzzle_error(head: str, errors: list[ReadResult], is_all: bool) -> ReadError:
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
    """Yield the lines of the [Puzzle] sections, or all the lines if there is no such section.

    In an .sdk file, sections other than [Puzzle] hold grids that are not the clues.
    """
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
        unfinished += piece
        if "\n" in piece:
            *whole, unfinished = unfinished.split("\n")
            yield from interruptible(enumerate(whole, number))
            number += len(whole)
        if len(unfinished) > TEXT_MEGABYTES * MEGABYTE:
            raise ReadError(Cause.TOO_LARGE, number, number=TEXT_MEGABYTES)
    if unfinished:
        yield number, unfinished


def _whole(pieces: Iterable[str]) -> str:
    text = ""
    for piece in pieces:
        text += piece
        if len(text) > TEXT_MEGABYTES * MEGABYTE:
            raise ReadError(Cause.TOO_LARGE, number=TEXT_MEGABYTES)
    if text.count("\n") > TEXT_LINES:
        raise ReadError(Cause.TOO_LONG, number=TEXT_LINES)
    return text
