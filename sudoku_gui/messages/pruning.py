"""What pruning is worth: the boards that a cut rules out, and totals before and after a change."""

from sudoku_gui.messages.language import _, ngettext
from sudoku_gui.messages.lengths import felt_time, power_text, rough_number
from sudoku_gui.messages.steps import branch_text, node_text
from sudoku_gui.messages.words import number, sentences
from sudoku_gui.puzzle.geometry import DIGITS, cell_name
from sudoku_gui.search.estimate import Totals
from sudoku_gui.search.frame import Branch, Fate, Frame, Kind
from sudoku_gui.search.tree import Node

# From here on a count is too long to read, and is rounded.
_LONG = 10**12


def cut_text(frame: Frame) -> str:
    """Say how many full boards a step rules out, if it is a reject or a dead end."""
    if frame.dead_end:
        text, open_cells = _("This dead end rules out {boards}."), frame.board.count(0)
    elif frame.step and frame.step.kind is Kind.REJECT:
        text, open_cells = _("This one check rules out {boards}."), frame.board.count(0) - 1
    else:
        return ""
    return text.format(boards=_boards(open_cells))


def node_cut_text(node: Node, frame: Frame) -> str:
    """Describe a node of the tree. One that is cut off says what that saved."""
    if not (node.pruned or node.dead_end):
        return node_text(node)
    text = (
        _("{digit} in {cell} is rejected, which rules out {boards}")
        if node.pruned
        else _("{digit} in {cell} is a dead end, which rules out {boards}")
    )
    boards = _boards(frame.blanks - node.depth - 1)
    return text.format(digit=node.digit, cell=cell_name(node.cell), boards=boards)


def option_text(branch: Branch, depth: int, frame: Frame) -> str:
    """Describe an option of the call at some depth, likewise."""
    if branch.fate is not Fate.REJECTED:
        return branch_text(branch)
    step = branch.first_step
    return node_cut_text(Node(depth, branch.cell, branch.digit, step, step, pruned=True), frame)


def _boards(open_cells: int) -> str:
    """Word the ways to fill so many cells."""
    text = ngettext("{count} full board", "{count} full boards", 1 + bool(open_cells))
    return text.format(count=power_text(len(DIGITS), open_cells) if open_cells else 1)


def totals_text(before: Totals, now: Totals) -> str:
    """Set the digits that two searches place side by side."""
    text = _("Digits placed: {before} before, {now} now.")
    text = text.format(
        before=count_text(before.placed, before.exact), now=count_text(now.placed, now.exact)
    )
    fewer, more = sorted((before.placed, now.placed))
    if more < 2 * fewer or not fewer:
        return text
    ratio = (
        _("That is {times} times fewer.")
        if now.placed == fewer
        else _("That is {times} times as many.")
    )
    times = more / fewer
    return sentences(
        text, ratio.format(times=f"{times:.2g}" if times < 10 else rough_number(times))
    )


def count_text(count: int, exact: bool) -> str:
    """Word a count. One that is exact is called `about` only if it is too long to write out."""
    if exact and count < _LONG:
        return number(count)
    return _("about {count}").format(count=rough_number(count))


def hopeless_text(boards: int, seconds: float) -> str:
    """Give the exact work of a search that does not prune, and this computer's time for it."""
    count = number(boards)
    if boards >= _LONG:
        # It may be wider than the window, so a line can end after any comma.
        count = count.replace(",", ",\N{ZERO WIDTH SPACE}")
        count = _("{exactly} (about {roughly})").format(exactly=count, roughly=rough_number(boards))
    text = _("With no pruning it must check {count} full boards. This computer would need {time}.")
    return text.format(count=count, time=felt_time(seconds))


def prune_offer_text() -> str:
    return _("Prune on a Clash")
