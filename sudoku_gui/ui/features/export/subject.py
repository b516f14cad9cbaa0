"""What the window shows at the moment when the user asks to export."""

from dataclasses import dataclass, field

from sudoku_gui.formats.saved import ModeName
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.frame import Frame
from sudoku_gui.search.strategies import Strategy
from sudoku_gui.ui.app.modes import Modes
from sudoku_gui.ui.draw.board.scene import Scene
from sudoku_gui.ui.draw.pages.panels import panels_of, usual_panels
from sudoku_gui.ui.draw.pages.step_page import Look
from sudoku_gui.ui.draw.panel import Panel
from sudoku_gui.ui.kit import theme
from sudoku_gui.ui.services.context import Context
from sudoku_gui.ui.services.panel_choice import PanelChoice


@dataclass
class Subject:
    puzzle: Grid
    strategy: Strategy
    look: Look
    scene: Scene
    # In Watch: the frame, the first and last step of a zoomed tree, and whether no end is near.
    frame: Frame | None = None
    zoom: tuple[int, int] | None = None
    endless: bool = False
    # In Compare: each strategy's frame.
    race: dict[str, Frame] = field(default_factory=dict)


def subject_of(context: Context, modes: Modes) -> Subject:
    document, settings = context.document, context.settings
    watching = document.mode is ModeName.WATCH and modes.player.runs
    strategy = modes.player.runs[0].strategy if watching else document.strategy
    look = Look(
        theme.current(),
        _panels_for(strategy, modes.watch.panels.choice) if watching else usual_panels(strategy),
        document.title,
        settings.heat_map,
        settings.pruned_digits,
        settings.code_in_c,
    )
    subject = Subject(document.puzzle, strategy, look, modes.current_mode.scene())
    if watching:
        run = modes.player.runs[0]
        subject.frame, subject.endless = run.frame, run.out_of_reach
        if span := modes.watch.tree.view.zoom:
            subject.zoom = span.start + 1, span.stop
    elif document.mode is ModeName.COMPARE:
        subject.race = modes.compare.chart.frames
    return subject


def _panels_for(strategy: Strategy, choice: PanelChoice) -> frozenset[Panel]:
    """Follow the user's choice in Watch. If none is hidden there, all would crowd a page."""
    offered = [panel for panel in panels_of(strategy) if choice.toggles[panel].isVisible()]
    chosen = frozenset(filter(choice.shows, offered))
    return chosen if len(chosen) < len(offered) else usual_panels(strategy)
