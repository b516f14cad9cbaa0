"""Running the user's own solver from the window."""
