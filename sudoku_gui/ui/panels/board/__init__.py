"""The board as a widget, and the pad that writes on it."""
