"""Try Sudoku Lab as its users get it, on a virtual screen. Screenshots go to build/screenshots/."""

import importlib
from pathlib import Path
from tempfile import TemporaryDirectory

from installers.tools import chosen_from, rerun_with_tools

CHECKS = {
    "frozen": "freeze the Linux app and use it",
    "deb": "the built .deb, in a minimal Debian (as root)",
    "portable": "the built archive, in a later Debian (as root)",
    "windows": "the built setup .exe, in a fresh Wine prefix (as root)",
    "wheel": "pip install from a wheel, from git, and without a compiler",
}


def main() -> None:
    names = chosen_from(CHECKS, __doc__)
    rerun_with_tools()
    from checks.screen import virtual_screen  # Imported only now, because it uses the tools.

    for name in names:
        print(f"Checking: {name}", flush=True)
        with TemporaryDirectory(prefix="check-") as scratch, virtual_screen(name) as screen:
            Path(scratch).chmod(0o755)  # An ordinary user opens files from here.
            importlib.import_module(f"checks.{name}").check(screen, Path(scratch))


if __name__ == "__main__":
    main()
