"""Moving puzzles into and out of the window, through files and the clipboard."""
