"""`sudoku-gui`. It imports Qt only once it runs, so that it can say why Qt will not start."""

import argparse
import builtins
import gc
import os
import sys

from sudoku_gui.messages.language import _, language_for, preferred_languages, set_language
from sudoku_gui.messages.words import version_line
from sudoku_gui.ui.app.system_libraries import missing_libraries

# More than the longest list that the window shows.
_LARGEST_INPUT = 2**27


def main(argv: list[str] | None = None) -> int:
    set_language(language_for(preferred_languages()))
    arguments = _parse(sys.argv[1:] if argv is None else argv)
    source = arguments.input
    if source == "-":
        # Now, since a thread that waited for more input would keep the window from closing.
        source = sys.stdin.buffer.read(_LARGEST_INPUT) if sys.stdin else b""
    try:
        if arguments.export is None:
            gc.disable()  # Starting makes much and drops little. `launch.run` enables it again.
            _import_qt()
            from sudoku_gui.ui.app.launch import make_application, run
        else:
            from sudoku_gui.ui.features.export.command import export
    except ImportError as error:
        print(_libraries_to_install() or error, file=sys.stderr)
        return 1
    if arguments.export is None:
        return run(make_application(_why_no_window), source)
    return export(source, arguments)


def _import_qt() -> None:
    """Import Qt without PySide's hook on imports.

    The hook reads the source of each later module, for a `__feature__` that none of them uses.
    """
    plain_import = builtins.__import__
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = plain_import


def _parse(words: list[str]) -> argparse.Namespace:
    if not words:  # The usual launch, which need not wait for a parser.
        return argparse.Namespace(input=None, export=None)
    from sudoku_gui.formats.reader import escape_leading_dash
    from sudoku_gui.messages.strategies import strategy_argument, strategy_help

    parser = argparse.ArgumentParser(
        prog="sudoku-gui", description=_("Enter a sudoku and watch backtracking solve it.")
    )
    parser.add_argument("--version", action="version", version=version_line())
    parser.add_argument(
        "input",
        metavar="INPUT",
        nargs="?",
        help=_("a file, - for standard input, or the puzzle's text"),
    )
    add = parser.add_argument_group(_("exporting, with no window")).add_argument
    kinds = _("write an animation (.gif, .webp), slides (.pdf) or a picture (.png, .svg)")
    add("--export", metavar="FILE", help=kinds)
    options = [
        add("--strategy", type=strategy_argument, help=strategy_help()),
        add("--from", dest="first", type=_whole_number, metavar="N", help=_("the first step")),
        add("--to", dest="last", type=_whole_number, metavar="N", help=_("the last step")),
        add("--seconds", type=_whole_number, metavar="N", help=_("the length of an animation")),
        add("--theme", choices=("light", "dark"), help=_("default: light")),
        add("--show-to-come", action="store_const", const=True, help=_("draw later steps too")),
    ]
    arguments = parser.parse_args(list(map(escape_leading_dash, words)))
    for option in options if arguments.export is None else ():
        if getattr(arguments, option.dest) is not None:
            parser.error(_("{option} needs --export").format(option=option.option_strings[0]))
    if arguments.export is not None and arguments.input is None:
        parser.error(_("--export needs INPUT"))
    return arguments


def _whole_number(text: str) -> int:
    from sudoku_gui.search.timeline import END  # Not needed by a window's launch.

    if not (text.isascii() and text.isdigit()):
        raise argparse.ArgumentTypeError(_("it must be a whole number from 0 up"))
    return min(int(text), END)


def _why_no_window() -> str:
    if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        return _(
            "Sudoku Lab needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set. "
            "Without one, use sudoku-cli."
        )
    display = os.environ.get("DISPLAY") or os.environ["WAYLAND_DISPLAY"]
    unreachable = _("Sudoku Lab could not open a window on the display {display}.")
    return _libraries_to_install() or unreachable.format(display=display)


def _libraries_to_install() -> str:
    missing = missing_libraries(x11=True) if sys.platform == "linux" else {}
    text = _(
        "Sudoku Lab needs system libraries that are missing: {libraries}.\n"
        "On Debian and Ubuntu: sudo apt-get install {packages}"
    )
    names = {"libraries": ", ".join(missing), "packages": " ".join(missing.values())}
    return text.format(**names) if missing else ""
