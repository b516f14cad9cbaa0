"""The Help window and its pages."""
