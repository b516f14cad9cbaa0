"""The grid, its geometry, and what can be known about a puzzle without watching."""
