"""Debian systems in a folder: one holds Wine, and others stand in for a user's machine."""

import os
import shlex
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from installers.project import CACHE
from installers.tools import Word, cached, need_packages, output

_ENVIRONMENT = {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "HOME": "/root", "LANG": "C.UTF-8"}


@dataclass(frozen=True)
class Chroot:
    root: Path
    shared: tuple[Path, ...] = ()  # Folders of the host, seen at the same paths inside

    def command(self, *command: Word, user: str = "root", **environment: str) -> list[str]:
        """The words that run a command inside. Its mounts are private, and vanish with it."""
        downloads = CACHE / "apt"
        (downloads / "partial").mkdir(parents=True, exist_ok=True)
        mounts = {path: path for path in (Path("/proc"), Path("/dev"), *self.shared)}
        mounts[downloads] = Path("/var/cache/apt/archives")
        script = []
        for outside, inside in mounts.items():
            self.path(inside).mkdir(parents=True, exist_ok=True)
            script.append(shlex.join(["mount", "--rbind", str(outside), str(self.path(inside))]))
        variables = [f"{name}={value}" for name, value in (_ENVIRONMENT | environment).items()]
        enter = ["chroot", f"--userspec={user}", self.root, "env", "-i", *variables, *command]
        script.append(f"exec {shlex.join(map(str, enter))}")
        return ["unshare", "--mount", "sh", "-c", " && ".join(script)]

    def output(self, *command: Word, **environment: str) -> str:
        return output(*self.command(*command, **environment))

    def path(self, inside: Word) -> Path:
        return self.root / Path(inside).relative_to("/")

    def add_user(self, name: str) -> Path:
        """Make an ordinary user, and give the home folder as it is seen inside."""
        self.output("useradd", "--create-home", name)
        return Path("/home", name)

    def apt(self, *arguments: Word) -> None:
        apt = ["apt-get", "--yes", "--no-install-recommends"]
        self.output(*apt, *arguments, DEBIAN_FRONTEND="noninteractive")


def minimal_debian(suite: str, folder: Path, *shared: Path) -> Chroot:
    """Fill an empty folder with the least that Debian can be, which has no Python."""
    if sys.platform != "linux" or os.geteuid() != 0:
        sys.exit("This step makes a chroot, so it needs root on Linux.")

    def bootstrap(root: Path) -> None:
        need_packages("the tool that makes chroots", "debootstrap", "debian-archive-keyring")
        output("unshare", "--mount", "debootstrap", "--variant=minbase", suite, root)

    output("cp", "--archive", "--no-target-directory", cached(suite, suite, bootstrap), folder)
    system = Chroot(folder, shared)
    shutil.copy("/etc/resolv.conf", system.path("/etc"))
    system.apt("update")
    return system
