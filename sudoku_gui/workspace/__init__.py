"""What a window has open, with no Qt: the puzzle, its game, and the search that is chosen."""
