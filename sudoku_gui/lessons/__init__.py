"""Lessons: their file, their questions, and the ones that are built in."""
