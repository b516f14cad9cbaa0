"""What lessons 7 and 8 say is held against the searches that they show."""

import re

import pytest

from sudoku_gui.lessons.built_in import built_in_lessons
from sudoku_gui.lessons.cover import BAGS, HEADS, THINGS, CoverAct, picnic_search
from sudoku_gui.lessons.exhibit import BOARD_SIZES, TAKE_BACK, ExhibitKind
from sudoku_gui.lessons.lesson import AskKind
from sudoku_gui.lessons.queens import queens_search
from sudoku_gui.lessons.questions import strategy_of
from sudoku_gui.messages.cover import column_letter, node_name
from sudoku_gui.search.frame import Fate, Kind
from sudoku_gui.search.matrix import matrix_at
from sudoku_gui.search.sizes import CONSTRAINTS, MOVES
from sudoku_gui.search.strategies import CLASSIC


@pytest.fixture(params=["en", "zh_CN"])
def lessons(request):
    return built_in_lessons(request.param)


@pytest.fixture
def cover(lessons):
    return lessons["7-exact-cover"].stops


@pytest.fixture
def queens(lessons):
    return lessons["8-queens"].stops


def numbers(text):
    return [int(it.replace(",", "")) for it in re.findall(r"\d+(?:,\d{3})*", text)]


def names(text):
    """List the columns and the nodes that a text names."""
    return re.findall(r"(?<![A-Za-z])(?!A [a-z])[A-G]\d?(?![A-Za-z])", text)


def right(stop):
    return next(answer for answer in stop.ask.answers if answer.right)


def search_of(stop):
    if stop.exhibit.kind is ExhibitKind.COVER:
        return picnic_search()
    return queens_search(stop.exhibit.size, stop.all_solutions)


def moves_of(stop):
    step, moves = stop.step, []
    for _ in range(stop.ask.moves):
        move, step = search_of(stop).next_move(step)
        moves.append(move)
    return moves, step


def test_the_student_solves_each_problem_once_through(cover, queens):
    for stops in (cover, queens):
        step = 0
        for stop in (it for it in stops if it.ask and it.ask.kind is AskKind.SOLVE):
            assert stop.step == step
            step = moves_of(stop)[1]
        assert step == len(search_of(stops[0]))
    assert moves_of(cover[2])[0].index(TAKE_BACK) == cover[2].ask.moves - 1
    assert TAKE_BACK in moves_of(queens[1])[0] and queens[1].ask.moves == 4


def test_the_first_chessboard_shows_an_attacked_square(queens):
    assert search_of(queens[0]).trail.frame(queens[0].step).step.kind is Kind.REJECT


def test_the_first_two_bags_share_only_the_cheese(cover):
    assert (len(BAGS), THINGS) == (6, 7)
    assert numbers(cover[0].text) == [1, 1, 2]
    shared = {*BAGS[0]} & {*BAGS[1]}
    assert names(right(cover[0]).reason) == [column_letter(it) for it in shared]
    assert 0 not in BAGS[0] + BAGS[1]


def test_the_named_nodes_are_neighbours(cover):
    steps, node = picnic_search().steps, (2, 6)
    start, end = steps[cover[4].step].links, steps[cover[5].ask.until].links
    above, below = start.up[node], start.down[node]
    assert set(names(cover[4].text)) == {node_name(node), "G"}
    assert numbers(cover[4].text) == [1, node[0] + 1, node[0] + 1]
    assert names(right(cover[4]).text) == [node_name(above), node_name(below)]
    assert names(cover[5].ask.after)[:3] == [*map(node_name, (above, below, node))]
    assert (end.down[above], end.up[node], end.down[node]) == (below, above, below)


def test_the_order_of_uncovering_is_the_searchs(cover):
    steps, dead_end, back = picnic_search().steps, cover[6].step, cover[7].ask.until
    covered = [column_letter(it.column) for it in steps[dead_end - 3 : dead_end]]
    uncovered = [column_letter(it.column) for it in steps[dead_end + 1 : back + 1]]
    assert (steps[dead_end].act, cover[7].step) == (CoverAct.STUCK, dead_end)
    assert numbers(cover[6].text) == [steps[dead_end].picked[-1] + 1]
    assert (names(cover[6].text), names(right(cover[6]).text)) == (covered, uncovered)
    # G6 leaves with B and G2 with C, and they return in the other order.
    in_g = [it.links.rows(6) for it in steps[dead_end - 3 : back]]
    assert in_g == [[1, 5], [1], [], [], [1], [1, 5]]
    assert (steps[dead_end].links.up[5, 6], steps[dead_end].links.up[1, 6]) == ((1, 6), (HEADS, 6))


def test_the_sudokus_figures_are_its_searches(cover):
    assert numbers(cover[8].ask.after) == [9, 81, MOVES, 4, 81, CONSTRAINTS]
    stop = cover[9]
    linked, classic = strategy_of(stop).start(stop.puzzle), CLASSIC.start(stop.puzzle)
    left = {row for rows in matrix_at(linked.frame()).columns.values() for row in rows}
    assert len(left) == sum(mask.bit_count() for mask in cover[8].puzzle.candidates())
    for search in (linked, classic):
        search.advance(10**6)
    assert linked.step == stop.puzzle.count(0)
    assert numbers(stop.ask.after) == [linked.step, classic.frame().counters.placed]


def test_the_call_that_is_asked_about_does_what_the_answer_says(queens):
    stop = queens[5]
    frame = search_of(stop).trail.frame(stop.step)
    assert (frame.dead_end, numbers(stop.text)) == (True, [len(frame.stack), len(frame.stack) - 1])
    undo, tried = (it.step for it in search_of(stop).trail.steps[stop.step : stop.ask.until])
    assert (undo.kind, numbers(right(stop).text)) == (Kind.UNDO, [tried.digit])
    assert (tried.kind, numbers(stop.ask.after)) == (Kind.REJECT, [tried.digit])
    untried = [it.digit for it in frame.stack[-2].branches if it.fate is Fate.UNTRIED]
    assert numbers(stop.ask.answers[0].reason) == [undo.digit, *untried]
    assert numbers(stop.ask.answers[2].reason) == [undo.digit]


def test_the_queens_figures_are_their_searches(queens):
    size = queens[6].exhibit.size
    assert numbers(queens[6].ask.after) == [len(search_of(queens[6])), size**size]
    counts = {size: len(queens_search(size, True).solutions) for size in BOARD_SIZES}
    assert numbers(queens[8].text) == [counts[5]]
    assert numbers(queens[8].ask.after) == list(counts.values())
    assert counts[queens[8].exhibit.size] < counts[5]
