"""An archive that runs wherever it is unpacked, for Linux distributions that take no .deb."""

import platform
import shutil
from pathlib import Path

from installers import linux
from installers.project import SLUG, VERSION, WORK
from installers.tools import emptied, in_dist, need_packages, output

# The folder is named for its version, so that unpacking a new one never mixes it with the old.
FOLDER = f"{SLUG}-{VERSION}"


def file_name() -> str:
    return f"{FOLDER}-linux-{platform.machine()}.tar.xz"


def build() -> Path:
    archive = in_dist(file_name())
    need_packages("the xz compressor", "xz-utils")
    tree = emptied(WORK / "portable") / FOLDER
    shutil.copytree(linux.frozen_app(), tree, symlinks=True)
    linux.write_desktop_files(tree / "share")
    shutil.copy(linux.DATA / "add-to-menu.sh", tree)
    linux.open_to_all(tree)
    options = ["--owner=0", "--group=0", "--sort=name", "--use-compress-program=xz -T0"]
    output("tar", "--create", "--file", archive, *options, "--directory", tree.parent, FOLDER)
    return archive
