"""Reads a search from what a program printed: a grid after each assignment, or step lines."""

import mmap
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from functools import lru_cache
from itertools import chain, islice, pairwise
from pathlib import Path
from typing import BinaryIO

from sudoku_gui.formats.cancellation import Cancelled, never, stop_if_cancelled, unless_abandoned
from sudoku_gui.formats.decoding import decoded
from sudoku_gui.formats.errors import ReadError
from sudoku_gui.formats.limits import HEAD_SIZE
from sudoku_gui.formats.text.documents import is_lesson
from sudoku_gui.programs import limits
from sudoku_gui.programs.execution import Ending, Execution
from sudoku_gui.programs.recording import NoStepsCause, Recording, record
from sudoku_gui.programs.writes import (
    KIND_SHIFT,
    LOG_BYTES,
    MARKER,
    PROPAGATED,
    STUCK_LINE,
    WriteLog,
    changed_cells,
    unpack,
)
from sudoku_gui.puzzle.geometry import CELLS, cell_at
from sudoku_gui.puzzle.grid import EMPTY, Grid
from sudoku_gui.puzzle.verdict import count_solutions

_STEP = re.compile(
    r"^[ \t]*(place|reject|undo|stuck) +(?:r([1-9])c([1-9])|(row|column|box)([1-9]))(?: +([0-9]))?",
    re.MULTILINE | re.IGNORECASE,
)
_COLOUR = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_CELL = re.compile(r"-1\b|None|[0-9._*?xX·□]")
_CELL_OR_DASH = re.compile(rf"{_CELL.pattern}|-")
_NUMBER = re.compile(r"-?\d+")
_WORD = re.compile(r"[^\W\d_xX]")
_WALL = re.compile("[|│┃║]")
_LABEL = re.compile(r".*[:=：]|\s*[A-Ia-i]\b|\s*array")
_MOST_VERSIONS = 20
_UNIT_KINDS = ("row", "column", "box")


def looks_printed(text: str) -> bool:
    """Tell from its start whether a text is a search, and not a puzzle or a list of puzzles."""
    head = text[:HEAD_SIZE]
    if len(list(islice(_STEP.finditer(head), 3))) == 3:
        return True
    pairs = list(pairwise(islice(_grids(head.splitlines()), 100)))
    # Neighbours in a sorted list of puzzles are alike too, but one is not the other and a digit.
    moves = [(old, new) for old, new in pairs if len(changed_cells(old, new)) == 1]
    placed = sum(new.extends(old) for old, new in moves)
    # Easier and easier versions of one puzzle only gain digits, and not many.
    is_search = placed < len(moves) or placed >= _MOST_VERSIONS or any(all(new) for _, new in moves)
    return is_search and placed >= max(3, len(pairs) / 20)


def read_printed_stream(
    stream: BinaryIO, puzzle: Grid | None = None, *, cancelled: Cancelled = never
) -> Recording:
    """Review a printed search. Step lines need a `puzzle`, unless a grid is printed before them."""
    try:
        pieces = decoded(stream.read(HEAD_SIZE), stream)
        if is_lesson(head := next(pieces)):
            return Recording.of_nothing(NoStepsCause.LESSON, Execution())
        return _Reader(chain([head], pieces), cancelled).read(puzzle)
    except ReadError:
        return Recording.of_nothing(NoStepsCause.UNREADABLE, Execution())


def read_printed_file(
    path: Path, puzzle: Grid | None = None, *, cancelled: Cancelled = never
) -> Recording:
    try:
        with path.open("rb") as file:
            return read_printed_stream(file, puzzle, cancelled=cancelled)
    except OSError as error:
        return Recording.of_nothing(NoStepsCause.UNREADABLE, Execution(error=error.strerror or ""))


def printed_grids(output: str) -> Iterator[Grid]:
    return _grids(output.splitlines())


def printed_solution(output: str, puzzle: Grid) -> Grid | None:
    """Find a solution of the puzzle among the grids in a program's output."""
    if puzzle == EMPTY:
        return None
    digits = re.sub("[^1-9]", "", _COLOUR.sub("", output))
    clues = str(puzzle)
    found = [Grid.from_line(match[1]) for match in re.finditer(f"(?=({clues}))", digits)]
    found += [grid for grid in printed_grids(output) if 0 not in grid]
    return next((grid for grid in found if grid.extends(puzzle) and not grid.clashes()), None)


class _Reader:
    def __init__(self, pieces: Iterator[str], cancelled: Cancelled) -> None:
        self._pieces, self._cancelled = pieces, cancelled
        self._head = next(pieces, "")
        self._ending = Ending.FINISHED

    def read(self, puzzle: Grid | None) -> Recording:
        recording = unless_abandoned(lambda: self._read(puzzle), self._cancelled)
        return recording or Recording.of_nothing(
            NoStepsCause.CUT_SHORT, Execution(Ending.CANCELLED)
        )

    def _read(self, puzzle: Grid | None) -> Recording:
        with closing(WriteLog(mmap.mmap(-1, LOG_BYTES), self._stop_at_step_limit)) as log:
            if first_step := _STEP.search(self._head):
                before = self._head[: first_step.start()].splitlines()
                is_printed = any(_grids(before))
                if not (puzzle := next(_grids(before), puzzle)):
                    return Recording.of_nothing(NoStepsCause.NO_PUZZLE, self._run())
                log.begin(puzzle)
                _log_steps(self._lines(), log)
                if not is_printed and _is_for_another(puzzle, log.writes()):
                    return Recording.of_nothing(NoStepsCause.OTHER_PUZZLE, self._run())
            else:
                puzzle = _log_grids(_grids(self._lines()), log, puzzle)
            writes = log.writes()
        # A search may be too short to look like one, but it still fills one cell at a time.
        has_leaps = any(unpack(word)[0] == PROPAGATED for word in set(writes))
        if not writes or (has_leaps and not looks_printed(self._head)):
            return Recording.of_nothing(NoStepsCause.NO_STEPS, self._run())
        return record(puzzle, writes, self._run(), used_full_board=True)

    def _run(self) -> Execution:
        return Execution(self._ending, output=self._head[: limits.KEPT_OUTPUT_BYTES])

    def _stop_at_step_limit(self) -> None:
        self._ending = Ending.STEP_LIMIT

    def _lines(self) -> Iterator[str]:
        rest, size = self._head, 0
        while self._ending is Ending.FINISHED:
            *lines, rest = rest.split("\n")
            yield from lines
            if (piece := next(self._pieces, None)) is None:
                yield rest
                return
            rest, size = rest[-HEAD_SIZE:] + piece, size + len(piece)
            stop_if_cancelled()
            if size > limits.OUTPUT_MEGABYTES * 2**20:
                self._ending = Ending.OUTPUT_LIMIT


def _log_steps(lines: Iterable[str], log: WriteLog) -> None:
    for step in filter(None, map(_STEP.match, lines)):
        verb, row, column, unit_kind, unit_number, digit = step.groups("0")
        verb, cell = verb.lower(), cell_at(int(row), int(column))
        if verb == "stuck":
            if cell not in CELLS:
                unit = _UNIT_KINDS.index(unit_kind.lower()) * 9 + int(unit_number) - 1
                cell = len(CELLS) + unit * 9 + max(int(digit) - 1, 0)
            log.append(STUCK_LINE << KIND_SHIFT | cell)
        elif cell in CELLS:
            if verb != "undo":
                log.write(cell, int(digit), 0)
            if verb != "place":
                log.write(cell, 0, 0)


def _is_for_another(puzzle: Grid, writes: Sequence[int]) -> bool:
    """Tell whether steps write on clues and also pass over empty cells, as no one fault would."""
    cells = {cell for kind, cell, _digit in map(unpack, set(writes)) if kind != STUCK_LINE}
    passed_over = [cell for cell in puzzle.empty_cells() if cell not in cells]
    writes_on_clues = any(puzzle[cell] for cell in cells)
    return puzzle == EMPTY or (
        writes_on_clues and min(passed_over, default=len(CELLS)) < max(cells)
    )


def _log_grids(grids: Iterator[Grid], log: WriteLog, given: Grid | None) -> Grid:
    """Log the changes from grid to grid, and return the puzzle."""
    first = next(grids, EMPTY)
    log.begin(first)
    # The cells of the first grid that changed when no other digit was placed, or came before all.
    assigned = set()
    for grid in grids:
        for cell in changed_cells(log.board, grid):
            if first[cell] and (cell < first.find(0) or first == bytes(log.board)):
                assigned.add(cell)
        log.change_to(grid, 0)
    if not assigned and bytes(log.board) != first and log.count:
        assigned = _wrong_first_guess(first, unpack(log.writes()[0])[1])
    if given and first.extends(given) and len(changed_cells(first, given)) == 1:
        assigned = set(changed_cells(first, given))
    if len(assigned) != 1 or given == first:
        return first
    # The program printed nothing before its first assignment.
    cell, writes = assigned.pop(), log.writes()
    log.clear()
    log.write(cell, first[cell], 0)
    log.replay(writes)
    return first.with_digit(cell, 0)


def _wrong_first_guess(grid: Grid, next_cell: int) -> set[int]:
    """Find the digit, before the next cell to be filled, that alone leaves a grid no solution."""
    earlier = [] if count_solutions(grid, 1) else [c for c in grid.filled_cells() if c < next_cell]
    wrong = [cell for cell in earlier if count_solutions(grid.with_digit(cell, 0), 1)]
    # Without a true clue there are usually many solutions.
    return set(sorted(wrong, key=lambda cell: count_solutions(grid.with_digit(cell, 0), 2))[:1])


def _grids(lines: Iterable[str]) -> Iterator[Grid]:
    """Yield each grid, whether it is on nine lines or on one."""
    rows = b""
    for line in lines:
        cells = _cells(line)
        if cells is None:
            rows = b""
        elif len(cells) == 10:  # The first is the row's number, and a heading may be above.
            is_first = cells[0] <= 1 and len(rows) == 9 and rows[1:] in bytes(range(10))
            rows = (b"" if is_first else rows) + cells[1:]
        elif len(cells) == len(CELLS):
            rows = cells
        else:
            rows += cells
        if len(rows) == len(CELLS):
            yield Grid(rows)
            rows = b""


@lru_cache(maxsize=4096)
def _cells(line: str) -> bytes | None:
    """Return the cells on a line: none if it is blank or a rule, and None if it is other text."""
    line = _COLOUR.sub("", line)
    if label := _LABEL.match(line):
        line = line[label.end() :]
        if not line.strip():
            return None if re.search(r"\w", label[0]) else b""
    if _WORD.search(line.replace("None", "")):
        return None
    line = re.sub(r"(?<=\d)\.0?(?=[ ,\]])", "", line) if "[" in line else line
    for items in (_CELL.findall(line), _between_walls(line), _NUMBER.findall(line)):
        if len(items) in (9, len(CELLS)) or (len(items) == 10 and _is_numbered(line)):
            return bytes(map(_digit, items))
    items = _CELL_OR_DASH.findall(line)
    if len(items) in (9, len(CELLS)) and re.search(r"\d", line):
        return bytes(map(_digit, items))
    return None if re.search(r"\d", line) else b""


def _is_numbered(line: str) -> bool:
    return bool(re.match(r"\s*\d\s*[|│┃║)]|\s*\d  +\S \S", line))


def _between_walls(line: str) -> list[str]:
    """Read cells that are left as spaces, where walls show how wide they are."""
    parts = _WALL.split(line)[1:-1]
    if len(parts) == 3 and all(re.fullmatch(r"( [ \d]){3} ", part) for part in parts):
        return [cell for part in parts for cell in part[1::2]]
    cells = [part.strip() for part in parts if part]
    return cells if all(re.fullmatch(r"\d?", cell) for cell in cells) else []


def _digit(item: str) -> int:
    return min(int(item[:3]), MARKER) if item.isdigit() else 0
