"""What the window shows at the moment when the user asks to export."""

from dataclasses import dataclass, field

from sudoku_gui.messages.library import shown_name
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.frame import Frame
from sudoku_gui.search.strategies import Strategy
from sudoku_gui.ui.draw.board.scene import Scene
from sudoku_gui.ui.draw.pages.panels import usual_panels
from sudoku_gui.ui.draw.pages.step_page import PageLook
from sudoku_gui.ui.draw.panel import Panel, panels_of
from sudoku_gui.ui.kit import theme
from sudoku_gui.ui.modes.mode import OnScreen
from sudoku_gui.ui.services.context import Context


@dataclass
class Subject:
    puzzle: Grid
    strategy: Strategy
    look: PageLook
    scene: Scene
    # In Watch: the frame, the first and last step of a zoomed tree, and whether no end is near.
    frame: Frame | None = None
    zoom: tuple[int, int] | None = None
    endless: bool = False
    # In Compare: each strategy's frame.
    race: dict[str, Frame] = field(default_factory=dict)


def subject_of(context: Context, shown: OnScreen) -> Subject:
    settings, strategy = context.settings, shown.strategy or context.search.strategy
    look = PageLook(
        theme.current(),
        _panels_for(strategy, shown.panels),
        shown_name(context.workspace),
        settings.heat_map,
        settings.pruned_digits,
        settings.code_in_c,
    )
    scene, puzzle = shown.scene, context.workspace.puzzle
    return Subject(
        puzzle, strategy, look, scene, shown.frame, shown.zoom, shown.endless, shown.race
    )


def _panels_for(strategy: Strategy, shown: dict[Panel, bool]) -> frozenset[Panel]:
    """Follow the user's choice in Watch. If none is hidden there, all would crowd a page."""
    offered = [panel for panel in panels_of(strategy) if panel in shown]
    chosen = frozenset(panel for panel in offered if shown[panel])
    return chosen if len(chosen) < len(offered) else usual_panels(strategy)
