"""The searches of the exhibits, held against their listings and against plain references."""

from collections import Counter
from itertools import combinations, permutations, product
from random import Random
from types import SimpleNamespace

import pytest

from sudoku_gui.lessons.cover import BAGS, HEADS, CoverAct, CoverMistake, CoverSearch, picnic_search
from sudoku_gui.lessons.exhibit import (
    BOARD_SIZES,
    TAKE_BACK,
    Exhibit,
    ExhibitKind,
    ExhibitMove,
    exhibit_from,
)
from sudoku_gui.lessons.file import dump_lesson, load_lesson
from sudoku_gui.lessons.lesson import Lesson, Stop
from sudoku_gui.lessons.queens import QUEENS_SOURCE, QueensMistake, queens_search
from sudoku_gui.lessons.trail import Trail
from sudoku_gui.search.dancing_links import LISTING
from sudoku_gui.search.frame import Kind, Outcome
from sudoku_gui.search.listing import LineRole, parse_listing
from sudoku_gui.search.recent import Passage
from sudoku_gui.search.strategies import CLASSIC
from tests.reference import PEERS, SMALL_TREE
from tests.search.listing_runner import Recorder, first_of


def steps_of(trail):
    taken = [it.step for it in trail.steps if it.step.kind not in (Kind.FOUND, Kind.STUCK)]
    return [(step.kind.name.lower(), step.cell, step.digit) for step in taken]


def test_an_exhibit_comes_back_from_its_json():
    for values in product(ExhibitKind, BOARD_SIZES, *[(False, True)] * 3):
        lesson = Lesson("", (Stop(SMALL_TREE, exhibit=Exhibit(*values)),))
        assert load_lesson(dump_lesson(lesson)) == lesson


@pytest.mark.parametrize(
    ("field", "value"),
    [
        *(("kind", it) for it in ("rooks", None, [], 3)),
        *(("size", it) for it in (3, 9, 4.0, True, "4", None)),
        ("links", 1),
        ("resizable", "yes"),
    ],
)
def test_a_bad_field_is_named(field, value):
    with pytest.raises(ValueError, match=field):
        exhibit_from({"kind": "queens", field: value})


def test_a_trail_gives_the_frames_that_the_engine_gives():
    board, trail = list(SMALL_TREE), Trail()

    def solve():
        if all(board):
            trail.found()
            return
        cell = board.index(0)
        trail.enter(cell, range(1, 10))
        for digit in range(1, 10):
            if any(board[peer] == digit for peer in PEERS[cell]):
                trail.reject(digit, 0)
                continue
            board[cell] = digit
            trail.place(digit)
            solve()
            board[cell] = 0
            trail.undo()

    def facts(frame):
        branches = [level.branches for level in frame.stack]
        counters = frame.counters._replace(guesses=0)
        return frame.outcome, counters, branches, frame.returning, frame.dead_end

    solve()
    engine = CLASSIC._replace(all_solutions=True).start(SMALL_TREE)
    for number in range(len(trail) + 1):
        assert facts(trail.frame(number)) == facts(engine.frame()), number
        engine.advance(1)


def test_a_late_passage_agrees_with_the_steps_from_the_start():
    trail = queens_search(7, True).trail
    for number in (1000, 1777, len(trail)):
        frame = trail.frame(number)
        every = set(Passage(0, [], trail.steps).nodes_at(frame))
        assert set(trail.passage(number).nodes_at(frame)) <= every


# Queens.


@pytest.mark.parametrize(("size", "count"), list(zip(BOARD_SIZES, (2, 10, 4, 40, 92), strict=True)))
def test_queens_finds_every_solution_once(size, count):
    search = queens_search(size, True)
    found = [
        tuple(column for _row, column in search.queens_at(number))
        for number, taken in enumerate(search.trail.steps, 1)
        if taken.solved
    ]
    assert found == [
        columns
        for columns in permutations(range(size))
        if all(len({at + way * row for row, at in enumerate(columns)}) == size for way in (1, -1))
    ]
    assert search.solutions == [list(enumerate(columns)) for columns in found]
    end = search.trail.frame(len(search))
    assert (len(found), end.counters.solutions, end.outcome) == (count, count, Outcome.EXHAUSTED)


@pytest.mark.parametrize("all_solutions", [False, True])
@pytest.mark.parametrize("size", BOARD_SIZES)
def test_the_queens_listing_takes_the_steps_that_are_shown(size, all_solutions):
    def safe(board, cell, digit):
        if any(abs(board[row] - digit) in (0, cell - row) for row in range(cell)):
            board.note("reject", cell, digit)
            return False
        return True

    names = {"N": size, "EMPTY": 0, "count": 0, "safe": safe, "first_empty": first_of(range(size))}
    exec(parse_listing(QUEENS_SOURCE, all_solutions).text, names)
    board, search = Recorder([0] * size, None), queens_search(size, all_solutions)
    solved = names["solve"](board)
    assert board.steps == steps_of(search.trail)
    assert search.trail.frame(len(search)).counters.solutions == (names["count"] or solved)


def test_only_the_loop_and_the_check_differ_from_sudoku():
    listing = parse_listing(QUEENS_SOURCE, False)
    changed = {listing.rows[at][0] for at in listing.rows_not_in(CLASSIC.listing)}
    assert changed == {LineRole.LOOP, LineRole.FITS}


@pytest.mark.parametrize(("size", "all_solutions"), [(4, False), (4, True), (6, False)])
def test_only_the_solvers_next_queen_is_accepted(size, all_solutions):
    search = queens_search(size, all_solutions)
    moves = [TAKE_BACK, *(ExhibitMove(*square) for square in product(range(size), repeat=2))]
    kinds = Kind.PLACE, Kind.UNDO
    due = [(at, it.step) for at, it in enumerate(search.trail.steps) if it.step.kind in kinds]
    start = 0
    for index, step in due:
        right = {(step.cell, step.digit - 1), *([TAKE_BACK] if step.kind is Kind.UNDO else [])}
        for at in (start, index):
            assert {move for move in moves if not search.mistake(at, move)} == right
            assert search.next_move(at)[1] == index + 1
        start = index + 1
    assert search.next_move(start) is None


@pytest.mark.parametrize(
    ("step", "move", "mistake"),
    [
        (1, (1, 1), QueensMistake.ATTACKED),
        (1, (1, 3), QueensMistake.TOO_FAR_RIGHT),
        (1, (0, 2), QueensMistake.ROW_FILLED),
        (1, (2, 1), QueensMistake.ROW_AHEAD),
        (1, TAKE_BACK, QueensMistake.SQUARE_LEFT),
        (4, (0, 0), QueensMistake.NOT_THE_LATEST),
        (4, (1, 3), QueensMistake.STILL_THERE),
        (9, (1, 2), QueensMistake.TRIED),
    ],
)
def test_each_wrong_queen_has_its_reason(step, move, mistake):
    assert queens_search(4, False).mistake(step, ExhibitMove(*move)) is mistake


# Exact cover.


def matrices():
    random = Random(7)
    yield BAGS
    for _ in range(40):
        yield [sorted(random.sample(range(7), random.randint(1, 3))) for _ in range(7)]


def exact_covers(rows):
    subsets = (it for count in range(8) for it in combinations(range(len(rows)), count))
    return [it for it in subsets if sorted(c for row in it for c in rows[row]) == [*range(7)]]


class PlainMatrix:
    """What the listing needs of a matrix, with no links."""

    def __init__(self, rows):
        self.rows, self.covered, self.steps = rows, set(), []

    @property
    def columns(self):
        left = [row for row, own in enumerate(self.rows) if self.covered.isdisjoint(own)]
        return [
            SimpleNamespace(rows=[(column, row) for row in left if column in self.rows[row]])
            for column in range(7)
            if column not in self.covered
        ]

    def cover(self, row, kind="place"):
        self.steps.append((kind, row[0], row[1] + 1))
        self.covered ^= set(self.rows[row[1]])

    def uncover(self, row):
        self.cover(row, "undo")


def test_the_cover_listing_takes_the_steps_that_are_shown():
    names = {"fewest_rows": lambda matrix: min(matrix.columns, key=lambda it: len(it.rows))}
    exec(LISTING, names)
    endings = Counter()
    for rows in matrices():
        matrix, search = PlainMatrix(rows), CoverSearch(rows, 7)
        solved, last = names["solve"](matrix), search.steps[-1]
        assert matrix.steps == steps_of(search.trail)
        assert solved == (last.act is CoverAct.SOLVED) == bool(exact_covers(rows))
        assert not solved or tuple(sorted(last.picked)) in exact_covers(rows)
        endings[solved] += 1
    assert min(endings[True], endings[False]) > 5


def test_removed_nodes_keep_their_links_and_uncovering_restores_all():
    for rows in matrices():
        search, covers = CoverSearch(rows, 7), []
        for before, now in zip(search.steps, search.steps[1:], strict=False):
            if now.act is CoverAct.UNCOVER:
                assert covers.pop() == (now.column, now.links)
            if now.act is not CoverAct.COVER:
                continue
            covers.append((now.column, before.links))
            head, dropped = (HEADS, now.column), before.links.rows(now.column)
            assert now.links.right[head] == before.links.right[head]
            assert now.links.left[head] == before.links.left[head]
            for row in dropped[:1]:
                for node in product([row], rows[row]):
                    assert now.links.up[node] == before.links.up[node]
                    assert now.links.down[node] == before.links.down[node]
            for column in now.links.columns():
                kept = [row for row in before.links.rows(column) if row not in dropped]
                assert now.links.rows(column) == kept


def test_the_picnic_has_one_answer_behind_a_dead_end():
    search = picnic_search()
    assert exact_covers(BAGS) == [(1, 3, 4)]
    assert [step.act for step in search.steps].count(CoverAct.STUCK) == 1


def test_only_the_solvers_next_row_or_column_is_accepted():
    search, step, accepted, reasons = picnic_search(), 0, [], set()
    rows, columns = (
        (ExhibitMove(row=it) for it in range(6)),
        (ExhibitMove(None, it) for it in range(7)),
    )
    moves = [TAKE_BACK, *rows, *columns]
    while due := search.next_move(step):
        mistakes = {move: search.mistake(step, move) for move in moves}
        accepted.append([tuple(move) for move, mistake in mistakes.items() if not mistake])
        reasons |= set(mistakes.values())
        step = due[1]
    assert accepted == [
        *([(None, 3)], [(3, None)], [(None, 5)], [(0, None)], [(None, 6)]),
        *([TAKE_BACK, (0, None)], [(4, None)], [(None, 2)], [(1, None)]),
    ]
    assert step == len(search)
    assert reasons == {None, *CoverMistake}
