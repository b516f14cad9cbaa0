"""Both commands in one folder, on every system. installers/freeze.py stages the files for it."""

import sys
from pathlib import Path

sys.path.append(SPECPATH)
from installers import trim
from installers.project import APP_ID, ENTRY_POINTS, NAME, SLUG, VERSION

WORK = Path(sys.argv[1])
STAGE = WORK / "stage"


def module_name(path, top):
    parts = path.relative_to(top).with_name(path.name.split(".")[0]).parts
    return ".".join(parts).removesuffix(".__init__")


def executable(command):
    windows_only = {}
    if sys.platform == "win32":
        from installers.version_info import version_info

        windows_only = {"icon": str(WORK / "icons/app.ico"), "version": version_info(command)}
    needless = ENTRY_POINTS.keys() - {command}
    if command == "sudoku-cli":
        needless.add("pyi_rth_pyside6")  # This start-up hook would load Qt for every command.
    return EXE(
        archive,
        [script for script in found.scripts if script[0] not in needless],
        name=command,
        console=command == "sudoku-cli",
        exclude_binaries=True,
        upx=False,
        **windows_only,
    )


found = Analysis(
    [str(STAGE / f"{command}.py") for command in ENTRY_POINTS],
    pathex=[str(STAGE)],
    datas=[(str(STAGE / "resources"), "sudoku_gui/resources")],
    # Some modules are imported by name at run time, where the analysis cannot see it.
    hiddenimports=[module_name(path, STAGE) for path in STAGE.glob("sudoku_gui/**/*.py")],
    excludes=trim.EXCLUDED_MODULES,
)

# The analysis has read the hot modules' imports off their sources. Now the compiled ones take
# their place, which leaves the bundle no interpreted engine to fall back on.
COMPILED = STAGE / "compiled"
compiled = {module_name(path, COMPILED): path for path in COMPILED.rglob("*.*")}
archive = PYZ([entry for entry in found.pure if entry[0] not in compiled])
engine = [(str(path.relative_to(COMPILED)), str(path), "EXTENSION") for path in compiled.values()]

folder = COLLECT(
    *map(executable, ENTRY_POINTS),
    [entry for entry in found.binaries + found.datas if trim.is_wanted(*entry)] + engine,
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
