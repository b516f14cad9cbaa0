"""Puzzles as text for a program that reads them: from standard input, or from a file."""

from collections.abc import Callable
from typing import TypeAlias

from sudoku_gui.puzzle.grid import Grid

# It writes any puzzle in one way, such as nine lines of spaced numbers.
InputForm: TypeAlias = Callable[[Grid], str]
