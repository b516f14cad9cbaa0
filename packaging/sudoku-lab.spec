"""Both commands in one folder, on every system. installers/freeze.py stages the files for it."""

import os
import shutil
import subprocess
import sys
from compileall import compile_dir
from importlib.util import find_spec
from pathlib import Path

sys.path.append(SPECPATH)
from installers import trim
from installers.project import APP_ID, ENTRY_POINTS, NAME, SLUG, VERSION

WORK = Path(sys.argv[1])
STAGE = WORK / "stage"
UNPACK = {"SBK_EMBED": "0"}  # Shiboken's own switch for writing out what it embeds


def module_name(path, top):
    parts = path.relative_to(top).with_name(path.name.split(".")[0]).parts
    return ".".join(parts).removesuffix(".__init__")


def executable(command):
    windows_only = {}
    if sys.platform == "win32":
        from installers.version_info import version_info

        windows_only = {"icon": str(WORK / "icons/app.ico"), "version": version_info(command)}
    needless = ENTRY_POINTS.keys() - {command} | trim.NEEDLESS_HOOKS
    if command == "sudoku-cli":
        needless.add("pyi_rth_pyside6")  # This start-up hook would load Qt for every command.
    return EXE(
        PYZ([]),
        [script for script in found.scripts if script[0] not in needless],
        # A user's program must repeat, and a frozen Python ignores PYTHONHASHSEED.
        [("hash_seed=0", None, "OPTION")] if command == "sudoku-cli" else [],
        name=command,
        console=command == "sudoku-cli",
        exclude_binaries=True,
        upx=False,
        **windows_only,
    )


def shiboken_support():
    """The Python that Shiboken embeds, and compiles at every launch unless it finds it in files."""
    subprocess.check_call([sys.executable, "-c", "import shiboken6"], env=os.environ | UNPACK)
    written = Path(find_spec("shiboken6").origin).with_name("files.dir")
    # Moved, so that the tools' own Shiboken stays as it was installed.
    folder = Path(shutil.move(written, STAGE / written.name))
    compile_dir(folder, quiet=1, legacy=True)
    files = [path for path in folder.rglob("*.pyc") if path.parent.name != "__pycache__"]
    return [(str(path), str("shiboken6" / path.parent.relative_to(STAGE))) for path in files]


found = Analysis(
    [str(STAGE / f"{command}.py") for command in ENTRY_POINTS],
    pathex=[str(STAGE)],
    datas=[(str(STAGE / "resources"), "sudoku_gui/resources"), *shiboken_support()],
    # Some modules are imported by name at run time, where the analysis cannot see it.
    hiddenimports=[
        *(module_name(path, STAGE) for path in STAGE.glob("sudoku_gui/**/*.py")),
        *trim.FOR_PROGRAMS,
    ],
    excludes=trim.EXCLUDED_MODULES,
    # Loose files serve both commands, and an installer packs them far tighter than an archive does.
    noarchive=True,
)

# The analysis has read the hot modules' imports off their sources. Now the compiled ones take
# their place, which leaves the bundle no interpreted engine to fall back on.
COMPILED = STAGE / "compiled"
compiled = {module_name(path, COMPILED): path for path in COMPILED.rglob("*.*")}
engine = [(str(path.relative_to(COMPILED)), str(path), "EXTENSION") for path in compiled.values()]
others = [entry for entry in found.datas if module_name(Path(entry[0]), "") not in compiled]

folder = COLLECT(
    *map(executable, ENTRY_POINTS),
    [entry for entry in found.binaries + others if trim.is_wanted(*entry)] + engine,
    name=SLUG,
    upx=False,
)

if sys.platform == "darwin":
    from installers.macos_info import INFO_PLIST

    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=str(WORK / "icons/app.icns"),
        bundle_identifier=APP_ID.replace("_", "-"),
        version=VERSION,
        info_plist=INFO_PLIST,
    )
