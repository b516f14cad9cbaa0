"""TinyCC for Windows, built from Debian's source package by its own cross-compiler."""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from installers.project import DIST, PACKAGING
from installers.tools import cached, emptied, in_dist, need_packages, output

SUITE, VERSION = "bookworm", "0.9.27+git20200814.62c30a4a-1"
ARCHIVE = "tinycc.zip"
FOLDER, LICENCE = "tinycc", "LICENCE.txt"
_RESOURCES = PACKAGING / "windows/tinycc.rc"
_KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"
# The recorder calls it, and TinyCC's list of what Windows has is older.
_ADDED_EXPORT = "AddVectoredExceptionHandler"
_NOTICE = f"""TinyCC is a separate program, which is run to build a C program where the computer has
no compiler. It is built from Debian's source package tcc {VERSION}:

    https://snapshot.debian.org/package/tcc/{VERSION}/

The code is unchanged, and lib/kernel32.def has one more name, {_ADDED_EXPORT}.
You may replace it with a build of your own, in the folder {FOLDER}. Its runtime library libtcc1 is
under the GPL, with an exception for the programs that are linked to it.
"""


def build() -> Path:
    """An archive to take to Windows, which cannot build it."""
    return Path(shutil.make_archive(str(in_dist(ARCHIVE).with_suffix("")), "zip", built_folder()))


def install(folder: Path) -> None:
    if sys.platform == "linux":
        shutil.copytree(built_folder(), folder)
    elif (DIST / ARCHIVE).exists():
        shutil.unpack_archive(DIST / ARCHIVE, folder)
    else:
        sys.exit(f"There is no {DIST / ARCHIVE}. Make it on Debian: packaging/build.py tinycc")


def built_folder() -> Path:
    def make(folder: Path) -> None:
        tools = ("gcc", "libc6-dev", "make", "binutils-mingw-w64-x86-64")
        need_packages("the tools that build TinyCC", *tools, "dpkg-dev", "debian-archive-keyring")
        with TemporaryDirectory() as scratch:
            source = fetch_source(Path(scratch))
            compile_into(folder, source)
            texts = [(source / name).read_text("utf-8") for name in ("debian/copyright", "COPYING")]
        (folder / LICENCE).write_text("\n\n".join([_NOTICE, *texts]), "utf-8", newline="\r\n")

    return cached("tinycc", (Path(__file__).read_text("utf-8"), _RESOURCES.read_text()), make)


def fetch_source(scratch: Path) -> Path:
    """Use lists of our own, so that the machine's sources stay as they are."""
    sources, lists = scratch / "sources.list", emptied(scratch / "lists/partial").parent
    sources.write_text(
        f"deb-src [signed-by={_KEYRING}] http://deb.debian.org/debian {SUITE} main\n"
    )
    places = {"Etc::SourceList": sources, "Etc::SourceParts": "-", "State::Lists": lists}
    apt = ["apt-get", *(f"-oDir::{name}={place}" for name, place in places.items())]
    apt.append(f"-oDir::Cache={scratch}")
    output(*apt, "update")
    output(*apt, "source", f"tcc={VERSION}", cwd=scratch)
    (source,) = scratch.glob("tcc-*/")
    return source


def compile_into(folder: Path, source: Path) -> None:
    output("./configure", cwd=source)
    output("make", "cross-x86_64-win32", cwd=source)
    for headers in ("win32/include", "include"):
        shutil.copytree(source / headers, folder / "include", dirs_exist_ok=True)
    libraries = emptied(folder / "lib")
    for listing in source.glob("win32/lib/*.def"):
        shutil.copy(listing, libraries)
    with (libraries / "kernel32.def").open("a") as exports:
        exports.write(f"{_ADDED_EXPORT}\n")
    shutil.copy(source / "x86_64-win32-libtcc1.a", libraries / "libtcc1.a")
    output("x86_64-w64-mingw32-windres", "--preprocessor=cpp", _RESOURCES, source / "resources.o")
    # The configured folders are this machine's. On Windows it looks beside itself.
    (source / "config.h").write_text(f'#define TCC_VERSION "{VERSION.partition("+")[0]}"\n')
    target = ["-DTCC_TARGET_PE", "-DTCC_TARGET_X86_64", f"-B{folder}", "-L."]
    inputs = ["tcc.c", "resources.o"]
    output("./x86_64-win32-tcc", *target, *inputs, "-o", folder / "tcc.exe", cwd=source)
