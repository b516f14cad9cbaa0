"""The archive, on another system than the one that built it, with only a desktop's libraries."""

import shutil
from functools import partial
from pathlib import Path

from installers import portable
from installers.chroot import minimal_debian
from installers.linux import DESKTOP_LIBRARIES
from installers.project import SLUG
from installers.tools import Word, emptied, output

from checks.deb import DESKTOP_TOOLS, USER
from checks.expect import built, expect_equal
from checks.screen import Screen
from checks.tour import Tour


def check(screen: Screen, scratch: Path) -> None:
    downloads = emptied(scratch / "downloads")
    archive = shutil.copy(built(portable.file_name()), downloads)
    system = minimal_debian("trixie", emptied(scratch / "debian"), downloads)
    system.apt("install", *DESKTOP_LIBRARIES, *DESKTOP_TOOLS, "fonts-wqy-microhei", "xz-utils")
    home = system.add_user(USER)
    as_user = partial(system.command, user=USER, HOME=str(home))
    app = home / "my apps" / portable.FOLDER
    output(*as_user("mkdir", app.parent))
    output(*as_user("tar", "--extract", "--file", archive, "--directory", app.parent))

    def from_archive(program: str, *arguments: Word, **environment: str) -> list[str]:
        return as_user(app / program, *arguments, **environment)

    Tour(screen, downloads, from_archive).take()
    output(*from_archive("add-to-menu.sh"))
    Tour(screen, downloads, as_user).double_click_files("gio", "open")
    output(*from_archive("add-to-menu.sh", "--remove"))
    shared = system.path(home) / ".local/share"
    expect_equal(list(shared.rglob(f"*{SLUG}*")), [shared / SLUG], "it leaves only the user's data")
