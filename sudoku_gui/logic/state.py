"""All that Undo restores, and the same as a set of facts, so that two states differ in a few."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from sudoku_gui.logic.guesses import keep
from sudoku_gui.logic.position import GUESS_NAMES, Coloured, Guess, Position
from sudoku_gui.puzzle.grid import Grid

# A letter, a cell and a number, such as `d12:5`. A fact of the position that a guess marked ends
# with the name of that guess, as in `d12:5A`. docs/formats.md lists the letters.
_CELL = r"(?:80|[1-7]?[0-9])"
FACT = re.compile(
    rf"(?:[dpg]{_CELL}:[1-9]|[mer]{_CELL}:\d{{1,3}}|k{_CELL}:[1-9]?[0-5])[{GUESS_NAMES}]?"
    rf"|[cqx]{_CELL}:[1-9]|[ushn]{_CELL}:\d{{1,10}}"
)
# What each guess adds to the number of a fact about covered work.
_DEEPER = 10_000

# The cell and the number of each fact, by its letter.
_Layers = dict[str, list[tuple[int, int]]]


class Covered(NamedTuple):
    """The player's work in a cell over which a clue has been typed."""

    cell: int
    digit: int
    marks: int
    # How many guesses were open around it.
    depth: int = 0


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

    def with_position(self, position: Position) -> "State":
        """Go on to a position. Covered work goes with any guess that it leaves."""
        levels = zip(self.position.levels()[1:], position.levels()[1:], strict=False)
        still_open = sum(old.guess == new.guess for old, new in levels)
        covered = frozenset(each for each in self.covered if each.depth <= still_open)
        return self._replace(position=position, covered=covered)

    def with_guess_kept(self) -> "State":
        """Keep the innermost guess, and the work in it that clues cover."""
        position, work = keep(self.position), {}
        for each in sorted(self.covered, key=attrgetter("depth")):
            depth = min(each.depth, position.depth)
            work[each.cell, depth] = each._replace(depth=depth)
        return self._replace(position=position, covered=frozenset(work.values()))

    def with_clue(self, cell: int, digit: int) -> "State":
        """Write or erase a clue. The player's work in its cell comes back when it is erased."""
        old = self.position
        position = old.with_clues(old.puzzle.with_digit(cell, digit))
        if digit:
            covered = self.covered.union(() if old.puzzle[cell] else _work_in(old, cell))
            return self._replace(position=position, covered=covered)
        work = [each for each in self.covered if each.cell == cell]
        position = position.at_every_level(partial(_uncovered, work))
        return self._replace(position=position, covered=self.covered.difference(work))


def _work_in(position: Position, cell: int) -> Iterator[Covered]:
    """Yield the work in a cell before any guess, and in each guess that changed it."""
    outer = 0, 0
    for depth, level in enumerate(position.levels()):
        if (work := (level.board[cell], level.marks[cell])) != outer:
            yield Covered(cell, *work, depth)
        outer = work


def _uncovered(work: list[Covered], level: Position) -> Position:
    if not (own := [each for each in work if each.depth <= level.depth]):
        return level
    cell, digit, marks, _depth = max(own, key=attrgetter("depth"))
    return level._replace(board=level.board.with_digit(cell, digit)).with_marks(cell, marks)


def facts_of(state: State) -> set[str]:
    """Describe a state, but for its highlight, which is only a way of looking."""
    *marked, position = state.position.levels()
    facts = _facts_in(
        c=enumerate(position.puzzle),
        q=((cell, 1) for cell in state.doubtful),
        u=((cell, _DEEPER * depth + 10 * m + digit) for cell, digit, m, depth in state.covered),
        s=[(0, state.before_restart.seconds)],
        h=[(0, state.before_restart.hints)],
        x=[(0, int(state.picture_closed))],
        n=[(0, len(marked))],
    )
    for name, level in zip(GUESS_NAMES, marked, strict=False):
        facts |= {fact + name for fact in _facts_of_work(level)}
    return facts | _facts_of_work(position)


def _facts_of_work(position: Position) -> set[str]:
    tried = position.guess.cell if position.guess else None
    facts = _facts_in(
        d=((cell, position.board[cell]) for cell in position.player_cells()),
        m=enumerate(position.marks),
        e=enumerate(position.eliminated),
        p=enumerate(position.premises),
        r=enumerate(position.ruled_out),
        g=[] if tried is None else [(tried, 1)],
    )
    return facts | {f"k{cell}:{10 * digit + colour}" for cell, digit, colour in position.colours}


def _facts_in(**layers: Iterable[tuple[int, int]]) -> set[str]:
    return {f"{name}{cell}:{n}" for name, layer in layers.items() for cell, n in layer if n}


def state_from(facts: Iterable[str], highlight: int = 0) -> State:
    # By the name of the guess that marked their position, which is "" for the present one.
    levels: dict[str, _Layers] = defaultdict(lambda: defaultdict(list))
    for fact in facts:
        plain = fact.rstrip(GUESS_NAMES)
        cell, number = map(int, plain[1:].split(":"))
        levels[fact[len(plain) :]][fact[0]].append((cell, number))
    layers = levels[""]
    depth, seconds, hints, closed = (_by_cell(layers[letter])[0] for letter in "nshx")
    clues, outer = Grid(_by_cell(layers["c"])), None
    for name in GUESS_NAMES[:depth]:
        outer = _position_from(levels[name], clues, outer)
    return State(
        _position_from(layers, clues, outer)._replace(highlight=highlight),
        tuple(sorted({cell for cell, _one in layers["q"]})),
        frozenset(Covered(c, n % 10, n % _DEEPER // 10, n // _DEEPER) for c, n in layers["u"]),
        Spent(seconds, hints),
        bool(closed),
    )


def _position_from(layers: _Layers, clues: Grid, outer: Position | None) -> Position:
    digits = _by_cell(layers["d"])
    return Position(
        clues,
        Grid(clue or digit for clue, digit in zip(clues, digits, strict=True)),
        _by_cell(layers["m"]),
        _by_cell(layers["e"]),
        Grid(_by_cell(layers["p"])),
        frozenset(Coloured(cell, *divmod(number, 10)) for cell, number in layers["k"]),
        ruled_out=_by_cell(layers["r"]),
        guess=outer and Guess(outer, min((cell for cell, _one in layers["g"]), default=None)),
    )


def _by_cell(layer: list[tuple[int, int]]) -> tuple[int, ...]:
    numbers = [0] * 81
    for cell, number in layer:
        numbers[cell] = number
    return tuple(numbers)
