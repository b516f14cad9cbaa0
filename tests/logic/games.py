"""Small games that several test files share."""

from sudoku_gui.logic.position import Position
from sudoku_gui.puzzle.grid import Grid
from tests.reference import SHORT, all_solutions, fitting

START = Position.start(SHORT)
SOLUTION = next(all_solutions(SHORT))
# The next hint here eliminates 2 from r2c6.
POINTING = Position.start(
    Grid.from_line(
        "8436...7969738.4..152947836.187369.49345.876..7649..83725169348361874295489253617"
    )
)
# Two completions: only the corners of a rectangle are empty.
TWINS = Position.start(
    Grid.from_line(
        "728653..4596147832341298765459861273632475..8187329546815734629963512487274986351"
    )
)
EXTREME = Position.start(
    Grid.from_line(
        "..8.....45..1...3.3...9.76.4..8......3..7..9......9..6.15.3...9.6...2..72.....3.."
    )
)

# (cell, digit) that clash with nothing, yet are wrong; in different cells.
SLIPS = list(
    {
        cell: digit
        for cell in SHORT.empty_cells()
        for digit in fitting(SHORT, cell)
        if digit != SOLUTION[cell]
    }.items()
)
# Arto Inkala's puzzle of 2012, which needs suppositions within suppositions.
BEYOND = Position.start(
    Grid.from_line(
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
    )
)
