"""A virtual X screen with a window manager, and a keyboard and a camera for it."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from installers.project import ROOT
from installers.tools import emptied, need_packages
from PIL import ImageGrab

from checks.expect import PATIENCE, watch

DISPLAYS = range(70, 80)  # Clear of real screens, and of xvfb-run's 99.


@dataclass(frozen=True)
class Screen:
    """Programs in a chroot reach it too, because X also listens on a socket with no file."""

    display: str
    album: Path

    @property
    def environment(self) -> dict[str, str]:
        return {**os.environ, "DISPLAY": self.display, "LC_ALL": "C.UTF-8"}

    def ask(self, *command: str) -> str:
        """What an X program prints. They fail when there is nothing to tell, which is no error."""
        done = subprocess.run(command, env=self.environment, capture_output=True, timeout=PATIENCE)
        return done.stdout.decode(errors="replace").strip()

    def title(self) -> str:
        """That of the window that has the keyboard."""
        return self.ask("xdotool", "getactivewindow", "getwindowname")

    def press(self, *keys: str) -> None:
        self.ask("xdotool", "key", "--delay", "40", *keys)

    def clipboard(self) -> str:
        return self.ask("xclip", "-out", "-selection", "clipboard")

    def photograph(self, name: str) -> None:
        time.sleep(1)  # For fades to end.
        ImageGrab.grab(xdisplay=self.display).save(self.album / f"{name}.png")


@contextmanager
def running(*command: str, **options: Any) -> Iterator[subprocess.Popen[str]]:
    """A program that is ended, with its children, when the block is left."""
    with subprocess.Popen(command, text=True, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def virtual_screen(name: str) -> Iterator[Screen]:
    tools = ("xvfb", "openbox", "xdotool", "xclip", "x11-utils")
    need_packages("a virtual screen", *tools, "fonts-dejavu-core", "fonts-wqy-microhei")
    album = emptied(ROOT / "build/screenshots" / name)
    quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    for number in DISPLAYS:
        screen = Screen(f":{number}", album)
        options = ["-screen", "0", "1366x768x24", "-noreset", "-displayfd", "1"]
        with running("Xvfb", screen.display, *options, **quiet) as server:
            if not server.stdout.readline():  # It prints its number when ready, or ends.
                continue
            with running("openbox", env=screen.environment, **quiet):
                watch(partial(screen.ask, "xdotool", "get_num_desktops"))
                yield screen
            return
    sys.exit(f"Xvfb could start on none of the displays :{DISPLAYS[0]} to :{DISPLAYS[-1]}.")
