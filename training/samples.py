"""The cells that the net learns from, each with its right answer."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from sudoku_gui.pictures.perspective import CROSSINGS
from training.camera import loosely_cut, photograph, screenshot
from training.fonts import Fonts
from training.paper import draw_paper
from training.screens import draw_screen


class Samples(NamedTuple):
    cells: np.ndarray
    classes: np.ndarray
    handwritten: np.ndarray


def joined(parts: Iterable[Samples]) -> Samples:
    return Samples(*map(np.concatenate, zip(*parts, strict=True)))


def drawn_samples(font_folder: Path, grids: int, seed: int) -> Iterator[Samples]:
    fonts = Fonts(font_folder)
    for number in range(grids):
        rng = Random(f"{seed} {number}")
        on_paper = rng.random() < 0.55
        canvas = draw_paper(fonts, rng) if on_paper else draw_screen(fonts, rng)
        capture = photograph if rng.random() < (0.9 if on_paper else 0.1) else screenshot
        image = capture(canvas.image, rng)
        cells = loosely_cut(image, (CROSSINGS + 0.5) * image.width / 10, rng)
        yield Samples(cells.astype(np.float16), canvas.classes, canvas.handwritten)
