"""Drawing with no widget, for the screen, for Help and for paper alike."""
