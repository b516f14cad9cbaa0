"""From a search on its thread to frames on the screen, for Watch and Compare alike."""
