"""Running a Python program: `runner` starts the `child`, which records it."""
