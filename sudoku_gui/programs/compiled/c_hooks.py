"""Adds the recorder's hooks to C or C++. They are declared in resources/recorders/c/hooks.h."""

import re
from itertools import count

from sudoku_gui.programs.compiled.c_sources import MAIN, parted
from sudoku_gui.programs.compiled.syntax import (
    ASSIGNING,
    Assignment,
    Code,
    Edits,
    Function,
    Statement,
)
from sudoku_gui.programs.writes import LAST_LINE

_PRINTS = re.compile(r"\b(v?f?w?printf(_s)?|cprintf|f?puts|f?putc(har)?|w?cout|cerr)\b")
_MODIFIERS = re.compile(r"\b(static|inline|extern|const|virtual|friend|register)\b|\w+ ::|&")
_INTEGER = re.compile(r"((un)?signed|short|int|long|char|size_t|u?int\d+_t|ll|LL|BOOL| )+")
_BIT_FIELD = re.compile(r"(?<!case )\b(\w+) : \d+ [;,]")
_REFERENCE = re.compile(r"[\w>] &&? (\w+) [=:,)]")
_TESTS = frozenset(("==", "!=", "<", ">", "&&", "||", "?"))
# Calls that may be made twice.
_GETTERS = frozenset(("top", "back", "front", "size", "length", "at", "get"))


def add_hooks(code: Code, edits: Edits) -> None:
    _Hooks(code, edits).add()


def _kind_of(type_: str) -> str:
    """Return the letter by which the recorder knows how to show a value."""
    plain = _MODIFIERS.sub("", type_).strip()
    if plain in ("bool", "_Bool"):
        return "b"
    return "c" if plain == "char" else "i" if _INTEGER.fullmatch(plain) else "?"


class _Hooks:
    def __init__(self, code: Code, edits: Edits) -> None:
        self._code, self._edits, self._sites = code, edits, count()
        self._last_line = min(parted(code.source)[0].count("\n") + 1, LAST_LINE)
        text = code.text(range(len(code)))
        self._is_random = bool(re.search(r"rand|shuffle", text))
        # A bit-field has no address, and nor may a row that the program's own operator gives.
        self._bit_fields = set(_BIT_FIELD.findall(text))
        self._rows_have_addresses = "operator [" not in text
        self._references = set(_REFERENCE.findall(text))
        # The numbers that classes hold, which their methods may assign by name alone.
        self._members = {
            code[at + 1]
            for at in range(len(code))
            if code[at] in ("int", "char", "short") and code[at + 2] in (";", "=", ",")
            if code[code.parent[at] - 2] in ("class", "struct")
        }
        self._getters = _GETTERS | {
            function.name
            for function in code.functions
            if not (code.callees(function) or any(code.assignments(function.body)))
        }

    def add(self) -> None:
        code = self._code
        for number, function in enumerate(code.functions):
            if {"constexpr", "consteval"} & {code[at] for at in function.head}:
                continue
            assignments = code.assignments(function.body)
            members = self._members if self._is_method(function) else set()
            writes = [each for each in assignments if self._may_be_write(each, members)]
            self._hook_call(number, function)
            for statement in code.statements(function):
                self._hook_statement(statement, function, writes)
            for write in writes:
                self._edits.wrap(write.span, "SL_WRITE((", f"), {self._line(write.span.start)})")
                is_member = code.text(write.target) in members
                self._hook_cell(write.target, self._use_of(write), "sizeof *this" * is_member)
            self._hook_looks(function)

    def _line(self, at: int) -> int:
        """Return a token's line, or 0 if it is in another file."""
        return line if (line := self._code.line(at)) <= self._last_line else 0

    # Calls and statements.

    def _hook_call(self, number: int, function: Function) -> None:
        brace = function.body.stop - 1
        kinds = [
            (_kind_of(each.type) if each.name else "?", each.name) for each in function.parameters
        ]
        arguments = "".join(f"sl_argument('{k}', {0 if k == '?' else name});" for k, name in kinds)
        self._edits.insert_after(
            function.body.start,
            f"sl_enter({number}, {int(self._searches(function))}, SL_FRAME);"
            f"sl_line = {self._line(function.at)}; if (sl_tracing) {{{arguments}}}",
        )
        if MAIN.match(f"{function.name}(") or self._returned_type(function) == "void":
            self._edits.insert_after(brace - 1, f"sl_leave({self._line(brace)}, 0, 0, SL_FRAME);")

    def _searches(self, function: Function) -> bool:
        """Tell whether a function is a recursive search, and not a menu or mere arithmetic."""
        code = self._code
        reached = [each for each in code.functions if each.name in code.reached[function.name]]
        text = " ".join(code.text(each.body) for each in reached)
        is_menu = {"sl_reads", "sl_start"} & code.callees(function)
        return code.is_recursive(function) and "[" in text and not is_menu

    def _returned_type(self, function: Function) -> str:
        head = self._code.text(function.head)
        return "?" if "&" in head else _MODIFIERS.sub("", head).strip()

    def _hook_statement(
        self, statement: Statement, function: Function, writes: list[Assignment]
    ) -> None:
        code, span = self._code, statement.span
        if statement.keyword == "{" or code[span.start] == ";":
            return
        line = self._line(span.start)
        hooks = f"sl_line = {line};"
        if statement.is_loop:
            hooks += f"sl_entered[{line}] = 1;"
        elif not statement.keyword:
            hooks += self._use_hook(span, writes)
        self._edits.wrap(span, *((hooks, "") if statement.in_block else ("{" + hooks, "}")))
        condition = statement.condition
        if condition and not code.is_declaration(condition.start):
            self._edits.wrap(condition, f"sl_line = {self._line(condition.start)}, ")
        if statement.keyword == "return" and code[span.stop - 1] == ";":
            self._hook_return(span, function)

    def _use_hook(self, span: range, writes: list[Assignment]) -> str:
        """Return the hook for a statement that may print, count or store a solution."""
        code = self._code
        prints = bool(_PRINTS.search(code.text(span)))
        has_write = any(write.span.start in span for write in writes)
        if not prints and (has_write or code.is_declaration(span.start)):
            return ""
        calls_library = any(
            code[at + 1] == "(" and code.is_name(at) and code[at] not in code.reached for at in span
        )
        stores = calls_library or any(code.assignments(span)) or code[span.start + 1] == "<<"
        return f"sl_use({next(self._sites)}, {int(prints)});" if prints or stores else ""

    def _hook_return(self, span: range, function: Function) -> None:
        code, value = self._code, span[1:-1]
        type_ = self._returned_type(function)
        kind, line = _kind_of(type_), self._line(span.start)
        keyword, semicolon = code.tokens[span.start], code.tokens[span.stop - 1]
        if value and kind != "?" and code[value.start] != "{":
            self._edits.replace(keyword, f"{{ {type_} sl_value = (")
            leave = f"sl_leave({line}, '{kind}', sl_value, SL_FRAME);"
            self._edits.replace(semicolon, f"); {leave} return sl_value; }}")
        elif type_ == "void" or not value:
            self._edits.replace(keyword, "{")
            self._edits.replace(semicolon, f"; sl_leave({line}, 0, 0, SL_FRAME); return; }}")
        elif code.reached.keys().isdisjoint(code[at] for at in value):
            self._edits.replace(keyword, f"sl_leave({line}, 0, 0, SL_FRAME); return")

    # Cells.

    def _is_method(self, function: Function) -> bool:
        """Tell whether a function is defined within a class, and has a `this`."""
        code = self._code
        in_class = code[code.parent[function.at] - 2] in ("class", "struct")
        return in_class and not re.search("static|friend", code.text(function.head))

    def _may_be_write(self, assignment: Assignment, members: set[str]) -> bool:
        code, target = self._code, assignment.target
        first, last = code[target.start], code[target.stop - 1]
        if first == "auto" or last in self._bit_fields or code[assignment.span.stop - 1] == "}":
            return False
        if last == ")" and first not in ("*", "("):
            return bool(assignment.value)
        is_cell = first in self._references or code.text(target) in members
        return is_cell or any(code[at] in ("[", "*", "->") for at in target)

    def _use_of(self, write: Assignment) -> str:
        code = self._code
        if code.is_copy(write):
            return "SL_COPY"
        is_derived = (
            write.operator != "=" or code[write.target.start] in code.text(write.value).split()
        )
        return "SL_CHANGE" if is_derived or self._is_random else "SL_STORE"

    def _hook_looks(self, function: Function) -> None:
        """Hook what may be cells where they are tested or read in, to see the board early."""
        code = self._code
        for at in function.body:
            if code[at - 1] != "]" or not (cell := code.operand_before(at)):
                continue
            before, holder = code[cell.start - 1], code[code.parent[at - 1] - 1]
            is_tested = code[at] in _TESTS or (code[at], holder) == (")", "if")
            is_read = before == ">>" or (before == "&" and holder.endswith("scanf"))
            is_part = before in ("*", "++", "--") or code.is_name(cell.start - 1)
            is_whole = code[at] not in ("[", ".", "->", "(", "++", "--") and not is_part
            if (is_tested or is_read) and is_whole and code.is_name(cell.start):
                self._hook_cell(cell, "SL_LOOK")

    def _hook_cell(self, cell: range, use: str, pitch: str = "") -> None:
        code, element = self._code, cell
        if code[cell.stop - 2] in (".", "->") and code[cell.start] != "*":
            element = cell[:-2]
            pitch = f"sizeof({'*' * (code[cell.stop - 2] == '->')}({code.text(element)}))"
        row = self._row_of(element)
        hint = f"&({code.text(row)}), sizeof({code.text(row)})" if row else "0, 0"
        self._edits.wrap(cell, "SL_CELL((", f"), {use}, {next(self._sites)}, {pitch or 0}, {hint})")

    def _row_of(self, element: range) -> range | None:
        """Find `a[i]` in `a[i][j]` or `a.at(i).at(j)`, if it can be evaluated a second time."""
        code = self._code
        row = self._without_index(element)
        if not (row and self._without_index(row) and self._rows_have_addresses):
            return None
        calls = {code[at] for at in row if code.is_name(at) and code[at + 1] == "("}
        has_effects = any(code[at] in ("++", "--", *ASSIGNING) for at in row)
        is_pointee = code[row.start] == "*"
        return row if calls <= self._getters and not (has_effects or is_pointee) else None

    def _without_index(self, operand: range) -> range | None:
        code = self._code
        opener = code.partner.get(operand.stop - 1, operand.stop)
        if code[operand.stop - 1] == "]":
            return range(operand.start, opener)
        is_call_of_at = code[opener - 2] + code[opener - 1] == ".at"
        return range(operand.start, opener - 2) if is_call_of_at else None
