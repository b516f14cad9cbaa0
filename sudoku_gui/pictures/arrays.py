"""Names for the arrays that the stages pass to each other."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.floating[Any]]
Integers: TypeAlias = NDArray[np.integer[Any]]
Mask: TypeAlias = NDArray[np.bool_]

# Four corners as (x, y) in pixels, clockwise.
Quad: TypeAlias = Floats
# The 10 x 10 crossings of a grid's lines, by row and column, each as (x, y) in pixels.
Mesh: TypeAlias = Floats
