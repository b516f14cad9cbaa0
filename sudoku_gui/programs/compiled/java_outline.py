"""Reads the classes, fields and methods of a Java program, and lists the ways to start it."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import product
from typing import NamedTuple

from sudoku_gui.programs.compiled.java_sources import JavaSources, is_type_name
from sudoku_gui.programs.compiled.syntax import Assignment, Code, Function, transitive

_MOST_SOLVERS = 4
_CELL_TYPE = r"(int|char|byte|short|long|Integer|Character|String)"
_ARRAY = re.compile(rf"(?!String \[ \]$){_CELL_TYPE}( \[ \]){{1,2}}")
_LISTS = re.compile(r"(Array)?List < (Array)?List < (Integer|Character) >>")
_SOLVING = re.compile(r"(?i)sol[vu]|res[ou]+[ld]|l(o|oe|ö)s|backtr|dfs|search")
_GENERATING = re.compile(r"(?i)gener|creat|make|remov|new|random|shuffl")
_SIZES = re.compile(r"(?i)n|.*size|len(gth)?|dim(ension)?")
_OUTSIDE = {
    "Scanner",
    "BufferedReader",
    "File",
    "showInputDialog",
    "getText",
    "nextLine",
    "readLine",
}
_RANDOM = {"random", "Random", "shuffle", "nextInt"}
_OTHER_SIZE = re.compile(r"(?i)\bint (n|(grid|board)?_?size) = (4|6|12|16|25) ;")
_COUNTING = re.compile(r"int (\w+) = [^;]+; \1 <=? [^;|]+; (\1 \+\+|\+\+ \1)")
_STARTED_BY_JAVA = {"main", "run", "call", "compute", "actionPerformed"}
# A constant or a widget has no bearing on whether a solver was started rightly.
_IDLE_FIELD = re.compile(r"\bstatic final int$|\bfinal static int$|\bJ[A-Z][a-z]")
_BLANKS = ".0 _-*"
# The library's methods that put a value somewhere.
STORING_CALLS = frozenset(
    {"set", "setCharAt", "fill", "arraycopy", "add", "addAll", "append", "put", "push", "offer"}
    | {"incrementAndGet", "getAndIncrement", "setText", "write"}
)


class JavaEntry(NamedTuple):
    """One way to start a program: a `main`, or a solver that the app calls."""

    # As the JVM names it.
    owner: str
    method: Function
    # The rest is for a solver: the call as it is shown, and the values of its `int` parameters.
    call: str = ""
    numbers: tuple[int, ...] = ()
    # The field for the puzzle, if no parameter takes it.
    board: str = ""
    # The value of an empty cell, and the index of the first row.
    blank: int = 0
    first: int = 0
    # Whether the call is all that the solver needs, so that its failure is the program's own.
    is_complete: bool = True


class _Field(NamedTuple):
    name: str
    owner: int
    # With its modifiers, and any brackets after the name.
    type: str


class JavaOutline:
    def __init__(self, code: Code, sources: JavaSources) -> None:
        self.code, self._sources = code, sources
        self._text = code.text(range(len(code)))
        # The name of each class, by the brace that opens it.
        self._classes = {
            brace: code[at]
            for at in range(len(code))
            if is_type_name(code, at)
            for brace in [
                next((e for e in code.outermost(range(at, len(code))) if code[e] == "{"), 0)
            ]
        }
        # A record's heading looks like a method's.
        self.methods = [each for each in code.functions if each.body.start not in self._classes]
        self.fields = [field for brace in (-1, *self._classes) for field in self._fields_in(brace)]
        self.assignments = list(code.assignments(range(len(code))))

    def is_constructor(self, method: Function) -> bool:
        return self._classes.get(self.code.parent[method.at]) == method.name

    def is_static(self, method: Function) -> bool:
        return "static" in self.code.text(method.head).split()

    def class_of(self, method: Function) -> str:
        return self._classes.get(self.code.parent[method.at], "")

    def is_search(self, method: Function) -> bool:
        """Tell whether a method is recursive, and stores something or is named as a solver."""
        is_recursive = method in self._reached[method]
        return is_recursive and bool(_SOLVING.search(method.name) or self._stores(method))

    def open_loops(self) -> list[range]:
        """List the loops that might not end: all but those that plainly count or iterate."""
        statements = (each for method in self.methods for each in self.code.statements(method))
        return [each.span for each in statements if each.is_loop and not self._counts(each.span)]

    def _counts(self, loop: range) -> bool:
        head = self.code.text(self.code.inside(loop.start + 1))
        if self.code[loop.start] != "for" or ";" not in head:
            return self.code[loop.start] == "for"
        counted = _COUNTING.fullmatch(head)
        changed = (self.code.text(each.target) for each in self.code.assignments(loop))
        return bool(counted and list(changed).count(counted[1]) == 1)

    def mains(self) -> list[JavaEntry]:
        """List the `main` of each class, those that reach a search first."""
        mains = [
            each
            for each in self.methods
            if each.name == "main" and self.code[each.at - 1] == "void"
            if all(parameter.type.count("String") for parameter in each.parameters)
        ]
        mains.sort(key=lambda main: not any(map(self.is_search, self._reached[main])))
        return [JavaEntry(self._owner(main), main) for main in mains]

    def solvers(self) -> list[list[JavaEntry]]:
        """List the likeliest solvers, each with the forms of board that it may take."""
        found = {method: entry for method in self.methods if (entry := self._solver(method))}

        def rank(method: Function) -> tuple[bool | int, ...]:
            callers = (other for other in found if method in self._reached[other])
            is_inner = any(other not in self._reached[method] for other in callers)
            is_named = _SOLVING.search(method.name)
            return not self.is_own(method), is_inner, not is_named, len(method.parameters)

        return [self._forms(found[method]) for method in sorted(found, key=rank)[:_MOST_SOLVERS]]

    def is_started(self, solver: Function) -> bool:
        """Tell whether a `main`, a thread or an initialiser leads to a solver or any search."""
        parts = {solver, *filter(self.is_search, self.methods)}
        callers = parts | {each for each in self.methods if self._reached[each] & parts}
        names = {each.name for each in callers}
        inside = {at for each in self.methods for at in range(each.at, each.body.stop)}
        return bool(names & _STARTED_BY_JAVA) or any(
            self.code[at] in names and self.code[at + 1] == "("
            for at in range(len(self.code))
            if at not in inside
        )

    def is_own(self, method: Function) -> bool:
        """Tell whether a method is in the file under review."""
        return self.code.line(method.at) <= self._sources.last_lines[0]

    def _owner(self, method: Function) -> str:
        file = self._sources.file_at(self.code.line(method.at))
        names: list[str] = []
        brace = self.code.parent[method.at]
        while brace >= 0:
            names.insert(0, self._classes.get(brace, ""))
            brace = self.code.parent[brace]
        return f"{file.package}.{'$'.join(names) or file.class_name}".removeprefix(".")

    def _fields_in(self, brace: int) -> Iterator[_Field]:
        code, kind, start = self.code, "", brace + 1
        in_value = False
        for at in code.outermost(code.inside(brace) if brace >= 0 else range(len(code))):
            if code[at] == ";" or (code[at] == "{" and not in_value):
                kind, start, in_value = "", code.partner.get(at, at) + 1, False
            elif code[at] in ("=", ","):
                in_value = code[at] == "="
            elif code.is_name(at) and not in_value and at > start and code[at - 1] != ".":
                end = at + 1
                while code[end] in ("[", "]"):
                    end += 1
                if code[end] in ("=", ",", ";") and code[at - 1] != "<":
                    kind = kind or code.text(range(start, at))
                    yield _Field(code[at], brace, f"{kind} {code.text(range(at + 1, end))}".strip())

    # What a method does, with all that it calls.

    @cached_property
    def _reached(self) -> dict[Function, set[Function]]:
        return transitive({method: set(self._callees(method)) for method in self.methods})

    def _callees(self, method: Function) -> Iterator[Function]:
        """Overloads are told apart by their number of arguments."""
        code = self.code
        for at in method.body:
            if code[at + 1] == "(" and code[at - 2] not in ("out", "err", "super"):
                yield from (each for each in self._named.get(code[at], ()) if self._fits(each, at))
            elif code[at - 1] == "::":
                yield from self._named.get(code[at], ())

    @cached_property
    def _named(self) -> dict[str, list[Function]]:
        named: dict[str, list[Function]] = {}
        for method in self.methods:
            named.setdefault(method.name, []).append(method)
        return named

    def _arguments(self, call: int) -> list[range]:
        return [each for each in self.code.split(self.code.inside(call + 1)) if each]

    def _fits(self, method: Function, call: int) -> bool:
        takes_any = any("..." in parameter.type for parameter in method.parameters)
        return takes_any or len(self._arguments(call)) == len(method.parameters)

    def _words(self, methods: set[Function]) -> set[str]:
        return {self.code[at] for method in methods for at in method.body}

    def _stores(self, method: Function) -> bool:
        methods = {method, *self._reached[method]}
        return bool(self._words(methods) & STORING_CALLS) or any(
            self.is_store(each) and any(each.span.start in m.body for m in methods)
            for each in self.assignments
        )

    def is_store(self, assignment: Assignment) -> bool:
        """Tell whether an assignment is to an array or a field."""
        code, target = self.code, assignment.target
        if len(target) > 1:
            return code[target.stop - 2] not in ("[", "(") and code[target.stop - 1] != ")"
        is_declared = code.is_name(target.start - 1) or code[target.start - 1] in (">", ">>", "]")
        return code[target.start] in self._field_names and not is_declared

    @cached_property
    def _field_names(self) -> set[str]:
        return {field.name for field in self.fields}

    # Calling a solver.

    def _solver(self, method: Function) -> JavaEntry | None:
        methods = {method, *self._reached[method]}
        words, is_named = self._words(methods), bool(_SOLVING.search(method.name))
        searches = any(map(self.is_search, methods)) or (is_named and self._stores(method))
        generates = _GENERATING.search(method.name) or (words & _RANDOM and not is_named)
        is_start = method.name == "main" or self.is_constructor(method) or words & _OUTSIDE
        boards = [kind for kind in _kinds(method) if kind not in ("int", "boolean")]
        is_callable = len(boards) < 2 and all(map(self._may_hold_board, boards))
        if generates or is_start or not (searches and is_callable):
            return None
        homes = [f for f in self.fields if f.name in words and _ARRAY.search(f.type)]
        stored = self.code.stored_names(methods)
        homes.sort(key=lambda field: (-field.type.count("["), -stored.count(field.name)))
        if not (boards or homes or self._constructors(method)):
            return None
        takes_array = any(kind not in self._classes.values() for kind in boards)
        home = homes[0].name if homes and not takes_array else ""
        numbers, are_known = self._numbers(method)
        # It may be made to fill an empty board, or one of another size.
        is_for_us = bool(is_named or boards) and not _OTHER_SIZE.search(self._text)
        is_complete = is_for_us and are_known and not self._needs_more(method, words - {home})
        call = self._call_text(method, numbers)
        return JavaEntry(self._owner(method), method, call, numbers, home, is_complete=is_complete)

    def _call_text(self, method: Function, numbers: tuple[int, ...]) -> str:
        values = map(str, numbers)
        arguments = (
            next(values) if kind == "int" else "false" if kind == "boolean" else "puzzle"
            for kind in _kinds(method)
        )
        receiver = self.class_of(method)
        if receiver and not self.is_static(method):
            kinds = (kind for each in self._constructors(method) for kind in _kinds(each))
            receiver = f"new {receiver}({'puzzle' if any(map(_ARRAY.fullmatch, kinds)) else ''})"
        return f"{receiver}.{method.name}({', '.join(arguments)})".removeprefix(".")

    def _may_hold_board(self, kind: str) -> bool:
        is_own = kind in self._classes.values()
        return bool(is_own or kind == "String" or _ARRAY.fullmatch(kind) or _LISTS.fullmatch(kind))

    def _constructors(self, method: Function) -> set[Function]:
        return set(self._named.get(self.class_of(method), ()))

    def _numbers(self, method: Function) -> tuple[tuple[int, ...], bool]:
        """Find the numbers with which the program starts a method, and tell whether it does."""
        code = self.code
        places = [place for place, kind in enumerate(_kinds(method)) if kind == "int"]
        for at in range(len(code)):
            is_call = code[at] == method.name and code[at + 1] == "(" and at != method.at
            if is_call and at not in method.body and self._fits(method, at):
                texts = [code.text(self._arguments(at)[place]).replace(" ", "") for place in places]
                if all(re.fullmatch(r"-?\d{1,2}", text) for text in texts):
                    return tuple(map(int, texts)), True
        sizes = [bool(_SIZES.fullmatch(method.parameters[place].name)) for place in places]
        return tuple(9 * is_size for is_size in sizes), len(sizes) < 2 and all(sizes)

    def _needs_more(self, method: Function, words: set[str]) -> bool:
        """Tell whether a solver uses a field that only some other part of the program fills."""
        constructors = set() if self.is_static(method) else self._constructors(method)
        run = {method, *constructors}
        others = set(self.methods) - run.union(*(self._reached[each] for each in run))
        used = [f for f in self.fields if f.name in words and not _IDLE_FIELD.search(f.type)]
        # A window's constructor cannot run, and so its fields have no values.
        is_window = any(re.search("Frame|Dialog|Applet", word) for word in self._heading(method))
        if is_window and any("static" not in field.type for field in used):
            return True
        if len(constructors) > 1 or any(each.parameters for each in constructors):
            others |= {
                each for each in constructors if not any("[" in p.type for p in each.parameters)
            }
        filling = {
            self.code[at - 2]
            for each in others
            for at in each.body
            if self.code[at] in STORING_CALLS
        }
        return not {field.name for field in used}.isdisjoint(
            [*filling, *self.code.stored_names(others)]
        )

    def _heading(self, method: Function) -> set[str]:
        brace = self.code.parent[method.at]
        constructed = self._words(self._constructors(method))
        return {self.code[at] for at in range(brace - 8, brace)} | constructed

    def _forms(self, entry: JavaEntry) -> list[JavaEntry]:
        """Vary the blank and the first index, as far as the source makes that likely."""
        text = self._text
        compared = re.findall(r"[=!]= '(.)'", text) + re.findall(r"""['"](.)['"]""", text)
        letters = [ord(blank) for blank in dict.fromkeys(compared) if blank in _BLANKS][:2]
        kinds = _kinds(entry.method)
        kinds += [field.type for field in self.fields if field.name == entry.board]
        blanks = [-1, 0] if "] == - 1" in text else [0]
        if any(re.search("[cC]har|String", kind) for kind in kinds):
            blanks = letters or [ord("."), ord("0")]
        firsts = [0, 1] if re.search(r"new (int|char) \[ 1\d \] \[ 1\d \]", text) else [0]
        firsts.sort(reverse=1 in entry.numbers)
        return [entry._replace(first=f, blank=b) for f, b in product(firsts, blanks)]


def _kinds(method: Function) -> list[str]:
    return [parameter.type.removeprefix("final ") for parameter in method.parameters]
