"""Every bitmap that the installers need, drawn from the SVG icon."""

from pathlib import Path

from PIL import Image

from installers.project import ROOT, SLUG
from installers.tools import emptied

ICON = ROOT / f"resources/icons/{SLUG}.svg"
SMALL_ICON = ICON.with_stem(f"{SLUG}-small")
SIZES = (16, 24, 32, 48, 64, 128, 256)


def render(size: int) -> Image.Image:
    # Imported only now: on Linux, Qt's system libraries have been installed in the meantime.
    from PySide6.QtGui import QImage, QPainter
    from PySide6.QtSvg import QSvgRenderer

    image = QImage(size, size, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(SMALL_ICON if size < 32 else ICON)).render(painter)
    return Image.frombytes("RGBA", (size, size), bytes(image.constBits()))


def panel(size: tuple[int, int], colour: str, icon: int, corner: tuple[int, int]) -> Image.Image:
    """The icon on a plain ground, at twice the given size to stay sharp on a dense screen."""
    ground, picture = Image.new("RGB", (2 * size[0], 2 * size[1]), colour), render(2 * icon)
    ground.paste(picture, (2 * corner[0], 2 * corner[1]), picture)
    return ground


def write_icons(folder: Path) -> None:
    emptied(folder)
    images = [render(size) for size in SIZES]
    for image in images:
        image.save(folder / f"{image.width}.png")
    sizes = [image.size for image in images]
    images[-1].save(folder / "app.ico", sizes=sizes, append_images=images)
    render(1024).save(folder / "app.icns", append_images=images)
    panel((164, 314), "#e9f0fb", 112, (26, 64)).save(folder / "wizard-side.bmp")
    panel((150, 57), "#ffffff", 44, (98, 6)).save(folder / "wizard-header.bmp")
