"""Running, recording and judging a user's own solver.

parent ── Request ─▶ child ─▶ writes ─▶ steps ─▶ judging, replay ─▶ recording
printed ────────────────────▶ writes
"""

# The first argument with which a frozen `sudoku-cli` becomes the process that runs one.
CHILD_FLAG = "--record-program"
