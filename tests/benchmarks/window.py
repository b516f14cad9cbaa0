"""How the real window holds up: frame gaps, jumps, memory and idling. Needs a display.

python -m tests.benchmarks.window [NAME ...]
"""

import argparse
import gc
import subprocess
import sys
import tempfile
from functools import partial
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter, process_time, thread_time

import psutil
from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer
from PySide6.QtWidgets import QApplication

from sudoku_gui.formats.saved import ModeName
from sudoku_gui.messages.examples import examples
from sudoku_gui.programs.examples import EXAMPLES
from sudoku_gui.puzzle.grid import EMPTY
from sudoku_gui.search.strategies import strategy_named
from sudoku_gui.ui.draw.panel import Panel
from sudoku_gui.ui.draw.tree.node_drawing import NodeDrawing
from sudoku_gui.ui.playback.player import FLAT_OUT, SPEEDS
from sudoku_gui.workspace.program import Start
from tests.reference import ANTI_CLASSIC, ENDLESS, ONE_CLUE_SHORT
from tests.ui.driver import User, threads_left_by_closing

LENGTH = 691_752_849


class Paints(QObject):
    """When a widget was painted."""

    def __init__(self, widget):
        super().__init__(widget)
        self.times = []
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self.times.append(perf_counter())
        return False

    def take_gaps(self):
        times, self.times = self.times, []
        return [after - before for before, after in pairwise(times)]


def run_until(done):
    """Run the event loop as the app does, asleep between events. Returns the seconds taken."""
    began = perf_counter()
    while not done():
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    QApplication.processEvents()
    return perf_counter() - began


def run_for(seconds):
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def report(name, seconds):
    figures = median(seconds), quantiles(seconds, n=100, method="inclusive")[98], max(seconds)
    spread = "median {:.1f}, 99th percentile {:.1f}, worst {:.1f} ms"
    print(f"{name}: {spread.format(*(1000 * figure for figure in figures))} (n={len(seconds)})")


def megabytes():
    return f"{psutil.Process().memory_info().rss / 1e6:.0f} MB"


def flat_out(user, puzzle, hidden=()):
    user.session.settings.hidden_panels = list(hidden)
    user.paste(puzzle)
    user.verdict()
    user.player.set_speed(FLAT_OUT)
    user.modes.watch.heat_map.setChecked(True)


def playing(user):
    flat_out(user, ANTI_CLASSIC)
    paints, gaps, sizes = Paints(user.modes.watch.board_panel.board), [], []
    for _run in range(20):
        user.press("F5")
        paints.take_gaps()
        run_until(lambda: not user.player.direction)
        assert user.player.step == LENGTH
        gaps += paints.take_gaps()
        sizes.append(megabytes())
    report("Gap between frames, flat out", gaps)
    print(f"Memory after 1, 10 and 20 runs: {sizes[0]}, {sizes[9]}, {sizes[19]}")
    for name, key in (("Pause", "Space"), ("Stop", "Esc")):
        times = []
        for _run in range(20):
            user.press("F5")
            run_for(0.2)
            began = perf_counter()
            user.press(key)
            QApplication.processEvents()
            times.append(perf_counter() - began)
            assert not user.player.direction
        report(f"{name}, from key to screen", times)


def jump_about(user, length):
    paints, times, rng = Paints(user.board), [], Random(1)
    for _jump in range(500):
        step, began = rng.randrange(length), perf_counter()
        user.player.go_to(step)
        run_until(lambda: user.player.goal is None)
        times.append(perf_counter() - began)
        assert user.modes.watch.frame.number == step
        assert paints.times[-1] > began
    report("Jump to a random step, on screen", times)


def jumping(user):
    flat_out(user, ANTI_CLASSIC)
    began = perf_counter()
    user.press("F5", "Space")
    run_until(lambda: user.player.runs[0].extent.end)
    print(f"Length known after {perf_counter() - began:.2f} s")
    jump_about(user, LENGTH)
    user.go_to(LENGTH)
    print(f"Memory at the end: {megabytes()}")
    user.paste(ENDLESS)
    user.press("F5")
    for steps in (LENGTH, 10 * LENGTH, 30 * LENGTH):
        run_until(lambda steps=steps: user.player.step >= steps)
        print(f"Memory after {steps:,} steps of the endless search: {megabytes()}")


def recording(user):
    """A user's program that runs into the limit on writes."""
    user.paste(ANTI_CLASSIC)
    user.window.features.runner.run(Start(EXAMPLES["right"], ANTI_CLASSIC))
    run_until(lambda: user.player.runs and user.player.runs[0].extent.end)
    steps = user.player.runs[0].extent.known
    user.player.pause()
    run_for(1)
    jump_about(user, steps)
    print(f"Memory with a recording of {steps:,} steps: {megabytes()}")


def zooming(user):
    """With the tree at full size: the whole right of the window."""
    flat_out(user, ANTI_CLASSIC, hidden=[Panel.STACK, Panel.CODE])
    user.press("F5")
    # At the end there is a tree wherever the zoom goes.
    run_until(lambda: user.player.finished)
    view, rng = user.modes.watch.tree.view, Random(1)
    paints, times = Paints(view), []
    for _dive in range(12):
        anchor = rng.randrange(LENGTH)
        for factor in [2] * 26 + [1 / 2] * 26:
            pan = partial(view.pan_by, rng.uniform(-0.3, 0.3))
            for move in (partial(view.zoom_by, factor, anchor), pan):
                before, began = view.span, perf_counter()
                move()
                if view.span != before:
                    run_until(lambda: paints.times[-1:] > [began])  # noqa: B023
                    times.append(perf_counter() - began)
                anchor = view.span.step_at(rng.random())
                run_for(rng.choice([0, 0.01, 0.04]))
    report(f"Zoom or pan of a tree of {view.width()}x{view.height()}, on screen", times)
    paints, gaps = Paints(user.board), []
    for zooms in (0, 0, 0, 1, 2, 4, 8, 12) * 2:
        user.press("F5")
        run_until(lambda: user.player.runs[0].extent.known)
        user.press(*["Z"] * zooms)
        paints.take_gaps()
        run_until(lambda: not user.player.direction)
        gaps += paints.take_gaps()
    report("Gap between frames, flat out, at several zooms", gaps)
    print(f"Memory: {megabytes()}")


def following(user):
    """The nodes around the present step, in a huge search, with the tree at full size."""
    user.session.settings.hidden_panels = [Panel.STACK, Panel.CODE]
    user.watch(ANTI_CLASSIC)
    run_until(lambda: user.player.runs[0].extent.end)
    view, rng = user.modes.watch.tree.view, Random(1)
    paints, steps, whole, gaps = Paints(view), [], [], []
    for _place in range(20):
        step, began = rng.randrange(LENGTH), perf_counter()
        user.player.go_to(step)
        run_until(lambda: user.player.goal is None and view.source.passage(step))  # noqa: B023
        whole.append(perf_counter() - began)
        for _step in range(25):
            began = perf_counter()
            user.player.step_by(1)
            run_until(lambda: user.player.goal is None)
            steps.append(perf_counter() - began)
            assert isinstance(view.drawing, NodeDrawing) and paints.times[-1] > began
    report(f"One step among nodes of {view.width()}x{view.height()}, on screen", steps)
    report("After a jump, the latest branches are unfolded", whole)
    user.player.set_speed(SPEEDS.index(30))
    user.player.play()
    began = thread_time()
    # Only while the nodes glide is a frame due at every tick.
    while len(gaps) < 1000:
        run_until(lambda: view.glide.under_way)
        paints.take_gaps()
        run_until(lambda: not view.glide.under_way or len(paints.times) > 100)
        gaps += paints.take_gaps()
    report("Gap between frames of gliding nodes, at 30 steps a second", gaps)
    print(f"  GUI thread's CPU for each: {1000 * (thread_time() - began) / len(gaps):.1f} ms")


def covering(user):
    """Dancing links on a search without end: a step's animation, then play, beside no matrix."""

    def measure(name, play):
        began = thread_time()
        gaps = play()
        report(f"Gap between frames, {name}", gaps)
        print(f"  GUI thread's CPU for each: {1000 * (thread_time() - began) / len(gaps):.1f} ms")

    def single_steps():
        gaps = []
        for step in range(1, 6):
            user.player.go_to(step)
            user.settle()
            assert view.motion < 1
            covers.take_gaps()
            run_until(lambda: view.motion == 1)
            gaps += covers.take_gaps()
        return gaps

    def run():
        user.press("Space")
        boards.take_gaps()
        run_for(6)
        user.press("Space")
        return boards.take_gaps()

    user.session.workspace.search.choose(strategy_named("dancing-links", all_solutions=True))
    user.watch(EMPTY)
    view = user.modes.watch.panels.matrix
    covers, boards = Paints(view), Paints(user.board)
    measure(f"covering in a matrix of {view.width()}x{view.height()}", single_steps)
    # Only now, since a matrix that shares the card with all the others has no room for its motion.
    user.press("S", "C")
    for state in ("open", "hidden"):
        assert view.isVisible() == (state == "open")
        for name, speed in (("250 steps a second", SPEEDS.index(250)), ("flat out", FLAT_OUT)):
            user.player.set_speed(speed)
            measure(f"{name}, matrix {state}", run)
        user.press("X")


def pacing(user):
    """Auto in real time, from a click on Watch It Solved to the end."""
    for name in ("opening", "anti-classic"):
        user.paste(examples()[name].puzzle)
        user.press("F5")
        undo = run_until(lambda: user.modes.watch.frame.counters.undone)
        end = undo + run_until(lambda: user.player.finished)
        print(f"Auto on {name}: first undo after {undo:.1f} s, the end after {end:.1f} s")


def racing(user):
    flat_out(user, ANTI_CLASSIC)
    user.press("Alt+3")
    paints, gaps = Paints(user.modes.compare.cards["classic"].board), []
    for _race in range(20):
        paints.take_gaps()
        run_until(lambda: not user.player.direction)
        assert user.player.runs[0].frame.number == LENGTH
        gaps += paints.take_gaps()
        user.session.workspace.search.keep_step(ModeName.COMPARE, None)
        user.modes.reopen(ModeName.COMPARE)
    report("Gap between frames, four-way race", gaps)
    run_for(0.2)
    assert not user.player.finished
    began, left = perf_counter(), threads_left_by_closing(user)
    print(f"Closing in mid-race: {1000 * (perf_counter() - began):.0f} ms, {left} threads left")


def idling(user):
    for name in ("Enter", "Watch, paused"):
        run_for(3)
        began = process_time()
        run_for(5)
        print(f"CPU in 5 idle seconds ({name}): {1000 * (process_time() - began):.1f} ms")
        user.watch(ONE_CLUE_SHORT, 100)


def listing(user):
    path = user.folder / "list.sdm"
    path.write_text(f"{ONE_CLUE_SHORT}\n" * 50_000)
    ticks, timer = [], QTimer(interval=5)
    timer.timeout.connect(lambda: ticks.append(perf_counter()))
    timer.start()
    user.window.features.opener.open_path(path)
    seconds = run_until(QApplication.activeModalWidget)
    stall = max(after - before for before, after in pairwise([*ticks, perf_counter()]))
    print(f"A list of 50,000 opens in {seconds:.2f} s; longest stall {1000 * stall:.0f} ms")
    chooser, times, rng = QApplication.activeModalWidget(), [], Random(1)
    for _row in range(200):
        began = perf_counter()
        chooser.rows.selectRow(rng.randrange(50_000))
        QApplication.processEvents()
        times.append(perf_counter() - began)
    report("Going to a random row", times)
    chooser.reject()


def main():
    benchmarks = {
        f.__name__: f
        for f in (
            playing,
            jumping,
            recording,
            zooming,
            following,
            covering,
            pacing,
            racing,
            idling,
            listing,
        )
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(benchmarks))
    names = parser.parse_args().names
    if len(names) != 1:
        # A process for each, so that none counts another's memory.
        for name in names or benchmarks:
            subprocess.run([sys.executable, "-m", __spec__.name, name], check=True)
        return
    with tempfile.TemporaryDirectory() as folder:
        user = User(Path(folder))
        gc.freeze()  # As the app does once it is up.
        benchmarks[names[0]](user)
        user.quit()


if __name__ == "__main__":
    main()
