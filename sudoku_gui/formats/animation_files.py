"""Animated GIF and WebP files, written a frame at a time.

Pillow encodes each frame, but its own animations need all their frames at once, which would take
gigabytes and could not be cancelled. Only the pixels that differ from the last frame are stored.
"""

import struct
from abc import ABC, abstractmethod
from collections.abc import Iterator
from io import BytesIO

import sudoku_gui.pictures.one_thread  # noqa: F401

# isort: split
import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image, WebPImagePlugin

# Rows of 0xAARRGGBB. A pixel that has not changed is 0, which is transparent.
PixelArray = NDArray[np.uint32]

# A GIF frame's palette: colours that stand for the edges of letters and shapes, the commonest
# colours exactly, so that no patch shows on a plain surface, and one for transparency.
_BLENDED, _EXACT, _TRANSPARENT = 207, 48, 255
_KEEP_LAST_FRAME = 1
# Named through its plugin, or Pillow would load all of them to find it.
_WEBP = WebPImagePlugin.WebPImageFile.format
_HAS_ANIMATION, _HAS_ALPHA = 0x02, 0x10


class AnimationFile(ABC):
    def __init__(self) -> None:
        self._last: PixelArray = np.zeros((1, 1), np.uint32)
        self._size = (0, 0)
        self._frames: list[bytes] = []

    def add_frame(self, frame: memoryview, width: int, milliseconds: int) -> Iterator[None]:
        """Add a frame of 0xAARRGGBB pixels, row by row. It yields between two slices of work."""
        pixels = np.frombuffer(frame, np.uint32).reshape(-1, width).copy()
        self._size = width, len(pixels)
        changed = pixels != self._last
        self._last = pixels
        rows, columns = _extent(changed.any(axis=1)), _extent(changed.any(axis=0))
        patch = pixels[rows, columns] * changed[rows, columns]
        yield None
        self._frames.append(self._encode(patch, columns.start, rows.start, milliseconds))

    @property
    @abstractmethod
    def content(self) -> bytes: ...

    @abstractmethod
    def _encode(self, patch: PixelArray, left: int, top: int, milliseconds: int) -> bytes: ...


class GifFile(AnimationFile):
    @property
    def content(self) -> bytes:
        header, _palette = GifImagePlugin.getheader(Image.new("P", self._size), info={"loop": 0})
        return b"".join([*header, *self._frames, b";"])

    def _encode(self, patch: PixelArray, left: int, top: int, milliseconds: int) -> bytes:
        parts = GifImagePlugin.getdata(
            _with_palette(patch),
            (left, top),
            duration=milliseconds,
            transparency=_TRANSPARENT,
            disposal=_KEEP_LAST_FRAME,
            include_color_table=True,
        )
        return b"".join(parts)


class WebpFile(AnimationFile):
    """The chunks are those of the WebP container specification. The frames are lossless."""

    @property
    def content(self) -> bytes:
        flags = struct.pack("<I", _HAS_ANIMATION | _HAS_ALPHA)
        canvas = _chunk(b"VP8X", flags + _uint24s(*(side - 1 for side in self._size)))
        # No background colour, and no end to the looping.
        playing = _chunk(b"ANIM", struct.pack("<IH", 0, 0))
        return _chunk(b"RIFF", b"".join([b"WEBP", canvas, playing, *self._frames]))

    def _encode(self, patch: PixelArray, left: int, top: int, milliseconds: int) -> bytes:
        still = BytesIO()
        _image(patch).save(still, _WEBP, lossless=True, method=1, quality=50)
        height, width = patch.shape
        place = _uint24s(left // 2, top // 2, width - 1, height - 1, milliseconds)
        # No flags: it is drawn over the last frame. Then the still file, without its own header.
        return _chunk(b"ANMF", place + b"\0" + still.getvalue().partition(b"WEBP")[2])


def _extent(changed: NDArray[np.bool_]) -> slice:
    """Return the least range that holds the changes. It starts at an even place, as WebP needs."""
    places = np.flatnonzero(changed)
    return slice(int(places[0]) // 2 * 2, int(places[-1]) + 1) if places.size else slice(0, 1)


def _image(pixels: PixelArray) -> Image.Image:
    height, width = pixels.shape
    return Image.frombytes("RGBA", (width, height), pixels.astype("<u4").tobytes(), "raw", "BGRA")


def _with_palette(patch: PixelArray) -> Image.Image:
    shown = patch != 0
    colours, counts = np.unique(patch[shown], return_counts=True)
    palette = np.zeros((256, 3), np.uint8)
    indices = np.full(patch.shape, _TRANSPARENT, np.uint8)
    if colours.size:
        strip = _image(colours[np.newaxis]).convert("RGB")
        blended = strip.quantize(_BLENDED, Image.Quantize.MAXCOVERAGE)
        entries = np.reshape(blended.getpalette() or [], (-1, 3))
        palette[: len(entries)] = entries
        index_of = np.array(blended)[0]
        commonest = np.argsort(counts)[-_EXACT:]
        index_of[commonest] = _BLENDED + np.arange(commonest.size)
        palette[index_of[commonest]] = np.asarray(strip)[0, commonest]
        indices[shown] = index_of[np.searchsorted(colours, patch[shown])]
    image = Image.fromarray(indices)
    image.putpalette(palette.tobytes())
    return image


def _chunk(name: bytes, data: bytes) -> bytes:
    return name + struct.pack("<I", len(data)) + data + b"\0" * (len(data) % 2)


def _uint24s(*numbers: int) -> bytes:
    return b"".join(number.to_bytes(3, "little") for number in numbers)
