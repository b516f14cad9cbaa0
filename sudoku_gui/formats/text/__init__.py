"""Text and tables: `brackets`, `rows` and `tables` yield rows of cells, for `grids` to search."""
