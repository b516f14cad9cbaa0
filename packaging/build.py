"""Build Sudoku Lab's installers into dist/. It fetches the tools that it needs."""

import importlib

from installers.tools import chosen_from, rerun_with_tools

TARGETS = {
    "windows": "a setup .exe; on Windows, or as root on Debian through Wine",
    "tinycc": "the C compiler in that setup, for a build on Windows; on Debian or Ubuntu",
    "deb": "a package for Debian and Ubuntu",
    "portable": "an archive for other Linux distributions",
    "macos": "an .app in a .dmg; on macOS only",
}


def main() -> None:
    targets = chosen_from(TARGETS, __doc__)
    rerun_with_tools()
    for target in targets:
        # Imported only now, because they use the tools.
        installer = importlib.import_module(f"installers.{target}").build()
        print(f"Built {installer} ({installer.stat().st_size / 1e6:.1f} MB)")


if __name__ == "__main__":
    main()
