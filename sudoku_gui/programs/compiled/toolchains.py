"""Finds the compilers on this computer, without running any.

Nothing is remembered, so one that the user installs is found by the next run.
"""

import os
import re
import sys
from collections.abc import Iterator, Mapping
from enum import Enum, auto
from glob import glob
from pathlib import Path
from typing import NamedTuple

from sudoku_gui.programs.source import Language

# Where installers put the tools that they leave off the PATH. On Windows each is looked for at the
# top of a drive, in the folders for programs, and in the user's own folder.
_WINDOWS_GCC = (
    "msys64/ucrt64/bin",
    "msys64/mingw64/bin",
    "RedPanda*/mingw*/bin",
    "JetBrains/CLion*/bin/mingw/bin",
    "CLion*/bin/mingw/bin",
    "CodeBlocks/MinGW/bin",
    "mingw64/bin",
    "mingw-w64/*/mingw*/bin",
    "w64devkit/bin",
    "TDM-GCC*/bin",
    "Embarcadero/Dev-Cpp/TDM-GCC*/bin",
    "Dev-Cpp/MinGW*/bin",
    "MinGW/bin",
)
_WINDOWS_JDK = (
    ".jdks/*/bin",
    "Eclipse Adoptium/*/bin",
    "Java/*/bin",
    "Microsoft/jdk*/bin",
    "Amazon Corretto/*/bin",
    "Zulu/*/bin",
    "JetBrains/IntelliJ*/jbr/bin",
    "IntelliJ*/jbr/bin",
)
# Elsewhere, at the top of the disk and in the user's own folder.
_UNIX_JDK = (
    "Library/Java/JavaVirtualMachines/*/Contents/Home/bin",
    "opt/homebrew/opt/openjdk*/bin",
    "usr/local/opt/openjdk*/bin",
    ".jdks/*/bin",
    ".sdkman/candidates/java/current/bin",
    "Applications/IntelliJ*.app/Contents/jbr/Contents/Home/bin",
)
_XCODE_TOOLS = (
    "Library/Developer/CommandLineTools/usr/bin/clang",
    "Applications/Xcode*.app/Contents/Developer/Toolchains/*/usr/bin/clang",
)
# On Windows clang needs Microsoft's libraries, unless it is a MinGW, which answers to gcc too.
_WINDOWS_NAMES = {Language.C: ["gcc.exe"], Language.CPP: ["g++.exe"], Language.JAVA: ["javac.exe"]}
_UNIX_NAMES = {
    Language.C: ["gcc", "clang", "cc", "tcc"],
    Language.CPP: ["g++", "clang++", "c++"],
    Language.JAVA: ["javac"],
}


class ToolchainKind(Enum):
    # gcc, and clang, which takes the same options.
    GCC = auto()
    TINYCC = auto()
    JDK = auto()


class Toolchain(NamedTuple):
    kind: ToolchainKind
    # A JDK's is javac, with java beside it.
    compiler: Path

    @property
    def variables(self) -> dict[str, str]:
        """What the compiler, and a program that it built, need in their environment."""
        if self.kind is not ToolchainKind.GCC:
            return {}
        # gcc finds its linker there, and what MinGW builds finds its DLLs.
        return {"PATH": os.pathsep.join([str(self.compiler.parent), *os.get_exec_path()])}


class Computer(NamedTuple):
    """Where to look."""

    # As in `sys.platform`.
    system: str
    variables: Mapping[str, str]
    drives: list[Path]
    # The folder of the installed app.
    app: Path | None = None

    @classmethod
    def this_one(cls) -> "Computer":
        drives = [os.getenv("SYSTEMDRIVE", "C:"), "D:", "E:"] if os.name == "nt" else [""]
        app = Path(sys.executable).parent if getattr(sys, "frozen", False) else None
        return cls(sys.platform, os.environ, [Path(f"{drive}/") for drive in drives], app)


def toolchain_for(language: Language, computer: Computer | None = None) -> Toolchain | None:
    """Return the user's own compiler for C, C++ or Java, or else the one that the app brings."""
    computer = computer or Computer.this_one()
    names = (_WINDOWS_NAMES if computer.system == "win32" else _UNIX_NAMES)[language]
    for name in names:
        for folder in _folders(language, computer):
            if found := _toolchain_at(folder / name):
                return found
    if language is Language.C and computer.app:
        return _toolchain_at(computer.app / "tinycc" / "tcc.exe")
    return None


def _toolchain_at(compiler: Path) -> Toolchain | None:
    if not _is_program(compiler):
        return None
    target = compiler.resolve()
    if compiler.stem != "javac":
        is_tiny = target.stem == "tcc"
        return Toolchain(ToolchainKind.TINYCC if is_tiny else ToolchainKind.GCC, compiler)
    # The java beside a link may be an older one, which cannot run what this javac builds.
    javac = target if target.name == compiler.name else compiler
    return Toolchain(ToolchainKind.JDK, javac) if _is_program(javac.with_stem("java")) else None


def _is_program(path: Path) -> bool:
    return os.access(path, os.X_OK) and path.is_file()


def _folders(language: Language, computer: Computer) -> Iterator[Path]:
    """Yield the folders that may hold a compiler, the user's choice first."""
    is_java = language is Language.JAVA
    chosen = [Path(each.strip('"')) for each in os.get_exec_path(computer.variables)]
    if is_java and (home := computer.variables.get("JAVA_HOME")):
        chosen.append(Path(home.strip('"'), "bin"))
    # macOS has stubs there. One whose tool is missing opens a dialog that offers to install it.
    if computer.system == "darwin" and (is_java or not any(_installed(_XCODE_TOOLS, computer))):
        chosen = [folder for folder in chosen if folder != computer.drives[0] / "usr/bin"]
    # A relative folder would be searched among the files that are under review.
    yield from filter(Path.is_absolute, chosen)
    if computer.system == "win32":
        yield from _installed(_WINDOWS_JDK if is_java else _WINDOWS_GCC, computer)
    elif is_java:
        yield from _installed(_UNIX_JDK, computer)


def _installed(patterns: tuple[str, ...], computer: Computer) -> Iterator[Path]:
    tops = list(computer.drives)
    if computer.system == "win32":
        tops += [top / name for top in tops for name in ("Program Files", "Program Files (x86)")]
    for variable, below in (("HOME", ""), ("USERPROFILE", ""), ("LOCALAPPDATA", "Programs")):
        if folder := computer.variables.get(variable):
            tops.append(Path(folder, below))
    for pattern in patterns:
        # Unlike `Path.glob`, this passes over a drive that cannot be read.
        found = [(name, top) for top in tops for name in glob(pattern, root_dir=top)]  # noqa: PTH207
        found.sort(key=lambda each: list(map(int, re.findall("[0-9]+", each[0]))), reverse=True)
        yield from (top / name for name, top in found)
