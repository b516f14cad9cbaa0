"""Rewrites a program's syntax tree so that it calls the hooks of recorder.py.

    board[r][c] = digit    becomes    RECORDER.target(board[r], line, board)[c] = digit

Nothing is evaluated twice or out of turn, and every line keeps its number.
"""

import ast

from sudoku_gui.programs.python.inspection.boards import DIGIT_ATTRIBUTES
from sudoku_gui.programs.python.inspection.outline import Function, Outline, called_name
from sudoku_gui.programs.writes import LAST_LINE

# The recorder's name among the builtins.
RECORDER = "__recorder__"
_TAKES_FROM_STACK = {"pop", "popleft", "heappop", "get", "get_nowait"}
_PRINTS = {"print", "pprint", "write", "writerow", "writerows", "info", "debug"}


def with_hooks(tree: ast.Module, numbered: bool = True) -> ast.Module:
    """Rewrite a tree in place. Unless it is `numbered`, its writes are logged without lines."""
    _Rewriter(Outline(tree), numbered).visit(tree)
    return ast.fix_missing_locations(tree)


class _Rewriter(ast.NodeTransformer):
    def __init__(self, outline: Outline, numbered: bool) -> None:
        self._outline, self._numbered = outline, numbered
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
                node.value.func = ast.copy_location(_hook("pause"), node.value.func)
        return self.generic_visit(node)

    def visit_FunctionDef(self, node: Function) -> ast.AST:
        self.generic_visit(node)
        searching = node.name in self._outline.recursive
        names = [each.arg for each in (*node.args.posonlyargs, *node.args.args)]
        first_line = node.decorator_list[0].lineno if node.decorator_list else node.lineno
        look: ast.stmt = _see(first_line, searching, names)
        if not searching:
            look = ast.If(_hook("waiting"), [look], [])
        node.body.insert(ast.get_docstring(node) is not None, _at(look, node))
        return node

    def visit(self, node: ast.AST) -> ast.AST | list[ast.AST]:
        before, after = [], []
        if isinstance(node, ast.stmt) and self._is_use(node):
            prints = isinstance(node, ast.Expr) and called_name(node.value) in _PRINTS
            facts: list[ast.expr] = [ast.Constant(node.lineno), ast.Constant(prints)]
            before = [_at(ast.Expr(ast.Call(_hook("note_use"), facts, [])), node)]
        if isinstance(node, ast.Assign) and called_name(node.value) in _TAKES_FROM_STACK:
            parts = ast.walk(node.targets[0])
            names = [n.id for n in parts if isinstance(n, ast.Name) and type(n.ctx) is ast.Store]
            after = [_at(_see(node.lineno, True, names), node)]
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
                return is_shared or is_field or _is_fixed_place(target)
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


def _hook(name: str) -> ast.expr:
    return ast.Attribute(ast.Name(RECORDER, ast.Load()), name, ast.Load())


def _see(site: int, searching: bool, names: list[str]) -> ast.stmt:
    values = [ast.Name(name, ast.Load()) for name in names]
    return ast.Expr(
        ast.Call(_hook("see"), [ast.Constant(site), ast.Constant(searching), *values], [])
    )


def _at(statement: ast.stmt, place: ast.AST) -> ast.stmt:
    return ast.copy_location(statement, place)
