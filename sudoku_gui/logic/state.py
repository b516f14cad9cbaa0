"""All that Undo restores, and the same as a set of facts, so that two states differ in a few."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from sudoku_gui.logic.position import Coloured, Position
from sudoku_gui.puzzle.geometry import CELLS
from sudoku_gui.puzzle.grid import Grid

# A letter, a cell and a number, such as `d12:5`. docs/formats.md lists the letters.
_CELL = r"(?:80|[1-7]?[0-9])"
FACT = re.compile(
    rf"[cdpqx]{_CELL}:[1-9]|[me]{_CELL}:\d{{1,3}}|k{_CELL}:[1-9]?[0-5]|[ush]{_CELL}:\d{{1,10}}"
)


class Covered(NamedTuple):
    """The player's work in a cell over which a clue has been typed."""

    cell: int
    digit: int
    marks: int


class Spent(NamedTuple):
    """The timer and the count of hints."""

    seconds: int = 0
    hints: int = 0


class State(NamedTuple):
    position: Position
    # The cells that were read from a picture with some doubt, and are still to be checked.
    doubtful: tuple[int, ...] = ()
    covered: frozenset[Covered] = frozenset()
    # What had been spent when the game was last started again.
    before_restart: Spent = Spent()
    picture_closed: bool = False

    @property
    def puzzle(self) -> Grid:
        return self.position.puzzle

    def with_clue(self, cell: int, digit: int) -> "State":
        """Write or erase a clue. The player's work in its cell comes back when it is erased."""
        old = self.position
        position = old.with_clues(old.puzzle.with_digit(cell, digit))
        covered = {each.cell: each for each in self.covered}
        if digit and not old.puzzle[cell] and (old.board[cell] or old.marks[cell]):
            covered[cell] = Covered(cell, old.board[cell], old.marks[cell])
        elif not digit and (work := covered.pop(cell, None)):
            board = position.board.with_digit(cell, work.digit)
            position = position._replace(board=board).with_marks(cell, work.marks)
        return self._replace(position=position, covered=frozenset(covered.values()))


def facts_of(state: State) -> set[str]:
    """Describe a state, but for its highlight, which is only a way of looking."""
    position = state.position
    puzzle, board = position.puzzle, position.board
    layers: dict[str, Iterable[tuple[int, int]]] = {
        "c": enumerate(puzzle),
        "d": ((cell, board[cell]) for cell in CELLS if not puzzle[cell]),
        "m": enumerate(position.marks),
        "e": enumerate(position.eliminated),
        "p": enumerate(position.premises),
        "q": ((cell, 1) for cell in state.doubtful),
        "u": ((cell, 10 * marks + digit) for cell, digit, marks in state.covered),
        "s": [(0, state.before_restart.seconds)],
        "h": [(0, state.before_restart.hints)],
        "x": [(0, int(state.picture_closed))],
    }
    facts = {f"{name}{cell}:{n}" for name, layer in layers.items() for cell, n in layer if n}
    return facts | {f"k{cell}:{10 * digit + colour}" for cell, digit, colour in position.colours}


def state_from(facts: Iterable[str], highlight: int = 0) -> State:
    layers: dict[str, list[int]] = defaultdict(lambda: [0] * 81)
    colours = set()
    for fact in facts:
        cell, number = map(int, fact[1:].split(":"))
        layers[fact[0]][cell] = number
        if fact[0] == "k":
            colours.add(Coloured(cell, *divmod(number, 10)))
    clues, digits = layers["c"], layers["d"]
    position = Position(
        Grid(clues),
        Grid(clue or digit for clue, digit in zip(clues, digits, strict=True)),
        tuple(layers["m"]),
        tuple(layers["e"]),
        Grid(layers["p"]),
        frozenset(colours),
        highlight,
    )
    return State(
        position,
        tuple(cell for cell in CELLS if layers["q"][cell]),
        frozenset(Covered(cell, n % 10, n // 10) for cell, n in enumerate(layers["u"]) if n),
        Spent(layers["s"][0], layers["h"][0]),
        bool(layers["x"][0]),
    )
