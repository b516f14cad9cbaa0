"""Joins a C or C++ file with those beside it that belong to the same program.

They are read and rewritten as one text, whose first lines are the file's own.
"""

import re
from pathlib import Path

from sudoku_gui.programs.compiled.siblings import siblings_of, text_of
from sudoku_gui.programs.compiled.syntax import Code

LOCAL_INCLUDE = re.compile(r'(?m)^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"')
MAIN = re.compile(r"\b(_t)?main\s*\(")
_NEXT_FILE = re.compile(r'\n#sl-file "(.*)"\n')


def joined(path: Path, source: str) -> str:
    """Add a file's headers, and the source files that share one or define what it declares."""
    files = {path.name: source}
    _add_headers(files, path.parent)
    code = Code(source)
    wanted, known = _undefined(code), _defined(code)
    for sibling, text in siblings_of(path) if wanted or len(files) > 1 else ():
        name = sibling.name
        shares_header = not files.keys().isdisjoint(LOCAL_INCLUDE.findall(text))
        defined = _defined(Code(text))
        # In a folder of homework, many versions of one file may share a header.
        if (shares_header or wanted & defined) and name not in files and not defined & known:
            files[name] = text
            _add_headers(files, path.parent)
            code = Code("\n".join(files.values()))
            wanted, known = _undefined(code), _defined(code)
    del files[path.name]
    return source + "".join(f'\n#sl-file "{name}"\n{text}' for name, text in files.items())


def parted(text: str) -> tuple[str, dict[str, str]]:
    """Return the file's own part of a joined text, and the other files by their names."""
    own, *others = _NEXT_FILE.split(text)
    return own, dict(zip(others[::2], others[1::2], strict=True))


def _defined(code: Code) -> set[str]:
    """Name the functions that no other file may define too, each with its class."""
    return {
        code.text(code.operand_before(function.at + 1))
        for function in code.functions
        if code.parent[function.at] < 0 and "static" not in code.text(function.head)
    }


def _undefined(code: Code) -> set[str]:
    outside = code.outermost(range(len(code)))
    declared = {code[at] for at in outside if code[at + 1] == "(" and code.is_name(at)}
    return declared - code.reached.keys()


def _add_headers(files: dict[str, str], folder: Path) -> None:
    names = [name for text in files.values() for name in LOCAL_INCLUDE.findall(text)]
    for name in names:
        if name not in files and (text := text_of(folder / name)) is not None:
            files[name] = text
            names += LOCAL_INCLUDE.findall(text)
