"""The side of My Puzzles: the selected board, and the best times."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from sudoku_gui.library.entry import Result
from sudoku_gui.library.overview import Summary
from sudoku_gui.library.rows import grid_or_empty
from sudoku_gui.logic.grade import Grade
from sudoku_gui.messages.language import _
from sudoku_gui.messages.library import result_text
from sudoku_gui.messages.techniques import grade_name
from sudoku_gui.puzzle.grid import EMPTY
from sudoku_gui.ui.draw.board.scene import Scene
from sudoku_gui.ui.kit.widgets import STRETCH, Card, column, label, row
from sudoku_gui.ui.panels.board.view import BoardView

_WIDTH = 260


class Side(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedWidth(_WIDTH)
        self.preview = BoardView(numbers=False)
        self.preview.setMaximumHeight(_WIDTH)
        self.times = {grade: label() for grade in Grade}
        lines = [row(label(grade_name(grade), "muted"), time) for grade, time in self.times.items()]
        self.best = Card(_("Best times"), column(*lines, gap=4))
        layout = column(self.preview, self.best, STRETCH)
        layout.setStretch(0, 100)
        self.setLayout(layout)
        for time in self.times.values():
            time.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.best.hide()

    def show_entry(self, entry: Summary | None) -> None:
        grids = map(grid_or_empty, (entry.puzzle, entry.board)) if entry else (EMPTY, EMPTY)
        puzzle, board = grids
        self.preview.show_scene(Scene(puzzle, board))

    def show_best_times(self, best: dict[Grade, Result]) -> None:
        self.best.setVisible(bool(best))
        for grade, time in self.times.items():
            time.setText(result_text(best[grade]) if grade in best else "–")
