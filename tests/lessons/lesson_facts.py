"""Where each number and each cell in the texts of the first six lessons comes from.

A stop's line lists them as often as they occur, in the order of the English.
"""

from math import log

from sudoku_gui.lessons.lesson import LAST_STEP
from sudoku_gui.lessons.questions import strategy_of
from sudoku_gui.puzzle.geometry import DIGITS, DIGITS_IN, cell_name
from sudoku_gui.search.estimate import boards_checked

ONE, NINE = DIGITS[0], DIGITS[-1]
# The boards that lesson 1 supposes a computer to check in a second, and some spans in seconds.
SPEED, HOUR, YEAR = 10**9, 3600, 31_557_600
UNIVERSE = YEAR * 13_800_000_000


def cells_within(seconds):
    """Count the empty cells whose boards can all be checked in a time."""
    return int(log(SPEED * seconds, NINE))


class Facts:
    """What a stop's search says."""

    def __init__(self, stop):
        self.stop, self.empty = stop, stop.puzzle.empty_cells()
        self.blanks = len(self.empty)

    def at(self, step=LAST_STEP, strategy=None):
        stop = self.stop._replace(strategy=strategy or self.stop.strategy)
        search = strategy_of(stop).start(stop.puzzle)
        search.advance(step)
        return search.frame()

    def blank(self, index):
        return cell_name(self.empty[index])

    def cell(self, step):
        """Name the cell that a step is about."""
        return cell_name(self.at(step).step.constraint)

    def digit(self, step):
        return self.at(step).step.digit

    def holds(self, index, step=LAST_STEP):
        """Return the digit that stands in one of the blanks at a step."""
        return self.at(step).board[self.empty[index]]

    def fits(self, index, step=0):
        return DIGITS_IN[self.at(step).board.candidates()[self.empty[index]]]

    def count(self, counter, step=LAST_STEP, strategy=None):
        return getattr(self.at(step, strategy).counters, counter)

    def boards(self):
        return boards_checked(strategy_of(self.stop), self.stop.puzzle)

    def row(self, step):
        return self.at(step).step.cell // 9 + 1

    def places(self, step):
        """Name the cells of a step's row in which its digit could go."""
        before, digit = self.at(step - 1).board.candidates(), self.digit(step)
        cells = (cell for cell in self.empty if cell // 9 + 1 == self.row(step))
        return [cell_name(cell) for cell in cells if digit in DIGITS_IN[before[cell]]]


# fmt: off
FACTS = {
    "1-every-board": [
        lambda s: [ONE, NINE],
        lambda s: [ONE, s.boards()],
        lambda s: [s.blanks, NINE, NINE + NINE, NINE**s.blanks, NINE, NINE],
        lambda s: [s.holds(0, 27)],
        lambda s: [s.holds(0, 31), s.holds(1, 31), s.holds(0, 31), s.holds(1, 27), s.holds(0, 27)],
        lambda s: [NINE, s.blanks, NINE**s.blanks, s.boards(), s.blanks],
        lambda s: [
            s.blanks, SPEED, cells_within(HOUR), cells_within(YEAR), cells_within(UNIVERSE),
            len(str(NINE**s.blanks)),
        ],
        lambda s: [],
        lambda s: [s.digit(1), s.cell(1), s.digit(1)],
    ],
    "2-pruning": [
        lambda s: [
            s.digit(1), s.blanks - 1, s.blanks - 1, NINE, NINE ** (s.blanks - 1), NINE, NINE,
            NINE + NINE,
        ],
        lambda s: [NINE ** (s.blanks - 1)],
        lambda s: [s.cell(5), s.digit(5), NINE ** (s.blanks - 2), NINE ** (s.blanks - 1)],
        lambda s: [],
        lambda s: [s.count("placed")],
        lambda s: [],
        lambda s: [],
        lambda s: [s.blanks, s.blanks, s.count("placed")],
        lambda s: [s.count("undone")],
    ],
    "3-dead-ends": [
        lambda s: [s.blank(0), s.fits(0)[0], s.fits(0)[1], s.fits(0)[0], s.fits(0)[1]],
        lambda s: [],
        lambda s: [ONE, NINE, s.cell(12)],
        lambda s: [s.cell(13), s.digit(13)],
        lambda s: [s.cell(22), s.digit(22), ONE],
        lambda s: [s.digit(3), s.cell(3), s.digit(2), s.cell(2), s.cell(12)],
        lambda s: [],
        lambda s: [s.blank(0)],
    ],
    "4-the-tree": [
        lambda s: [],
        lambda s: [s.blank(0), s.blank(0)],
        lambda s: [s.fits(0)[1], s.blank(0)],
        lambda s: [
            s.digit(49), s.cell(49), s.digit(30), s.cell(30), s.digit(30), s.cell(30), s.digit(49),
            s.cell(49), s.digit(6),
        ],
        lambda s: [],
        lambda s: [],
        lambda s: [s.blanks, s.count("depth")],
        lambda s: [NINE ** (s.blanks - 1), NINE, s.blanks - 1, s.blanks - 1],
        lambda s: [ONE, NINE, NINE, ONE, s.digit(6)],
        lambda s: [],
    ],
    "5-recursion": [
        lambda s: [s.blanks, s.blanks - 1],
        lambda s: [ONE, NINE + 1, ONE, NINE],
        lambda s: [s.digit(1)],
        lambda s: [s.cell(2), s.digit(1)],
        lambda s: [s.cell(14), s.digit(14)],
        lambda s: [s.digit(15), s.digit(15)],
        lambda s: [NINE],
        lambda s: [s.count("depth")],
        lambda s: [NINE],
        lambda s: [s.digit(5), s.cell(5), s.digit(24), s.cell(24), s.digit(5)],
    ],
    "6-looking-ahead": [
        lambda s: [s.digit(5), s.cell(5), s.cell(63), s.fits(8)[0], s.fits(0)[1], s.fits(8)[0]],
        lambda s: [],
        lambda s: [],
        lambda s: [],
        lambda s: [s.blank(0), len(s.fits(0)), s.blank(3)],
        lambda s: [s.stop.ask.moves, s.cell(5), len(s.fits(1))],
        lambda s: [s.row(1), s.digit(1), s.digit(1), *s.places(1), s.digit(1)],
        lambda s: [s.count("placed", strategy="propagation"), s.blanks],
        lambda s: [s.count("undone"), s.count("undone", strategy="classic")],
    ],
}
# The numbers and cells in the right answer, for each choice whose answers differ in those.
RIGHT_ANSWERS = {
    ("1-every-board", 2): lambda s: [NINE**s.blanks],
    ("1-every-board", 4): lambda s: [s.holds(0, 31), s.holds(1, 31)],
    ("2-pruning", 0): lambda s: [NINE ** (s.blanks - 1)],
    ("2-pruning", 2): lambda s: [NINE ** (s.blanks - 2)],
    ("3-dead-ends", 0): lambda s: [*s.fits(0)],
    ("3-dead-ends", 5): lambda s: [s.digit(2), s.cell(2)],
    ("4-the-tree", 3): lambda s: [s.digit(30), s.cell(30)],
    ("4-the-tree", 7): lambda s: [NINE ** (s.blanks - 1)],
    ("5-recursion", 0): lambda s: [s.blanks - 1],
    ("6-looking-ahead", 0): lambda s: [*s.fits(8, step=5)],
    ("6-looking-ahead", 4): lambda s: [s.blank(3)],
    ("6-looking-ahead", 6): lambda s: s.places(1),
}
# fmt: on
