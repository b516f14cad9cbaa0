from random import Random

import pytest

from sudoku_gui.lessons.solving import HandAct, HandMove, HandStage, WhyWrong, turn_at
from sudoku_gui.messages.solving import misstep_text, prompt_text, reason_text, right_text
from sudoku_gui.puzzle.geometry import cell_at
from sudoku_gui.search.frame import Kind
from sudoku_gui.search.recipe import DANCING_LINKS, RECIPES
from sudoku_gui.search.strategies import strategy_named
from sudoku_gui.ui.draw.turn import turn_scene, turn_view
from tests.reference import (
    LONG,
    ONE_CLUE_SHORT,
    SMALL_TREE,
    STUCK_AT_ONCE,
    UNIQUE,
    all_solutions,
    fitting,
    random_puzzle,
)
from tests.search.walks import single_stepped

PICK, WRITE, NOTHING_FITS, TAKE_BACK = HandAct
NAMES = [*map(str, RECIPES), DANCING_LINKS]
SOLUTION = next(all_solutions(SMALL_TREE))
TWO_BLANKS = SOLUTION.with_digit(9, 0).with_digit(10, 0)


def turn_of(name, puzzle, moves=0, every=False):
    strategy = strategy_named(name, every)
    turn = turn_at(strategy, strategy.start(puzzle).frame())
    for _ in range(moves):
        turn = turn.after_due()
    return turn


def engines_moves(turn, frames):
    """The moves that the engine's next steps allow, worked out from those steps alone."""
    now = turn.frame
    ahead = frames[now.number + 1 :]
    step = next((it.step for it in ahead if it.step.kind is not Kind.REJECT), None)
    picked = turn.stage is not HandStage.CHOOSE
    if step and step.kind is Kind.PLACE:
        return {HandMove(PICK, step.cell), HandMove(WRITE, step.cell, step.digit)}
    if step and step.kind is Kind.STUCK and all(now.board):
        clashing = (c for c in range(81) if now.board[c] not in fitting(now.board, c))
        return {HandMove(PICK, cell) for cell in clashing}
    back = {HandMove(TAKE_BACK, branch.cell) for branch in now.path[-1:]}
    if turn.stage is HandStage.BACK:
        assert step.kind is Kind.UNDO
        return {HandMove(TAKE_BACK, step.cell)}
    constraint = now.stack[-1].constraint
    cells = [constraint] if constraint < 81 else []
    anywhere = range(81) if picked or not cells else cells
    moves = {HandMove(NOTHING_FITS, cell) for cell in anywhere}
    return moves | {HandMove(PICK, cell) for cell in cells} | (back if picked else set())


def judged_turns(strategy, frames, start, rng):
    """Try many moves at each of some turns against the engine. Yield each stage and refusal."""
    turn = turn_at(strategy, start)
    for _ in range(7):
        if turn.stage is HandStage.OVER:
            break
        yield turn.stage
        assert turn_view(turn).frame is turn.frame
        allowed = engines_moves(turn, frames)
        cells = {turn.due.cell % 81, *rng.sample(range(81), 2), *rng.sample(range(9, 18), 1)}
        cells |= {it.cell for it in turn.frame.path[-2:]}
        moves = {HandMove(act, c) for act in (PICK, NOTHING_FITS, TAKE_BACK) for c in cells}
        moves |= {HandMove(WRITE, cell, turn.due.digit or 5) for cell in cells}
        moves |= {HandMove(WRITE, turn.due.cell % 81, digit) for digit in range(1, 10)}
        for move in moves:
            after, _made, misstep = turn.judge(move)
            assert (misstep is None) == (move in allowed), (turn.frame.number, move)
            if misstep:
                assert after.frame is turn.frame
                assert "{" not in misstep_text(after, misstep)
                assert turn_scene(after, misstep).board == turn.frame.board
                yield misstep.why
        before, turn = turn, turn.after_due()
        assert turn.frame == frames[turn.frame.number]
        texts = prompt_text(turn), reason_text(before, turn), right_text(before, turn)
        assert all(text and "{" not in text for text in texts)


@pytest.mark.parametrize("name", NAMES)
def test_just_the_engines_moves_are_accepted_and_each_refusal_has_words(name):
    rng, seen = Random(name), set()
    strategy = strategy_named(name, all_solutions=rng.random() < 0.5)
    puzzles = [random_puzzle(rng, 30), SMALL_TREE, LONG] if strategy.prunes else [TWO_BLANKS]
    for puzzle in [*puzzles, STUCK_AT_ONCE]:
        frames = single_stepped(strategy, puzzle, 700)
        dead_ends = [frames[max(it.number - 1, 0)] for it in frames[:570] if it.dead_end]
        for start in [rng.choice(frames[:130]), *dead_ends[:1]]:
            seen.update(judged_turns(strategy, frames, start, rng))
    frames = single_stepped(strategy, TWO_BLANKS, 700)
    seen.update(judged_turns(strategy, frames, frames[0], rng))
    assert {HandStage.CHOOSE, HandStage.FILL, HandStage.BACK} <= seen
    if name == DANCING_LINKS:
        assert {HandStage.ELSEWHERE, WhyWrong.OTHER_DIGIT} <= seen


@pytest.mark.parametrize("every", [False, True])
@pytest.mark.parametrize("name", ["classic", "propagation", DANCING_LINKS, "rows/down/none"])
def test_the_due_moves_lead_to_the_engines_last_frame(name, every):
    four_ways = SOLUTION.translate(bytes([0, 0, 0, *range(3, 256)]))
    puzzle = TWO_BLANKS if name.endswith("none") else type(SOLUTION)(four_ways)
    turn = turn_of(name, puzzle, every=every)
    while turn.stage is not HandStage.OVER:
        turn = turn.after_due()
    assert turn.frame == single_stepped(turn.strategy, puzzle, 10**4)[-1]
    assert turn.frame.counters.solutions == (len(list(all_solutions(puzzle))) if every else 1)


def at(row, column, act=PICK, digit=0):
    return HandMove(act, cell_at(row, column), digit)


@pytest.mark.parametrize(
    ("name", "puzzle", "moves", "move", "why", "words"),
    [
        ("classic", SMALL_TREE, 0, at(1, 1), "CLUE", "r1c1 holds a clue"),
        ("classic", SMALL_TREE, 0, at(2, 2), "NOT_NEXT", "the first empty cell is r2c1"),
        ("classic", SMALL_TREE, 1, at(2, 1, WRITE, 1), "CLASH", "row 2 already has one, in r2c3"),
        ("classic", SMALL_TREE, 1, at(2, 1, WRITE, 3), "NOT_FIRST", "2 is tried before 3"),
        ("classic", SMALL_TREE, 1, at(2, 2, WRITE, 3), "UNFINISHED", "still at r2c1"),
        ("classic", SMALL_TREE, 1, at(2, 1, NOTHING_FITS), "STILL_FITS", "2 still fits in r2c1"),
        ("classic", SMALL_TREE, 2, at(2, 1, TAKE_BACK), "NO_DEAD_END", "only after a dead end"),
        ("classic", SMALL_TREE, 8, at(2, 7), "MUST_GO_BACK", "can only add clashes"),
        ("classic", SMALL_TREE, 8, at(2, 1, TAKE_BACK), "NOT_LATEST", "r2c4 was filled later"),
        ("classic", SMALL_TREE, 9, at(2, 4, WRITE, 5), "TRIED", "5 has been tried in r2c4"),
        ("rows/up/forward", STUCK_AT_ONCE, 0, at(2, 2), "BLOCKED", "r1c1 has no candidate"),
        ("rows/up/singles", SMALL_TREE, 0, at(2, 1), "FORCED", "A forced digit comes first"),
        ("fewest-candidates", SMALL_TREE, 0, at(2, 1), "NOT_FEWEST", "r2c1 has 3 candidates"),
        ("fewest-candidates", SMALL_TREE, 0, at(9, 1), "TIE", "first cell in reading order"),
        ("most/up/clashes", SMALL_TREE, 0, at(9, 1), "NOT_MOST", "No cell has more"),
        ("rows/up/none", TWO_BLANKS, 1, at(2, 1, WRITE, 9), "UNCHECKED", "9 does fit, but"),
        ("rows/up/none", TWO_BLANKS, 1, at(2, 1, WRITE, 5), "UNCHECKED", "no clash. 1 is next"),
        ("classic", SMALL_TREE, 8, at(2, 7, TAKE_BACK), "NO_DIGIT_PICKED", "then press Take Back"),
        ("rows/up/none", TWO_BLANKS, 4, at(2, 2, TAKE_BACK), "MUST_CHECK", "not been checked"),
        ("rows/up/none", TWO_BLANKS, 4, at(1, 1), "NO_CLASH", "only one of its kind"),
    ],
)
def test_each_likely_slip_has_its_own_reason(name, puzzle, moves, move, why, words):
    turn, _made, misstep = turn_of(name, puzzle, moves).judge(move)
    assert misstep.why is WhyWrong[why]
    assert words in misstep_text(turn, misstep)


@pytest.mark.parametrize("name", ["classic", "rows/up/forward", "propagation", DANCING_LINKS])
def test_the_prompt_is_the_same_at_a_dead_end(name):
    turns = [turn_of(name, puzzle) for puzzle in (STUCK_AT_ONCE, UNIQUE, ONE_CLUE_SHORT)]
    assert len({prompt_text(turn) for turn in turns}) == 1


def test_a_cell_that_is_come_to_anew_is_said_to_start_again():
    turn, visited, seen = turn_of("classic", SMALL_TREE), set(), set()
    while turn.stage is not HandStage.OVER:
        if turn.due.act is WRITE:
            cell, again = turn.due.cell, not turn.level.latest and turn.due.cell in visited
            misstep = turn.judge(HandMove(NOTHING_FITS, cell)).misstep
            assert ("starts all over again" in misstep_text(turn, misstep)) == again
            visited.add(cell)
            seen.add(again)
        elif turn.stage is HandStage.BACK:
            assert "press Take Back" in prompt_text(turn)
        turn = turn.after_due()
    assert seen == {False, True}


@pytest.mark.parametrize(
    ("puzzle", "every", "words"),
    [
        (TWO_BLANKS, False, "The puzzle is solved."),
        (TWO_BLANKS, True, "There is 1 solution in all."),
        (STUCK_AT_ONCE, False, "No solution: everything has been tried."),
    ],
)
def test_the_ending_counts_no_steps_that_the_student_did_not_take(puzzle, every, words):
    turn = turn_of("classic", puzzle, every=every)
    while turn.stage is not HandStage.OVER:
        turn = turn.after_due()
    assert prompt_text(turn) == words


def test_to_go_back_from_a_dead_end_that_is_not_yet_shown_is_not_told_that_there_is_none():
    turn = turn_of("rows/up/forward", UNIQUE)
    while not (turn.stage is HandStage.CHOOSE and turn.rule is WhyWrong.BLOCKED):
        turn = turn.after_due()
    misstep = turn.judge(HandMove(TAKE_BACK, turn.frame.path[-1].cell)).misstep
    assert "There is a dead end." in misstep_text(turn, misstep)
