"""Writes a `main` for a C or C++ solver that has none, as those for online judges do not."""

import re
from collections.abc import Iterator

from sudoku_gui.programs.compiled.syntax import Code, Edits, Function, Parameter, transitive

_SOLVER_NAME = re.compile(r"(?i)(?!is|check|print|valid|show|display)\w*(solv|sud[ou]k|backtrack)")
_BOARD_TYPE = re.compile(
    r"vector < (std :: )?(string|vector < (?P<item>char|int))"
    r"|^(?P<cell>char|int) (\* \*$|\* \[|(\[[^]]*\]|\( \* \)) \[ (?P<width>\w+) \]$)"
)
# What some judges define for a solver.
_CONSTANTS = {"N": 9, "UNASSIGNED": 0}
_MAIN = """
int main() {{
    int sl_sizes[] = {{9, 9, 9, 9, 9, 9, 9, 9, 9}};
    {declaration}
    for (int k = 0; k < 81; k++) sl_board[k / 9][k % 9] = sl_cell(k, 0, {zero}, {blank});
    SL_CELL(sl_board[0][0], SL_LOOK, 0, 0, &sl_board[0], sizeof sl_board[0]);
    {call};
    sl_finish();
    for (int k = 0; k < 81; k++) {{
        putchar(sl_board[k / 9][k % 9] - {zero} + '0');
        if (k % 9 == 8) putchar('\\n');
    }}
    return 0;
}}
"""


def driver(code: Code) -> tuple[str, str] | None:
    """Return what goes before a lone solver, and a `main` that gives it the supplied puzzle."""
    if not (solver := next(_solvers(code), None)):
        return None
    board, *others = solver.parameters
    shape = _BOARD_TYPE.search(board.type)
    assert shape
    cell = shape["item"] or shape["cell"] or "char"
    if shape["width"]:
        declaration = f"static {cell} sl_board[9][{shape['width']}];"
    elif shape["cell"]:
        declaration = (
            f"static {cell} sl_rows[9][10], *sl_board[9];"
            "for (int k = 0; k < 9; k++) sl_board[k] = sl_rows[k];"
        )
    else:
        row = f"vector<{cell}>" if shape["item"] else "string"
        declaration = f"vector<{row}> sl_board(9, {row}(9, 0));"
    zero = "'0'" if cell == "char" else "0"
    blank = "'.'" if cell == "char" and "'.'" in code.source else zero
    call = f"{solver.name}({', '.join(['sl_board', *map(_argument, others)])})"
    if (brace := code.parent[solver.at]) >= 0:
        call = f"(new {code[code.statement_start(brace) + 1]}())->{call}"
    if "vector < vector" in code.text(solver.head):
        call = f"sl_board = {call}"
    before = "".join(
        f"enum {{ {name} = {value} }};\n"
        for name, value in _CONSTANTS.items()
        if not re.search(rf"(define|int|size_t)\s+{name}\b|\b{name}\s*=[^=]", code.source)
    )
    return before, _MAIN.format(declaration=declaration, zero=zero, blank=blank, call=call)


def without_main(code: Code) -> str:
    edits = Edits(code)
    for main in (each for each in code.functions if each.name == "main"):
        for at in range(main.head.start, main.body.stop):
            edits.replace(code.tokens[at], "")
    return edits.applied()


def is_started(code: Code) -> bool:
    """Tell whether `main`, a macro or a global's value may lead to a solver.

    If there is no solver or no `main`, nothing has been left unstarted.
    """
    searches = {solver.name for solver in _solvers(Code(without_main(code)))}
    named: dict[str, set[str]] = {}
    outside = set(range(len(code)))
    for each in code.functions:
        named.setdefault(each.name, set()).update(code[at] for at in each.body)
        outside.difference_update(range(each.at, each.body.stop))
        if code.is_recursive(each) and code.stored_names([each], in_tables=True):
            searches.add(each.name)
    # What follows a type is only declared.
    named[""] = {code[at] for at in outside if code[at + 1] != "(" or not code.is_name(at - 1)}
    mains = {"main", "_tmain"} & named.keys()
    named[""].update(mains, *(re.findall(r"\w+", d.text) for d in code.directives))
    reached = transitive(named)[""]
    others = {each.name for each in code.functions if _SOLVER_NAME.match(each.name)}
    return not (searches and mains) or not reached.isdisjoint(searches | others)


def _solvers(code: Code) -> Iterator[Function]:
    """Yield the functions that take a board, and that no other solver calls."""
    candidates = [
        function
        for function in code.functions
        if _SOLVER_NAME.match(function.name)
        and function.parameters
        and _BOARD_TYPE.search(function.parameters[0].type)
    ]
    for function in sorted(candidates, key=lambda each: each.name.lower() != "solvesudoku"):
        name = function.name
        is_inner = any(name in code.reached[each.name] for each in candidates if each.name != name)
        if not is_inner and (name == "solveSudoku" or _needs_no_setup(code, function)):
            yield function


def _needs_no_setup(code: Code, solver: Function) -> bool:
    """Tell whether all the tables that a solver uses are filled by itself, or are its board."""
    reached = {solver.name, *code.reached[solver.name]}
    used = {code[at] for each in code.functions if each.name in reached for at in each.body}
    others = (each for each in code.functions if each.name not in reached)
    used.discard(solver.parameters[0].name)
    return used.isdisjoint(code.stored_names(others, in_tables=True))


def _argument(parameter: Parameter) -> str:
    if "*" in parameter.type:
        return "sl_sizes"
    return "9" if re.search(r"(?i)size|len|^n$", parameter.name) else "0"
