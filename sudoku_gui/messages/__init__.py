"""Facts put into words, and their translation, for both the window and the command line."""
