"""The window, its menus, going from mode to mode, and the one place that loads things late."""
