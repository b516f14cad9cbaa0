"""The matrix that is derived from a frame, against the engine's own links."""

import random
from itertools import pairwise

import pytest

from sudoku_gui.search.frame import Kind
from sudoku_gui.search.matrix import ROWS_OF, MatrixRow, links_without, matrix_at
from sudoku_gui.search.strategies import STRATEGIES
from tests import reference
from tests.engines import interpreted
from tests.search.walks import short_search, single_stepped

DANCING_LINKS = STRATEGIES["dancing-links"]
# Only the interpreted engine lets its links be read.
ENGINE = interpreted("search.dancing_links")


def row_of(node):
    cell, digit = divmod((node - ENGINE.FIRST) // 4, 9)
    return MatrixRow(cell, digit + 1)


def ring(links, start):
    node = links[start]
    while node != start:
        yield node
        node = links[node]


def linked_columns(engine):
    columns = ring(engine.right, ENGINE.ROOT)
    return {column: list(map(row_of, ring(engine.down, column))) for column in columns}


class Watched(ENGINE.DancingLinks):
    """Notes the matrix after each cover or uncover, once `seen` is a list."""

    seen = None

    def _cover(self, column):
        super()._cover(column)
        self._note()

    def _uncover(self, column):
        super()._uncover(column)
        self._note()

    def _note(self):
        if self.seen is not None:
            self.seen.append(linked_columns(self))


def check_links(engine, matrix, column):
    """Every node of the close-up has the engine's links, those that are taken out included."""
    rows = matrix.stages[0][column]
    unlinked = [row for cover in matrix.unlinked(column) for row in cover]
    links = links_without(rows, [] if matrix.undoing else unlinked)
    moves = (row.cell * 9 + row.digit - 1 for row in rows)
    nodes = [column, *(ENGINE.FIRST + move * 4 + column // 81 for move in moves), column]
    assert [engine.down[node] for node in nodes[:-1]] == [nodes[at] for at in links.down[:-1]]
    assert [engine.up[node] for node in nodes[1:]] == [nodes[at] for at in links.up[1:]]


@pytest.mark.parametrize("every", [False, True], ids=["first", "all"])
def test_the_matrix_is_the_engine_s_at_random_steps_forwards_and_back(every):
    rng = random.Random(17)
    frames = short_search(DANCING_LINKS._replace(all_solutions=every), rng)
    engine, kinds = Watched(frames[0].puzzle, every), set()
    compiled = DANCING_LINKS.machine(frames[0].puzzle, every)
    start = compiled.checkpoint()
    rare = {frame.step.kind: frame for frame in frames[1:]}.values()
    for frame in [*rng.sample(frames[1:], 20), *rare]:
        compiled.restore(start)
        compiled.advance(frame.number - 1)
        engine.seen = None
        engine.restore(compiled.checkpoint())
        engine.seen = [linked_columns(engine)]
        engine.advance(1)
        matrix = matrix_at(frame)
        kinds.add(frame.step.kind)

        assert matrix.columns == engine.seen[-1]
        if frame.step.kind in (Kind.PLACE, Kind.UNDO):
            assert matrix.stages == (engine.seen[::-1] if matrix.undoing else engine.seen)
            assert matrix.chosen == min(matrix.stages[0], key=lambda c: len(matrix.stages[0][c]))
            assert list(matrix.fates) == matrix.rows
        for column in matrix.stages[0]:
            check_links(engine, matrix, column)
    assert kinds >= {Kind.PLACE, Kind.UNDO, Kind.FOUND if every else Kind.STUCK}


def test_a_dead_end_shows_the_rows_that_the_last_digit_ruled_out():
    frames = short_search(DANCING_LINKS, random.Random(17))
    dead_ends = [frame for frame in frames[1:] if frame.step.kind is Kind.STUCK]
    assert dead_ends
    for frame in dead_ends:
        matrix = matrix_at(frame)
        assert matrix.stuck
        assert matrix.most_affected() == matrix.chosen == frame.step.constraint
        assert matrix.columns[matrix.chosen] == []
        assert matrix.rows
        assert all(set(row.columns) & set(matrix.row.columns) for row in matrix.rows)


def test_the_next_choice_is_the_column_of_the_next_step():
    frames = single_stepped(DANCING_LINKS, reference.LONG, 30)
    for frame, following in pairwise(frames[1:]):
        if frame.step.kind is Kind.PLACE:
            assert matrix_at(frame, next_choice=True).chosen == following.step.constraint


def test_rows_and_columns_agree():
    assert all(column in row.columns for column, rows in enumerate(ROWS_OF) for row in rows)
    assert MatrixRow(80, 9).columns == (80, 161, 242, 323)
