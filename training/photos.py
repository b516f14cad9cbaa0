"""Cells from real photos. `photos.tsv` lists the photos, and where each one's boxes are."""

import csv
from collections.abc import Iterator
from math import dist
from pathlib import Path
from random import Random

import numpy as np
from PIL import ImageFilter

from sudoku_gui.pictures.decoding import decode
from sudoku_gui.pictures.network import OTHER
from sudoku_gui.pictures.perspective import CROSSINGS, fit_homography, project
from sudoku_gui.puzzle.grid import Grid
from training.camera import loosely_cut
from training.samples import Samples

PHOTOS = Path(__file__).with_name("photos.tsv")
# How many times a photo is cut, each time a little differently. Real handwriting is scarce.
PRINTED_CUTS, HANDWRITTEN_CUTS = 2, 10


def photo_samples(folder: Path, truth: Path, seed: int) -> Iterator[Samples]:
    answers = {row["file"]: row for row in _rows(truth)}
    for row in _rows(PHOTOS):
        name = row["file"]
        rng = Random(f"{seed} {name}")
        picture = decode((folder / name).read_bytes())
        mesh = _mesh(row["box corners"]) * picture.size
        puzzle, board = (
            np.frombuffer(Grid.from_line(answers[name][key]), np.uint8)
            for key in ("puzzle", "board")
        )
        handwritten = (puzzle != board).astype(np.uint8)
        cell = dist(mesh[0, 0], mesh[0, 9]) / 9
        for cut in range(HANDWRITTEN_CUTS if handwritten.any() else PRINTED_CUTS):
            # Blur hides the sharp edges of pasted handwriting, which a real pen does not have.
            blurred = picture.filter(ImageFilter.GaussianBlur(cell * rng.triangular(0, 0.05, 0)))
            cells, classes = loosely_cut(blurred, mesh, rng).astype(np.float16), board
            if cut == HANDWRITTEN_CUTS - 1:
                cells = np.rot90(cells, rng.choice((1, 3)), axes=(1, 2))
                classes = np.where(board, OTHER, board)
            yield Samples(cells, classes, handwritten)


def _rows(table: Path) -> list[dict[str, str]]:
    with table.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def _mesh(text: str) -> np.ndarray:
    """Fill in each box from its corners: 4 x 4 pairs, in thousandths of the width and height."""
    corners = np.array(text.split(), float).reshape(4, 4, 2) / 1000
    mesh = np.empty_like(CROSSINGS)
    for row, column in np.ndindex(3, 3):
        box = np.s_[3 * row : 3 * row + 4, 3 * column : 3 * column + 4]
        targets = corners[row : row + 2, column : column + 2].reshape(4, 2)
        homography = fit_homography(CROSSINGS[box][::3, ::3].reshape(4, 2), targets)
        mesh[box] = project(homography, CROSSINGS[box])
    return mesh
