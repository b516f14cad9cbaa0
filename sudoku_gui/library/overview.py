"""The whole library at a glance: a summary of each entry, and the best times."""

from collections.abc import Iterable
from typing import NamedTuple

from sudoku_gui.library.database import Library
from sudoku_gui.library.entry import Result
from sudoku_gui.library.rows import cells_in
from sudoku_gui.logic.grade import Grade
from sudoku_gui.puzzle.grid import EMPTY

_GRADES = {grade.value: grade for grade in Grade}


class Summary(NamedTuple):
    """An entry's columns of these names. They stay as stored, since thousands are read at once."""

    id: str
    turn: int
    left_at: float
    deleted_at: float | None
    title: str
    grade: str | None
    puzzle: str
    board: str
    seconds: int
    played: int
    solved: int
    result_seconds: int | None
    result_hints: int | None
    head_start: int
    doubtful: str

    @property
    def doubtful_cells(self) -> tuple[int, ...]:
        return cells_in(self.doubtful)

    @property
    def known_grade(self) -> Grade | None:
        return _GRADES.get(self.grade or "")

    @property
    def blanks(self) -> int:
        return self.puzzle.count(".")

    @property
    def filled(self) -> int:
        return self.blanks - self.board.count(".")


def summaries(library: Library) -> list[Summary]:
    """List the entries, deleted ones too, latest first. A cleared board is not worth listing."""
    query = f"""SELECT {", ".join(Summary._fields)} FROM entries
        WHERE puzzle != ? OR played OR title != ''"""
    with library.reading() as db:
        db.row_factory = None
        found = list(map(Summary._make, db.execute(query, [str(EMPTY)])))
    # Sorted here: by its index, SQLite would read the file out of order.
    return sorted(found, key=lambda summary: -summary.turn)


def best_times(entries: Iterable[Summary]) -> dict[Grade, Result]:
    """Return the best result for each grade that has one. Any without hints beats all with them."""
    results: dict[Grade, list[Result]] = {grade: [] for grade in Grade}
    for each in entries:
        counts = not (each.deleted_at or each.head_start)
        if each.result_seconds is not None and each.known_grade and counts:
            results[each.known_grade].append(Result(each.result_seconds, each.result_hints or 0))
    return {grade: min(found, key=rank) for grade, found in results.items() if found}


def rank(result: Result) -> tuple[bool, int]:
    return result.hints > 0, result.seconds
