"""Connected regions, held against a plain flood fill."""

import numpy as np
import pytest

from sudoku_gui.pictures.regions import Regions


def flood_filled(mask):
    left = {(x, y) for y, x in np.argwhere(mask).tolist()}
    while left:
        region = [left.pop()]
        for x, y in region:
            touching = left & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
            left -= touching
            region += touching
        yield [len(region), *(np.ptp(region, axis=0) + 1).tolist()]


@pytest.mark.parametrize("density", [0, 0.3, 0.6, 1])
def test_regions_have_the_areas_and_sizes_that_a_flood_fill_finds(density):
    mask = np.random.default_rng(1).random((40, 50)) < density
    regions = Regions(mask)
    found = np.column_stack([regions.areas, regions.sizes]).tolist()
    assert sorted(found) == sorted(flood_filled(mask))
