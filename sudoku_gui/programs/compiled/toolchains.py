"""Finds the compilers on this computer."""

import shutil
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from sudoku_gui.programs.source import Language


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
        return {}


def toolchain_for(language: Language) -> Toolchain | None:
    name = {Language.C: "cc", Language.CPP: "c++", Language.JAVA: "javac"}[language]
    kind = ToolchainKind.JDK if language is Language.JAVA else ToolchainKind.GCC
    return Toolchain(kind, Path(found)) if (found := shutil.which(name)) else None
