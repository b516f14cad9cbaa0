"""Runs the listings that the Code panel shows, as the plain reference for each strategy.

The helpers that a listing calls are written here from the definitions alone.
"""

import sys
from types import SimpleNamespace

from tests.reference import PEERS, UNITS, fitting, has_clash


class Enough(Exception):
    pass


class Recorder(list):
    """A board that notes each step taken on it, as `(kind, cell, digit)`."""

    def __init__(self, puzzle, limit):
        super().__init__(puzzle)
        self.steps, self.limit = [], limit

    def note(self, *step):
        if len(self.steps) == self.limit:
            raise Enough
        self.steps.append(step)

    def __setitem__(self, cell, digit):
        self.note("place" if digit else "undo", cell, digit or self[cell])
        super().__setitem__(cell, digit)

    # The same board as an exact-cover matrix.

    @property
    def columns(self):
        return constraints(self)

    def cover(self, row):
        self[row[0]] = row[1]

    def uncover(self, row):
        self[row[0]] = 0


def in_cells(board):
    return {c: [(c, d) for d in fitting(board, c)] for c in range(81) if not board[c]}


def constraints(board):
    """The moves left to each unmet constraint: cells first, then units and their digits."""
    cells = in_cells(board)
    return [*cells.values()] + [
        [(cell, digit) for cell in unit if (cell, digit) in cells.get(cell, ())]
        for unit in UNITS
        for digit in range(1, 10)
        if digit not in {board[cell] for cell in unit}
    ]


def fits(board, cell, digit):
    if any(board[peer] == digit for peer in PEERS[cell]):
        board.note("reject", cell, digit)
        return False
    return True


def first_of(cells):
    return lambda board: next((cell for cell in cells if not board[cell]), None)


def by_candidates(pick):
    def choose(board):
        cells = in_cells(board)
        return pick(cells, key=lambda cell: len(cells[cell]), default=None)

    return choose


def ranked(board, cell, digits):
    cells = in_cells(board)
    return sorted(digits, key=lambda d: sum((p, d) in cells.get(p, ()) for p in set(PEERS[cell])))


HELPERS = {
    "EMPTY": 0,
    "is_full": all,
    "first_empty": first_of(range(81)),
    "first_in_columns": first_of([cell for unit in UNITS[9:18] for cell in unit]),
    "first_in_boxes": first_of([cell for unit in UNITS[18:] for cell in unit]),
    "fewest_candidates": by_candidates(min),
    "most_candidates": by_candidates(max),
    "fits": fits,
    "candidates": lambda board, cell: sorted(fitting(board, cell)),
    "ranked_digits": lambda board, cell: ranked(board, cell, range(1, 10)),
    "ranked_candidates": lambda board, cell: ranked(board, cell, sorted(fitting(board, cell))),
    "has_clash": has_clash,
    "has_blocked_cell": lambda board: not all(in_cells(board).values()),
    "has_blocked_cell_or_digit": lambda board: not all(constraints(board)),
    "single": lambda board: next((m for m in constraints(board) if len(m) == 1), None),
    "fewest_rows": lambda matrix: SimpleNamespace(rows=min(matrix.columns, key=len)),
}


def listing_steps(listing, puzzle, limit):
    """The first steps of the listing, and its result: "cut" if it was cut short."""
    board, _visits, result = _run(listing, puzzle, limit)
    return board.steps, result


def listing_visits(listing, puzzle, limit):
    """Each line that Python runs: its role, the variables of every call once it has run, and what
    it returned or was returned. A call's first line counts, and so does coming back to a line."""
    return _run(listing, puzzle, limit)[1]


def _run(listing, puzzle, limit):
    board, roles = Recorder(puzzle, limit), [role for role, _text in listing.rows]
    names = {**HELPERS, "count": 0}
    exec(compile(listing.text, "listing", "exec"), names)
    calls, visits, running = [], [], []

    def variables(call):
        return {name: value for name, value in call.f_locals.items() if value is not board}

    def note(role, result=None):
        visits.append((role, [variables(call) for call in calls], result))

    def trace(call, event, result):
        if (call.f_code.co_filename, call.f_code.co_name) != ("listing", "solve"):
            return None
        if event == "exception":
            sys.settrace(None)
            return None
        role = roles[call.f_lineno - 1]
        if running:
            note(running.pop(), result)
        if event == "call":
            calls.append(call)
            note(role)
        elif event == "line":
            running.append(role)
            if role in ("stuck", "count"):
                board.note({"stuck": "stuck", "count": "found"}[role], -1, 0)
        else:
            calls.pop()
            if calls:
                note("recurse", result)
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        return board, visits, names["solve"](board)
    except Enough:
        return board, visits, "cut"
    finally:
        sys.settrace(before)
