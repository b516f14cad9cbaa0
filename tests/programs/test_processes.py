"""The limits on any process that the app starts, and what is left when it ends."""

import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from sudoku_gui.programs import limits
from sudoku_gui.programs.execution import Ending
from sudoku_gui.programs.process import running
from sudoku_gui.programs.process.running import run_process

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="about signals and POSIX limits")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can do it")
WAIT = "import threading; threading.Event().wait(60)"
# It starts a process in a session of its own, through one that then ends, and notes both ids.
DETACHES = f"""
import os, subprocess, sys
start = '''
import subprocess as s, sys
detach = dict(start_new_session=True, stdin=s.DEVNULL, stdout=s.DEVNULL, stderr=s.DEVNULL)
print(s.Popen([sys.executable, "-S", "-c", "{WAIT}"], **detach).pid)
'''
other = int(subprocess.check_output([sys.executable, "-S", "-c", start]))
with open("ids.part", "w") as file:
    print(os.getpid(), other, file=file)
os.rename("ids.part", "ids")
"""


@pytest.fixture
def run(tmp_path):
    def run(code, limit_met=lambda: None, folder=tmp_path, **options):
        return run_process([sys.executable, "-S", "-c", code], folder, limit_met, **options)

    return run


@pytest.fixture(params=["as it is", pytest.param("as on macOS", marks=linux_only)])
def either_search(request, monkeypatch):
    """Linux can also find descendants in the way that macOS must."""
    if request.param == "as on macOS":
        refusal = "import sudoku_gui.programs.process.posix as p; p._SET_CHILD_SUBREAPER = -1"
        monkeypatch.setattr(
            running, "_START", running._START.replace("main()", refusal + ";main()")
        )
        monkeypatch.setattr(running, "_idle", [])


def living(ids_file):
    """One that nobody has collected yet counts as ended."""
    ids = set(map(int, ids_file.read_text().split()))
    ours = (each for each in psutil.process_iter() if each.pid in ids)
    return [each for each in ours if each.as_dict(["status"])["status"] != psutil.STATUS_ZOMBIE]


def comes_true(condition):
    deadline = time.monotonic() + 20
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.01)
    return condition()


def test_a_command_gets_its_input_folder_and_variables(run, tmp_path, monkeypatch):
    (cwd := tmp_path / "作业 一").mkdir()
    monkeypatch.setenv("QT_SCALE_FACTOR", "2")
    code = """import os, sys
print(input(), os.environ["GIVEN"], os.getenv("QT_SCALE_FACTOR"), flush=True)
sys.exit(os.path.basename(os.getcwd()))"""
    ended = run(code, cwd=cwd, input="数独\n", variables={"GIVEN": "九", "PYTHONUTF8": "1"})
    assert ended == (None, 1, "数独 九 None\n作业 一\n")


def test_a_command_that_cannot_start_raises_and_the_next_one_runs(run, tmp_path):
    with pytest.raises(FileNotFoundError, match="absent"):
        run_process([str(tmp_path / "absent")], tmp_path, lambda: None)
    with pytest.raises(OSError, match="null"):
        run("\0")
    assert run("print(1)") == (None, 0, "1\n")


@pytest.mark.usefixtures("either_search")
def test_a_detached_descendant_ends_with_the_run_and_a_bystander_does_not(run, tmp_path):
    with subprocess.Popen([sys.executable, "-S", "-c", "input()"], stdin=subprocess.PIPE) as other:
        assert run(DETACHES) == (None, 0, "")
        assert not living(tmp_path / "ids")
        other.communicate(b"\n")
    assert other.returncode == 0


@linux_only
def test_so_does_one_that_has_dropped_its_environment(run, tmp_path):
    assert run(DETACHES.replace("dict(", "dict(env={}, ")) == (None, 0, "")
    assert not living(tmp_path / "ids")


def test_an_error_in_the_caller_ends_the_run(run, tmp_path):
    with pytest.raises(ZeroDivisionError):
        run(DETACHES + WAIT, lambda: (tmp_path / "ids").exists() and 1 / 0)
    assert not living(tmp_path / "ids")


def test_runs_on_several_threads_end_only_their_own(run, tmp_path):
    first, second = folders = [tmp_path / "first", tmp_path / "second"]
    stopped = set()
    with ThreadPoolExecutor() as pool:

        def start(folder):
            folder.mkdir()
            stop = lambda: Ending.CANCELLED if folder in stopped else None  # noqa: E731
            return pool.submit(run, DETACHES + WAIT, stop, folder)

        runs = list(map(start, folders))
        assert comes_true(lambda: (first / "ids").exists() and (second / "ids").exists())
        stopped.add(first)
        assert runs[0].result().limit is Ending.CANCELLED
        left = len(living(first / "ids")), len(living(second / "ids"))
        stopped.add(second)
    assert left == (0, 2)


@pytest.mark.usefixtures("either_search")
def test_the_memory_of_descendants_is_added_up(run, monkeypatch):
    monkeypatch.setattr(limits, "MEMORY_MEGABYTES", 100)
    hold = f"held = b'x' * 60_000_000; {WAIT}"
    start = f"import subprocess, sys; subprocess.Popen([sys.executable, '-S', '-c', {hold!r}])"
    assert run(f"{start}; {hold}").limit is Ending.MEMORY_LIMIT


def test_neither_the_apps_memory_nor_untouched_memory_counts(run, monkeypatch):
    monkeypatch.setattr(limits, "MEMORY_MEGABYTES", 60)
    _held = b"x" * 70_000_000
    code = "import mmap, time; reserved = mmap.mmap(-1, 500_000_000); time.sleep(0.3)"
    assert run(code) == (None, 0, "")


def test_a_run_ends_even_if_the_app_never_stops_it(run, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS", 0.01)
    assert run(WAIT).limit is Ending.TIME_LIMIT


@posix_only
def test_no_file_grows_without_bound(run, tmp_path):
    code = f"""import signal
signal.signal(signal.SIGXFSZ, signal.SIG_DFL)  # As in C.
with open("big", "wb") as file:
    file.seek({limits.FILE_MEGABYTES * 2**20})
    file.write(b"x")"""
    assert run(code).limit is Ending.OUTPUT_LIMIT
    assert {path.name: path.stat().st_size for path in tmp_path.iterdir()} == dict.fromkeys(
        ["big", "input", "output"], 0
    )


@posix_only
def test_a_crash_has_its_signal_and_may_leave_no_core(run):
    code = "import os, resource as r; print(r.getrlimit(r.RLIMIT_CORE)[0], flush=True); os.abort()"
    ended = run(code)
    assert (ended.limit, ended.status) == (None, -signal.SIGABRT)
    assert ended.output in ("0\n", "1\n")


@linux_only
def test_a_program_ends_with_its_supervisor_and_the_next_one_runs(run, tmp_path):
    code = f"import os; print(os.getpid(), flush=True); os.kill(os.getppid(), 9); {WAIT}"
    assert run(code).limit is Ending.CANCELLED
    assert comes_true(lambda: not living(tmp_path / "output"))
    assert run("print(1)") == (None, 0, "1\n")


def test_the_program_and_its_folder_go_when_the_app_is_killed(tmp_path):
    (tmp_path / "mine.py").write_text(DETACHES + WAIT)
    (scratch := tmp_path / "scratch").mkdir()
    command = [sys.executable, "-m", "sudoku_gui.cli", "review", tmp_path / "mine.py"]
    with subprocess.Popen(command, env=os.environ | {"TMPDIR": str(scratch)}) as app:
        has_started = comes_true((tmp_path / "ids").exists) and any(scratch.iterdir())
        app.kill()
    assert has_started
    assert comes_true(lambda: not living(tmp_path / "ids") and not any(scratch.iterdir()))
