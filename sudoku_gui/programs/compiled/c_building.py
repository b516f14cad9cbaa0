"""Builds C or C++ with the recorder, and words the errors of the compiler and of a run."""

import re
import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import groupby
from pathlib import Path
from statistics import mode
from typing import NamedTuple

from sudoku_gui import RESOURCES
from sudoku_gui.programs.compiled.c_adapting import ALL_OF_C, ALL_OF_CPP, HEADERS, adapt, adapt_main
from sudoku_gui.programs.compiled.c_hooks import add_hooks
from sudoku_gui.programs.compiled.c_supplying import driver, open_literals
from sudoku_gui.programs.compiled.runner import Built
from sudoku_gui.programs.compiled.syntax import Code, Edits
from sudoku_gui.programs.compiled.toolchains import Toolchain, ToolchainKind, toolchain_for
from sudoku_gui.programs.execution import Ending, Execution
from sudoku_gui.programs.process.running import Ended, run_process
from sudoku_gui.programs.running import RunControl
from sudoku_gui.programs.source import Language, language_of, source_of

_RECORDER = RESOURCES / "recorders" / "c"
# The name under which the compiler speaks of the program's own lines.
_OWN = "sl-program"
_EXECUTABLE = "program.exe" if sys.platform == "win32" else "program"
_ERROR = re.compile(
    r"(?m)^(?:\./)?(?:beside/)?([^\s:][^:\n]*):(\d+):(?:\d+:)? (?:fatal )?error: (.*)"
)
_MISSING_HEADER = re.compile(
    r"error: (?:(\S+): No such file|(?:include file )?'(\S+)' (?:file )?not found)"
)
_UNDEFINED = re.compile(
    r"""undefined (?:reference to|symbol:?) [`'"]?_?([\w:]+)|"_?([\w:]+).*", referenced"""
)
_LOCAL_INCLUDE = re.compile(r'(?m)^\s*#\s*include\s*"([^"\n]+)"')
_LOOKS_LIKE_CPP = re.compile(
    r"<(iostream|bits/|cstdio|vector)|\busing\s+namespace\b|\bcout\b|\bstd::"
)
_RUNS_IN_PARALLEL = re.compile(
    r"\b(pthread_create|fork|CreateThread)\s*\(|<(thread|future|threads\.h)>"
)
# Newer compilers refuse what older ones, and so many courses, let pass.
_LENIENCE = (
    *("-w", "-O0", "-fno-stack-protector", "-fno-omit-frame-pointer", "-U_FORTIFY_SOURCE"),
    *("-Wno-implicit-int", "-Wno-implicit-function-declaration", "-Wno-int-conversion"),
    *("-Wno-incompatible-pointer-types", "-Wno-return-type", "-Wno-return-mismatch"),
    *("-Wno-narrowing", "-Wno-register", "-fsigned-char", "-fcommon"),
)
# As the recorder's stack file names them.
_CRASHES = {
    "memory": "Segmentation fault: invalid memory access",
    "stack": "Stack overflow: too many calls",
    "division": "Division by zero",
    "instruction": "Illegal instruction",
    "abort": "Aborted",
}
_EXCEPTION = re.compile(
    r"instance of '(.*)'(?:\n\s*what\(\):\s*(.*))?|uncaught exception of type (.*)"
)


class _Dialect(NamedTuple):
    is_cpp: bool
    # The year of the standard.
    year: int
    # Whether all the usual headers are included for the program.
    has_headers: bool = False


class CBuilder:
    def __init__(self, path: Path, toolchain: Toolchain) -> None:
        self._path = path
        self._toolchains = {language_of(path) is Language.CPP: toolchain}
        self._macros: dict[bool, str] = {}
        # The headers that the compiler was found to lack, and the dialect that it accepted.
        self._lacking: set[str] = set()
        self._dialect: _Dialect | None = None

    def build(
        self, code: Code, folder: Path, control: RunControl, hooks: bool
    ) -> Built | Execution:
        has_main = any(each.name in ("main", "_tmain") for each in code.functions)
        main = "" if has_main else driver(code)
        beside = self._files_beside(code.source)
        if hooks and _RUNS_IN_PARALLEL.search(code.source):
            return Execution()
        shutil.copytree(_RECORDER, folder / "recorder", copy_function=shutil.copyfile)
        failures = []
        for dialect in [self._dialect] if self._dialect else self._dialects(code, has_main):
            text, takes_puzzle = _rewritten(code, dialect, hooks, bool(beside), main)
            ended = self._compile(text, beside, dialect, folder, control)
            if ended.limit:
                return Execution(ended.limit)
            if not ended.status:
                self._dialect = dialect
                explained = partial(_explained, code if hooks else Code(""), self._path.name)
                command = [str(folder / _EXECUTABLE)]
                return Built(command, explained, code.functions, takes_puzzle, bool(main))
            failures.append(self._failure(ended.output, code))
            if failures[-1].missing_module:
                break
        # The dialect that got furthest is the one that it was written in.
        return max(failures, key=lambda each: each.line or sys.maxsize, default=Execution())

    def _dialects(self, code: Code, has_main: bool) -> Iterator[_Dialect]:
        """Yield the dialects that there is a compiler for, the likeliest first."""
        if language_of(self._path) is Language.CPP or _LOOKS_LIKE_CPP.search(code.source):
            is_modern = re.search(
                r"\b(ranges|span|concept|popcount|countr_zero|contains)\b", code.source
            )
            dialects = [
                _Dialect(True, 20 if is_modern else 17, not has_main),
                _Dialect(True, 11, True),
            ]
        else:
            # Many courses build C with a compiler for C++.
            dialects = [
                _Dialect(False, 11, not has_main),
                _Dialect(False, 11, True),
                _Dialect(True, 11, True),
            ]
        for dialect in dict.fromkeys(dialects):
            if dialect.is_cpp not in self._toolchains and (found := toolchain_for(Language.CPP)):
                self._toolchains[True] = found
            if dialect.is_cpp in self._toolchains:
                yield dialect

    def _files_beside(self, source: str) -> dict[str, str]:
        """Read the program's own headers, and the source file that goes with each."""
        files: dict[str, str] = {}
        names = _LOCAL_INCLUDE.findall(source)
        for name in names:
            path = self._path.parent / name
            if name not in files and path != self._path and path.is_file():
                with suppress(OSError, ValueError):
                    files[name] = source_of(path)
                    names += _LOCAL_INCLUDE.findall(files[name])
                    names += [str(Path(name).with_suffix(self._path.suffix))]
        return files

    def _compile(
        self,
        text: str,
        beside: dict[str, str],
        dialect: _Dialect,
        folder: Path,
        control: RunControl,
    ) -> Ended:
        """Compile and link, with a stand-in for each well-known header that turns out to be missing."""
        suffix = ".cpp" if dialect.is_cpp else ".c"
        # Each file gets a plain name, since some compilers fail on any other.
        copies = {
            name: f"{number}{Path(name).suffix.lower()}" for number, name in enumerate(beside)
        }
        included = {
            name for each in (text, *beside.values()) for name in _LOCAL_INCLUDE.findall(each)
        }
        units = [
            copies[name] for name in beside if name not in included and "main(" not in beside[name]
        ]
        files = {copies[name]: content for name, content in beside.items()}
        files |= {f"program{suffix}": text, f"hooks{suffix}": '#include "recorder/recorder.c"\n'}
        for name, content in files.items():
            renamed = _LOCAL_INCLUDE.sub(
                lambda m: m[0].replace(m[1], copies.get(m[1], m[1])), content
            )
            _write(folder / name, renamed)
        command = [
            *self._options(dialect, folder, control),
            f"program{suffix}",
            f"hooks{suffix}",
            *units,
        ]
        command += ["-Ilacking", "-o", _EXECUTABLE, *["-lm"] * (sys.platform != "win32")]
        while True:
            for name in self._lacking:
                _write(folder / "lacking" / name, HEADERS[name.lower()])
            ended = self._run(command, dialect, folder, control)
            missing = _missing_header(ended.output)
            if not ended.status or missing.lower() not in HEADERS or missing in self._lacking:
                return ended._replace(output=_with_names(ended.output, copies))
            self._lacking.add(missing)

    def _options(self, dialect: _Dialect, folder: Path, control: RunControl) -> list[str]:
        if self._toolchains[dialect.is_cpp].kind is ToolchainKind.TINYCC:
            return ["-w"]
        if not dialect.is_cpp:
            return [*_LENIENCE, "-std=gnu11"]
        if dialect.is_cpp not in self._macros:
            self._macros[True] = self._run(
                ["-dM", "-E", "-x", "c++", "-"], dialect, folder, control
            ).output
        is_clang = "__clang__" in self._macros[True]
        version = int(re.findall(r"__GNUC__ (\d+)|$", self._macros[True])[0] or 0)
        year = {11: "11", 17: "1z", 20: "2a"}[dialect.year] if is_clang or version >= 8 else "1y"
        options = [*_LENIENCE, f"-std=gnu++{year}", "-fpermissive", "-pthread"][
            : None if sys.platform != "win32" else -1
        ]
        # Else a function that lacks its `return` stops the program.
        if is_clang:
            return [*options, "-fno-strict-return"]
        return options + ["-fno-unreachable-traps"] * (version >= 13)

    def _run(
        self, options: Sequence[str], dialect: _Dialect, folder: Path, control: RunControl
    ) -> Ended:
        toolchain = self._toolchains[dialect.is_cpp]
        # Its messages are read in English, and its own scratch files are removed with the rest.
        variables = (
            toolchain.variables | {"LC_ALL": "C"} | dict.fromkeys(("TMPDIR", "TMP", "TEMP"), ".")
        )
        command = [str(toolchain.compiler), *options]
        return run_process(command, folder, control.limit_met, variables=variables)

    def _failure(self, output: str, code: Code) -> Execution:
        """Say why a program did not build, in terms of its own file."""
        name, lines = self._path.name, code.source.split("\n")
        if missing := _missing_header(output):
            return Execution(Ending.UNSUPPLIED, missing_module=missing)
        errors = [
            (file, int(line), re.sub(r"\b(?:SL_|sl_)|(?<=[yj][01n])_\b|(?<=index)_\b", "", message))
            for file, line, message in _ERROR.findall(output)
            if file == _OWN or (self._path.parent / file).is_file()
        ]
        if not errors and (undefined := _UNDEFINED.search(output)):
            symbol = (undefined[1] or undefined[2]).split("::")[-1]
            uses = [at for each in code.functions for at in each.body if code[at] == symbol]
            errors = [
                (_OWN, code.line(at), f"undefined reference to '{symbol}'") for at in uses[:1]
            ]
        if not errors:
            # The error is in what was added to it, or the compiler does not work.
            return Execution()
        # The stand-in has only a few of its names.
        if windows := next((each for each in self._lacking if each.lower() == "windows.h"), ""):
            if re.search(
                r"declared|unknown type|name a type|undefined", errors[0][2]
            ) and re.search(r"'[A-Z]\w+'", errors[0][2]):
                return Execution(Ending.UNSUPPLIED, missing_module=windows)
        report = ""
        for file, line, message in errors[:10]:
            report += f"{name if file == _OWN else file}:{line}: error: {message}\n"
            report += "".join(
                f"    {text.strip()}\n" for text in lines[line - 1 : line] if file == _OWN
            )
        file, line, message = errors[0]
        own_line = min(line, len(lines)) if file == _OWN else None
        return Execution(
            Ending.CRASHED, built=False, error=message, line=own_line, traceback=report
        )


def _rewritten(
    code: Code, dialect: _Dialect, hooks: bool, has_own_headers: bool, main: str | None
) -> tuple[str, bool]:
    """Return the text to compile, and whether it takes its puzzle from the recorder."""
    edits = Edits(code)
    statements = open_literals(code, edits, dialect.is_cpp) if hooks else None
    for function in code.functions:
        if function.name in ("main", "_tmain"):
            adapt_main(code, edits, function, "sl_supply_globals();")
    if hooks:
        add_hooks(code, edits)
    adapt(code, edits, has_own_headers)
    head = '#include "recorder/hooks.h"\nstatic void sl_supply_globals(void);\n'
    if dialect.has_headers:
        head += ALL_OF_CPP if dialect.is_cpp else ALL_OF_C
        head += "using namespace std;\n" * (dialect.is_cpp and main != "")
    tail = f"static void sl_supply_globals(void) {{ {statements or ''} }}\n{main or ''}\n"
    text = f'{head}#line 1 "{_OWN}"\n{edits.applied()}\n\n#line 1 "added"\n{tail}'
    return text, statements is not None


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def _missing_header(output: str) -> str:
    return (match[1] or match[2]) if (match := _MISSING_HEADER.search(output)) else ""


def _with_names(output: str, copies: dict[str, str]) -> str:
    names = {copy: name for name, copy in copies.items()}
    return re.sub(
        r"(?m)^(?:\./)?(\d+\.\w+)(?=:)", lambda match: names.get(match[1], match[1]), output
    )


def _explained(code: Code, name: str, run: Execution, folder: Path) -> Execution:
    """Add what the recorder's stack file tells: a cause, the calls, and the loops lately entered."""
    if run.ending not in (Ending.CRASHED, Ending.ENDLESS):
        return run
    try:
        cause, stack, entered = (folder / "stack").read_text("ascii").split("\n")
        calls = [
            (code.functions[int(f)], int(line)) for f, line in re.findall(r"(\d+):(\d+)", stack)
        ]
    except (OSError, ValueError, IndexError):
        return run
    if run.ending is Ending.ENDLESS:
        loops = [
            code.line(each.span.start)
            for function, line in reversed(calls)
            for each in reversed(code.statements(function))
            if each.is_loop and code.line(each.span.start) <= line <= code.line(each.span.stop - 1)
        ]
        return run._replace(line=next((n for n in loops if str(n) not in entered.split()), None))
    error = _CRASHES.get(cause, cause)
    if cause == "abort" and (thrown := _EXCEPTION.search(run.output[-1000:])):
        error = ": ".join(filter(None, thrown.groups()))
        if "bad_alloc" in error:
            return run._replace(ending=Ending.MEMORY_LIMIT)
    lines = [line for _function, line in calls]
    # The stack may run out in any function that the recursion calls.
    line = (mode(lines) if cause == "stack" else lines[-1]) if lines else None
    report = ""
    for (function, at), repeats in groupby(calls):
        count = len(list(repeats))
        report += f"{name}:{at}: in {function.name}{f' (×{count})' * (count > 1)}\n"
    return run._replace(error=error, line=line, traceback=report + error + "\n")
