"""The ways in for those who have Python. They get the latest dependencies, not the pinned ones."""

import os
import shutil
import sys
from pathlib import Path

from installers.project import ROOT
from installers.tools import Word, emptied, output, python_of

from checks.expect import expect_none, files_in
from checks.screen import Screen
from checks.tour import Tour, from_folder

GIT_URL = f"git+{ROOT.as_uri()}"  # What is committed, and not what is only in the checkout.


def check(screen: Screen, scratch: Path) -> None:
    def installed(name: str, source: Word, **environment: str) -> Tour:
        print(f"Installing {name}", flush=True)
        home = emptied(scratch / name)
        install(home / "venv", source, environment)
        return Tour(screen, home, from_folder(home / "venv/bin", home))

    output(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", scratch, ROOT)
    (wheel,) = scratch.glob("*.whl")
    installed("from a wheel", wheel).take()
    installed("from git", GIT_URL).take()

    only_git = emptied(scratch / "programs")
    (only_git / "git").symlink_to(shutil.which("git"))
    tour = installed("without a compiler", GIT_URL, PATH=str(only_git))
    tour.use_command_line("interpreted")
    tour.solve_typed_puzzle()


def install(venv: Path, source: Word, environment: dict[str, str]) -> None:
    output(sys.executable, "-m", "venv", venv)
    output(python_of(venv), "-m", "pip", "install", source, env=os.environ | environment)
    (resources,) = venv.glob("lib/*/site-packages/sudoku_gui/resources")
    sources = output("git", "ls-files", cwd=ROOT / "resources").splitlines()
    wanted = {name.replace(".po", ".mo") for name in sources if not name.endswith(".pot")}
    expect_none(wanted - files_in(resources), f"all {len(wanted)} resources are installed")
