"""The panels that can stand beside the board, on screen and on a page."""

from collections.abc import Callable
from enum import StrEnum
from operator import attrgetter
from typing import TYPE_CHECKING, NamedTuple

from sudoku_gui.messages.language import _

if TYPE_CHECKING:
    from sudoku_gui.search.strategies import Strategy


class Panel(StrEnum):
    """The values are stored in the settings. Two of them date from an older layout."""

    TREE = "timeline"
    STACK = "tree"
    CODE = "code"
    COUNTERS = "counters"
    MATRIX = "matrix"
    TIMELINE = "ruler"
    RACE_TREES = "race-trees"
    CHART = "chart"
    PAD = "pad"
    # In Watch, a user's program has these in place of the code.
    SOURCE = "source"
    OUTPUT = "output"


# Those that show a step of one search, in the order in which a page stacks them.
STEP_PANELS = (Panel.TREE, Panel.MATRIX, Panel.STACK, Panel.CODE, Panel.COUNTERS)


class PanelFacts(NamedTuple):
    # The text and the key of the command that shows it.
    command: str
    key: str
    # Of its card, if it has one to itself.
    title: str = ""
    # Whether a strategy has something to show in it.
    suits: Callable[["Strategy"], object] = lambda _strategy: True


def panel_table() -> dict[Panel, PanelFacts]:
    return {
        Panel.TREE: PanelFacts(_("Tree"), "T", _("Search tree")),
        Panel.STACK: PanelFacts(_("Call Stack"), "S", _("Call stack"), attrgetter("has_listing")),
        Panel.MATRIX: PanelFacts(_("Matrix"), "X", _("Exact cover"), attrgetter("has_matrix")),
        Panel.CODE: PanelFacts(_("Code"), "C", _("Code"), attrgetter("source")),
        Panel.SOURCE: PanelFacts(_("Code"), "C", _("Code")),
        Panel.OUTPUT: PanelFacts(_("Output"), "U", _("Output")),
        Panel.COUNTERS: PanelFacts(_("Counters"), "O", _("Counters")),
        Panel.TIMELINE: PanelFacts(_("Timeline"), "L", _("Timeline")),
        Panel.RACE_TREES: PanelFacts(_("Search Trees"), "T"),
        Panel.CHART: PanelFacts(_("Chart"), "C"),
        Panel.PAD: PanelFacts(_("Digit Pad"), "D"),
    }


def panel_title(panel: Panel) -> str:
    return panel_table()[panel].title


def panels_of(strategy: "Strategy") -> list[Panel]:
    """List the panels that can show a strategy's steps."""
    table = panel_table()
    return [panel for panel in STEP_PANELS if table[panel].suits(strategy)]
