"""Makes C or C++ that was written for some student's compiler build here, and run unattended."""

import re

from sudoku_gui.programs.compiled.syntax import Code, Edits, Function

# The calls that would wait, clear the screen, start another program or move the cursor.
_IGNORED = re.compile(
    r"system|_?[sS]leep|usleep|delay|Beep|clrscr|clreol|gotoxy|_?kbhit|text(color|background)|randomize"
    r"|SetConsole\w+|GetStdHandle|GetConsole\w+|FillConsole\w+|GetTickCount|MessageBox[AW]?"
)
# All but the standard ones are in hooks.h.
_STAND_INS = {
    **{f"{name}_s": name for name in ("scanf", "fscanf", "sscanf", "printf", "fprintf")},
    **{name: f"SL_{name}" for name in ("gets", "srand", "time", "fopen_s", "strcpy_s", "itoa")},
    **dict.fromkeys(("getch", "_getch", "getche", "_getche"), "sl_getch"),
    "gets_s": "SL_gets",
    "cprintf": "printf",
}
# Some libraries keep these names for themselves, and others leave them to the program.
_TAKEN_NAMES = frozenset(("y0", "y1", "yn", "j0", "j1", "jn", "index"))
_READS_VALUE = frozenset(("scanf", "scanf_s", "gets", "gets_s"))
_STANDARD_CPP = (
    "algorithm array bitset cassert cctype climits cmath cstdint cstdio cstdlib cstring ctime deque "
    "fstream functional iomanip iostream list map memory numeric queue set sstream stack string "
    "tuple unordered_map unordered_set utility vector"
)


def includes(names: str) -> str:
    return "".join(f"#include <{name}>\n" for name in names.split())


# What an online judge includes for a program, and what some compilers' headers bring along.
ALL_OF_C = includes("ctype.h limits.h math.h stdbool.h stdint.h stdio.h stdlib.h string.h")
ALL_OF_CPP = includes(_STANDARD_CPP)
# What stands in for a header that this compiler lacks.
HEADERS = {
    **dict.fromkeys(("conio.h", "dos.h", "io.h", "direct.h", "unistd.h"), ""),
    **dict.fromkeys(("process.h", "malloc.h", "alloc.h"), includes("stdlib.h")),
    **dict.fromkeys(("stdafx.h", "pch.h"), includes("stdio.h tchar.h")),
    **{
        f"{name}.h": includes(name) + "using namespace std;\n"
        for name in ("iostream", "fstream", "iomanip")
    },
    "tchar.h": "#define _tmain main\n#define _TCHAR char\n",
    "bits/stdc++.h": ALL_OF_CPP + includes("chrono random"),
    "windows.h": includes("stdlib.h string.h")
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


def adapt(code: Code, edits: Edits, has_own_headers: bool) -> None:
    """Make the changes that a program needs whether or not its board is watched."""
    for directive in code.directives:
        # Optimised code keeps neither its stack of calls nor what a missing `return` gives.
        if re.match(r"#\s*pragma\s+(GCC|G\+\+|clang)", directive.text):
            edits.replace(directive, "")
    defined = code.reached.keys() | re.findall(r"#\s*define\s+(\w+)", code.source)
    for at, token in enumerate(code.tokens):
        if token.text == "random_device":
            edits.replace(token, "sl_random_device")
        elif token.text in _TAKEN_NAMES - defined and not has_own_headers:
            if code[at + 1] != "(" and not any(token.text in each.text for each in code.directives):
                edits.replace(token, f"{token.text}_")
    for function in code.functions:
        for at in function.body:
            if code[at] == "cin":
                _hook_cin(code, edits, at)
            elif _is_library_call(code, at) and code[at] not in defined:
                _adapt_call(code, edits, at)


def adapt_main(code: Code, edits: Edits, main: Function, first: str) -> None:
    """Start the recorder, run some statements `first`, and make `main` return a number."""
    edits.insert_after(main.body.start, f"sl_start(); {first}")
    if not main.head or code[main.at - 1] == "void":
        if main.head:
            edits.replace(code.tokens[main.at - 1], "")
        edits.wrap(range(main.at, main.at + 1), "int ")


def _is_library_call(code: Code, at: int) -> bool:
    is_declared = code.is_name(at - 1)
    return (
        code[at + 1] == "("
        and at + 1 in code.partner
        and code[at - 1] not in (".", "->")
        and not is_declared
    )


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


def _adapt_call(code: Code, edits: Edits, at: int) -> None:
    name, arguments = code[at], code.inside(at + 1)
    call = range(_qualified(code, at), arguments.stop + 1)
    last = code[arguments.stop - 1]
    is_alone = code[call.stop] == ";" and code.statement_start(call.start) == call.start
    stand_in = _STAND_INS.get(name)
    if name == "sync_with_stdio":
        _keep_in_sync(code, edits, at)
    elif _IGNORED.fullmatch(name) or (name, last) == ("freopen", "stdout"):
        stand_in = "SL_NOTHING"
    elif name in ("fflush", "rewind") and last == "stdin":
        stand_in = "SL_flush"
    elif name in _READS_VALUE or (name in ("fgets", "fscanf") and "stdin" in code.text(arguments)):
        edits.wrap(call, "(sl_reads(SL_VALUE), ", ")")
    elif stand_in == "sl_getch" and is_alone:
        stand_in = "SL_NOTHING"
        edits.wrap(call, "(sl_reads(SL_PAUSE), ", ")")
    elif name == "getchar" or stand_in == "sl_getch":
        edits.wrap(call, "(sl_reads(SL_KEY), ", ")")
    if stand_in:
        for each in range(call.start, at + 1):
            edits.replace(code.tokens[each], stand_in if each == at else "")
