"""N queens in words: each step of the search, and why a student's move is wrong."""

from sudoku_gui.lessons.exhibit import TAKE_BACK, ExhibitMove
from sudoku_gui.lessons.queens import QueensMistake, QueensSearch, Square, attacker_of
from sudoku_gui.messages.language import _
from sudoku_gui.messages.steps import outcome_text
from sudoku_gui.messages.words import listed, number, sentences, unit_name
from sudoku_gui.search.frame import Frame, Kind, Outcome


def square_name(square: Square) -> str:
    """Name a square otherwise than a sudoku's cell, whose name would become a link to it."""
    return _("column {column} of row {row}").format(row=square[0] + 1, column=square[1] + 1)


def queens_description(size: int, queens: list[Square]) -> str:
    """Tell a screen reader what the board shows."""
    board = _("A chessboard of {size} by {size}.").format(size=size)
    if not queens:
        return board
    columns = listed(column + 1 for _row, column in queens)
    text = _("From the top, the queens are in these columns: {columns}.")
    return sentences(board, text.format(columns=columns))


def queens_text(frame: Frame) -> str:
    step = frame.step
    if step is None:
        return _("The board is empty.")
    if frame.finished:
        return outcome_text(frame)
    if step.kind is Kind.FOUND:
        text = _("Every row has a queen: solution {count}. The search goes on for more.")
        return text.format(count=number(frame.counters.solutions))
    square = step.cell, step.digit - 1
    if step.kind is Kind.REJECT:
        text = _attack_text(square, (step.clash, frame.board[step.clash] - 1))
        if not frame.returning:
            return text
        back = _("No square is left to try in row {row}, so back to row {above}.")
        return sentences(text, back.format(row=step.cell + 1, above=step.cell))
    if step.kind is Kind.PLACE:
        text = _("Nothing attacks {square}, so a queen goes there.")
    elif frame.counters.solutions:
        text = _("Everything after the queen in {square} has been tried, so it is taken back.")
    else:
        text = _("The queen in {square} leads nowhere, so it is taken back.")
    return text.format(square=square_name(square))


def queens_move_text(frame: Frame) -> str:
    """Word a student's move. The count of steps would puzzle one who has skipped the rejects."""
    if frame.outcome is Outcome.SOLVED:
        return _("Every row has a queen, and none attacks another.")
    return queens_text(frame)


def _attack_text(square: Square, attacker: Square) -> str:
    if square[1] == attacker[1]:
        text = _("The queen in row {row} attacks {square} down the column.")
    else:
        text = _("The queen in row {row} attacks {square} along a diagonal.")
    return text.format(row=attacker[0] + 1, square=square_name(square))


def queens_prompt(search: QueensSearch, step: int) -> str:
    """Say what the student can do now, without telling which is right."""
    row = len(search.queens_at(step))
    if row == search.size:
        return _("To look for more, press Take Back.")
    text = _("Click the next safe square in row {row}. If there is none, press Take Back.")
    return (text if row else _("Click the next safe square in row {row}.")).format(row=row + 1)


def queens_mistake_text(
    search: QueensSearch, step: int, move: ExhibitMove, mistake: QueensMistake
) -> str:
    queens, due = search.queens_at(step), search.next_move(step)
    square = move.row or 0, move.column or 0
    match mistake:
        case QueensMistake.ATTACKED:
            attacker = attacker_of(square, queens)
            assert attacker
            return _attack_text(square, attacker)
        case QueensMistake.TRIED:
            text = _(
                "That square has just been tried. "
                "Until an earlier queen moves, it would lead the same way again."
            )
        case QueensMistake.TOO_FAR_RIGHT:
            text = _(
                "That square is safe, but so is one to its left. The solver goes from left to "
                "right, so that it misses none."
            )
        case QueensMistake.ROW_FILLED:
            text = _("That row has its queen. Two in one row would attack each other.")
        case QueensMistake.ROW_AHEAD if due and due[0] == TAKE_BACK:
            text = _("Every row needs a queen, so {row} cannot be skipped.")
        case QueensMistake.ROW_AHEAD:
            text = _("The solver fills the rows from the top, and {row} is still empty.")
        case QueensMistake.SQUARE_LEFT:
            text = _("Not yet: {row} still has a safe square that has not been tried.")
        case QueensMistake.NOT_THE_LATEST:
            text = _("Take back the latest queen first. Its row may have other squares to try.")
        case QueensMistake.STILL_THERE:
            text = _("That row's queen is still on the board. Take it back first.")
    return text.format(row=unit_name(len(queens)))
