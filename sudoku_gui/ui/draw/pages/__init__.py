"""Animations, slides, pictures, worksheets and printed puzzles."""
