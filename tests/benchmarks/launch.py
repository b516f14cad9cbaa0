"""How long the launch takes beside a bare Qt window, and in how much memory. Needs a display.

python -m tests.benchmarks.launch [--launches N]
"""

import argparse
import os
import subprocess
import sys
import tempfile
from statistics import median
from time import perf_counter
from typing import NamedTuple

import psutil

MOST_RATIO = 1.6
MOST_MEGABYTES = 90
# Each program prints a line once it is painted and its event loop is free to take a key.
_SAY_WHEN_PAINTED = """
def say_when_painted(kind):
    from PySide6.QtCore import QTimer
    paint = kind.paintEvent
    def painted(widget, event):
        paint(widget, event)
        QTimer.singleShot(0, lambda: print(flush=True))
    kind.paintEvent = painted
"""
# The app freezes its garbage just before the event loop. An earlier hook would reorder its imports.
APP = f"""{_SAY_WHEN_PAINTED}
import gc, sys
from sudoku_gui.ui.app.main import main
def freeze(really=gc.freeze):
    really()
    say_when_painted(sys.modules["sudoku_gui.ui.panels.board.view"].BoardView)
gc.freeze = freeze
main([])
"""
EMPTY_WINDOW = f"""{_SAY_WHEN_PAINTED}
from PySide6.QtWidgets import QApplication, QMainWindow
class Window(QMainWindow): pass
say_when_painted(Window)
app, window = QApplication([]), Window()
window.resize(1280, 718)
window.show()
app.exec()
"""
# What any real program pays for besides: the fonts, and the constants of `Qt`.
ONE_LABEL = f"""{_SAY_WHEN_PAINTED}
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel
class Window(QLabel): pass
say_when_painted(Window)
app, window = QApplication([]), Window("Hello", alignment=Qt.AlignmentFlag.AlignCenter)
window.resize(1280, 718)
window.show()
app.exec()
"""


class Launch(NamedTuple):
    seconds: float
    megabytes: float


def launch(program, variables, folder=None):
    variables = os.environ | variables
    variables.pop("PYTHONDONTWRITEBYTECODE", None)
    command, began = [sys.executable, "-c", program], perf_counter()
    with psutil.Popen(command, env=variables, cwd=folder, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline(), "it ended without painting"
        measured = Launch(perf_counter() - began, process.memory_info().rss / 1e6)
        process.kill()
    return measured


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--launches", type=int, default=21)
    count = parser.parse_args().launches
    programs = {"The app": APP, "An empty window": EMPTY_WINDOW, "One label": ONE_LABEL}
    launches = {name: [] for name in programs}
    with tempfile.TemporaryDirectory() as home:
        # In turn, so that a change in the machine's load meets them all.
        for _turn in range(count + 1):
            for name, program in programs.items():
                launches[name].append(launch(program, {"SUDOKU_LAB_HOME": home}))
    ours = launches["The app"][1:]
    for name, (_warming_up, *theirs) in launches.items():
        seconds, megabytes = map(median, zip(*theirs, strict=True))
        ratio = median(app.seconds / other.seconds for app, other in zip(ours, theirs, strict=True))
        print(f"{name}: {seconds:.3f} s, {megabytes:.0f} MB; the app takes {ratio:.2f} times this")
    print(f"Target: {MOST_RATIO} times a window with one label, in {MOST_MEGABYTES} MB")


if __name__ == "__main__":
    main()
