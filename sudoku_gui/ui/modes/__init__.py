"""The window's pages. None of them imports another."""
