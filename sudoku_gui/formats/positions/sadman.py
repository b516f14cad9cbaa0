"""SadMan's .sdk files: the clues under [Puzzle], then perhaps [State] and [PencilMarks]."""

import re
from collections.abc import Callable, Iterator

from sudoku_gui.formats.cancellation import interruptible
from sudoku_gui.formats.parsed import Notice, NumberedLine, ParsedPuzzle, ReadResult
from sudoku_gui.formats.positions.building import mask_of, parsed_position

_HEADER = re.compile(r"\s*\[([A-Za-z][A-Za-z ]+)\]\s*")

_Reader = Callable[[list[NumberedLine]], list[ReadResult]]


def has_sections(lines: list[NumberedLine]) -> bool:
    return any("[" in text and text.strip().lower() == "[puzzle]" for _, text in lines)


def read_sections(lines: list[NumberedLine], read_grids: _Reader) -> list[ReadResult]:
    results: list[ReadResult] = []
    for name, section in _sections(lines):
        if name == "puzzle":
            results += read_grids(section)
        elif name in ("state", "pencilmarks") and results and isinstance(results[-1], ParsedPuzzle):
            parsed = results[-1]
            try:
                if name == "state":
                    results[-1] = _with_state(parsed, read_grids(section))
                else:
                    results[-1] = _with_marks(parsed, section)
            except ValueError:
                results[-1] = parsed._replace(notice=Notice.PROGRESS_DAMAGED)
    return results


def _sections(lines: list[NumberedLine]) -> Iterator[tuple[str, list[NumberedLine]]]:
    name = ""
    section: list[NumberedLine] = []
    for number, text in interruptible(lines):
        if header := _HEADER.fullmatch(text):
            yield name, section
            name, section = header[1].lower(), []
        else:
            section.append((number, text))
    yield name, section


def _with_state(parsed: ParsedPuzzle, grids: list[ReadResult]) -> ParsedPuzzle:
    match grids:
        case []:
            return parsed
        case [ParsedPuzzle(puzzle=board)] if board.extends(parsed.puzzle):
            return parsed_position(parsed.line, parsed.puzzle, board)._replace(title=parsed.title)
    raise ValueError("not a state of this puzzle")


def _with_marks(parsed: ParsedPuzzle, section: list[NumberedLine]) -> ParsedPuzzle:
    rows = [text.split(",") for _, text in section if text.strip()]
    if any(len(row) != 9 for row in rows):
        raise ValueError("uneven rows")
    marks = [mask_of(cell.strip()) for row in rows for cell in row]
    marked = parsed_position(parsed.line, parsed.puzzle, parsed.current_board(), marks)
    return parsed._replace(candidates=marked.candidates)
