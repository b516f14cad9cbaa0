"""Saying what holds, and stopping at the first thing that does not."""

import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn, TypeVar

from installers.project import DIST

PATIENCE = 60  # Seconds. Wine on a busy machine needs many.
Found = TypeVar("Found")


def fail(claim: str, found: object) -> NoReturn:
    sys.exit(f"  FAILED  {claim}\n{found}".rstrip())


def expect(holds: object, claim: str, found: object = "") -> None:
    if not holds:
        fail(claim, found)
    print(f"  ok      {claim}", flush=True)


def expect_equal(found: object, wanted: object, claim: str) -> None:
    expect(found == wanted, claim, f"wanted {wanted}\n found {found}")


def expect_none(found: object, claim: str) -> None:
    expect(not found, claim, found)


def watch(look: Callable[[], Found], until: Callable[[Found], object] = bool) -> Found:
    """Look again and again. Give the first sight that satisfies, or else the last."""
    deadline = time.monotonic() + PATIENCE
    while not until(found := look()) and time.monotonic() < deadline:
        time.sleep(0.2)
    return found


def built(name: str) -> Path:
    if not (DIST / name).exists():
        sys.exit(f"There is no {DIST / name}. Make it with packaging/build.py.")
    return DIST / name


def expect_size(installer: Path, most_megabytes: int) -> None:
    size = installer.stat().st_size / 1e6
    expect(size <= most_megabytes, f"{installer.name} is {size:.1f} MB; limit {most_megabytes}")


def files_in(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def contents_of(folder: Path) -> dict[str, bytes]:
    return {name: (folder / name).read_bytes() for name in files_in(folder)}
