"""Finds the calls that might start a program's solver, and the forms of board it might want."""

import ast
import re

from sudoku_gui.programs.python.inspection.outline import (
    SOLVER_NAME,
    Function,
    Outline,
    called_name,
    reads_input,
)
from sudoku_gui.programs.python.inspection.supplying import PUZZLE, BoardForm, BoardShape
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
        calls = [] if owner else _own_calls(outline, function)
        ranked += [(rank, call) for call in calls or _calls_of(owner, function, parameters)]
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


def _required(function: Function, owner: ast.ClassDef | None) -> list[str]:
    """Name the parameters that a call must supply."""
    names = [each.arg for each in (*function.args.posonlyargs, *function.args.args)]
    is_static = any(ast.unparse(each) == "staticmethod" for each in function.decorator_list)
    return names[bool(owner) and not is_static : len(names) - len(function.args.defaults)]


def _own_calls(outline: Outline, function: Function) -> list[str]:
    """List the script's own calls of a function that pass only constants and perhaps a board."""
    inner = {node for each in outline.functions[function.name] for node in ast.walk(each)}
    calls = []
    for node in ast.walk(outline.tree):
        if isinstance(node, ast.Call) and called_name(node) == function.name and node not in inner:
            values = [ast.unparse(a) if isinstance(a, ast.Constant) else PUZZLE for a in node.args]
            values = [PUZZLE if len(value) > len(CELLS) else value for value in values]
            if values.count(PUZZLE) <= 1 and not node.keywords:
                calls.append(f"{function.name}({', '.join(values)})")
    return calls[:1]


def _calls_of(owner: ast.ClassDef | None, function: Function, parameters: list[str]) -> list[str]:
    if (arguments := _arguments(parameters)) is None:
        return []
    call = f"{function.name}({arguments})"
    if not owner:
        return [call]
    for method in owner.body:
        if isinstance(method, Function) and method.name == "__init__":
            given = _arguments(_required(method, owner))
            if not (given or PUZZLE in arguments) and method.args.defaults:
                given = PUZZLE
            return [] if given is None else [f"{owner.name}({given}).{call}"]
    has_fields = any(isinstance(each, ast.AnnAssign) for each in owner.body)
    return [f"{owner.name}({PUZZLE if has_fields and owner.decorator_list else ''}).{call}"]


def _arguments(parameters: list[str]) -> str | None:
    """Guess the arguments from the parameters' names. At most one may be left for the puzzle."""
    values = [
        "0" if _START.fullmatch(name) else "9" if _SIZE.fullmatch(name) else PUZZLE
        for name in map(str.lower, parameters)
    ]
    return ", ".join(values) if values.count(PUZZLE) <= 1 else None
