"""Outlines a program's source: its functions, which call which, and what the script does."""

import ast
import re
from collections.abc import Iterator
from typing import TypeAlias

Function: TypeAlias = ast.FunctionDef
SOLVER_NAME = re.compile(r"solv|sudoku|backtrack|search|dfs|fill|resol|risolv|loes", re.IGNORECASE)
_READS_INPUT = re.compile(r"argv|argparse|stdin|\b(file)?input\b|\bopen\(")


def called_name(node: ast.AST) -> str | None:
    """Return `solve` for both `solve(...)` and `self.solve(...)`."""
    match node:
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name)):
            return name
    return None


class Outline:
    """Functions are known by their names alone, whatever class or function they are in."""

    def __init__(self, tree: ast.Module) -> None:
        self.tree = tree
        self.functions: dict[str, list[Function]] = {}
        for node in ast.walk(tree):
            if isinstance(node, Function):
                self.functions.setdefault(node.name, []).append(node)
        self._callees = {
            name: {called for each in nodes for called in self.calls_in(each)}
            for name, nodes in self.functions.items()
        }
        for name, nodes in self.functions.items():
            if not any(map(_calls_itself, nodes)):
                self._callees[name].discard(name)
        self.recursive = {name for name in self.functions if name in self.reached_from(name)}

    def callables(self) -> Iterator[tuple[ast.ClassDef | None, Function]]:
        """Yield the functions and methods that a script can call, each with its class."""
        for node in self.tree.body:
            if isinstance(node, Function):
                yield None, node
            elif isinstance(node, ast.ClassDef):
                methods = [each for each in node.body if isinstance(each, Function)]
                yield from ((node, each) for each in methods if not each.name.startswith("__"))

    def solvers(self) -> Iterator[tuple[ast.ClassDef | None, Function]]:
        """Yield the callables that reach a recursion, loop and write, or are named like solvers."""
        for owner, function in self.callables():
            searches = self.reached_from(function.name) & self.recursive
            if searches or SOLVER_NAME.search(function.name) or _loops_and_writes(function):
                yield owner, function

    def calls_in(self, node: ast.AST) -> set[str]:
        """Name the functions that some code calls, leaving out those of functions defined in it."""
        names = set()
        for child in ast.iter_child_nodes(node):
            if not isinstance(child, Function):
                names |= self.calls_in(child)
        name = called_name(node)
        return names | {name} if name and name in self.functions and name != "__init__" else names

    def reached_from(self, name: str) -> set[str]:
        """Name the functions that a function calls, directly or through others."""
        reached: set[str] = set()
        pending = [name]
        while pending:
            new = self._callees[pending.pop()] - reached
            reached |= new
            pending += new
        return reached


def _calls_itself(function: Function) -> bool:
    """Tell `self.get()` within `get` from `self.table.get()`, which only has the same name."""
    return any(
        called_name(node) == function.name and ast.unparse(node.func).count(".") <= 1
        for node in ast.walk(function)
        if isinstance(node, ast.Call)
    )


def _loops_and_writes(function: Function) -> bool:
    nodes = list(ast.walk(function))
    writes = any(isinstance(n, ast.Subscript) and isinstance(n.ctx, ast.Store) for n in nodes)
    return writes and any(isinstance(node, ast.While) for node in nodes)


# What a script does besides defining its solver.


def reads_input(source: str) -> bool:
    return bool(_READS_INPUT.search(source))


def definitions(tree: ast.Module) -> list[ast.stmt]:
    """List a script's statements, but for those that start its solver or wait for its user."""
    outline = Outline(tree)
    solvers = {function.name for _owner, function in outline.solvers()}
    solvers |= {name for name in outline.functions if outline.reached_from(name) & solvers}
    return [
        statement
        for statement in tree.body
        if isinstance(statement, Function | ast.ClassDef)
        or not (isinstance(statement, ast.While) or outline.calls_in(statement) & solvers)
    ]


def starts_its_solver(tree: ast.Module) -> bool:
    return len(definitions(tree)) < len(tree.body)


def shared_containers(tree: ast.Module) -> set[str]:
    """Name the globals and fields that a search changes, such as `grid` or `self.rows`."""
    outline = Outline(tree)
    searching = {function.name for _owner, function in outline.solvers()}
    searching |= {callee for name in searching for callee in outline.reached_from(name)}
    names = set()
    for _owner, function in outline.callables():
        nodes = list(ast.walk(function)) if function.name in searching else []
        own = assigned_names(function) | {n.arg for n in nodes if isinstance(n, ast.arg)}
        names |= {ast.unparse(n).partition("[")[0] for n in filter(_changes_container, nodes)} - own
    return names


def _changes_container(node: ast.AST) -> bool:
    is_assignment = isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store)
    return is_assignment or called_name(node) == "add"


def assigned_names(code: ast.AST) -> set[str]:
    return {n.id for n in ast.walk(code) if isinstance(n, ast.Name) and type(n.ctx) is ast.Store}


def argument_names(call: ast.Expression) -> set[str]:
    """Name the variables that a call passes."""
    calls = [node for node in ast.walk(call) if isinstance(node, ast.Call)]
    passed = [each for node in calls for each in (*node.args, *(k.value for k in node.keywords))]
    return {each.id for each in passed if isinstance(each, ast.Name)}
