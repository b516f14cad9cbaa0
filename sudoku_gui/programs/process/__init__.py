"""Running a process within limits, and leaving nothing of it behind."""
