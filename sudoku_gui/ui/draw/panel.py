"""The panels that can stand beside the board, on screen and on a page."""

from enum import StrEnum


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
