"""Run or test Sudoku Lab on a machine that has nothing but Python.

python3 packaging/bootstrap.py run [INPUT]          open the window
python3 packaging/bootstrap.py test [PYTEST ARGS]   run the tests
python3 packaging/bootstrap.py setup                only prepare .venv

Each installs the versions in packaging/lock.txt. `run` leaves out the development tools.
"""

from __future__ import annotations

import hashlib
import os
import runpy
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PYPROJECT = ROOT / "pyproject.toml"
LOCK = ROOT / "packaging/lock.txt"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PYTEST = ["-m", "pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]
COMMANDS = {"run": ["-m", "sudoku_gui"], "test": PYTEST, "setup": None}


def call(*command: str | Path, advice: str = "") -> None:
    if subprocess.run(command, cwd=ROOT).returncode:
        sys.exit(f"This step failed: {' '.join(map(str, command))}\n{advice}".rstrip())


def apt_install(packages: list[str], purpose: str) -> bool:
    """Install Debian packages if we can; otherwise name them."""
    names = " ".join(packages)
    as_root = [] if os.geteuid() == 0 else ["sudo"] if sys.stdin.isatty() else ["sudo", "-n"]
    if all(map(shutil.which, ["apt-get", *as_root[:1]])):
        print(f"Installing {purpose} with apt-get: {names}", flush=True)
        apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        subprocess.run([*apt, "update"])  # One unreachable source need not stop the install.
        if subprocess.run([*apt, "install", "-y", *packages]).returncode == 0:
            return True
    print(f"Please install {purpose}. On Debian and Ubuntu: sudo apt-get install {names}")
    return False


def install_qt_libraries(*, for_window: bool) -> None:
    libraries = runpy.run_path(str(ROOT / "sudoku_gui/ui/app/system_libraries.py"))
    missing = libraries["missing_libraries"](x11=for_window)
    purpose = f"the system libraries that Qt needs ({', '.join(missing)})"
    if missing and not apt_install(list(missing.values()), purpose):
        sys.exit(1)


def ensure_venv_module() -> None:
    try:
        import ensurepip  # noqa: F401
    except ImportError:  # Debian ships it apart from Python.
        if not apt_install([f"python3.{sys.version_info.minor}-venv"], "Python's venv module"):
            sys.exit(1)


def build_requirements() -> list[str]:
    import tomllib  # An old Python lacks it, and must get as far as being told that it is too old.

    requires = tomllib.loads(PYPROJECT.read_text(encoding="utf-8"))["build-system"]["requires"]
    return [*requires, "editables"]  # hatchling asks for this one only in an editable install.


def make_venv() -> None:
    """Start afresh, so that nothing is left of another Python or an older lock."""
    if os.name == "nt" and Path(sys.prefix) == VENV:  # Windows cannot delete a running program.
        sys.exit(f"{VENV} must be made anew. Type `deactivate`, and run this command again.")
    ensure_venv_module()
    call(sys.executable, "-m", "venv", "--clear", VENV)


def install_locked(*requirements: str) -> None:
    # pip would fill an isolated build, its own or a source archive's, with the newest versions.
    locked = ["--constraint", LOCK.relative_to(ROOT), "--only-binary=:all:", "--no-build-isolation"]
    advice = 'If pip found no version for this system, see "With Python" in docs/install.md.'
    call(PYTHON, "-m", "pip", "install", "--quiet", *locked, *requirements, advice=advice)


def install_app() -> None:
    install_locked(*build_requirements())
    install_locked("--editable", ".")


def when_changed(
    name: str, inputs: Iterable[Path], job: Callable[[], None], *facts: object
) -> None:
    """Do a job unless it has already succeeded on these very files and facts."""
    digest = hashlib.sha256(repr(facts).encode())
    for path in sorted(inputs):
        digest.update(path.read_bytes())
    stamp = VENV / f"{name}.stamp"
    if not (PYTHON.exists() and stamp.exists() and stamp.read_text() == digest.hexdigest()):
        print(f"Preparing: {name}", flush=True)
        stamp.unlink(missing_ok=True)
        job()
        stamp.write_text(digest.hexdigest())


def build_inputs() -> list[Path]:
    package = ROOT / "sudoku_gui"
    hot = [path for path in package.rglob("*.py") if b"import cython" in path.read_bytes()]
    translations = (ROOT / "resources").rglob("*.po")
    return [*hot, *package.rglob("*.pxd"), *translations, ROOT / "packaging/compile.py"]


def prepare(*, with_tools: bool) -> None:
    """Bring .venv up to date. Making it anew takes the later steps' stamps with it."""
    when_changed("environment", [LOCK], make_venv, ROOT, sys.base_prefix, sys.version)
    when_changed("dependencies", [PYPROJECT], install_app)
    if with_tools:
        when_changed("tools", [PYPROJECT], lambda: install_locked("--editable", ".[dev]"))
    compiler = shutil.which("cc")
    when_changed("build", build_inputs(), lambda: call(PYTHON, "packaging/compile.py"), compiler)


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - any Python may be running this script
        sys.exit(f"Sudoku Lab needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    name, *arguments = sys.argv[1:] or [""]
    if name not in COMMANDS:
        print(__doc__)
        return 0 if name in ("-h", "--help") else 2
    if sys.platform == "linux":
        install_qt_libraries(for_window=name != "test")
    prepare(with_tools=name != "run")
    if (command := COMMANDS[name]) is None:
        return 0
    folder = ROOT if name == "test" else None
    return subprocess.run([PYTHON, *command, *arguments], cwd=folder).returncode


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
