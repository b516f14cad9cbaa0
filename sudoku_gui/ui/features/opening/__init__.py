"""Bringing puzzles into the window, from files, the clipboard and the command line."""
