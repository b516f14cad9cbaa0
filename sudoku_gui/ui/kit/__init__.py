"""Colours, small widgets and the worker thread: parts that know nothing about sudoku."""
