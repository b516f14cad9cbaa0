"""How the window holds up with a large library: launch, My Puzzles and moves. Needs a display.

python -m tests.benchmarks.library [--entries N] [--against CHECKOUT]
"""

import argparse
import gc
import tempfile
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter, time

from PySide6.QtCore import Qt, QTimer

from sudoku_gui.library.database import Library
from sudoku_gui.library.entry import new_id
from sudoku_gui.library.finding import latest
from sudoku_gui.library.rows import insert
from sudoku_gui.ui.features.library.query import Column
from tests.benchmarks.launch import APP, launch
from tests.benchmarks.window import Paints, report, run_for, run_until
from tests.library.samples import entry_of, played, relabelled
from tests.reference import UNIQUE
from tests.ui.driver import User

LAUNCHES = 21


def fill(folder, count):
    """Add games at every stage, and last a puzzle in Enter, as a first launch shows."""
    rng = Random(1)
    with Library(folder).writing() as db:
        for left in reversed(range(count)):
            puzzle = relabelled(UNIQUE, rng)
            moves = played(puzzle, rng.randrange(54) if left else 0)
            entry = entry_of(puzzle, moves, rng.randrange(3600), title=f"book.sdm, no. {left}")
            insert(db, new_id(), entry, time() - left * 3600)
        db.execute("UPDATE entries SET grade = 'easy'")


def launching(cases):
    """Launch each case in turn, so that a change in the machine's load meets them all."""
    times = {name: [] for name in cases}
    for _launch in range(LAUNCHES + 1):
        for name, (checkout, data) in cases.items():
            variables = {"SUDOKU_LAB_HOME": str(data / "sudoku-lab"), "PYTHONPATH": str(checkout)}
            times[name].append(launch(APP, variables, checkout).seconds)
    *others, full = cases
    for name in cases:
        report(f"Launch, {name}", times[name][1:])
    for name in others:
        ratios = [large / other for large, other in zip(times[full], times[name], strict=True)]
        print(f"  {full} against {name}: {median(ratios[1:]) - 1:+.1%}")


def browsing(user, count):
    times = []
    for _opening in range(11):
        began = perf_counter()
        user.window.features.my_puzzles.trigger()
        shown = user.window.features.library
        paints = Paints(shown.table.viewport())
        run_until(lambda shown=shown: len(shown.table.entries) == count)
        run_until(lambda paints=paints: paints.times)
        times.append(perf_counter() - began)
        shown.reject()
        run_for(0.1)
    print(f"My Puzzles, from command to rows on screen, first time: {1000 * times[0]:.0f} ms")
    report("The same, later", times[1:])
    user.my_puzzles()
    for name, change in (
        ("Sorting by title", shown.query_bar.orders[Column.TITLE].trigger),
        ("Searching", lambda: shown.query_bar.search.setText("no. 77")),
    ):
        began, before = perf_counter(), shown.table.entries
        change()
        run_until(lambda before=before: shown.table.entries is not before)
        print(f"{name}: {1000 * (perf_counter() - began):.0f} ms")
    shown.reject()
    user.activate()


def add_moves(user, count):
    """Bring the open game to so many moves, and start the app afresh on it."""
    game, cells = user.session.workspace.game, user.puzzle.empty_cells()
    while (move := game.history.index) < count:
        game = game.then(game.position.erase(cells[move % 9]).toggle_mark(cells[-1], 1))
    user.session.workspace.keep_game(game)
    user.relaunch()
    gc.freeze()
    began = perf_counter()
    latest(Library(user.folder))
    print(
        f"After {count:,} moves; reading the entry takes {1000 * (perf_counter() - began):.1f} ms"
    )


def moving(user):
    """Time each key, and then the gaps in the event loop while the move is written."""
    user.press("Alt+4")
    user.verdict()
    keys, stalls, idle, ticks, writes, rng = [], [], [], [], [], Random(1)
    timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append(perf_counter()))
    timer.start()
    user.session.autosave.written.connect(lambda: writes.append(perf_counter()))
    for _move in range(100):
        cell = rng.choice(user.puzzle.empty_cells())
        user.board.select(cell)
        run_for(0.02)
        began = perf_counter()
        user.board.typed.emit(user.scene.board[cell] % 9 + 1)
        keys.append(perf_counter() - began)
        run_for(0.15)
        ticks.clear()
        writes.clear()
        run_until(lambda: writes)
        stalls.append(longest_gap(ticks))
        ticks.clear()
        run_for(0.05)
        idle.append(longest_gap(ticks))
    report("A move, on the GUI thread", keys)
    report("Longest gap between ticks of 1 ms while it is written", stalls)
    report("The same with nothing to do, which is the machine's share", idle)


def longest_gap(ticks):
    return max(after - before for before, after in pairwise([*ticks, perf_counter()]))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entries", type=int, default=10_000)
    parser.add_argument("--against", type=Path, help="a built checkout whose launch to compare")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        here, data = Path(__file__).parents[2], Path(scratch)
        fill(folder := data / "full/sudoku-lab", arguments.entries)
        print(f"The library takes {Library(folder).path.stat().st_size / 1e6:.0f} MB")
        cases = {"other checkout": (arguments.against, data / "other")} if arguments.against else {}
        cases["empty library"] = here, data / "empty"
        cases[f"{arguments.entries:,} entries"] = here, data / "full"
        launching(cases)
        user = User(folder)
        gc.freeze()  # As the app does once it is up.
        browsing(user, arguments.entries)
        user.session.settings.show_timer = False
        for moves in (10, 10_000):
            add_moves(user, moves)
            moving(user)
        user.quit()


if __name__ == "__main__":
    main()
