"""Being the solver, in words: what is asked, why a move is right, and why another is wrong."""

from sudoku_gui.lessons.solving import HandAct, HandStage, Misstep, Turn, WhyWrong
from sudoku_gui.messages.language import _, ngettext
from sudoku_gui.messages.strategies import part_wording
from sudoku_gui.messages.words import number, sentences, unit_name
from sudoku_gui.puzzle.constraints import unit_and_digit
from sudoku_gui.puzzle.geometry import cell_name, shared_unit
from sudoku_gui.search.frame import Fate, Outcome
from sudoku_gui.search.recipe import DigitOrder, Pruning


def prompt_text(turn: Turn) -> str:
    """Ask for the next move, in words that are the same whatever the answer is."""
    recipe = turn.strategy.recipe
    match turn.stage:
        case HandStage.CHOOSE if not recipe or recipe.pruning is Pruning.SINGLES:
            return _("Pick the next cell, or press Nothing Fits if a digit has no place left.")
        case HandStage.CHOOSE:
            return _("Which cell comes next? Pick it.")
        case HandStage.FILL:
            text = _("Write the next digit in {cell}, or press Nothing Fits.")
        case HandStage.ELSEWHERE:
            text = _("Pick another place for the {digit} in {unit}, or press Nothing Fits.")
        case HandStage.CHECK:
            return _("The board is full, so check it. Pick a digit that clashes.")
        case HandStage.BACK:
            return _(
                "The search cannot go on. Which digit must go? Click it, then press Take Back."
            )
        case HandStage.OVER:
            return _ending_text(turn)
    return text.format(**_facts(turn))


def _ending_text(turn: Turn) -> str:
    """Word the outcome without its steps, which count rejects that took the student no move."""
    if turn.frame.outcome is Outcome.SOLVED:
        return _("The puzzle is solved.")
    if not (count := turn.frame.counters.solutions):
        return _("No solution: everything has been tried.")
    text = ngettext(
        "There is {count} solution in all.", "There are {count} solutions in all.", count
    )
    return text.format(count=number(count))


def right_text(turn: Turn, after: Turn) -> str:
    """Confirm the student's move. The reason for a cell would give away what goes in it."""
    if after.stage is HandStage.FILL and turn.due.act is HandAct.PICK:
        return sentences(_("Right."), _("{cell} comes next.").format(**_facts(turn)))
    return sentences(_("Right."), reason_text(turn, after))


def reason_text(turn: Turn, after: Turn) -> str:
    """Say what the move that is due does, and why."""
    move, step = turn.due, after.frame.step
    if turn.stage is HandStage.CHECK and step:
        text = _("The {digit} in {cell} clashes with {other}, so this board is no solution.")
        return text.format(digit=step.digit, cell=cell_name(step.cell), other=cell_name(step.clash))
    if move.act is HandAct.TAKE_BACK:
        text = _("The {digit} in {cell} was the latest digit, so it is taken back.")
        return text.format(digit=turn.frame.board[move.cell], cell=cell_name(move.cell))
    if move.act is HandAct.PICK:
        return _why_this_cell(turn)
    if move.act is HandAct.NOTHING_FITS:
        return _why_nothing_fits(turn)
    text = _why_this_digit(turn)
    if after.stage is HandStage.BACK:
        found = _("The board is full: solution {count}. The search goes on for more.")
        return sentences(text, found.format(count=number(after.frame.counters.solutions)))
    return text


def selected_text(cell: int, digit: int) -> str:
    text = _("{cell} is filled already. Take Back would remove its {digit}.")
    return text.format(cell=cell_name(cell), digit=digit)


def misstep_text(turn: Turn, misstep: Misstep) -> str:
    """Say why a move is wrong. One that only lacks a cell is told how to go about it."""
    if misstep.why is WhyWrong.NO_CELL_PICKED:
        return _("First pick an empty cell: click it, or go to it with the arrow keys.")
    if misstep.why is WhyWrong.NO_DIGIT_PICKED:
        return _("Click the digit to take back, then press Take Back. Arrow keys reach it too.")
    return sentences(_("Not quite."), _why_wrong(turn, misstep))


def _why_wrong(turn: Turn, misstep: Misstep) -> str:
    why, (act, cell, digit), other = misstep
    names = {"cell": cell_name(cell), "other": cell_name(other or 0), "digit": digit}
    match why:
        case WhyWrong.CLUE:
            text = _("{cell} holds a clue, and a clue never changes.")
        case WhyWrong.NOT_NEXT | WhyWrong.BLOCKED | WhyWrong.FORCED:
            return _why_this_cell(turn)
        case WhyWrong.NOT_FEWEST | WhyWrong.NOT_MOST:
            return sentences(_count_text(turn, cell), _why_this_cell(turn))
        case WhyWrong.TIE:
            text = _("{cell} ties with {other}.").format(**names)
            return sentences(text, _tie_text(turn))
        case WhyWrong.UNFINISHED if turn.demand:
            text = _("The search is still looking for a place for the {digit} in {unit}.")
            return text.format(**_facts(turn))
        case WhyWrong.UNFINISHED:
            text = _("The search is still at {other}. It never skips a cell to come back later.")
        case WhyWrong.CLASH:
            assert other is not None
            text = _("{digit} clashes: {unit} already has one, in {other}.")
            names["unit"] = unit_name(shared_unit(cell, other))
        case WhyWrong.TRIED:
            text = _("{digit} has been tried in {cell} already, and was taken back.")
            names["digit"] = turn.demand[1] if turn.demand else digit
        case WhyWrong.NOT_FIRST:
            return _with_fresh_start(turn, _order_text(turn, cell, digit))
        case WhyWrong.OTHER_DIGIT:
            text = _("{digit} fits, but the cell was picked for another digit.").format(**names)
            return sentences(text, _count_text(turn, turn.level.constraint))
        case WhyWrong.STILL_FITS:
            text = _("{digit} still fits in {cell}, and is next to be tried.")
            return _with_fresh_start(turn, text.format(**_facts(turn)))
        case WhyWrong.NO_DEAD_END if turn.rule is WhyWrong.BLOCKED:
            text = _("There is a dead end. First show where it is, and press Nothing Fits.")
        case WhyWrong.NO_DEAD_END:
            text = _("A digit is taken back only after a dead end. First look at what comes next.")
        case WhyWrong.UNCHECKED if (
            act is HandAct.WRITE and turn.frame.board.holder(cell, digit) is None
        ):
            text = _(
                "{written} does fit, but the computer cannot see that. "
                "It takes the digits in turn, so it writes {digit}."
            )
            return text.format(written=digit, **_facts(turn))
        case WhyWrong.UNCHECKED:
            text = _("This solver writes every digit in turn, clash or no clash. {digit} is next.")
            return text.format(**_facts(turn))
        case WhyWrong.MUST_CHECK:
            text = _("The full board has not been checked yet. Look for a digit that clashes.")
        case WhyWrong.NO_CLASH:
            text = _("The digit in {cell} is the only one of its kind in its row, column and box.")
        case WhyWrong.NOT_LATEST:
            text = _("{cell} is not the latest digit. {other} was filled later, and goes first.")
        case _:
            return _go_back_text(turn)
    return text.format(**names)


def _with_fresh_start(turn: Turn, text: str) -> str:
    """Add why earlier tries do not count, if the search has come to a cell anew."""
    undone = any(branch.fate is Fate.UNDONE for branch in turn.level.branches)
    if undone or not turn.frame.heat[turn.options[0].cell]:
        return text
    return sentences(text, _("An earlier digit has changed, so this cell starts all over again."))


def _why_this_cell(turn: Turn) -> str:
    recipe, rule = turn.strategy.recipe, turn.rule
    if turn.stage is HandStage.ELSEWHERE:
        return _("{cell} is the next place for the {digit} in {unit}.").format(**_facts(turn))
    if recipe and rule is WhyWrong.NOT_NEXT:
        text = _("Going {order}, the first empty cell is {cell}.")
        return text.format(order=part_wording(recipe.cells).name, **_facts(turn))
    rules = {
        WhyWrong.BLOCKED: _("Looking ahead finds this dead end before another cell is filled."),
        WhyWrong.FORCED: _("A forced digit comes first."),
        WhyWrong.NOT_FEWEST: _("No cell has fewer.") if recipe else _("Nothing has fewer options."),
        WhyWrong.NOT_MOST: _("No cell has more."),
    }
    return sentences(_count_text(turn, turn.level.constraint), rules[rule])


def _why_this_digit(turn: Turn) -> str:
    recipe = turn.strategy.recipe
    if turn.demand:
        text = _("The {digit} in {unit} goes in {cell}.")
    elif not turn.strategy.prunes:
        text = _("{digit} is the next digit for {cell}, and is written without a check.")
    elif not turn.level.guess:
        text = _("Only {digit} fits in {cell}.")
    elif recipe and recipe.digits is DigitOrder.LEAST_CONSTRAINING:
        text = _("Of the digits that fit in {cell} and are untried, {digit} limits the least.")
    elif recipe and recipe.digits is DigitOrder.DOWN:
        text = _("Of the digits that fit in {cell} and are untried, {digit} is the highest.")
    else:
        text = _("Of the digits that fit in {cell} and are untried, {digit} is the lowest.")
    return text.format(**_facts(turn))


def _why_nothing_fits(turn: Turn) -> str:
    tried = any(branch.fate is Fate.UNDONE for branch in turn.level.branches)
    if turn.demand and tried:
        text = _("Every place for the {digit} in {unit} has been tried.")
    elif turn.demand:
        text = _("The {digit} has no place left in {unit}.")
    elif not turn.strategy.prunes:
        text = _("All nine digits have been tried in {cell}.")
    elif tried:
        text = _("Every digit that fits in {cell} has been tried.")
    else:
        text = _("Every digit clashes in {cell}: a dead end.")
    return text.format(**_facts(turn))


def _order_text(turn: Turn, cell: int, digit: int) -> str:
    recipe, first = turn.strategy.recipe, turn.options[0].digit
    if turn.demand:
        text = _("The {digit} in {unit} could go there, but {cell} comes first in reading order.")
        return text.format(**_facts(turn))
    own, least = turn.limits(cell, digit), turn.limits(cell, first)
    if not recipe or recipe.digits is DigitOrder.UP:
        text = _("The digits go from 1 to 9, so {first} is tried before {digit}.")
    elif recipe.digits is DigitOrder.DOWN:
        text = _("The digits go from 9 to 1, so {first} is tried before {digit}.")
    elif own == least:
        text = _("{digit} and {first} limit the other cells equally, so the lower comes first.")
    else:
        text = ngettext(
            "{digit} would take a candidate from {own} cell, but {first} from {least}.",
            "{digit} would take a candidate from {own} cells, but {first} from {least}.",
            own,
        )
    return text.format(digit=digit, first=first, own=own, least=least)


def _tie_text(turn: Turn) -> str:
    if turn.weighs_units:
        return _("A tie goes to cells in reading order, then to rows, columns and boxes, 1 to 9.")
    return _("A tie goes to the first cell in reading order.")


def _go_back_text(turn: Turn) -> str:
    if all(turn.frame.board):
        return _("The board is full. To reach another board, a digit must first come out.")
    if turn.frame.dead_end:
        return _("More digits can only add clashes. Something already placed must be wrong.")
    return _("Everything has been tried here, so an earlier choice has to change.")


def _count_text(turn: Turn, constraint: int) -> str:
    """Say how many candidates a cell has, or how many places a digit has in a unit."""
    count = turn.count(constraint)
    if not (demand := unit_and_digit(constraint)):
        text = ngettext("{cell} has {count} candidate.", "{cell} has {count} candidates.", count)
        text = text if count else _("{cell} has no candidate left.")
        return text.format(cell=cell_name(constraint), count=count)
    text = ngettext(
        "The {digit} has {count} place in {unit}.",
        "The {digit} has {count} places in {unit}.",
        count,
    )
    text = text if count else _("The {digit} has no place left in {unit}.")
    return text.format(digit=demand[1], unit=unit_name(demand[0]), count=count)


def _facts(turn: Turn) -> dict[str, object]:
    """Name the cell, the digit and the unit of the deepest call, as far as it has them."""
    unit, digit = turn.demand or (0, next((option.digit for option in turn.options), 0))
    return {"cell": cell_name(turn.cell or 0), "digit": digit, "unit": unit_name(unit)}
