"""The Linux libraries that Qt's wheels need and do not bring.

bootstrap.py runs this file before anything is installed, so it uses the standard library alone.
"""

FOR_ANY_PLATFORM = {
    "libglib-2.0.so.0": "libglib2.0-0",
    "libGL.so.1": "libgl1",
    "libEGL.so.1": "libegl1",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libdbus-1.so.3": "libdbus-1-3",
}
FOR_X11 = {
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
}


def missing_libraries(*, x11: bool) -> dict[str, str]:
    """Return each library that does not load, with the Debian package that holds it."""
    needed = FOR_ANY_PLATFORM | (FOR_X11 if x11 else {})
    return {library: package for library, package in needed.items() if not _loads(library)}


def _loads(library: str) -> bool:
    import ctypes  # Not needed by a launch that succeeds.

    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
