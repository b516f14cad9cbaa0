"""Running a process within limits, and leaving nothing of it behind.

app (running.py) ─▶ supervisor ─▶ the command ─▶ whatever that starts
"""

# The argument with which a frozen `sudoku-cli` becomes a supervisor.
SUPERVISOR_FLAG = "--supervise-programs"
