import os

import pytest

import sudoku_gui.pictures.one_thread  # noqa: F401 - as in the app, before any test loads numpy
from sudoku_gui.programs.compiled.toolchains import toolchain_for
from sudoku_gui.programs.source import Language
from tests import fonts

# Before Qt loads: the tests need no display, and must not flash windows on one.
os.environ["QT_QPA_PLATFORM"] = "offscreen"
# On Windows, that platform has no fonts but those of this folder, and warns if there is none.
os.environ["QT_QPA_FONTDIR"] = str(fonts.PATHS[-1].parent)


def pytest_addoption(parser):
    text = "fail, and do not skip, the tests whose compiler or JDK is missing"
    parser.addoption("--require-compilers", action="store_true", help=text)


def pytest_runtest_setup(item):
    for mark in item.iter_markers("needs_compiler"):
        if not toolchain_for(language := Language(*mark.args)):
            stop = pytest.fail if item.config.getoption("require_compilers") else pytest.skip
            stop(f"no {'JDK' if language is Language.JAVA else f'{language} compiler'} was found")


@pytest.fixture(scope="session")
def qapp():
    """The application as a launch prepares it, but with the tests' fonts."""
    from PySide6.QtGui import QFontDatabase

    from tests.ui.driver import application

    app = application()
    for path in fonts.PATHS:
        assert QFontDatabase.addApplicationFont(str(path)) >= 0, path
    font = app.font()
    font.setFamilies(fonts.FAMILIES)
    app.setFont(font)
    return app
