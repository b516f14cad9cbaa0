"""Starts an animation's file. Unlike its encoders, this loads neither numpy nor Pillow."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sudoku_gui.formats.animation_files import AnimationFile


def new_animation_file(extension: str) -> "AnimationFile":
    """Return a GIF or WebP file with no frames. The first call is too slow for the GUI thread."""
    from sudoku_gui.formats.animation_files import GifFile, WebpFile

    return GifFile() if extension == ".gif" else WebpFile()
