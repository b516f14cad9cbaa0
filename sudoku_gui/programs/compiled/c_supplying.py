"""Lets a C or C++ program take its puzzle from the recorder, so that one build serves for all."""

import re
from collections.abc import Iterator

from sudoku_gui.programs.compiled.literals import (
    AssignedClues,
    CellLiterals,
    TextLiterals,
    puzzle_literals,
)
from sudoku_gui.programs.compiled.syntax import Code, Edits, Function, Parameter, TokenKind

_SOLVER_NAME = re.compile(r"(?i)(?!is|check|print|valid)\w*(solv|sudoku)")
_BOARD_TYPE = re.compile(
    r"vector < (std :: )?(string|vector < (?P<item>char|int))"
    r"|^(?P<cell>char|int) (\* \*$|\* \[|(\[[^]]*\]|\( \* \)) \[ (?P<width>\w+) \]$)"
)
_PRINT_BOARD = (
    'for (int k = 0; k < 81; k++) putchar(sl_board[k / 9][k % 9] + {0}), k % 9 == 8 && puts("");'
)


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
        edits.insert_after(literal.assignments[-1].span.stop, _assigning_loop(literal))
    return statements


def _declaration(code: Code, at: int) -> range:
    """Find what stands before the value that holds a token: `const int board[9][9]`."""
    while code[code.parent[at]] == "{" and code[code.parent[at] - 1] in ("=", "{", ","):
        at = code.parent[at]
    return range(code.statement_start(at), at - (code[at - 1] == "="))


def _is_declared(code: Code, at: int) -> bool:
    return code.is_name(at) and code.parent[at] < 0


def _cells(code: Code, literal: CellLiterals) -> dict[int, str] | None:
    if literal.quote == '"':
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


def _assigning_loop(literal: AssignedClues) -> str:
    blank, zero = literal.target(str(literal.puzzle.index(0))), "'0'" if literal.quote else "0"
    return (
        f"if (sl_supplies()) for (int sl_blank = {blank}, sl_k = 0; sl_k < 81; sl_k++)"
        f"{literal.target('sl_k')} = sl_cell(sl_k, 0, {zero}, sl_blank);"
    )


def driver(code: Code) -> str | None:
    """Write a `main` that passes the supplied puzzle to a lone solver, and prints what comes of it."""
    solver = next(_solvers(code), None)
    if not solver:
        return None
    board, *others = solver.parameters
    shape = _BOARD_TYPE.search(board.type)
    assert shape
    cell = shape["item"] or shape["cell"] or "char"
    if shape["width"]:
        declaration = f"static {cell} sl_board[9][{shape['width']}];"
    elif shape["cell"]:
        declaration = (
            f"{cell} **sl_board = ({cell} **)calloc(9, sizeof *sl_board); for (int k = 0; k < 9; k++)"
            f"sl_board[k] = ({cell} *)calloc(10, sizeof **sl_board);"
        )
    else:
        row = f"vector<{cell}>" if shape["item"] else "string"
        declaration = f"vector<{row}> sl_board(9, {row}(9, 0));"
    zero, blank = (
        ("'0'", "'.'" if "'.'" in code.source else "'0'") if cell == "char" else ("0", "0")
    )
    call = f"{solver.name}({', '.join(['sl_board', *map(_argument, others)])});"
    if (brace := code.parent[solver.at]) >= 0:
        owner = code[code.statement_start(brace) + 1]
        call = f"(new {owner}())->{call}"
    return (
        f"int main() {{ int sl_sizes[] = {{9, 9, 9, 9, 9, 9, 9, 9, 9}}; {declaration}"
        f"for (int k = 0; k < 81; k++) sl_board[k / 9][k % 9] = sl_cell(k, 0, {zero}, {blank});"
        "SL_CELL(sl_board[0][0], SL_LOOK, 0, 0, &sl_board[0], sizeof sl_board[0]);"
        f"{'sl_board = ' * ('vector < vector' in code.text(solver.head))}{call} sl_finish();"
        + _PRINT_BOARD.format(f"'0' - {zero}")
        + "return 0; }"
    )


def _solvers(code: Code) -> Iterator[Function]:
    """Yield the functions that take a board, and set up all else that they need themselves."""
    writers = {
        each.name for each in code.functions if "] =" in code.text(each.body).replace("==", "")
    }
    for function in sorted(code.functions, key=lambda each: each.name.lower() != "solvesudoku"):
        name, parameters = function.name, function.parameters
        is_called = any(
            name in callees for caller, callees in code.reached.items() if caller != name
        )
        is_whole = name == "solveSudoku" or writers <= {name, *code.reached[name]}
        takes_board = parameters and _BOARD_TYPE.search(parameters[0].type)
        if _SOLVER_NAME.match(name) and takes_board and is_whole and not is_called:
            yield function


def _argument(parameter: Parameter) -> str:
    if "*" in parameter.type:
        return "sl_sizes"
    return "9" if re.search(r"(?i)size|len|^n$", parameter.name) else "0"
