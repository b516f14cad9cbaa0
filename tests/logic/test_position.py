from sudoku_gui.logic.hints import hint
from sudoku_gui.logic.position import Position
from sudoku_gui.puzzle.geometry import bit
from sudoku_gui.puzzle.grid import EMPTY
from tests.logic.games import POINTING, START
from tests.reference import PEERS, all_solutions


def test_clues_are_locked():
    clue = START.puzzle.filled_cells()[0]
    assert START.write(clue, 1) == START.erase(clue) == START.toggle_mark(clue, 1) == START


def test_a_digit_is_rubbed_out_of_its_peers_marks_only():
    marks = Position.start(EMPTY).fill_marks().write(0, 5).marks
    assert marks == tuple(0 if c == 0 else 511 - bit(5) * (c in PEERS[0]) for c in range(81))


def test_an_elimination_lasts_until_a_digit_it_rests_on_is_taken_back():
    found = hint(POINTING)
    ((cell, digit),) = found.eliminate
    solution = next(all_solutions(POINTING.puzzle))
    earlier, later = POINTING.board.empty_cells()[-2:]
    position = POINTING.write(earlier, solution[earlier]).apply(found).write(later, solution[later])
    assert not position.erase(later).candidates()[cell] & bit(digit)
    assert position.erase(earlier).candidates()[cell] & bit(digit)
    assert position.write(earlier, solution[earlier] % 9 + 1).candidates()[cell] & bit(digit)
