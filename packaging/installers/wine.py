"""Windows as far as Linux can offer it: Wine, a Windows Python and a compiler for it."""

import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import chdir
from dataclasses import dataclass
from pathlib import Path

from compile import translate_to_c
from setuptools import Extension

from installers.chroot import Chroot, minimal_debian
from installers.project import CACHE, CONSTRAINTS, DEPENDENCIES, ROOT
from installers.tools import (
    Word,
    cached,
    conda_create,
    need_packages,
    output,
    pip_install_pinned,
    run,
)

SUITE = "trixie"  # Debian 13. The Wine of Debian 12 cannot run Qt after 6.4.
PACKAGES = ["wine", "wine64", "libfreetype6", "libfontconfig1", "locales"]
FONTS = ["fonts-dejavu-core", "fonts-wqy-microhei"]
PYTHON_VERSION = "3.11.16"
PYTHON_TAG = "".join(PYTHON_VERSION.split(".")[:2])
# pip judges "only on Windows" by the machine that it runs on, so these have to be named.
FREEZER = ["pyinstaller", "pefile", "pywin32-ctypes"]


@dataclass(frozen=True)
class Wine:
    system: Chroot
    prefix: Path

    def command(self, *command: Word, **environment: str) -> list[str]:
        return self.system.command("wine", *command, **self._environment(), **environment)

    def output(self, *command: Word, **environment: str) -> str:
        return output(*self.command(*command, **environment))

    def settle(self) -> None:
        """Wait until every program of this prefix has ended and its registry is on disk."""
        self.system.output("wineserver", "--wait", **self._environment())

    def stop(self) -> None:
        """End whatever still runs in this prefix."""
        subprocess.run(self.system.command("wineserver", "--kill", **self._environment()))
        self.settle()

    def _environment(self) -> dict[str, str]:
        # Without the overrides a new prefix asks to download Mono and Gecko.
        overrides = "mscoree=;mshtml=;winemenubuilder.exe="
        return {"WINEPREFIX": str(self.prefix), "WINEDLLOVERRIDES": overrides, "WINEDEBUG": "-all"}


def wine_at(prefix: Path, *shared: Path) -> Wine:
    """Wine, with its C: drive and registry in `prefix`."""

    def install(root: Path) -> None:
        system = minimal_debian(SUITE, root)
        system.apt("install", *PACKAGES, *FONTS)
        system.output("localedef", "-i", "zh_CN", "-f", "UTF-8", "zh_CN.UTF-8")

    root = cached("wine", (SUITE, PACKAGES, FONTS), install)
    prefix.mkdir(exist_ok=True)
    return Wine(Chroot(root, (prefix, *shared)), prefix)


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def windows_python() -> Path:
    def install(home: Path) -> None:
        conda_create(home, "--platform", "win-64", f"python={PYTHON_VERSION}")
        # micromamba leaves these in the layout of Linux, and Wine cannot tell lib from Lib.
        for stray in ("lib", "bin"):
            shutil.rmtree(home / stray, ignore_errors=True)
        target = ["--platform=win_amd64", f"--python-version={PYTHON_VERSION}"]
        place = ["--only-binary=:all:", "--target", home / "Lib/site-packages"]
        pip_install_pinned(sys.executable, *target, *place, *FREEZER, *DEPENDENCIES)

    recipe = (PYTHON_VERSION, FREEZER, DEPENDENCIES, CONSTRAINTS.read_text())
    return cached("windows-python", recipe, install)


def cross_compile(work: Path) -> dict[Path, Path]:
    """Each hot module built for Windows, by its place in the source tree."""
    need_packages("a compiler for Windows", "gcc-mingw-w64-x86-64")
    home = windows_python()

    def build(extension: Extension) -> tuple[Path, Path]:
        place = Path(f"{extension.name.replace('.', '/')}.cp{PYTHON_TAG}-win_amd64.pyd")
        (source,), module = extension.sources, work / f"{extension.name}.cp{PYTHON_TAG}.pyd"
        flags = [*extension.extra_compile_args, "-shared", "-s", "-static-libgcc", "-DMS_WIN64"]
        inputs = [source, f"-I{home}/include", home / f"python{PYTHON_TAG}.dll"]
        if not module.exists() or module.stat().st_mtime < Path(source).stat().st_mtime:
            run("x86_64-w64-mingw32-gcc", *flags, *inputs, "-o", module)
        return place, module

    with chdir(ROOT), ThreadPoolExecutor(2) as pool:
        return dict(pool.map(build, translate_to_c(work / "c")))


def run_in_wine(program: Word, *arguments: Word) -> str:
    home = windows_python()
    wine = wine_at(CACHE / "wine-prefix", ROOT, home)
    # Python's own DLLs are there, and PyInstaller must find them.
    return wine.output(program, *arguments, WINEPATH=windows_path(home / "Library/bin"))
