"""The search tree, as nodes or as bars."""
