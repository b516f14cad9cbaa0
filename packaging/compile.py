"""Build what the source tree does not hold: the compiled hot loops and the translation catalogues.

python packaging/compile.py      builds in place, beside the sources
"""

import re
import shutil
import sys
from compileall import compile_dir
from contextlib import chdir
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from Cython.Build import cythonize
from setuptools import Distribution, Extension
from setuptools.errors import CCompilerError, ExecError, PlatformError

ROOT = Path(__file__).resolve().parent.parent
DIRECTIVES = {
    "language_level": 3,
    "boundscheck": False,
    "wraparound": False,
    "cdivision": True,
    "auto_pickle": False,
}


def hot_sources() -> list[Path]:
    """The modules to compile: importing `cython` is what marks one."""
    return [
        path
        for path in sorted((ROOT / "sudoku_gui").rglob("*.py"))
        if re.search(r"^import cython$", path.read_text(encoding="utf-8"), re.MULTILINE)
    ]


def translate_to_c(work: Path) -> list[Extension]:
    """An extension for each hot module, with its C source written under `work`."""
    flags = [] if sys.platform == "win32" else ["-O3", "-g0"]
    extensions = [
        Extension(
            ".".join(path.relative_to(ROOT).with_suffix("").parts),
            [str(path.relative_to(ROOT))],
            extra_compile_args=flags,
        )
        for path in hot_sources()
    ]
    return list(cythonize(extensions, build_dir=str(work), compiler_directives=DIRECTIVES))


def compile_modules(work: Path) -> dict[Path, Path]:
    """Each built module, by its place in the source tree. Empty if there is no working compiler.

    It is all or nothing, because a compiled class cannot extend an interpreted one.
    """
    distribution = Distribution({"ext_modules": translate_to_c(work / "c")})
    command = distribution.get_command_obj("build_ext")
    command.build_lib, command.build_temp = str(work / "lib"), str(work / "objects")
    command.parallel = 2
    try:
        distribution.run_command("build_ext")
    except (CCompilerError, ExecError, PlatformError) as error:
        print(f"No working C compiler ({error}): the solvers will run interpreted, and slowly.")
        return {}
    return {Path(built).relative_to(work / "lib"): Path(built) for built in command.get_outputs()}


def compile_translations() -> None:
    for source in (ROOT / "resources/translations").glob("*.po"):
        with source.open("rb") as text, source.with_suffix(".mo").open("wb") as binary:
            write_mo(binary, read_po(text))


def build_in_place() -> None:
    built = compile_modules(ROOT / "build/cython")
    # Python prefers a stale compiled module to its edited source, so none may be left over.
    for old in (ROOT / "sudoku_gui").rglob(f"*{EXTENSION_SUFFIXES[0]}"):
        if old.relative_to(ROOT) not in built:
            old.unlink()
    for place, module in built.items():
        # Replace the file rather than overwrite it: a running app has it mapped.
        Path(shutil.copy(module, f"{module}.new")).replace(ROOT / place)
    compile_translations()
    # As pip does for an installed package, so that even the first launch is quick.
    compile_dir(ROOT / "sudoku_gui", quiet=1)


if __name__ == "__main__":
    with chdir(ROOT):
        build_in_place()
