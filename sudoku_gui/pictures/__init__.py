"""Pixels to digits: finding a grid in a photo or a screenshot, and reading its cells."""

import os

# Read once, when numpy loads. The matrices here are too small to share among threads, which would
# spend three times the CPU in waiting for each other, and far more on a busy machine.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
