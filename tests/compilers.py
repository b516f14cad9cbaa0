"""Marks for the tests that need a compiler. `conftest.py` skips them where it is missing."""

import os
import subprocess

import pytest

from sudoku_gui.programs.compiled.toolchains import toolchain_for
from sudoku_gui.programs.source import Language

needs_c = pytest.mark.needs_compiler("C")
needs_cpp = pytest.mark.needs_compiler("C++")
needs_java = pytest.mark.needs_compiler("Java")


def compiles(*arguments):
    """Run the C compiler, and tell whether it succeeded."""
    found = toolchain_for(Language.C)
    done = subprocess.run([found.compiler, *arguments], env=os.environ | found.variables)
    return done.returncode == 0
