"""Export the README's animation, and record the other pictures from the window. Needs a display.

python -m tests.screenshots
"""

import os
import subprocess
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
ROW_SHIFTED = "050703060007000800000816000000030000000500010730040086906000204840572093000409000"


def grab(user):
    user.verdict()
    user.settle()
    wait_until(lambda: user.mode != "watch" or not user.board.moving)
    # The tree asks for its details when it is painted.
    for _turn in range(30):
        time.sleep(0.01)
        spin()
    return ImageQt.fromqimage(user.window.grab().toImage()).convert("RGB")


def save(user, name):
    grab(user).quantize(255, dither=Image.Dither.NONE).save(IMAGES / name, optimize=True)


def animation():
    command = ["sudoku-gui", str(UNIQUE), "--export", IMAGES / "watch.gif", "--seconds", "24"]
    subprocess.run(command, env=os.environ | {"LANGUAGE": "en"}, check=True)


def picture(user):
    user.window.resize(SIZE[0], 620)
    user.window.features.opener.open_argument(
        encoded(photographed(render(UNIQUE, smudged=(14,))), "JPEG")
    )
    user.settle()
    save(user, "picture.png")
    user.window.resize(*SIZE)


def tools(user):
    """Two colours on the places of one digit, as in simple colouring."""
    user.press("Esc", "M", *["G"] * 5)
    for cells in ([18, 65], [20]):
        user.press("K")
        for cell in cells:
            user.click_cell(cell)
    save(user, "tools.png")
    user.press("Esc", "A", "M")


def main():
    IMAGES.mkdir(exist_ok=True)
    animation()
    with tempfile.TemporaryDirectory() as folder:
        user = User(Path(folder), SIZE)
        settings = user.session.settings
        settings.theme, settings.language = "light", "en"
        user.relaunch()
        user.watch(SMALL_TREE, 195)
        user.press("D", "S")
        save(user, "tree.png")
        user.press("S")
        user.paste(ROW_SHIFTED)
        save(user, "enter.png")
        picture(user)
        user.window.features.programs.examples["forgets_box"].trigger()
        user.settle()
        user.press("Ctrl+Shift+E")
        save(user, "program.png")
        user.press("S")
        user.paste(example(Family.CHAINS).puzzle)
        user.press("Alt+4", "A", "H", "H", "H")
        save(user, "play.png")
        tools(user)
        user.session.settings.theme = "dark"
        user.paste(ANTI_CLASSIC)
        user.player.set_speed(FLAT_OUT)
        user.press("Alt+3")
        wait_until(lambda: not user.player.direction)
        save(user, "compare.png")
        user.session.settings.theme = "light"
        user.player.set_speed(None)
        user.choose("Order of Digits")
        user.choose("Try Many Puzzles")
        save(user, "spread.png")
        user.press("Alt+5")
        user.modes.learn.open_built_in("3-dead-ends")
        user.press("Shift+PgDown", "Shift+PgDown")
        user.settle()
        user.press("A")
        save(user, "learn.png")
        user.press("Alt+1")
        user.session.settings.language = "zh_CN"
        user.relaunch()
        user.watch(UNIQUE, 14_000)
        user.press("S", "C")
        save(user, "watch.zh-CN.png")
        user.quit()


if __name__ == "__main__":
    main()
