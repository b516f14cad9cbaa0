"""Finding a compiler, on computers that are folders."""

import os

import pytest

from sudoku_gui.programs.compiled.toolchains import Computer, ToolchainKind, toolchain_for
from sudoku_gui.programs.source import Language

C, CPP, JAVA = Language.C, Language.CPP, Language.JAVA
needs_links = pytest.mark.skipif(os.name == "nt", reason="making a link takes a privilege")


class Disk:
    def __init__(self, top):
        self.top = top

    def install(self, *names):
        for name in names:
            path = self.top / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(0o755)
            if path.stem == "javac":
                path.with_stem("java").touch(0o755)

    def toolchain(self, language, system, *path, **folders):
        folders |= {"HOME": "me", "LOCALAPPDATA": "me/Local"}
        variables = {name: str(self.top / folder) for name, folder in folders.items()}
        variables["PATH"] = os.pathsep.join(str(self.top / folder) for folder in path)
        drives = [self.top, self.top / "D"]
        return toolchain_for(language, Computer(system, variables, drives, self.top / "app"))

    def found(self, *arguments, **folders):
        toolchain = self.toolchain(*arguments, **folders)
        return toolchain and toolchain.compiler.relative_to(self.top).as_posix()


@pytest.fixture
def disk(tmp_path):
    return Disk(tmp_path / "张三 [1]")


@pytest.mark.parametrize(
    ("system", "language", "place"),
    [
        ("win32", C, "Program Files (x86)/Dev-Cpp/MinGW64/bin/gcc.exe"),
        ("win32", CPP, "D/Dev-Cpp/MinGW64/bin/g++.exe"),
        ("win32", CPP, "Program Files (x86)/Embarcadero/Dev-Cpp/TDM-GCC-64/bin/g++.exe"),
        ("win32", CPP, "Program Files/RedPanda-Cpp/mingw64/bin/g++.exe"),
        ("win32", C, "D/Program Files/CodeBlocks/MinGW/bin/gcc.exe"),
        ("win32", C, "msys64/ucrt64/bin/gcc.exe"),
        ("win32", C, "MinGW/bin/gcc.exe"),
        ("win32", CPP, "Program Files/JetBrains/CLion 2024.1/bin/mingw/bin/g++.exe"),
        ("win32", CPP, "me/Local/Programs/CLion/bin/mingw/bin/g++.exe"),
        ("win32", JAVA, "Program Files/Eclipse Adoptium/jdk-21.0.2.13-hotspot/bin/javac.exe"),
        ("win32", JAVA, "me/.jdks/corretto-17.0.9/bin/javac.exe"),
        ("darwin", JAVA, "Library/Java/JavaVirtualMachines/zulu-21.jdk/Contents/Home/bin/javac"),
        ("darwin", JAVA, "opt/homebrew/opt/openjdk@17/bin/javac"),
        ("linux", JAVA, "me/.jdks/openjdk-22/bin/javac"),
    ],
)
def test_a_compiler_is_found_where_its_installer_puts_it(system, language, place, disk):
    assert disk.found(language, system) is None
    disk.install(place)
    assert disk.found(language, system) == place


def test_the_path_comes_first_and_the_apps_own_compiler_last(disk):
    for place in ("app/tinycc/tcc.exe", "MinGW/bin/gcc.exe", "mine/gcc.exe"):
        disk.install(place)
        assert disk.found(C, "win32", "empty", "mine") == place


def test_the_apps_own_compiler_is_only_for_c(disk):
    disk.install("app/tinycc/tcc.exe")
    assert disk.toolchain(C, "win32").kind is ToolchainKind.TINYCC
    assert (disk.found(CPP, "win32"), disk.found(JAVA, "win32")) == (None, None)


def test_the_newest_jdk_wins_unless_the_user_chose_one(disk):
    disk.install(*(f"Java/{name}/bin/javac.exe" for name in ("jdk1.8.0_301", "jdk-21", "jdk-9")))
    assert disk.found(JAVA, "win32") == "Java/jdk-21/bin/javac.exe"
    assert disk.found(JAVA, "win32", JAVA_HOME="Java/jdk-9") == "Java/jdk-9/bin/javac.exe"


def test_half_a_jdk_is_passed_over(disk):
    disk.install("jre/bin/java", "broken/javac", "me/.jdks/17/bin/javac")
    (disk.top / "broken/java").unlink()
    found = disk.found(JAVA, "linux", "jre/bin", "broken", JAVA_HOME="jre")
    assert found == "me/.jdks/17/bin/javac"


@needs_links
def test_links_are_followed_to_the_jdk_and_to_tinycc(disk):
    disk.install("bin/java", "jdk/bin/javac", "tiny/tcc")
    (disk.top / "bin/javac").symlink_to("../jdk/bin/javac")
    (disk.top / "bin/cc").symlink_to("../tiny/tcc")
    assert disk.found(JAVA, "linux", "bin") == "jdk/bin/javac"
    assert disk.toolchain(C, "linux", "bin").kind is ToolchainKind.TINYCC


def test_the_stubs_of_macos_count_only_with_the_tools_behind_them(disk):
    disk.install("usr/bin/clang", "usr/bin/javac")
    assert disk.found(C, "darwin", "usr/bin") is None
    disk.install("Library/Developer/CommandLineTools/usr/bin/clang")
    assert disk.found(C, "darwin", "usr/bin") == "usr/bin/clang"
    assert disk.found(JAVA, "darwin", "usr/bin") is None


def test_no_compiler_is_taken_from_the_working_folder(disk, monkeypatch):
    disk.install("homework/gcc")
    monkeypatch.chdir(disk.top / "homework")
    assert toolchain_for(C, Computer("linux", {"PATH": f".{os.pathsep}"}, [disk.top])) is None


def test_what_mingw_builds_finds_its_dlls(disk, monkeypatch):
    disk.install("MinGW/bin/g++.exe")
    monkeypatch.setenv("PATH", "others")
    path = disk.toolchain(CPP, "win32").variables["PATH"]
    assert path.split(os.pathsep) == [str(disk.top / "MinGW/bin"), "others"]
