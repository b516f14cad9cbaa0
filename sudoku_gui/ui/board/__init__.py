"""The board. A mode describes what it wants shown as a `Scene`, and the board paints it."""
