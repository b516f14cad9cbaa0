"""Seeded random actions in all the modes: errors, Qt warnings, threads, processes and memory.

python -m tests.benchmarks.soak [--actions N] [--seed N]

It uses the display if QT_QPA_PLATFORM says so, and otherwise none.
"""

import argparse
import gc
import os
import sys
import tempfile
from pathlib import Path
from random import Random

import psutil
from PySide6.QtCore import QtMsgType, qInstallMessageHandler

from sudoku_gui.programs.process import running
from tests.ui.driver import User, threads_left_by_closing
from tests.ui.storm import Storm


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--actions", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    errors, warnings, sizes = [], [], []

    def note_error(*error):
        errors.append(error[1])
        sys.__excepthook__(*error)

    def note_warning(kind, context, text):
        if kind != QtMsgType.QtDebugMsg and not text.startswith("This plugin does not support"):
            warnings.append(text)
            print(text, file=sys.stderr)

    sys.excepthook = note_error
    qInstallMessageHandler(note_warning)
    with tempfile.TemporaryDirectory() as folder:
        user = User(Path(folder))
        storm = Storm(user, Random(arguments.seed))
        for done in range(1, arguments.actions + 1):
            storm.act()
            if done % (arguments.actions // 10) == 0:
                gc.collect()
                sizes.append(round(psutil.Process().memory_info().rss / 1e6))
        threads = threads_left_by_closing(user)
        # The app does this on exit. A supervisor that still runs a program is not idle, and counts.
        for supervisor in running._idle:
            supervisor._close()
        children = len(psutil.Process().children(recursive=True))
        user.quit()
    print(f"{arguments.actions:,} actions in {', '.join(sorted(storm.modes_seen))}")
    print(", ".join(f"{count:,} {kind}" for kind, count in storm.done.most_common()))
    print(f"{len(errors)} exceptions, {len(warnings)} Qt warnings")
    print(f"{threads} threads and {children} child processes left")
    print("MB after each tenth:", *sizes)
    return bool(errors or warnings or threads or children)


if __name__ == "__main__":
    sys.exit(main())
