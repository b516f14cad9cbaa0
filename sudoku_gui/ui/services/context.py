"""What the window shares with its modes and features."""

from dataclasses import dataclass

from sudoku_gui.ui.kit.banner import Banner
from sudoku_gui.ui.services.analysis import PuzzleAnalysis
from sudoku_gui.ui.services.document import Document
from sudoku_gui.ui.services.settings import Settings


@dataclass(frozen=True)
class Context:
    """What the window shares with every mode."""

    document: Document
    analysis: PuzzleAnalysis
    banner: Banner
    settings: Settings
