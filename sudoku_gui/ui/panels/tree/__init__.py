"""The search tree as a widget. It is also the timeline."""
