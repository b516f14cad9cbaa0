"""Record the pictures of the README and the guide from the real window. Needs a display.

python -m tests.screenshots
"""

import tempfile
import time
from pathlib import Path

from PIL import Image, ImageQt

from sudoku_gui.logic.families import Family, example
from sudoku_gui.ui.playback.player import FLAT_OUT
from tests.pictures.rendering import encoded, photographed, render
from tests.reference import ANTI_CLASSIC, SMALL_TREE, UNIQUE
from tests.ui.driver import User, spin, wait_until

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
SIZE = (1300, 760)


def grab(user):
    user.verdict()
    user.settle()
    wait_until(lambda: user.mode != "watch" or not user.board.moving)
    # The tree asks for its details when it is painted.
    for _turn in range(30):
        time.sleep(0.01)
        spin()
    return ImageQt.fromqimage(user.window.grab().toImage()).convert("RGB")


def few_colours(picture):
    return picture.quantize(255, dither=Image.Dither.NONE)


def save(user, name):
    few_colours(grab(user)).save(IMAGES / name, optimize=True)


def animation(user):
    """Single steps through a dead end, into the tree and out, and along it to the solution."""
    user.watch(UNIQUE, 14_000)
    user.press("D")
    user.settle()
    user.go_to(user.player.step - 6)
    frames = []
    for key in ["Right"] * 9 + ["Ctrl+="] * 5 + ["Right"] * 4 + ["Ctrl+0"]:
        frames.append((grab(user), 450 if key == "Right" else 900))
        user.press(key)
    for percent in range(36, 100, 4):
        user.drag(user.modes.watch.tree.view, 0.1, percent / 100)
        frames.append((grab(user), 160))
    user.press("End")
    frames.append((grab(user), 2500))
    first, *rest = (few_colours(picture) for picture, _ in frames)
    times = [milliseconds for _, milliseconds in frames]
    first.save(IMAGES / "watch.gif", save_all=True, append_images=rest, duration=times, loop=0)


def picture(user):
    user.window.resize(SIZE[0], 620)
    user.window.opener.open_argument(encoded(photographed(render(UNIQUE, smudged=(14,))), "JPEG"))
    user.settle()
    save(user, "picture.png")
    user.window.resize(*SIZE)


def tools(user):
    """Two colours on the places of one digit, as in simple colouring."""
    user.press("Esc", "A", "M", *["G"] * 5)
    for cells in ([18, 65], [20]):
        user.press("K")
        for cell in cells:
            user.click_cell(cell)
    save(user, "tools.png")
    user.press("Esc", "A", "M")


def main():
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        user = User(Path(folder), SIZE)
        settings = user.session.settings
        settings.theme, settings.language = "light", "en"
        user.relaunch()
        animation(user)
        user.watch(SMALL_TREE, 195)
        user.press("D")
        save(user, "tree.png")
        user.paste(UNIQUE.with_digit(0, 3))
        save(user, "enter.png")
        picture(user)
        user.paste(example(Family.CHAINS).puzzle)
        user.press("Alt+4", "H", "H", "H")
        save(user, "play.png")
        tools(user)
        user.session.settings.theme = "dark"
        user.paste(ANTI_CLASSIC)
        user.player.set_speed(FLAT_OUT)
        user.press("Alt+3")
        wait_until(lambda: not user.player.direction)
        save(user, "compare.png")
        user.session.settings.theme, user.session.settings.language = "light", "zh_CN"
        user.relaunch()
        user.watch(UNIQUE, 14_000)
        save(user, "watch.zh-CN.png")
        user.quit()


if __name__ == "__main__":
    main()
