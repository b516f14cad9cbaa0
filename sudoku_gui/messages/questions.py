"""A stop's question in words, for the window and for slides alike."""

from typing import NamedTuple

from sudoku_gui.lessons.lesson import Answer, AskKind, Stop
from sudoku_gui.lessons.questions import (
    Deed,
    Objection,
    Prediction,
    predictions,
    revealed_stop,
    strategy_of,
)
from sudoku_gui.messages.cells import spell_out
from sudoku_gui.messages.language import _
from sudoku_gui.messages.steps import step_text
from sudoku_gui.messages.strategies import part_wording, wording
from sudoku_gui.messages.words import unit_name
from sudoku_gui.puzzle.constraints import unit_and_digit
from sudoku_gui.puzzle.geometry import CELLS, cell_name
from sudoku_gui.search.frame import Frame, Kind, Step
from sudoku_gui.search.recipe import Pruning
from sudoku_gui.search.strategies import Strategy


class Question(NamedTuple):
    # It follows the caption, and is empty where the caption itself asks.
    prompt: str
    # Those to choose from, if any. A right one with no reason is explained by the revealed step.
    answers: tuple[Answer, ...]
    # The stop once it is answered, whose strategy and step may be others, and what is said then.
    revealed: Stop
    after: str


def question_of(stop: Stop, frame: Frame | None) -> Question | None:
    """Word what a stop asks, if anything. `frame` is that of its step, or None for an exhibit."""
    if not (ask := stop.ask):
        return None
    answers = ask.answers if ask.kind is AskKind.CHOICE else ()
    prompt = _("What happens next?") if ask.kind is AskKind.NEXT else ""
    if ask.kind is AskKind.NEXT and frame:
        strategy = strategy_of(stop)
        answers = tuple(_answer(it, frame, strategy) for it in predictions(frame, strategy))
        # Wherever a reject might come next, so that the words do not tell whether one does.
        if strategy.rejects_digits and not (frame.finished or frame.returning or all(frame.board)):
            prompt = _("What happens next, after any rejected digits?")
    if ask.kind is AskKind.SOLVE and not stop.text:
        prompt = _("You be the solver.")
    asks_itself = stop.text.rstrip().endswith(("?", "\N{FULLWIDTH QUESTION MARK}"))
    return Question("" if asks_itself else prompt, answers, revealed_stop(stop, frame), ask.after)


def _answer(prediction: Prediction, frame: Frame, strategy: Strategy) -> Answer:
    facts: dict[str, object] = {"digit": prediction.digit, "cell": cell_name(prediction.cell)}
    text = _deed_text(prediction.deed, frame).format(**facts)
    reason = _objection_text(prediction, frame, strategy).format(**facts)
    return Answer(spell_out(text), spell_out(reason), prediction.objection is None)


def _deed_text(deed: Deed, frame: Frame) -> str:
    match deed:
        case Deed.WRITE:
            return _("Write {digit} in {cell}")
        case Deed.TAKE_BACK:
            return _("Take back the {digit} in {cell}")
        case Deed.FIND_STUCK if all(frame.board):
            return _("Check the full board, and find a clash")
        case Deed.FIND_STUCK:
            constraint = frame.stack[-1].constraint
            if demand := unit_and_digit(constraint):
                text = _("Find that the {digit} has no place in {unit}")
                return text.format(digit=demand[1], unit=unit_name(demand[0]))
            return _("Find that nothing fits in {cell}").format(cell=cell_name(constraint))
        case Deed.COUNT_SOLUTION:
            return _("Count this board as a solution")
        case Deed.END if frame.counters.solutions or _is_solution(frame):
            return _("Stop: the search is over")
        case Deed.END:
            return _("Stop: the puzzle has no solution")
        case Deed.SKIP if frame.stack[-1].constraint in CELLS:
            cell = cell_name(frame.stack[-1].constraint)
            return _("Skip {cell} and come back to it").format(cell=cell)
        case Deed.SKIP:
            return _("Skip this digit and come back to it")
        case Deed.START_OVER:
            return _("Erase every digit and start again")
        case Deed.CHANGE_CLUE:
            return _("Change one of the clues")


def _is_solution(frame: Frame) -> bool:
    return all(frame.board) and not frame.board.clashes()


def _objection_text(prediction: Prediction, frame: Frame, strategy: Strategy) -> str:
    recipe = strategy.recipe
    match prediction.objection:
        case None:
            return ""
        case Objection.CLASHES:
            cell, digit = prediction.cell, prediction.digit
            clash = frame.board.holder(cell, digit)
            assert clash is not None
            return step_text(Step(Kind.REJECT, cell, 0, cell, digit, clash), strategy.name)
        case Objection.ALREADY_TRIED:
            return _(
                "The {digit} has just been tried there. "
                "Until an earlier digit changes, it would lead the same way again."
            )
        case Objection.COMES_LATER:
            if not (recipe and frame.stack[-1].constraint in CELLS):
                return _("That fits, but the solver takes its options in order, from the first.")
            text = _("That fits, but another digit comes before it. The rule is: “{rule}”")
            return text.format(rule=part_wording(recipe.digits).summary)
        case Objection.OTHER_CELL:
            if not recipe:
                rule = wording(strategy.name)
            elif recipe.pruning is Pruning.SINGLES and not frame.stack[-1].guess:
                rule = part_wording(recipe.pruning)
            else:
                rule = part_wording(recipe.cells)
            text = _("That fits, but it is not that cell’s turn. The rule is: “{rule}”")
            return text.format(rule=rule.summary)
        case Objection.NOT_CHECKED:
            return _(
                "You can see that {digit} fits, but this solver does not look. "
                "It just takes the digits in turn."
            )
        case Objection.OPTIONS_LEFT:
            return _("It is too soon to go back. There is still something to try from here.")
        case Objection.NOT_LATEST:
            return _(
                "That goes back too far, and could miss the solution. "
                "The latest choice is always the first to be taken back."
            )
        case Objection.LOOKS_AHEAD:
            return _(
                "That fits, but this solver looks ahead. It sees that the board can no longer be "
                "finished, and writes no more."
            )
        case Objection.STAYS_BLOCKED:
            return _(
                "More digits can only add clashes, so waiting would not help. "
                "Something already placed must change."
            )
        case Objection.MORE_TO_TRY if strategy.all_solutions and _is_solution(frame):
            return _("This search is for all solutions, so it goes on after finding one.")
        case Objection.MORE_TO_TRY:
            return _(
                "It is too soon to say. The solver gives up only when it has gone all the way "
                "back, and has nothing left to try."
            )
        case Objection.SAME_AGAIN:
            return _("The solver always chooses alike, so it would only come to this board again.")
        case Objection.CLUES_ARE_FIXED:
            return _("The clues are the puzzle. A solver changes only the digits that it wrote.")
        case Objection.ALREADY_SOLVED:
            return _("The board is full and nothing clashes. One solution is all that was wanted.")
