"""Train the net that reads digits, and write its weights. See training/README.md."""

import argparse
from itertools import chain
from pathlib import Path

import numpy as np

from sudoku_gui.pictures.network import WEIGHTS
from training.model import export, fit
from training.photos import photo_samples
from training.samples import drawn_samples, joined


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", type=Path, help="the folder that fetch_fonts.sh filled")
    parser.add_argument("photos", type=Path, help="the folder of the photos in photos.tsv")
    parser.add_argument("truth", type=Path, help="a table of each photo's file, puzzle and board")
    parser.add_argument("--grids", type=int, default=4000, help="how many grids to draw")
    parser.add_argument("--epochs", type=int, default=4)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    arguments = parser.parse_args()
    photographed = photo_samples(arguments.photos, arguments.truth, arguments.seed)
    drawn = drawn_samples(arguments.fonts, arguments.grids, arguments.seed)
    samples = joined(chain(photographed, drawn))
    print(f"{len(samples.cells):,} cells", flush=True)
    net = fit(samples, arguments.epochs, arguments.seed)
    np.savez_compressed(arguments.output, **export(net))


if __name__ == "__main__":
    main()
