"""Choose the grid to read: among those proposed, or where the user has put its corners."""

from collections.abc import Callable

from PIL import Image

from sudoku_gui.pictures.arrays import Floats
from sudoku_gui.pictures.errors import Fault, PictureError
from sudoku_gui.pictures.mesh import Fit, snap
from sudoku_gui.pictures.perspective import clockwise, corners_of, flat_mesh
from sudoku_gui.pictures.proposals import distance, propose
from sudoku_gui.pictures.rules import only_solution
from sudoku_gui.pictures.sighting import Sighting, look_at

# The sizes at which a picture is searched, in pixels: the usual, for a small grid, for a blurred.
SEARCH_SIZES = (450_000, 1_800_000, 120_000)
MOST_LOOKS = 6


def find_grid(picture: Image.Image, check: Callable[[], None]) -> Sighting:
    grey = picture.convert("L")
    for pixels in SEARCH_SIZES:
        if sighting := _best_of(propose(grey, pixels, check), picture, grey, check):
            return sighting
    raise PictureError(Fault.NO_GRID)


def grid_at(picture: Image.Image, corners: Floats, check: Callable[[], None]) -> Sighting:
    grey, quad = picture.convert("L"), clockwise(corners)
    return look_at(picture, snap(grey, snap(grey, flat_mesh(quad)).mesh).mesh)


def _best_of(
    fits: list[Fit], picture: Image.Image, grey: Image.Image, check: Callable[[], None]
) -> Sighting | None:
    """Return the first sudoku among the proposals, or a better view of the same one."""
    best = None
    for fit in fits[:MOST_LOOKS]:
        check()
        if best and distance(corners_of(best.mesh), corners_of(fit.mesh)) > 2.5:
            continue
        mesh, _score, other_size = snap(grey, fit.mesh)
        if other_size:
            continue
        sighting = look_at(picture, mesh)
        if sighting.is_sudoku and (best is None or sighting.merit > best.merit):
            best = sighting
            if not best.flaws and only_solution(best.digits):
                break
    return best
