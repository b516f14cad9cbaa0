"""Grids on paper: print, handwriting, notes, creases, and print that shows through the page."""

from random import Random

from PIL import Image, ImageFilter

from sudoku_gui.pictures.network import OTHER
from training.canvas import CELL, SIDE, Canvas, centre_of
from training.fonts import Fonts, glyph
from training.strokes import written


def draw_paper(fonts: Fonts, rng: Random) -> Canvas:
    paper = rng.uniform(150, 250)
    ink = paper * rng.uniform(0.05, 0.55)
    canvas = Canvas(paper, rng)
    if rng.random() < 0.3:
        tint = round(paper * rng.uniform(0.7, 0.92))
        for cell in rng.sample(range(81), 25):
            canvas.draw.rectangle(canvas.box(*centre_of(cell), 1, 1), tint)
    if rng.random() < 0.4:
        _show_through(canvas, fonts, paper - (paper - ink) * rng.uniform(0.05, 0.25))
    line_shade = rng.uniform(ink, (ink + paper) / 2)
    canvas.rule(rng.uniform(0.005, 0.05), rng.uniform(0.03, 0.14), line_shade, ink)
    font, height = fonts.printed(rng), rng.triangular(0.27, 0.82, 0.48)
    stretch = rng.triangular(0.75, 1.3, 1)
    # Small print has room to sit off centre.
    shift, drop = (rng.gauss(0, spread * (1 - height)) for spread in (0.05, 0.11))
    hand = _Hand(fonts, paper * rng.uniform(0.05, 0.7), rng)
    played, noted = rng.choice((0, 0.6, 0.75)), rng.choice((0, 0, 0.5))
    for cell in range(81):
        x, y = centre_of(cell)
        if rng.random() < 0.48:
            canvas.print_digit(cell, font, x + shift, y + drop, height, ink, stretch)
            continue
        if rng.random() < played:
            hand.write_digit(canvas, cell)
        if rng.random() < noted / (3 if canvas.classes[cell] else 1):
            hand.write_notes(canvas, cell)
    _blemish(canvas, paper, ink)
    return canvas


class _Hand:
    """One person's handwriting."""

    def __init__(self, fonts: Fonts, shade: float, rng: Random) -> None:
        self.shade, self.rng = shade, rng
        self.font = fonts.handwritten(rng) if rng.random() < 0.3 else None
        self.height, self.slant = rng.uniform(0.4, 0.8), rng.gauss(0.1, 0.13)
        self.pen = rng.triangular(0.035, 0.22, 0.07)

    def write_digit(self, canvas: Canvas, cell: int) -> None:
        rng = self.rng
        digit, (x, y) = rng.randint(1, 9), centre_of(cell)
        sideways = rng.random() < 0.05
        angle = rng.gauss(0, 6) + sideways * rng.choice((90, 270))
        x, y = x + rng.gauss(0, 0.06), y + rng.gauss(0, 0.05)
        height, stretch = self.height * rng.uniform(0.85, 1.15), rng.uniform(0.85, 1.3)
        slant = self.slant + rng.gauss(0, 0.08)
        canvas.stamp(self._mask(digit), x, y, height, self.shade, stretch, angle, slant)
        canvas.classes[cell] = OTHER if sideways else digit
        canvas.handwritten[cell] = True

    def write_notes(self, canvas: Canvas, cell: int) -> None:
        rng = self.rng
        x, y = centre_of(cell)
        y += rng.choice((-0.3, -0.3, 0.3))
        for across in rng.sample((-0.32, -0.1, 0.1, 0.32), rng.randint(1, 3)):
            mask = self._mask(rng.randint(1, 9))
            canvas.stamp(mask, x + across, y, rng.uniform(0.17, 0.3), self.shade)

    def _mask(self, digit: int) -> Image.Image:
        return glyph(self.font, str(digit)) if self.font else written(digit, self.pen, self.rng)


def _show_through(canvas: Canvas, fonts: Fonts, shade: float) -> None:
    """Draw the other side of the page: faint, blurred and mirrored."""
    rng = canvas.rng
    font, height = fonts.printed(rng), rng.uniform(0.25, 0.7)
    for _ in range(90):
        mask = glyph(font, rng.choice("123456789AEHKRS")).transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        canvas.stamp(mask, rng.uniform(0, 9), rng.uniform(0, 9), height, shade)
    canvas.image.paste(canvas.image.filter(ImageFilter.BoxBlur(rng.uniform(0.5, 2))))


def _blemish(canvas: Canvas, paper: float, ink: float) -> None:
    """Add creases and specks."""
    rng = canvas.rng
    for _ in range(rng.choice((0, 0, 1, 3))):
        ends = [rng.uniform(0, SIDE), 0, rng.uniform(0, SIDE), SIDE]
        shade = round(paper - (paper - ink) * rng.uniform(0, 0.4))
        canvas.draw.line(ends[:: rng.choice((1, -1))], shade, rng.randint(1, 2))
    for _ in range(rng.choice((0, 5, 30))):
        size = rng.uniform(1, 5) / CELL
        speck = canvas.box(rng.uniform(0, 9), rng.uniform(0, 9), size, size)
        canvas.draw.ellipse(speck, round(rng.uniform(ink, paper)))
