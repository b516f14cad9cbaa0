"""Why a picture could not be read. This file needs neither numpy nor Pillow."""

from enum import Enum, auto

# The largest phone cameras give 200 million.
PIXEL_LIMIT = 250_000_000


class Fault(Enum):
    NO_GRID = auto()
    DAMAGED = auto()
    NO_HEIC_DECODER = auto()
    # More pixels than PIXEL_LIMIT.
    TOO_LARGE = auto()
    # The caller asked for the reading to stop.
    CANCELLED = auto()


class PictureError(Exception):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault
