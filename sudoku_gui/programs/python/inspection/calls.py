"""Finds the calls that might start a program's solver, and the forms of board it might want."""

import ast
import re

from sudoku_gui.programs.python.inspection.outline import (
    SOLVER_NAME,
    Function,
    Outline,
    called_name,
    opens_window,
    reads_input,
)
from sudoku_gui.programs.python.inspection.supplying import (
    BOARD_NAME,
    PUZZLE,
    WINDOW,
    BoardForm,
    BoardShape,
)
from sudoku_gui.puzzle.geometry import CELLS

_OTHER_NAME = re.compile(r"print|show|display|draw|valid|check|test|generat|main", re.IGNORECASE)
# Parameters that say where the search begins, or its size.
_START = re.compile(
    r"[ijkxyrcp]\d?|(cur\w*|start)?_?(row|col|column|pos|position|index|idx|cell|depth|step)\w{0,6}"
)
_SIZE = re.compile(r"n|size|dim\w*")


def likely_calls(tree: ast.Module) -> list[str]:
    """List calls of the functions and methods that reach a search, the likeliest first."""
    outline = Outline(tree)
    ranked = []
    for owner, function in outline.solvers():
        reached = outline.reached_from(function.name) | {function.name}
        parameters = _required(function, owner)
        rank = (
            bool(_OTHER_NAME.search(function.name)) or reads_input(ast.unparse(function)),
            not reached & outline.recursive,
            len(parameters) > 1,
            not SOLVER_NAME.search(function.name),
            -len(reached),
        )
        if call := _call_of(outline, owner, function):
            ranked.append((rank, call))
    calls = [call for _rank, call in sorted(ranked, key=lambda pair: pair[0])]
    return list(dict.fromkeys(calls))


def likely_forms(tree: ast.Module) -> list[BoardForm]:
    """List the forms of board that the source gives signs of, the likeliest first."""
    nodes = list(ast.walk(tree))
    compared = [
        ast.unparse(side)
        for node in nodes
        if isinstance(node, ast.Compare)
        for side in (node.left, *node.comparators)
    ]
    blanks: list[int | str | None] = [
        blank for blank in (".", "0", 0, -1, None, " ", "", "_", "-") if repr(blank) in compared
    ]
    blanks = list(dict.fromkeys([*blanks[:2], 0, "."]))
    subscripts = [node for node in nodes if isinstance(node, ast.Subscript)]
    text = ast.unparse(tree)
    has_pairs = any(isinstance(node.slice, ast.Tuple) for node in subscripts)
    signs = {
        BoardShape.ROWS: any(isinstance(node.value, ast.Subscript) for node in subscripts),
        BoardShape.ARRAY: has_pairs or "numpy" in text,
        BoardShape.FLAT: True,
        BoardShape.TEXT: True,
        BoardShape.BY_NAME: "ABCDEFGHI" in text,
        BoardShape.BY_PLACE: has_pairs,
    }
    shapes = [shape for shape, is_likely in signs.items() if is_likely]
    if has_pairs and "numpy" in text:
        shapes.insert(0, BoardShape.ARRAY)
    forms = [BoardForm(shape, blank) for shape in [*shapes, BoardShape.ROWS] for blank in blanks]
    forms.append(BoardForm(BoardShape.TEXT, "0"))
    return [form for form in dict.fromkeys(forms) if _is_possible(form)]


def _is_possible(form: BoardForm) -> bool:
    if form.shape is BoardShape.TEXT:
        return isinstance(form.blank, str) and len(form.blank) == 1
    return form.shape is not BoardShape.ARRAY or isinstance(form.blank, int)


def _parameters(function: Function, owner: ast.ClassDef | None) -> list[str]:
    names = [each.arg for each in (*function.args.posonlyargs, *function.args.args)]
    is_static = any(ast.unparse(each) == "staticmethod" for each in function.decorator_list)
    return names[bool(owner) and not is_static :]


def _required(function: Function, owner: ast.ClassDef | None) -> list[str]:
    """Name the parameters that a call must supply."""
    names = _parameters(function, owner)
    return names[: len(names) - len(function.args.defaults)]


def _call_of(outline: Outline, owner: ast.ClassDef | None, function: Function) -> str | None:
    if (arguments := _arguments(outline, owner, function)) is None:
        return None
    call = f"{function.name}({arguments})"
    if not owner:
        return call
    for method in owner.body:
        if isinstance(method, Function) and method.name == "__init__":
            given = _arguments(outline, owner, method)
            if not (given or PUZZLE in arguments or opens_window(outline.tree)):
                given = PUZZLE if method.args.defaults else given
            return None if given is None else f"{owner.name}({given}).{call}"
    has_fields = any(isinstance(each, ast.AnnAssign) for each in owner.body)
    return f"{owner.name}({PUZZLE if has_fields and owner.decorator_list else ''}).{call}"


def _arguments(outline: Outline, owner: ast.ClassDef | None, function: Function) -> str | None:
    """Pass the constants that the program itself passes, and guess the rest from their names."""
    passed = _own_arguments(outline, owner, function)
    names = _parameters(function, owner)[: max(len(passed), len(_required(function, owner)))]
    values = {
        name: "0"
        if _START.fullmatch(name.lower())
        else "9"
        if _SIZE.fullmatch(name.lower())
        else PUZZLE
        for name in names
    }
    for name, argument in zip(names, passed, strict=False):
        if isinstance(argument, ast.Constant) and len(text := ast.unparse(argument)) < len(CELLS):
            values[name] = text
    unknown = [name for name in names if values[name] == PUZZLE]
    if opens_window(outline.tree):
        board = _board_among(unknown, function)
        values |= {name: WINDOW for name in unknown if name != board}
    elif len(unknown) > 1:
        return None
    return ", ".join(values.values())


def _own_arguments(
    outline: Outline, owner: ast.ClassDef | None, function: Function
) -> list[ast.expr]:
    """Return the arguments with which the program first calls a function from outside it."""
    name = owner.name if owner and function.name == "__init__" else function.name
    inner = set(ast.walk(function))
    for node in ast.walk(outline.tree):
        if isinstance(node, ast.Call) and called_name(node) == name and node not in inner:
            return node.args
    return []


def _board_among(parameters: list[str], function: Function) -> str | None:
    """Choose the parameter that is indexed, or else the one that is named like a board."""
    indexed = {ast.unparse(n.value) for n in ast.walk(function) if isinstance(n, ast.Subscript)}
    boards = [name for name in parameters if name in indexed]
    boards.sort(key=lambda name: not BOARD_NAME.search(name))
    return next(iter(boards), None) or next(filter(BOARD_NAME.search, parameters), None)
