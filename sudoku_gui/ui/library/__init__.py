"""The library in the window: autosave, My Puzzles, and moving through a list."""
