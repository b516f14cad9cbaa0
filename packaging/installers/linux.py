"""What the .deb and the portable archive share: the frozen app, and its place on the desktop."""

import re
import shutil
import sys
from functools import cache
from pathlib import Path

from installers.freeze import NATIVE, freeze
from installers.icons import ICON, SIZES
from installers.project import PACKAGING, SLUG
from installers.tools import need_packages, output

DATA = PACKAGING / "linux"
# What Python and the shipped parts of Qt link to. The build must see them all to tell what the app
# depends on.
DESKTOP_LIBRARIES = [
    *("libcups2", "libdbus-1-3", "libegl1", "libfontconfig1", "libgl1", "libglib2.0-0"),
    *("libwayland-client0", "libwayland-cursor0", "libxkbcommon-x11-0", "libx11-xcb1"),
    *("libxcb-randr0", "libxcb-render0", "libxcb-shape0", "libxcb-sync1", "libxcb-xfixes0"),
    "libsqlite3-0",
]
LIBRARIES = [*DESKTOP_LIBRARIES, "libxcb-cursor0", "libxcb-icccm4", "libxcb-keysyms1"]
# These wheels were relinked by patchelf, and strip would leave their libraries unloadable.
_RELINKED = re.compile(r"numpy|PIL|pillow|_?pi_heif")


@cache
def frozen_app() -> Path:
    if sys.platform != "linux":
        sys.exit("The Linux app can be built only on Linux.")
    need_packages("a compiler and Qt's libraries", "gcc", "libc6-dev", "patchelf", *LIBRARIES)
    if sys.base_prefix == "/usr":  # Debian ships the headers apart from its Python.
        need_packages("Python's headers", f"libpython3.{sys.version_info.minor}-dev")
    app = freeze(NATIVE)
    for library in binaries(app / "_internal"):
        tidy(library)
    refuse_missing_libraries(app)
    return app


def binaries(app: Path) -> list[Path]:
    files = [path for path in sorted(app.rglob("*")) if path.is_file() and not path.is_symlink()]
    return [path for path in files if _is_elf(path)]


def _is_elf(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def tidy(library: Path) -> None:
    library.chmod(0o644)
    if not _RELINKED.match(library.as_posix().partition("/_internal/")[2]):
        output("strip", library)
    # A home-built Python's folder would be searched for libraries on each user's machine.
    if output("patchelf", "--print-rpath", library).startswith("/"):
        output("patchelf", "--remove-rpath", library)


def refuse_missing_libraries(app: Path) -> None:
    report = output("env", f"LD_LIBRARY_PATH={app}/_internal", "ldd", *binaries(app))
    if missing := {line.split()[0] for line in report.splitlines() if "not found" in line}:
        sys.exit(f"The frozen app needs libraries that it lacks: {', '.join(sorted(missing))}")


def write_desktop_files(share: Path) -> None:
    """The menu entry, the file types and the icons, laid out as under /usr/share."""
    files = {
        f"applications/{SLUG}.desktop": DATA / f"{SLUG}.desktop",
        f"mime/packages/{SLUG}.xml": DATA / "mime.xml",
        f"icons/hicolor/scalable/apps/{SLUG}.svg": ICON,
    }
    for size in SIZES:
        files[f"icons/hicolor/{size}x{size}/apps/{SLUG}.png"] = NATIVE.work / f"icons/{size}.png"
    for place, source in files.items():
        (share / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(source, share / place)


def open_to_all(tree: Path) -> None:
    """Whatever the builder's umask, every user may read the app and only its owner change it."""
    output("chmod", "-R", "u+rwX,go+rX,go-w", tree)
