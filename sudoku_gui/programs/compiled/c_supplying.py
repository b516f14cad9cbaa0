"""Lets a C or C++ program take its puzzle from the recorder, so that one build serves for all."""

import re

from sudoku_gui.programs.compiled.c_sources import parted
from sudoku_gui.programs.compiled.literals import (
    AssignedClues,
    CellLiterals,
    TextLiterals,
    puzzle_literals,
)
from sudoku_gui.programs.compiled.syntax import Code, Edits, TokenKind


def open_literals(code: Code, edits: Edits, is_cpp: bool) -> str | None:
    """Turn the cells of a program's own puzzles into calls, or return None if that cannot be done.

    C allows no call in the value of a global, so the statements that are returned set those.
    """
    changes: dict[int, str] = {}
    clues = []
    for literal in puzzle_literals(code):
        if isinstance(literal, AssignedClues):
            clues.append(literal)
            continue
        opened = (
            _cells(code, literal) if isinstance(literal, CellLiterals) else _texts(code, literal)
        )
        if not opened:
            return None
        changes |= opened
    statements = ""
    kept = dict(changes)
    for declaration in dict.fromkeys(_declaration(code, at) for at in changes):
        words = {code[at] for at in declaration}
        is_local = any(declaration.start in function.body for function in code.functions)
        if "constexpr" in words or (not is_cpp and is_local and "static" in words):
            return None
        if not (is_cpp or is_local):
            if parted(code.source)[1]:
                return None  # The statements go in the first file, which may not know the name.
            name = next((at for at in reversed(declaration) if _is_declared(code, at)), -1)
            value = code.split(range(declaration.stop + 1, len(code)), ";")[0]
            text = " ".join(changes.get(at, code[at]) for at in code.split(value)[0])
            statements += (
                f"{{ __typeof__({code[name]}) sl_new = {text};"
                f"sl_assign(&{code[name]}, &sl_new, sizeof sl_new); }}"
            )
            kept = {at: text for at, text in kept.items() if at not in value}
            kept |= {at: "" for at in declaration if code[at] == "const"}
    for at, text in kept.items():
        edits.replace(code.tokens[at], text)
    for literal in clues:
        literal.open(code, edits, "sl_supplies()", "sl_cell(sl_k, 0, 0, 0)")
    return statements


def _declaration(code: Code, at: int) -> range:
    """Find what stands before the value that holds a token: `const int board[9][9]`."""
    while code[code.parent[at]] == "{" and code[code.parent[at] - 1] in ("=", "{", ","):
        at = code.parent[at]
    return range(code.statement_start(at), at - (code[at - 1] == "="))


def _is_declared(code: Code, at: int) -> bool:
    return code.is_name(at) and code.parent[at] < 0


def _cells(code: Code, literal: CellLiterals) -> dict[int, str] | None:
    if literal.quote == '"' or len(literal.cells) < len(literal.puzzle):
        return None
    cast, zero = ("(char)", "'0'") if literal.quote else ("", "0")
    changes = {at: "" for span in literal.cells for at in span}
    for cell, span in enumerate(literal.cells):
        changes[span.start] = f"{cast}sl_cell({cell}, {code.text(span)}, {zero}, {literal.blank})"
    return changes


def _texts(code: Code, literal: TextLiterals) -> dict[int, str] | None:
    changes = {}
    for at in literal.strings:
        is_joined = any(
            token.kind is TokenKind.STRING for token in code.tokens[at - 1 : at + 2 : 2]
        )
        if is_joined or not re.fullmatch(r'"[ -&(-\[\]-~]*"', code[at]):
            return None
        cells = {offset - 1: cell for cell, (of, offset) in enumerate(literal.cells) if of == at}
        text, blank = code[at][1:-1], ord(literal.blank)
        declaration = code.text(_declaration(code, at))
        if re.search(r"\bchar\b[^*]*\]$", declaration):
            items = [
                f"(char)sl_cell({cells[offset]}, '{own}', '0', {blank})"
                if offset in cells
                else f"'{own}'"
                for offset, own in enumerate(text)
            ]
            is_braced = code[at - 1] + code[at + 1] == "{}" and declaration.count("[") == 1
            listed = ", ".join(items + ["0"] * declaration.endswith("[ ]"))
            changes[at] = listed if is_braced else f"{{{listed}}}"
        else:
            marks = "".join("x" if offset in cells else "-" for offset in range(len(text)))
            changes[at] = f'sl_text("{text}", "{marks}", {min(cells.values())}, {blank})'
    return changes
