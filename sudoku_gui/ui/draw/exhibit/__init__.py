"""The small problems that lessons show in place of the sudoku board."""
