"""Adds calls of `resources/recorders/java/Hooks.java` to a Java program, and keeps its lines."""

import re
from collections import defaultdict

from sudoku_gui.programs.compiled.java_outline import STORING_CALLS, JavaOutline
from sudoku_gui.programs.compiled.literals import CellLiterals, TextLiterals, puzzle_literals
from sudoku_gui.programs.compiled.syntax import Code, Edits, Function, Statement

_HOOKS = "sudokulab.Hooks"
# As `Hooks.text` reads it.
_FIRST_CELL = 0xE000
_UNSEEDED = re.compile(r"(java \. util \. )?Random (System \. \w+ \( \))?")
_MODIFIERS = re.compile(
    r"@ \w+( \. \w+)*( \(.*?\))?"
    r"|\b(public|protected|private|static|final|abstract|default|synchronized|strictfp)\b"
)


def with_hooks(outline: JavaOutline) -> str:
    code = outline.code
    edits = Edits(code)
    for number, method in enumerate(outline.methods):
        _hook_method(outline, edits, number, method)
    for literal in puzzle_literals(code):
        if isinstance(literal, CellLiterals):
            _hook_cells(code, edits, literal)
        elif isinstance(literal, TextLiterals):
            _hook_text(code, edits, literal)
        else:
            literal.open(code, edits, f"{_HOOKS}.isSupplied()", f"{_HOOKS}.clue(sl_k)")
    for assignment in filter(outline.is_store, outline.assignments):
        _hook_store(code, edits, assignment.span, assignment.target)
    _replace_library_calls(code, edits)
    return edits.applied()


def _hook_store(code: Code, edits: Edits, span: range, target: range) -> None:
    line = code.line(target.start)
    edits.wrap(span, f"{_HOOKS}.stored({line}, ", ")")
    if code[target.stop - 1] == "]":
        subscripts = code.subscripts(target)[-2:]
        for subscript in subscripts:
            edits.wrap(range(target.start, subscript.start), f"{_HOOKS}.into({line}, ", ")")
        edits.wrap(code.inside(subscripts[-1].start), f"{_HOOKS}.at(", ")")


def _hook_method(outline: JavaOutline, edits: Edits, number: int, method: Function) -> None:
    code, start, end = outline.code, method.body.start, method.body.stop - 1
    statements = code.statements(method)
    owner = "this"
    if outline.is_static(method):
        owner = f"{outline.class_of(method)}.class" if outline.class_of(method) else "null"
    if outline.is_constructor(method):
        # Nothing may come before the call of another constructor.
        delegates = (s for s in statements if code.text(s.span[:2]) in ("this (", "super ("))
        start = next((each.span.stop - 1 for each in delegates), start)
    values = ", ".join([*(parameter.name for parameter in method.parameters), owner])
    searching = str(outline.is_search(method)).lower()
    enter = (
        f"{_HOOKS}.enter({code.line(method.at)}, {number}, {searching}, new Object[] {{{values}}});"
    )
    edits.insert_after(start, f" {enter} try {{")
    leave = f"{_HOOKS}.leave({code.line(end)}, {searching});"
    edits.replace(code.tokens[end], f"}} finally {{ {leave} }} }}")
    for statement in statements:
        line = code.line(statement.span.start)
        if statement.keyword == "return":
            _hook_return(code, edits, statement.span, _result_type(code, method))
        elif _is_storing_call(code, statement):
            edits.wrap(statement.span, "{ ", f" {_HOOKS}.stored({line}); }}")


def _hook_return(code: Code, edits: Edits, span: range, result_type: str) -> None:
    line = code.line(span.start)
    if code[span.start + 1] == ";":
        edits.wrap(span, f"{{ {_HOOKS}.returning({line}); ", " }")
        return
    # A variable converts the value just as `return` would, which a generic method does not.
    edits.replace(code.tokens[span.start], f"{result_type} $result = ")
    edits.wrap(span, "{ ", f" {_HOOKS}.returning({line}, $result); return $result; }}")


def _result_type(code: Code, method: Function) -> str:
    words = _MODIFIERS.sub("", code.text(method.head)).split()
    depth = 0
    while words and (depth or words[0] == "<"):  # These are the parameters of a generic method.
        word = words.pop(0)
        depth += word.count("<") - word.count(">")
    return " ".join(words)


def _is_storing_call(code: Code, statement: Statement) -> bool:
    span = statement.span
    if statement.keyword or code[span.stop - 2] != ")" or code.is_declaration(span.start):
        return False
    name = code.partner.get(span.stop - 2, 0) - 1
    is_whole = code.operand_before(span.stop - 1).start == span.start
    return is_whole and code[name] in STORING_CALLS and code[name - 1] == "."


def _hook_cells(code: Code, edits: Edits, literal: CellLiterals) -> None:
    hook = {"": "number", "'": "letter", '"': "word"}[literal.quote]
    types = ("int", "char", "byte", "short", "long", "Integer", "Character", "String")
    before = (code[at] for at in reversed(range(literal.span.start)))
    item = next((word for word in before if word in types), "")
    cast = f"({item}) " if item in ("char", "byte", "short") else ""
    if literal.blank != "null":
        for cell, span in enumerate(literal.cells):
            edits.wrap(span, f"{cast}{_HOOKS}.{hook}({cell}, ", f", {literal.blank})")


def _hook_text(code: Code, edits: Edits, literal: TextLiterals) -> None:
    patterns: dict[int, list[str]] = defaultdict(list)
    for cell, (at, offset) in enumerate(literal.cells):
        patterns[at] = patterns[at] or list(code[at])
        patterns[at][offset] = chr(_FIRST_CELL + 10 * cell + literal.puzzle[cell])
    for at, pattern in patterns.items():
        edits.replace(code.tokens[at], f"{_HOOKS}.text({''.join(pattern)}, {ord(literal.blank)})")


def _replace_library_calls(code: Code, edits: Edits) -> None:
    """Seed what is random, and take out the waits."""
    for at in range(len(code)):
        if code[at + 1] != "(" or code[at] not in ("sleep", "random", "shuffle", "Random"):
            continue
        name, arguments = code.operand_before(at + 1), code.inside(at + 1)
        text = code.text(name)
        waits = re.search(r"(Thread( \. currentThread \( \))?|TimeUnit \. \w+) \. sleep$", text)
        if (waits and len(code.split(arguments)) == 1) or text.endswith(
            ("Math . random", "Collections . shuffle")
        ):
            for each in name[:-1]:
                edits.replace(code.tokens[each], "")
            edits.replace(code.tokens[at], f"{_HOOKS}.{code[at]}")
        elif code[name.start - 1] == "new" and _UNSEEDED.fullmatch(
            f"{text} {code.text(arguments)}"
        ):
            for each in arguments:
                edits.replace(code.tokens[each], "")
            edits.insert_after(at + 1, f"{_HOOKS}.seed()")
