"""The other jobs of a frozen `sudoku-cli`, which stands in for the Python that the app lacks."""

import sys

from sudoku_gui.programs import CHILD_FLAG
from sudoku_gui.programs.process import SUPERVISOR_FLAG

_WORKER_FLAG = "--multiprocessing-fork"
# How `multiprocessing` starts its resource tracker and its fork server.
_SERVICE_CODE = ("from multiprocessing.", "import sys; from multiprocessing.")


def divert() -> None:
    """If the arguments ask for such a job, do it and exit. The frozen script calls this first."""
    first, *others = sys.argv[1:] or [""]
    if first == SUPERVISOR_FLAG:
        from sudoku_gui.programs.process.supervisor import main as supervise

        supervise()
    elif first == CHILD_FLAG:
        from sudoku_gui.programs.python.child.main import main as run_as_child

        _let_workers_import_the_program()
        run_as_child(*others)
    elif first == _WORKER_FLAG:
        # `multiprocessing.freeze_support` calls this one only on Windows.
        from multiprocessing.spawn import freeze_support

        _let_workers_import_the_program()
        freeze_support()
    elif first.startswith("-") and "-c" in sys.argv[:-1]:
        code = sys.argv[sys.argv.index("-c") + 1]
        if code.startswith(_SERVICE_CODE):
            exec(code, {})
            sys.exit()


def _let_workers_import_the_program() -> None:
    """On Windows, `multiprocessing` would take the frozen script for the user's program."""
    if sys.platform == "win32":
        from multiprocessing import spawn

        vars(spawn)["WINEXE"] = False
