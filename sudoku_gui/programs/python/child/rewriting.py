"""Rewrites a program's syntax tree so that it calls the hooks of recorder.py.

    board[r][c] = digit    becomes    RECORDER.target(board[r], line, board)[c] = digit

Nothing is evaluated twice or out of turn, and every line keeps its number.
"""

import ast
import sys
from bisect import bisect
from collections.abc import Iterator
from contextlib import contextmanager

from sudoku_gui.programs.notebooks import CELL_MARK
from sudoku_gui.programs.python.inspection.boards import DIGIT_ATTRIBUTES
from sudoku_gui.programs.python.inspection.outline import Function, Outline, called_name
from sudoku_gui.programs.writes import LAST_LINE

# The names of the recorder and of two functions among the builtins.
RECORDER, PAUSE, DISPLAY = "__recorder__", "__pause__", "__display__"
# The local variable that keeps what a function was called with. No program can name it.
ARGUMENTS = ".arguments"
_TAKES_AWAY = {"pop", "popleft", "heappop", "remove", "discard"}
_TAKES_FROM_STACK = {"pop", "popleft", "heappop", "get", "get_nowait"}
_PRINTS = {"print", "pprint", "write", "writerow", "writerows", "info", "debug", DISPLAY}
# Python reads a sum or an `elif` of some 3000 parts, and each takes a few calls to walk.
_CALLS_FOR_A_TREE = 20_000


@contextmanager
def room_for_deep_trees() -> Iterator[None]:
    """Lift the recursion limit, but only for our work: the program must meet the usual one."""
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(max(limit, _CALLS_FOR_A_TREE))
    try:
        yield
    finally:
        sys.setrecursionlimit(limit)


def with_hooks(
    tree: ast.Module, numbered: bool = True, keeps_arguments: bool = False
) -> ast.Module:
    """Rewrite a tree in place. Unless it is `numbered`, its writes are logged without lines."""
    _Rewriter(Outline(tree), numbered, keeps_arguments).visit(tree)
    return ast.fix_missing_locations(tree)


def show_results(tree: ast.Module, source: str) -> None:
    """Display the expression that ends each cell of a notebook, unless a semicolon follows it."""
    lines = source.split("\n")
    starts = [number for number, line in enumerate(lines, 1) if line.startswith(CELL_MARK)]
    last_of_cells = {bisect(starts, statement.lineno): statement for statement in tree.body}
    for last in last_of_cells.values():
        is_hidden = lines[(last.end_lineno or 1) - 1].rstrip().endswith(";")
        if isinstance(last, ast.Expr) and not is_hidden and called_name(last.value) != "input":
            last.value = ast.Call(ast.Name(DISPLAY, ast.Load()), [last.value], [])


class _Rewriter(ast.NodeTransformer):
    def __init__(self, outline: Outline, numbered: bool, keeps_arguments: bool) -> None:
        self._outline, self._numbered, self._keeps_arguments = outline, numbered, keeps_arguments
        self._shared = {
            name
            for node in ast.walk(outline.tree)
            if isinstance(node, ast.Global | ast.Nonlocal)
            for name in node.names
        }

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        return node if isinstance(node.ctx, ast.Load) else self._with_target(node)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        is_digit = isinstance(node.ctx, ast.Store) and node.attr in DIGIT_ATTRIBUTES
        return self._with_target(node) if is_digit else node

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        match node.value:
            case ast.Call(ast.Name("input")):
                node.value.func = ast.copy_location(ast.Name(PAUSE, ast.Load()), node.value.func)
        return self.generic_visit(node)

    def visit_FunctionDef(self, node: Function) -> ast.AST:
        self.generic_visit(node)
        searching = node.name in self._outline.recursive
        names = [each.arg for each in (*node.args.posonlyargs, *node.args.args)]
        first_line = node.decorator_list[0].lineno if node.decorator_list else node.lineno
        look: ast.stmt = _see(first_line, searching, names)
        if not searching:
            look = ast.If(_hook("waiting"), [look], [])
        added = [look]
        if self._keeps_arguments:
            values = ast.Tuple([ast.Name(name, ast.Load()) for name in names], ast.Load())
            added.insert(0, ast.Assign([ast.Name(ARGUMENTS, ast.Store())], values))
        start = int(ast.get_docstring(node) is not None)
        first = node.body[min(start, len(node.body) - 1)]
        node.body[start:start] = [_at(statement, first.lineno) for statement in added]
        return node

    def visit(self, node: ast.AST) -> ast.AST | list[ast.AST]:
        before, after = [], []
        if isinstance(node, ast.stmt) and self._is_use(node):
            prints = isinstance(node, ast.Expr) and called_name(node.value) in _PRINTS
            facts: list[ast.expr] = [ast.Constant(node.lineno), ast.Constant(prints)]
            before.append(_at(ast.Expr(ast.Call(_hook("note_use"), facts, [])), node.lineno))
        if isinstance(node, ast.stmt) and _is_work(node):
            count = ast.AugAssign(_hook("activity", ast.Store()), ast.Add(), ast.Constant(1))
            before.append(_at(count, node.lineno))
        if isinstance(node, ast.Assign) and called_name(node.value) in _TAKES_FROM_STACK:
            parts = ast.walk(node.targets[0])
            names = [n.id for n in parts if isinstance(n, ast.Name) and type(n.ctx) is ast.Store]
            after = [_at(_see(node.lineno, True, names), node.lineno)]
        visited: ast.AST = super().visit(node)
        return [*before, visited, *after] if before or after else visited

    def _with_target(self, node: ast.Subscript | ast.Attribute) -> ast.AST:
        if _is_fixed_place(node):
            return node
        outer = node.value
        while isinstance(outer, ast.Subscript) and (outer is node.value or not _is_item(node)):
            outer = outer.value
        line = min(node.lineno, LAST_LINE) if self._numbered else 0
        arguments = [node.value, ast.Constant(line)]
        if outer is not node.value and _is_plain_name(outer):
            arguments.append(outer)
        node.value = ast.copy_location(ast.Call(_hook("target"), arguments, []), node.value)
        return node

    def _is_use(self, node: ast.AST) -> bool:
        """Tell whether a statement could print, count, copy or store a solution."""
        match node:
            case ast.Expr(ast.Call() as call):
                return called_name(call) not in self._outline.functions
            case ast.Expr(ast.Yield()) | ast.Return(ast.List() | ast.ListComp()):
                return True
            case ast.Return(ast.Constant(value)):
                return type(value) is int and value == 1
            case ast.Return(ast.Call() as call):
                return called_name(call) not in self._outline.recursive
            case ast.Assign([ast.Subscript()], ast.Subscript() | ast.ListComp() | ast.Call()):
                return True
            case ast.Assign([target, *_]) | ast.AugAssign(target):
                is_shared = isinstance(target, ast.Name) and target.id in self._shared
                is_field = isinstance(target, ast.Attribute) and target.attr not in DIGIT_ATTRIBUTES
                is_total = isinstance(target, ast.Subscript) and _is_plain_name(target.value)
                return is_shared or is_field or (is_total and _is_fixed_place(target))
        return False


def _is_work(statement: ast.stmt) -> bool:
    """Recognise a change to a container or an object, other than counting or collecting."""
    match statement:
        case ast.AugAssign(_, ast.Add()):
            return False
        case ast.Assign(_, ast.BinOp(_, ast.Add(), ast.Constant())):
            return False
        case ast.Expr(value) | ast.Assign(_, value) if called_name(value) in _TAKES_AWAY:
            return True
        case ast.Assign() | ast.AugAssign() | ast.AnnAssign() | ast.Delete():
            places = (
                n for n in ast.walk(statement) if isinstance(n, ast.Subscript | ast.Attribute)
            )
            return any(type(n.ctx) is not ast.Load and not _is_fixed_place(n) for n in places)
    return False


def _is_item(node: ast.expr) -> bool:
    return isinstance(node, ast.Subscript)


def _is_fixed_place(node: ast.expr) -> bool:
    """Recognise `grid[0][2]`, `grid[0][:]` and `count[0]`, which set clues or keep a total."""
    if not isinstance(node, ast.Subscript):
        return False
    keys = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
    is_fixed = [isinstance(key, ast.Constant) for key in keys if not isinstance(key, ast.Slice)]
    has_fixed_holder = _is_fixed_place(node.value) or (any(is_fixed) and _is_plain_name(node.value))
    return all(is_fixed) and has_fixed_holder


def _is_plain_name(node: ast.expr) -> bool:
    """Recognise `grid` and `self.grid`, which can be evaluated again."""
    return _is_plain_name(node.value) if isinstance(node, ast.Attribute) else type(node) is ast.Name


def _hook(name: str, context: ast.expr_context | None = None) -> ast.Attribute:
    return ast.Attribute(ast.Name(RECORDER, ast.Load()), name, context or ast.Load())


def _see(site: int, searching: bool, names: list[str]) -> ast.stmt:
    values = [ast.Name(name, ast.Load()) for name in names]
    return ast.Expr(
        ast.Call(_hook("see"), [ast.Constant(site), ast.Constant(searching), *values], [])
    )


def _at(statement: ast.stmt, line: int) -> ast.stmt:
    """Put a statement on a line that runs anyway, so that a trace shows no line more."""
    statement.lineno = statement.end_lineno = line
    statement.col_offset = statement.end_col_offset = 0
    return statement
