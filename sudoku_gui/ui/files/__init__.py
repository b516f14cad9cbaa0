"""Moving puzzles into and out of the window: clipboard, files, autosave and printing."""
