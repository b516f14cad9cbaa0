"""Which of the files that PyInstaller collects are worth shipping. The spec asks."""

import posixpath
import re
from pathlib import PurePosixPath, PureWindowsPath

EXCLUDED_MODULES = [
    # Only the interpreted engine imports these.
    *("cython", "Cython"),
    # The standard library mentions these, in parts that the app does not reach.
    *("asyncio", "bz2", "_hashlib", "lzma", "multiprocessing", "pydoc", "readline"),
    *("ssl", "_ssl", "tkinter", "unittest", "_uuid"),
    "PySide6.QtNetwork",
    # Reading a picture needs no AVIF, fonts, colour management or toolkit.
    *("PIL._avif", "PIL._imagingft", "PIL._imagingcms", "PIL._imagingtk", "PIL.ImageQt"),
    # numpy loads these only when they are used.
    *("numpy.f2py", "numpy.fft", "numpy.polynomial", "numpy.random", "numpy.testing"),
]
QT_LIBRARIES = {"Core", "Gui", "Widgets", "PrintSupport", "Svg", "DBus", "XcbQpa", "WaylandClient"}
QT_PLUGINS = {
    "iconengines": "svg",
    "imageformats": "svg",
    "platforminputcontexts": "compose|ibus",
    "platforms": "xcb|wayland-generic|offscreen|windows|cocoa",
    "platformthemes": "xdgdesktopportal",
    "printsupport": "cups",
    "styles": "windows|mac",
    "wayland-decoration-client": "adwaita|bradient",
    "wayland-shell-integration": "xdg-shell",
}
QT_TRANSLATIONS = {"qtbase_zh_CN.qm"}
# Qt needs these helpers on X11, and many desktops lack them. The portable archive carries them.
X11_HELPERS = re.compile(r"libxcb-(cursor|icccm|image|keysyms|render-util|util)\.so")
# Windows 10 has the C runtime itself, and the app draws nothing through OpenGL.
_NEEDLESS_DLLS = re.compile(r"api-ms-win-|ucrtbase|opengl32sw", re.IGNORECASE)


def is_wanted(place: str, source: str, kind: str) -> bool:
    """Judge one entry of PyInstaller's tables: where it goes, where it is from, and its kind."""
    path = PurePosixPath(PureWindowsPath(place).as_posix())
    if kind == "SYMLINK":  # Its source is its target, whose fate it shares.
        path = PurePosixPath(posixpath.normpath(path.parent / source))
    if path.parts[0] == "PySide6":
        return _is_wanted_from_qt(path)
    if len(path.parts) == 1 and re.match(r"lib.*\.so", path.name):
        # Copies of a Linux system's libraries would quarrel with the drivers of another system.
        return path.name.startswith("libpython") or bool(X11_HELPERS.match(path.name))
    return not _NEEDLESS_DLLS.match(path.name)


def _is_wanted_from_qt(path: PurePosixPath) -> bool:
    if "plugins" in path.parts:
        wanted = QT_PLUGINS.get(path.parent.name)
        return bool(wanted and re.search(wanted, path.name))
    if "translations" in path.parts:
        return path.name in QT_TRANSLATIONS
    if library := re.search(r"Qt6(\w+)\.(?:so|dll)|Qt(\w+)\.framework", str(path)):
        return (library[1] or library[2]) in QT_LIBRARIES
    return not _NEEDLESS_DLLS.match(path.name)
