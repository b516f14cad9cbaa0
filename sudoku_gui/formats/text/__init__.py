"""Text and tables: `brackets` and `rows` yield rows of cells, for `grids` to search."""
