"""A search carried out by hand: the move that is due, and why any other is wrong.

The student picks a cell, writes a digit, says that nothing fits, or takes a digit back. A digit
that the strategy would reject takes no move. What is right is read off the engine's own frames.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from sudoku_gui.puzzle.constraints import cell_and_digit, unit_and_digit
from sudoku_gui.puzzle.geometry import CELLS, PEERS, UNITS_OF, bit
from sudoku_gui.search.checkpoint import Checkpoint, PackedStack
from sudoku_gui.search.frame import Branch, Fate, Frame, Kind, Level
from sudoku_gui.search.protocol import Search
from sudoku_gui.search.recipe import CellOrder, Pruning
from sudoku_gui.search.strategies import Strategy


class HandAct(Enum):
    PICK = auto()
    WRITE = auto()
    NOTHING_FITS = auto()
    TAKE_BACK = auto()


class HandMove(NamedTuple):
    act: HandAct
    cell: int
    digit: int = 0


class HandStage(Enum):
    """What the student has to decide."""

    # What a new call fills.
    CHOOSE = auto()
    # What goes in the cell that is picked.
    FILL = auto()
    # Where else a digit that was taken back can go in its unit.
    ELSEWHERE = auto()
    # With no pruning: where the full board clashes.
    CHECK = auto()
    # What follows now that a call has nothing left to try.
    BACK = auto()
    OVER = auto()


class WhyWrong(Enum):
    """Why a move is wrong. `other` is that field of the `Misstep`."""

    CLUE = auto()
    NO_CELL_PICKED = auto()
    NO_DIGIT_PICKED = auto()
    # The wrong cell, since `other` comes earlier, or has fewer or more candidates, or as many.
    NOT_NEXT = auto()
    NOT_FEWEST = auto()
    NOT_MOST = auto()
    TIE = auto()
    # The wrong cell, since looking ahead finds a dead end, or a forced digit.
    BLOCKED = auto()
    FORCED = auto()
    # The call is still filling something else.
    UNFINISHED = auto()
    # The wrong digit: the peer `other` holds it, or it has been tried, or it is not its turn.
    CLASH = auto()
    TRIED = auto()
    NOT_FIRST = auto()
    # The call is placing another digit.
    OTHER_DIGIT = auto()
    # It is too soon to give up.
    STILL_FITS = auto()
    NO_DEAD_END = auto()
    # With no pruning: a digit is passed over, a full board is left unchecked, or a digit that is
    # said to clash does not.
    UNCHECKED = auto()
    MUST_CHECK = auto()
    NO_CLASH = auto()
    # It is time to go back, and only the latest digit, in `other`, may go.
    MUST_GO_BACK = auto()
    NOT_LATEST = auto()


class Misstep(NamedTuple):
    why: WhyWrong
    move: HandMove
    # The cell that shows why, if one does.
    other: int | None = None


class Judgement(NamedTuple):
    # What has come of a move, which may have been right only as far as its cell.
    turn: "Turn"
    made: list[HandMove]
    misstep: Misstep | None = None


@dataclass(frozen=True)
class Turn:
    """A search that waits for the student's next move."""

    strategy: Strategy
    frame: Frame
    stage: HandStage

    @property
    def level(self) -> Level:
        """The deepest call. There is none on a solved board."""
        return self.frame.stack[self.frame.counters.depth]

    @property
    def demand(self) -> tuple[int, int] | None:
        """The unit and the digit, if that call is finding a place for a digit."""
        return unit_and_digit(self.level.constraint)

    @property
    def options(self) -> list[Branch]:
        """What that call has still to place, in its order."""
        untried = (it for it in self.level.branches if it.fate is Fate.UNTRIED)
        if not self.strategy.prunes:
            return list(untried)
        return [it for it in untried if self.frame.board.holder(it.cell, it.digit) is None]

    @property
    def cell(self) -> int | None:
        """The cell that the call fills next. A digit with no place left has none."""
        if not self.demand:
            return self.level.constraint
        return next((option.cell for option in self.options), None)

    @property
    def open_cell(self) -> int | None:
        """The cell that has been picked, and waits for its digit."""
        return self.cell if self.stage is HandStage.FILL else None

    @property
    def due(self) -> HandMove:
        """The right move, unless the search is over."""
        if self.stage is HandStage.BACK:
            return HandMove(HandAct.TAKE_BACK, self.frame.path[-1].cell)
        cell = self.cell
        if cell is None:
            return HandMove(HandAct.NOTHING_FITS, -1)
        if self.stage is not HandStage.FILL:
            return HandMove(HandAct.PICK, cell)
        if options := self.options:
            return HandMove(HandAct.WRITE, cell, options[0].digit)
        return HandMove(HandAct.NOTHING_FITS, cell)

    @property
    def due_counts(self) -> bool:
        """Whether it counts as a move. To pick a cell does not, unless it points at a clash."""
        return self.due.act is not HandAct.PICK or self.stage is HandStage.CHECK

    @property
    def rule(self) -> WhyWrong:
        """The rule by which the call chose what to fill, and which another cell would break."""
        recipe, count = self.strategy.recipe, self.count(self.level.constraint)
        if not count and (not recipe or recipe.looks_ahead):
            return WhyWrong.BLOCKED
        if count == 1 and (not recipe or recipe.pruning is Pruning.SINGLES):
            return WhyWrong.FORCED
        if recipe and recipe.has_fixed_cells:
            return WhyWrong.NOT_NEXT
        most = recipe and recipe.cells is CellOrder.MOST
        return WhyWrong.NOT_MOST if most else WhyWrong.NOT_FEWEST

    @property
    def weighs_units(self) -> bool:
        """Whether that rule counts the places of digits, as well as the candidates of cells."""
        recipe, urgent = self.strategy.recipe, self.rule in (WhyWrong.BLOCKED, WhyWrong.FORCED)
        return not recipe or (urgent and recipe.pruning is Pruning.SINGLES)

    def count(self, constraint: int) -> int:
        """Count a cell's candidates, or the places of a digit in a unit."""
        candidates = self.frame.board.candidates()
        moves = (cell_and_digit(constraint, option) for option in range(9))
        return sum(bool(candidates[cell] & bit(digit)) for cell, digit in moves)

    def limits(self, cell: int, digit: int) -> int:
        """Count the peers from which a digit would take a candidate."""
        candidates = self.frame.board.candidates()
        return sum(bool(candidates[peer] & bit(digit)) for peer in PEERS[cell])

    def after_due(self) -> "Turn":
        """Make the right move."""
        if not self.due_counts:
            return replace(self, stage=HandStage.FILL)
        search = _search_at(self.strategy, self.frame)
        if self.due.act in (HandAct.WRITE, HandAct.TAKE_BACK):
            search.advance(1)
            return turn_at(self.strategy, _advance(search, lambda it: not _is(it, Kind.REJECT)))
        frame = _advance(search, lambda it: it.returning)
        return Turn(self.strategy, frame, HandStage.OVER if frame.finished else HandStage.BACK)

    def judge(self, move: HandMove) -> Judgement:
        """Make a move if it is right.

        To write in a cell, or to give up on it, also picks it. To take back the latest digit from
        a cell that has run out also says that nothing fits.
        """
        picked_again = move.act is HandAct.PICK and move.cell == self.open_cell
        if picked_again or self.stage is HandStage.OVER:
            return Judgement(self, [])
        if self._implies_due(move):
            rest = self.after_due().judge(move)
            return rest._replace(made=[self.due, *rest.made])
        if misstep := self._misstep(move):
            return Judgement(self, [], misstep)
        return Judgement(self.after_due(), [self.due])

    def _implies_due(self, move: HandMove) -> bool:
        due = self.due
        if not self.due_counts:
            return move.cell == due.cell and move.act in (HandAct.WRITE, HandAct.NOTHING_FITS)
        if due.act is not HandAct.NOTHING_FITS or self.stage is HandStage.CHOOSE:
            return False
        return [move] == [HandMove(HandAct.TAKE_BACK, it.cell) for it in self.frame.path[-1:]]

    def _misstep(self, move: HandMove) -> Misstep | None:
        if self.stage is HandStage.CHECK:
            return self._check_misstep(move)
        if move.act is HandAct.NOTHING_FITS and self.due.act is HandAct.NOTHING_FITS:
            return None
        if move.act is HandAct.TAKE_BACK:
            return self._take_back_misstep(move)
        if self.stage is HandStage.BACK:
            return Misstep(WhyWrong.MUST_GO_BACK, move)
        if move.act is HandAct.NOTHING_FITS and self.stage is not HandStage.CHOOSE:
            return self._too_soon(move)
        if self.frame.board[move.cell]:
            meant = move.act is HandAct.PICK and self.frame.puzzle[move.cell]
            return Misstep(WhyWrong.CLUE if meant else WhyWrong.NO_CELL_PICKED, move)
        if move.cell != self.cell:
            return self._cell_misstep(move)
        return None if move == self.due else self._digit_misstep(move)

    def _check_misstep(self, move: HandMove) -> Misstep | None:
        if move.act is not HandAct.PICK:
            return Misstep(WhyWrong.MUST_CHECK, move)
        clashes = self.frame.board.holder(move.cell, self.frame.board[move.cell]) is not None
        return None if clashes else Misstep(WhyWrong.NO_CLASH, move)

    def _take_back_misstep(self, move: HandMove) -> Misstep | None:
        if self.frame.puzzle[move.cell]:
            return Misstep(WhyWrong.CLUE, move)
        if self.stage is HandStage.CHOOSE:
            return Misstep(WhyWrong.NO_DEAD_END, move)
        if self.stage is not HandStage.BACK and self.options:
            return self._too_soon(move)
        if not self.frame.board[move.cell]:
            return Misstep(WhyWrong.NO_DIGIT_PICKED, move)
        latest = self.frame.path[-1].cell
        return None if move.cell == latest else Misstep(WhyWrong.NOT_LATEST, move, latest)

    def _too_soon(self, move: HandMove) -> Misstep:
        why = WhyWrong.STILL_FITS if self.strategy.prunes else WhyWrong.UNCHECKED
        return Misstep(why, move, self.cell)

    def _cell_misstep(self, move: HandMove) -> Misstep:
        fate = next((it.fate for it in self.level.branches if it.cell == move.cell), None)
        if fate:
            # It is another place for the digit.
            why = WhyWrong.NOT_FIRST if fate is Fate.UNTRIED else WhyWrong.TRIED
        elif self.stage is not HandStage.CHOOSE:
            why = WhyWrong.UNFINISHED
        elif (why := self.rule) is not WhyWrong.NOT_NEXT:
            rivals = [move.cell, *(self._demands_on(move.cell) if self.weighs_units else ())]
            if self.count(self.level.constraint) in map(self.count, rivals):
                why = WhyWrong.TIE
        return Misstep(why, move, self.cell)

    def _demands_on(self, cell: int) -> list[int]:
        candidates = self.frame.board.candidates()[cell]
        indices = [index for index in range(9) if candidates >> index & 1]
        return [len(CELLS) + unit * 9 + index for unit in UNITS_OF[cell] for index in indices]

    def _digit_misstep(self, move: HandMove) -> Misstep:
        holder = self.frame.board.holder(move.cell, move.digit)
        if self.strategy.prunes and holder is not None:
            return Misstep(WhyWrong.CLASH, move, holder)
        if self.demand:
            return Misstep(WhyWrong.OTHER_DIGIT, move)
        if all(option.digit != move.digit for option in self.options):
            return Misstep(WhyWrong.TRIED, move)
        passed = self.frame.board.holder(move.cell, self.options[0].digit)
        return Misstep(WhyWrong.NOT_FIRST if passed is None else WhyWrong.UNCHECKED, move)


def turn_at(strategy: Strategy, frame: Frame) -> Turn:
    """Take over a search at any of its frames. A solution is counted without a move."""
    if not frame.finished and frame.at_solution:
        frame = _advance(_search_at(strategy, frame), lambda it: it.returning)
    if frame.finished:
        stage = HandStage.OVER
    elif _is(frame, Kind.UNDO):
        seeks_place = frame.stack[-1].constraint not in CELLS
        stage = HandStage.ELSEWHERE if seeks_place else HandStage.FILL
    elif frame.returning:
        stage = HandStage.BACK
    elif _is(frame, Kind.REJECT):
        stage = HandStage.FILL
    else:
        stage = HandStage.CHECK if all(frame.board) else HandStage.CHOOSE
    return Turn(strategy, frame, stage)


def _is(frame: Frame, kind: Kind) -> bool:
    return frame.step is not None and frame.step.kind is kind


def _advance(search: Search, reached: Callable[[Frame], bool]) -> Frame:
    while not (reached(frame := search.frame()) or frame.finished):
        search.advance(1)
    return frame


def _search_at(strategy: Strategy, frame: Frame) -> Search:
    """Put a machine at a frame of its unfinished search, however far in, without replaying."""
    assert isinstance(frame.stack, PackedStack)
    search, counted = strategy.start(frame.puzzle), frame.counters
    checkpoint = Checkpoint(
        step=frame.number,
        kind=frame.step.kind if frame.step else 0,
        stack=frame.stack,
        heat=frame.heat,
        stuck=counted.stuck,
        found=counted.solutions,
        guesses=counted.guesses,
        dead_ends=counted.dead_ends - frame.dead_end,
        deepest=counted.deepest,
    )
    search.restore(checkpoint)
    return search
