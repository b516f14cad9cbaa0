# Before any test imports numpy, so that it runs on one thread, as it does in the app.
import sudoku_gui.pictures  # noqa: F401
