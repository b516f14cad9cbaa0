"""Plain, slow sudoku, independent of the product, to hold the fast code against."""

from sudoku_gui.puzzle.grid import Grid

ONE_CLUE_SHORT = Grid.from_line(
    "1...5....4.2..1.3.8....6.1.....176....65.24....746.....4.9....1.9.6..7.5....3...."
)
UNIQUE = ONE_CLUE_SHORT.with_digit(80, 9)
NO_SOLUTION = ONE_CLUE_SHORT.with_digit(1, 3)
CLASHING = ONE_CLUE_SHORT.with_digit(1, 1)
SHORT = Grid.from_line(
    "576.4813..3...5.8.82.3.9..71.9.....8..35916..7.....4.12..1.3.45.1.4...2..4795.816"
)
ANTI_CLASSIC = Grid.from_line(
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9"
)
# The first cell has no candidate, though no clues clash.
STUCK_AT_ONCE = Grid.from_line(".12345678" + "9" + "." * 71)
SMALL_TREE = Grid.from_line(
    "576248139..1.7..848.4319567169724358483.91672752836491..8163745615487923.47952816"
)
# So few blanks that a search with no pruning ends.
TWO_SOLUTIONS_IN_FOUR = Grid.from_line(
    ".697532.4472891536.532469.7584317692916582473237469158648975321391628745725134869"
)
NONE_IN_TWO = Grid.from_line(
    "46975328..72891536853246917584317692916582473237469158648975321391628745725134869"
)
# Unsolvable, and classic backtracking needs 25,497,987,809 steps to find that out.
LONG = Grid.from_line(
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."
)
# Likewise, but it needs days.
ENDLESS = Grid.from_line(
    "12..........12..........12.21..........21..........21............2..1.....1..2..."
)

ROWS = [[row * 9 + column for column in range(9)] for row in range(9)]
COLUMNS = [list(column) for column in zip(*ROWS, strict=True)]
BOXES = [
    [ROWS[top + down][left + across] for down in range(3) for across in range(3)]
    for top in (0, 3, 6)
    for left in (0, 3, 6)
]
UNITS = ROWS + COLUMNS + BOXES
# Row first, then column, then box.
PEERS = [[p for unit in UNITS if cell in unit for p in unit if p != cell] for cell in range(81)]


def fitting(board, cell):
    return sorted(set(range(1, 10)) - {board[peer] for peer in PEERS[cell]})


def has_clash(board):
    return any(digit and digit not in fitting(board, cell) for cell, digit in enumerate(board))


def all_solutions(puzzle):
    if not has_clash(puzzle):
        yield from _completions(puzzle)


def _completions(board):
    if 0 not in board:
        yield board
        return
    cell = min(board.empty_cells(), key=lambda cell: len(fitting(board, cell)))
    for digit in fitting(board, cell):
        yield from _completions(board.with_digit(cell, digit))


def shuffled(grid, rng):
    """An equivalent grid: digits renamed; bands, stacks, rows and columns reordered."""

    def order():
        return [3 * band + k for band in rng.sample(range(3), 3) for k in rng.sample(range(3), 3)]

    rows, columns, names = order(), order(), [0, *rng.sample(range(1, 10), 9)]
    return Grid(names[grid[row * 9 + column]] for row in rows for column in columns)


def random_puzzle(rng, clues):
    """Some clues of a random full grid; one time in three, one is changed without a clash."""
    full = shuffled(next(all_solutions(SHORT)), rng)
    kept = rng.sample(range(81), clues)
    puzzle = Grid(full[cell] if cell in kept else 0 for cell in range(81))
    typos = [(c, d) for c in kept for d in fitting(puzzle, c) if d != puzzle[c]]
    return puzzle.with_digit(*rng.choice(typos)) if typos and rng.random() < 1 / 3 else puzzle
