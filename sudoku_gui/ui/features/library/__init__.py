"""The library in the window: My Puzzles, lists, and its notices."""
