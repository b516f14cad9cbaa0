"""Reading puzzles from text and files, and writing them as text or an animation."""
