"""Whole searches, frame by frame, to hold the timeline and the tree against."""

from functools import partial

from sudoku_gui.puzzle.verdict import solutions
from sudoku_gui.search.frame import Kind
from sudoku_gui.search.strategies import CLASSIC
from sudoku_gui.search.timeline import Timeline
from sudoku_gui.search.tree import Node
from tests import reference


def single_stepped(strategy, puzzle, limit):
    machine = strategy.start(puzzle)
    frames = [machine.frame()]
    while not machine.finished and len(frames) <= limit:
        machine.advance(1)
        frames.append(machine.frame())
    return frames


def short_search(strategy, rng):
    """A search long enough to thin a small timeline many times."""
    clues = (38 if strategy.name == "classic" else 22) + 8 * strategy.all_solutions
    while True:
        frames = single_stepped(strategy, reference.random_puzzle(rng, clues), 1500)
        end = frames[-1]
        enough_solutions = end.counters.solutions > 1 or not strategy.all_solutions
        if end.finished and end.counters.undone > 3 and enough_solutions:
            return frames


def blanked(rng, blanks):
    """A solution with a few cells emptied."""
    puzzle = solutions(reference.UNIQUE)[0]
    for cell in rng.sample(range(81), blanks):
        puzzle = puzzle.with_digit(cell, 0)
    return puzzle


def small_timeline(strategy, puzzle, slice_steps, capacity=2):
    return Timeline(partial(strategy.start, puzzle), slice_steps, capacity)


def dead_ends(frames):
    """The step before each undo that follows a place with nothing but failures between."""
    ends, fresh = [], False
    for frame in frames[1:]:
        if frame.step.kind is Kind.UNDO and fresh:
            ends.append(frame.number - 1)
        if frame.step.kind not in (Kind.REJECT, Kind.STUCK):
            fresh = frame.step.kind is Kind.PLACE
    return ends


def whole_tree(frames):
    """Every node, in the order of trying."""
    nodes, path = [], []
    for frame in frames[1:]:
        kind, cell, digit = frame.step.kind, frame.step.cell, frame.step.digit
        if kind is Kind.REJECT:
            nodes.append(Node(len(path), cell, digit, frame.number, frame.number, pruned=True))
        elif kind is Kind.PLACE:
            for index in path:
                nodes[index] = nodes[index]._replace(dead_end=False)
            nodes.append(
                Node(len(path), cell, digit, frame.number, frames[-1].number, False, dead_end=True)
            )
            path.append(len(nodes) - 1)
        elif kind is Kind.UNDO:
            index = path.pop()
            nodes[index] = nodes[index]._replace(last=frame.number, undone=True)
        for index in path if all(frame.board) and not frame.board.clashes() else ():
            nodes[index] = nodes[index]._replace(solved=True, dead_end=False)
    return nodes


def printed_grids(puzzle):
    """What a classic solver prints, if it prints the grid after each assignment."""
    search, lines = CLASSIC.start(puzzle), [str(puzzle)]
    while not search.finished:
        search.advance(1)
        if (board := str(search.frame().board)) != lines[-1]:
            lines.append(board)
    return lines
