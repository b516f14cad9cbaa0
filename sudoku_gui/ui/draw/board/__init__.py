"""The board. A `Scene` describes what is to be shown, and one painter draws it."""
