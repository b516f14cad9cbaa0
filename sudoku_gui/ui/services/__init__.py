"""What the window shares with all its parts: the settings, the verdict and the autosave."""
