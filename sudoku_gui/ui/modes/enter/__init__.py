"""Enter mode: type a puzzle, and find out what is wrong with it."""
