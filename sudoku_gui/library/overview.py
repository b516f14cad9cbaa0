"""The whole library at a glance: a summary of each entry, and the best times."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from sudoku_gui.library.database import Library
from sudoku_gui.library.rows import cells_in
from sudoku_gui.library.schema import typed_columns
from sudoku_gui.logic.grade import Grade, PuzzleKind, kind_of
from sudoku_gui.logic.state import Spent
from sudoku_gui.puzzle.grid import EMPTY

# With fewer, a puzzle is too quickly done for its time to be held against others of its grade.
_FEWEST_BLANKS = 30
_FIRST_CLUES = 5
_GRADES = {grade.value: grade for grade in Grade}


class Summary(NamedTuple):
    """An entry's columns of these names. They stay as stored, since thousands are read at once."""

    id: str
    turn: int
    left_at: float
    deleted_at: float | None
    title: str
    named: int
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
    scrap: int
    # No column: 2 for the second entry of its title, or of its first clues if it has none.
    copy: int = 1

    @property
    def first_clues(self) -> str:
        return self.puzzle.replace(".", "")[:_FIRST_CLUES]

    @property
    def doubtful_cells(self) -> tuple[int, ...]:
        return cells_in(self.doubtful)

    @property
    def kind(self) -> PuzzleKind | None:
        grade = _GRADES.get(self.grade or "")
        return kind_of(grade, self.blanks) if grade else None

    @property
    def time(self) -> int:
        """The seconds of the game so far, or once it is solved those of the first solving."""
        return self.result_seconds if self.solved and self.result_seconds else self.seconds

    @property
    def blanks(self) -> int:
        return self.puzzle.count(".")

    @property
    def filled(self) -> int:
        return self.blanks - self.board.count(".")


class SolvingTimes(NamedTuple):
    """The timed games of one kind of puzzle."""

    best: Spent  # Any without hints beats all with them.
    games: int
    total_seconds: int

    @property
    def average(self) -> int:
        return round(self.total_seconds / self.games)

    def including(self, result: Spent) -> "SolvingTimes":
        best = min(self.best, result, key=rank)
        return SolvingTimes(best, self.games + 1, self.total_seconds + result.seconds)


def summaries(library: Library) -> list[Summary]:
    """List the entries, deleted ones too, latest first. A board never written on is left out."""
    query = f"""SELECT {typed_columns(*Summary._fields[:-1])} FROM entries
        WHERE puzzle != ? OR played OR title != ''
            OR (SELECT instr(changes, char(10)) FROM histories WHERE entry = id AND page = 0)
        ORDER BY rowid"""
    found: list[Summary] = []
    copies: dict[str, int] = {}
    with library.reading() as db:
        db.row_factory = None
        for row in db.execute(query, [str(EMPTY)]):
            each = Summary(*row)
            if not each.deleted_at:
                name = each.title or each.first_clues
                copy = copies[name] = copies.get(name, 0) + 1
                each = each._replace(copy=copy) if copy > 1 else each
            found.append(each)
    # Sorted here: by its index, SQLite would read the file out of order.
    return sorted(found, key=lambda summary: -summary.turn)


def best_times(entries: Iterable[Summary]) -> dict[PuzzleKind, SolvingTimes]:
    """Sum up the results of each kind of puzzle that has any."""
    results: dict[PuzzleKind, list[Spent]] = defaultdict(list)
    for each in entries:
        if not (seconds := each.result_seconds) or each.deleted_at:
            continue
        if (kind := each.kind) and sets_time(seconds, each.blanks, each.head_start):
            results[kind].append(Spent(seconds, each.result_hints or 0))
    return {
        kind: SolvingTimes(min(found, key=rank), len(found), sum(each.seconds for each in found))
        for kind, found in results.items()
    }


def sets_time(seconds: int, blanks: int, head_start: int) -> bool:
    """Tell whether a solved game can be a best time. 1.1.0 stored some with a time of 0."""
    return seconds > 0 and blanks >= _FEWEST_BLANKS and not head_start


def rank(result: Spent) -> tuple[bool, int]:
    return result.hints > 0, result.seconds
