"""Puzzles in plain text and tables.

`documents` decides what kind of text it is. The tokenisers (`brackets`, `rows` and `tables`) each
yield rows of cells, and `grids` finds the nine-by-nine blocks among them.
"""
