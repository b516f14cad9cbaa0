"""What the menus do in every mode: open, save, export, My Puzzles, My Program and Help."""
