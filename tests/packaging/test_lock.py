"""The lock against pyproject.toml, and what bootstrap.py installs from it."""

import shutil
import sys
import sysconfig
import tomllib
from importlib import metadata
from itertools import product
from pathlib import Path
from unittest.mock import Mock

import bootstrap
import lock
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ADVICE = "run `python3 packaging/lock.py`"
LINES = [line for line in bootstrap.LOCK.read_text().splitlines() if not line.startswith("#")]
PINS = [Requirement(line) for line in LINES]
PROJECT = tomllib.loads(bootstrap.PYPROJECT.read_text(encoding="utf-8"))["project"]
RANGES = [
    *PROJECT["dependencies"],
    *PROJECT["optional-dependencies"]["dev"],
    *bootstrap.build_requirements(),
]


def applying(requirements, environment):
    return [it for it in requirements if not it.marker or it.marker.evaluate(environment)]


def locked_versions(environment):
    pins = applying(PINS, environment)
    return {pin.name: str(pin.specifier).removeprefix("==") for pin in pins}


@pytest.mark.parametrize(
    ("system", "python"), list(product(["linux", "darwin", "win32"], lock.PYTHONS))
)
def test_the_lock_satisfies_the_ranges(system, python):
    environment = {
        "sys_platform": system,
        "python_version": python,
        "python_full_version": f"{python}.0",
    }
    versions = locked_versions(environment)
    for wanted in applying(map(Requirement, RANGES), environment):
        version = versions.get(canonicalize_name(wanted.name))
        assert version and version in wanted.specifier, f"{wanted}: {ADVICE}"


def test_the_lock_starts_at_the_oldest_supported_python():
    assert PROJECT["requires-python"] == f">={lock.PYTHONS[0]}"


def test_the_lock_holds_exact_versions_and_no_address():
    assert {tuple(clause.operator for clause in pin.specifier) for pin in PINS} == {("==",)}
    assert "://" not in bootstrap.LOCK.read_text()


@pytest.mark.skipif(sys.prefix != str(bootstrap.VENV), reason="bootstrap.py did not install these")
def test_what_is_installed_is_what_is_locked():
    # Not all of sys.path, to which setuptools adds its own copies of packages.
    found = metadata.distributions(path=[sysconfig.get_path("purelib")])
    installed = {canonicalize_name(it.name): it.version for it in found}
    versions = locked_versions({})
    assert {name: installed.get(name) for name in versions} == versions


@pytest.fixture
def steps_of(tmp_path, monkeypatch):
    """Run a command of bootstrap.py on a scratch .venv, and give the last word of each step."""
    venv, steps = tmp_path / ".venv", []

    def call(*command, advice=""):
        steps.append("--clear" if "--clear" in command else command[-1])
        if "--clear" in command:
            shutil.rmtree(venv, ignore_errors=True)
            venv.mkdir()
            bootstrap.PYTHON.touch()

    def steps_of(name):
        steps.clear()
        monkeypatch.setattr(sys, "argv", ["bootstrap.py", name])
        assert bootstrap.main() == 0
        return steps.copy()

    monkeypatch.setattr(bootstrap, "ROOT", tmp_path)
    monkeypatch.setattr(bootstrap, "VENV", venv)
    monkeypatch.setattr(bootstrap, "PYTHON", venv / "python")
    monkeypatch.setattr(bootstrap, "LOCK", Path(shutil.copy(bootstrap.LOCK, tmp_path)))
    monkeypatch.setattr(bootstrap, "call", call)
    monkeypatch.setattr(bootstrap, "build_inputs", list)
    monkeypatch.setattr(bootstrap, "install_qt_libraries", Mock())
    monkeypatch.setattr(bootstrap, "subprocess", Mock(**{"run.return_value.returncode": 0}))
    return steps_of


FIRST_RUN = ["--clear", "editables", ".", "packaging/compile.py"]


@pytest.mark.parametrize("command", ["test", "setup"])
def test_the_tools_are_installed_once_and_not_by_run(steps_of, command):
    assert steps_of("run") == FIRST_RUN
    assert steps_of(command) == [".[dev]"]
    assert steps_of("run") == steps_of(command) == []


def test_another_lock_or_python_makes_the_environment_anew(steps_of, monkeypatch):
    steps_of("setup")
    bootstrap.LOCK.write_text("numpy==3")
    assert steps_of("run") == FIRST_RUN
    assert steps_of("test") == [".[dev]"]
    monkeypatch.setattr(sys, "version", "3.99.0")
    assert steps_of("run") == FIRST_RUN


def test_an_install_that_failed_is_tried_again(steps_of, monkeypatch):
    with monkeypatch.context() as offline, pytest.raises(SystemExit):
        offline.setattr(bootstrap, "install_locked", Mock(side_effect=SystemExit))
        steps_of("run")
    assert steps_of("run") == FIRST_RUN[1:]
