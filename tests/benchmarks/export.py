"""What an export costs, and how the window holds up meanwhile. The second part needs a display.

python -m tests.benchmarks.export [command | window]
"""

import argparse
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from time import perf_counter, sleep

import psutil

from sudoku_gui.ui.playback.player import SPEEDS
from tests.benchmarks.window import Paints, report, run_for, run_until
from tests.reference import ANTI_CLASSIC
from tests.ui.driver import User, dialog

COMMAND = [
    sys.executable,
    "-c",
    "from sudoku_gui.ui.app.main import main; raise SystemExit(main())",
]
FILES = {
    "run.gif": ["--seconds", "10"],
    "run.webp": ["--seconds", "10"],
    "slides.pdf": ["--to", "500"],
    "step.svg": ["--to", "345876424"],
}


def command(folder):
    """Each file of the 691,752,849-step search, written by a process of its own."""
    for name, options in FILES.items():
        began, memory, seconds = perf_counter(), 0, 0
        process = psutil.Popen([*COMMAND, str(ANTI_CLASSIC), "--export", folder / name, *options])
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                memory = max(memory, process.memory_info().rss)
                seconds = sum(process.cpu_times()[:2])
            sleep(0.01)
        assert process.returncode == 0
        taken, size = perf_counter() - began, (folder / name).stat().st_size
        print(
            f"{name} {' '.join(options)}: {taken:.1f} s ({seconds:.1f} s of CPU), "
            f"{memory / 1e6:.0f} MB of memory, {size / 1e6:.2f} MB on disk"
        )


def window(folder):
    """The search plays at 1,000 steps a second, alone and then beside each export of it."""
    user = User(folder)
    user.watch(ANTI_CLASSIC)
    run_until(lambda: user.player.runs[0].extent.end)
    user.player.set_speed(SPEEDS.index(1000))
    paints = Paints(user.board)

    def play(name, wait):
        user.player.play()
        paints.take_gaps()
        began = perf_counter()
        wait()
        report(f"Gap between frames, {name} ({perf_counter() - began:.1f} s)", paints.take_gaps())

    play("with no export", lambda: run_for(5))
    for kind, name in (("animation", "a.gif"), ("animation", "a.webp"), ("slides", "a.pdf")):
        user.go_to(0)
        user.window.features.drawings[kind].trigger()
        asking = dialog()
        if kind == "slides":
            asking.form.last.setText("500")
        user.click(asking.save)
        user.answer_file_dialog(folder / name)
        user.activate()
        play(f"writing {name}", lambda name=name: run_until((folder / name).exists))
    user.quit()


if __name__ == "__main__":
    parts = {"command": command, "window": window}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=parts)
    chosen = parser.parse_args().part
    for name in [chosen] if chosen else parts:
        with tempfile.TemporaryDirectory() as folder:
            parts[name](Path(folder))
