"""The licence notices of everything in a frozen app that is not ours."""

import json
import re
import sys
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from installers import tinycc
from installers.project import NAME, NOTICES, PACKAGING
from installers.tools import output
from installers.trim import X11_HELPERS

LICENCES = PACKAGING / "licences"
SHARED_TEXTS = ("LGPL-3.0", "GPL-3.0", "Apache-2.0", "BSD-3-Clause", "MIT", "Zlib")
# The files and folders of a bundle for which the sections below speak. Python's own notice covers
# its extension modules and the libraries that they use.
_COVERED = re.compile(
    r"sudoku_gui|PySide6|shiboken6|platformdirs|_?pyi_|python_calamine"
    r"|numpy|PIL|pillow|_?pi_heif|libheif|libde265|lib(stdc\+\+|gcc_s|winpthread).*\.dll"
    r"|base_library\.zip|_sysconfigdata|.*\.pyd"
    r"|(lib)?python3|Python|lib-dynload|(lib)?(ffi|expat|mpdec|sqlite3)|zlib|vcruntime|msvcp",
    re.IGNORECASE,
)
Section = tuple[str, str]


def write_notices(app: Path, system: str) -> None:
    # Links point at files that are listed where they lie.
    contents = [path.name for path in (app / "_internal").iterdir() if not path.is_symlink()]
    if unknown := uncovered(contents):
        sys.exit(f"installers/notices.py has no licence notice for: {', '.join(unknown)}")
    parts = [f"{NAME} comes with the following software, each under its own licence.\n"]
    for title, text in sections(app, system, contents):
        parts.append(f"{'=' * 80}\n{title}\n{'=' * 80}\n\n{text.rstrip()}\n")
    newline = "\r\n" if system == "win32" else "\n"
    (app / NOTICES).write_text("\n\n".join(parts), encoding="utf-8", newline=newline)


def uncovered(names: list[str]) -> list[str]:
    others = [name for name in names if name.removesuffix(".pyc") not in sys.stdlib_module_names]
    return [name for name in others if not (_COVERED.match(name) or X11_HELPERS.match(name))]


def sections(app: Path, system: str, contents: list[str]) -> Iterator[Section]:
    yield f"Qt, PySide6 and Shiboken6 {metadata.version('PySide6-Essentials')}", _kept("qt")
    yield "Software in Qt", _kept("qt-third-party")
    yield "Python, and software in it", _kept("python")
    yield "SQLite", "SQLite is in the public domain: https://sqlite.org/copyright.html"
    yield _from_wheel("platformdirs")
    yield _from_wheel("python-calamine")
    yield "Rust libraries in python-calamine", _crates("python-calamine")
    yield from map(_from_wheel, ("numpy", "pillow", "pi-heif-decoder", "pyinstaller"))
    yield "The digit recogniser", _kept("digits")
    if system == "win32":
        yield "Windows components", _kept("windows")
        yield "TinyCC", (app / tinycc.FOLDER / tinycc.LICENCE).read_text(encoding="utf-8")
    yield from map(_from_debian, sorted(filter(X11_HELPERS.match, contents)))
    yield from ((name, _kept(name)) for name in SHARED_TEXTS)


def _kept(name: str) -> str:
    """A text that we keep because no wheel brings it."""
    return (LICENCES / f"{name}.txt").read_text(encoding="utf-8")


def _wheel_files(distribution: str, pattern: str) -> list[str]:
    files = metadata.files(distribution) or []
    wanted = re.compile(rf"\.dist-info/{pattern}")
    return [file.read_text("utf-8") for file in files if wanted.search(file.as_posix())]


def _from_wheel(distribution: str) -> Section:
    first, *others = _wheel_files(distribution, "(licenses/|LICENSE)")
    return f"{distribution} {metadata.version(distribution)}", "\n\n".join([first, *others])


def _crates(distribution: str) -> str:
    (bill_of_materials,) = _wheel_files(distribution, "sboms/")
    return "\n".join(
        f"{crate['name']} {crate['version']}: {crate['licenses'][0]['expression']}\n"
        f"    by {crate.get('author', 'its contributors')}"
        for crate in json.loads(bill_of_materials)["components"]
        if crate.get("scope") != "excluded"
    )


def _from_debian(library: str) -> Section:
    package = output("dpkg-query", "--search", f"*/{library}").partition(":")[0]
    text = Path(f"/usr/share/doc/{package}/copyright").read_text(encoding="utf-8")
    return f"{library} (in the portable archive)", text
