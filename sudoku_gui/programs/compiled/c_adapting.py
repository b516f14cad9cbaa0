"""Makes C or C++ that was written for some student's compiler build here, and run unattended."""

import re

from sudoku_gui.programs.compiled.c_sources import MAIN
from sudoku_gui.programs.compiled.syntax import Code, Edits, Function, TokenKind

# The calls that would wait, clear the screen, start another program or move the cursor.
_IGNORED = re.compile(
    r"system|(_|u|nano)?[sS]leep(_for)?|delay|Beep|clrscr|clreol|gotoxy|text(color|background)"
    r"|randomize|SetConsole\w+|GetStdHandle|GetConsole\w+|FillConsole\w+|GetTickCount"
    r"|MessageBox[AW]?"
)
# All but the standard ones are in hooks.h.
_STAND_INS = {
    **{f"{name}_s": name for name in ("scanf", "fscanf", "sscanf", "printf", "fprintf")},
    **{name: f"SL_{name}" for name in ("gets", "srand", "time", "fopen_s", "strcpy_s", "strcat_s")},
    **{f"{_}{name}": f"sl_{name}" for name in ("itoa", "stricmp", "strrev") for _ in ("", "_")},
    "strcmpi": "sl_stricmp",
    "sprintf_s": "sprintf",
    **dict.fromkeys(("getch", "_getch", "getche", "_getche"), "sl_getch"),
    **dict.fromkeys(("kbhit", "_kbhit"), "sl_kbhit"),
    "clock": "SL_clock",
    "gets_s": "SL_gets",
    **dict.fromkeys(("putch", "_putch"), "putchar"),
    **dict.fromkeys(("cprintf", "_cprintf", "cputs"), "printf"),
}
# Microsoft's C has these as macros.
_STAND_INS_IN_C = _STAND_INS | {"max": "SL_max", "min": "SL_min"}
# After the buffer they take its size, which C++ may leave out.
_TAKES_SIZE = frozenset(("strcpy_s", "strcat_s", "sprintf_s"))
_TYPES = {"random_device": "sl_random_device", "__int64": "long long"}
# Some libraries keep these names for themselves, and others leave them to the program.
_TAKEN_NAMES = frozenset(("y0", "y1", "yn", "j0", "j1", "jn", "index"))
_READS_VALUE = frozenset(("scanf", "scanf_s", "gets", "gets_s"))
_CHARACTER_FORMAT = re.compile(r'"%\*?c"')
_USUAL_C = "ctype.h limits.h math.h stdbool.h stdint.h stdio.h stdlib.h string.h"
_USUAL_CPP = "algorithm cctype climits cmath cstdint cstdio cstdlib cstring ctime string"
_OTHER_CPP = (
    "array bitset cassert deque fstream functional iomanip iostream list map memory numeric queue "
    "set sstream stack tuple unordered_map unordered_set utility vector"
)


def _includes(names: str) -> str:
    return "".join(f"#include <{name}>\n" for name in names.split())


# What stands in for a header that this compiler lacks.
_HEADERS = {
    **dict.fromkeys(("conio.h", "dos.h", "io.h", "direct.h", "unistd.h"), ""),
    **dict.fromkeys(("process.h", "malloc.h", "alloc.h"), _includes("stdlib.h")),
    **dict.fromkeys(("stdafx.h", "pch.h"), _includes("stdio.h tchar.h")),
    **{
        f"{name}.h": _includes(name) + "using namespace std;\n"
        for name in ("iostream", "fstream", "iomanip")
    },
    "tchar.h": "#define _tmain main\n#define _TCHAR char\n",
    "bits/stdc++.h": _includes(f"{_USUAL_CPP} {_OTHER_CPP} chrono random"),
    "windows.h": _includes("stdlib.h string.h")
    + """#pragma once
typedef long HANDLE;
typedef int BOOL;
typedef unsigned short WORD;
typedef unsigned long DWORD;
typedef struct { short X, Y; } COORD;
typedef struct { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;
#ifndef TRUE
#define TRUE 1
#define FALSE 0
#endif
""",
}


def header_stand_in(name: str) -> str | None:
    """Return the text for a header that the compiler lacks. Windows pays no heed to case."""
    plain = name.lower().replace("\\", "/")
    return _HEADERS.get(plain, None if plain == name else _includes(plain))


def usual_headers(is_cpp: bool, is_lone: bool) -> str:
    """Include what some compilers' headers bring along, or an online judge gives a lone solver."""
    if is_cpp and is_lone:
        return _includes(f"{_USUAL_CPP} {_OTHER_CPP}") + "using namespace std;\n"
    return _includes(_USUAL_CPP if is_cpp else _USUAL_C)


def adapted(code: Code, is_cpp: bool) -> str:
    """Make the changes that a program needs whether or not its board is watched."""
    edits = Edits(code)
    for directive in code.directives:
        # Optimised code keeps neither its stack of calls nor what a missing `return` gives.
        if re.match(r"#\s*pragma\s+(GCC|G\+\+|clang)", directive.text):
            edits.replace(directive, "")
    defined = code.reached.keys() | re.findall(r"#\s*define\s+(\w+)", code.source)
    called = {code[at - 1] for at in range(len(code)) if code[at] == "("}
    in_macros = re.findall(r"\w+", " ".join(directive.text for directive in code.directives))
    renamed = _TAKEN_NAMES.difference(called, in_macros)
    for token in code.tokens:
        if token.text in _TYPES.keys() - defined:
            edits.replace(token, _TYPES[token.text])
        elif token.text in renamed:
            edits.replace(token, f"sl_{token.text}_")
    for function in code.functions:
        if MAIN.match(f"{function.name}("):
            _adapt_main(code, edits, function)
        for at in function.body:
            if code[at] == "cin":
                _hook_cin(code, edits, at)
            elif _is_library_call(code, at) and code[at] not in defined:
                _adapt_call(code, edits, at, _STAND_INS if is_cpp else _STAND_INS_IN_C)
    return edits.applied()


def without_adaptations(message: str) -> str:
    """Give a compiler's message the names that the program uses."""
    return re.sub(r"\b(?:sl|SL)_(\w+?)_?\b", r"\1", message)


def _adapt_main(code: Code, edits: Edits, main: Function) -> None:
    """Start the recorder, and make `main` return a number."""
    edits.insert_after(main.body.start, "sl_start(); sl_supply_globals();")
    if code[main.at - 1] == "void":
        edits.replace(code.tokens[main.at - 1], "int")
    elif not main.head:
        edits.replace(code.tokens[main.at], f"int {main.name}")


def _is_library_call(code: Code, at: int) -> bool:
    is_own = code.is_name(at - 1) or code[at - 1] in (".", "->")
    return code[at + 1] == "(" and at + 1 in code.partner and not is_own


def _qualified(code: Code, at: int) -> int:
    """Return where a name begins, with any `std::`."""
    return code.operand_before(at + 1).start


def _hook_cin(code: Code, edits: Edits, at: int) -> None:
    after = code[at + 2] if code[at + 1] == "." else code[at + 1]
    if after in (">>", ",", "getline", "get", "ignore"):
        what = "SL_KEY" if after in ("get", "ignore") else "SL_VALUE"
        edits.wrap(range(_qualified(code, at), at + 1), f"(sl_reads({what}), ", ")")
    elif after == "sync_with_stdio":
        _keep_in_sync(code, edits, at + 2)


def _keep_in_sync(code: Code, edits: Edits, name: int) -> None:
    """The recorder knows only C's streams, so C++'s must go through them."""
    if arguments := code.inside(name + 1):
        edits.wrap(arguments, "true || ")


def _adapt_call(code: Code, edits: Edits, at: int, stand_ins: dict[str, str]) -> None:
    name, arguments = code[at], code.inside(at + 1)
    call = range(_qualified(code, at), arguments.stop + 1)
    last = code[arguments.stop - 1]
    is_alone = code[call.stop] == ";" and code.statement_start(call.start) == call.start
    stand_in = stand_ins.get(name)
    if name == "sync_with_stdio":
        _keep_in_sync(code, edits, at)
    elif _IGNORED.fullmatch(name) or (name, last) == ("freopen", "stdout"):
        stand_in = "SL_NOTHING"
    elif name in ("fflush", "rewind") and last == "stdin":
        stand_in = "SL_flush"
    elif name in _TAKES_SIZE and len(parts := code.split(arguments)) > 2:
        if code.tokens[parts[1].start].kind is not TokenKind.STRING:
            for each in range(parts[1].start, parts[2].start):
                edits.replace(code.tokens[each], "")
    elif name in _READS_VALUE or (name in ("fgets", "fscanf") and "stdin" in code.text(arguments)):
        is_key = _CHARACTER_FORMAT.fullmatch(code[arguments.start])
        edits.wrap(call, f"(sl_reads({'SL_KEY' if is_key else 'SL_VALUE'}), ", ")")
        if name.startswith("scanf"):
            edits.wrap(call, "sl_scanned((sl_scans(), ", "))")
    elif stand_in == "sl_getch" and is_alone:
        stand_in = "SL_NOTHING"
        edits.wrap(call, "(sl_reads(SL_PAUSE), ", ")")
    elif name == "getchar" or stand_in == "sl_getch":
        edits.wrap(call, "(sl_reads(SL_KEY), ", ")")
    if stand_in:
        for each in range(call.start, at + 1):
            edits.replace(code.tokens[each], stand_in if each == at else "")
