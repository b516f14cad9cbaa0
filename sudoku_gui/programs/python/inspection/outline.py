"""Outlines a program's source: its functions, which call which, and what the script does."""

import ast
import re
import warnings
from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias

Function: TypeAlias = ast.FunctionDef
SOLVER_NAME = re.compile(r"solv|sudoku|backtrack|search|dfs|fill|resol|risolv|loes", re.IGNORECASE)
# These open a window, or take over the terminal, the mouse or the keys.
WINDOW_MODULES = {
    *("tkinter", "Tkinter", "customtkinter", "ttkbootstrap", "PySimpleGUI", "easygui", "turtle"),
    *("pygame", "pyglet", "arcade", "kivy", "wx", "PyQt5", "PyQt6", "PySide2", "PySide6"),
    *("matplotlib", "IPython", "ipywidgets", "curses", "pyautogui"),
}
_ENDLESS_ITERATORS = {"count", "cycle", "repeat", "iter"}
_FIXED_CELL = re.compile(r"[\w.]+\[\d(\]\[|, )\d\]")
_READS_INPUT = re.compile(r"argv|argparse|stdin|\b(file)?input\b|\bopen\(")
_NEEDS_SCRIPT = re.compile(rf"{_READS_INPUT.pattern}|__name__")
# What follows the name of a container where it is changed.
_ROOT = re.compile(r"\[.*|\.(add|append)$")
# Reading a tree takes several calls for each level.
_DEEPEST_READ = 100


def readable_tree(source: str, mode: str = "exec") -> ast.AST | None:
    """Parse code to be read and not run. The far end of a very long sum or `elif` is cut off."""
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source, mode=mode)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    level: list[ast.AST] = [tree]
    for _depth in range(_DEEPEST_READ):
        level = [child for node in level for child in ast.iter_child_nodes(node)]
    for node in level:
        _Cutter().generic_visit(node)
    return tree


class _Cutter(ast.NodeTransformer):
    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, ast.stmt):
            return ast.Pass()
        return ast.Constant("") if isinstance(node, ast.expr) else self.generic_visit(node)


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

    def globals_indexed_from(self, function: Function) -> set[str]:
        """Name the global containers that a function and those it calls look into."""
        names = self.reached_from(function.name) | {function.name}
        reached = {each for name in names for each in self.functions[name]}
        # An inner function is read as part of its outer one, whose variables it shares.
        outermost = [each for _owner, each in self.callables() if each in reached]
        return set(filter(str.isidentifier, _shared(outermost, _is_indexing)))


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


def unbounded_loops(tree: ast.Module) -> list[range]:
    """List the lines of each `while`, and of each `for` over an iterator that may never end."""
    nodes = list(ast.walk(tree))
    endless = _ENDLESS_ITERATORS | {
        node.name
        for node in nodes
        if isinstance(node, Function) and {ast.Yield, ast.While} <= set(map(type, ast.walk(node)))
    }
    variables = {
        name
        for node in nodes
        if isinstance(node, ast.Assign) and called_name(node.value) in endless
        for name in assigned_names(node)
    }

    def is_endless(iterator: ast.expr) -> bool:
        if isinstance(iterator, ast.Call) and called_name(iterator) == "enumerate":
            return any(map(is_endless, iterator.args[:1]))
        return called_name(iterator) in endless or getattr(iterator, "id", None) in variables

    return [
        range(node.lineno, (node.end_lineno or node.lineno) + 1)
        for node in nodes
        if isinstance(node, ast.While) or (isinstance(node, ast.For) and is_endless(node.iter))
    ]


# What a script does besides defining its solver.


def reads_input(source: str) -> bool:
    return bool(_READS_INPUT.search(source))


def opens_window(tree: ast.Module) -> bool:
    imports = [node for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom)]
    modules = (
        getattr(node, "module", None) or each.name for node in imports for each in node.names
    )
    return any(module.partition(".")[0] in WINDOW_MODULES for module in modules)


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
    functions = [each for _owner, each in outline.callables() if each.name in searching]
    return _shared(functions, _is_stored_into)


def stores_outside_search(tree: ast.Module) -> bool:
    """Tell whether any code but the search assigns to an item, as it would to set a clue."""
    outline = Outline(tree)
    functions = [function for each in outline.functions.values() for function in each]
    searching = outline.recursive | {each.name for each in functions if _loops_and_writes(each)}
    searching = searching.union(*map(outline.reached_from, searching))
    inside = {node for each in functions if each.name in searching for node in ast.walk(each)}
    return any(_is_stored_into(node) for node in ast.walk(tree) if node not in inside)


def sets_fixed_cell(tree: ast.Module) -> bool:
    """Look for an assignment such as `grid[0][2] = 4` or `grid[0, 2] = 4`."""
    assignments = (node for node in ast.walk(tree) if isinstance(node, ast.Assign))
    constants = (node for node in assignments if isinstance(node.value, ast.Constant))
    return any(_FIXED_CELL.fullmatch(ast.unparse(node.targets[0])) for node in constants)


def unprepared_names(tree: ast.Module, call: str) -> set[str]:
    """Name the globals and fields that a call uses, and that the code which it skips would set."""
    outline = Outline(tree)
    functions = [function for each in outline.functions.values() for function in each]
    script = [each for each in tree.body if not isinstance(each, Function | ast.ClassDef)]
    kept = definitions(tree)
    run = [s for s in script if s in kept and not _NEEDS_SCRIPT.search(ast.unparse(s))]

    def reached(*code: ast.AST, also: Iterable[str] = ()) -> list[Function]:
        names = {name for each in code for name in outline.calls_in(each)}.union(also)
        names = names.union(*map(outline.reached_from, names))
        return [function for function in functions if function.name in names]

    called = reached(ast.parse(call))
    running = [*run, *called, *reached(*run, also={"__init__"} & outline.functions.keys())]
    skipped = [each for each in (*script, *functions) if each not in running]
    containers = _shared(called, _is_indexing)
    never_set = _shared(called, _is_variable) - _shared(running, _is_assigned)
    changed = _shared(skipped, _is_assigned) | _shared(skipped, _is_stored_into)
    return (containers | never_set) & changed - _set_from_arguments(running)


def _set_from_arguments(code: Iterable[ast.AST]) -> set[str]:
    """Name the fields that a function makes out of what it is passed."""
    names = set()
    for function in code:
        nodes = list(ast.walk(function))
        parameters = {node.arg for node in nodes if isinstance(node, ast.arg)} - {"self"}
        for node in nodes:
            if isinstance(node, ast.Assign) and unbound_names(node.value) & parameters:
                names |= {ast.unparse(target) for target in node.targets}
    return names


def _shared(code: Iterable[ast.AST], is_wanted: Callable[[ast.AST], bool]) -> set[str]:
    """Name the variables at the root of the wanted nodes, but for those local to a function."""
    names = set()
    for each in code:
        nodes = list(ast.walk(each))
        local = assigned_names(each) if isinstance(each, Function) else set()
        local -= {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
        local |= {node.arg for node in nodes if isinstance(node, ast.arg)}
        wanted = (getattr(node, "func", node) for node in nodes if is_wanted(node))
        names |= {_ROOT.sub("", ast.unparse(node)) for node in wanted} - local
    return names


def _is_indexing(node: ast.AST) -> bool:
    return isinstance(node, ast.Subscript)


def _is_stored_into(node: ast.AST) -> bool:
    is_assignment = isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store)
    return is_assignment or called_name(node) == "add"


def _is_variable(node: ast.AST) -> bool:
    return isinstance(node, ast.Name | ast.Attribute)


def _is_assigned(node: ast.AST) -> bool:
    is_assignment = isinstance(node, ast.Name | ast.Attribute) and type(node.ctx) is ast.Store
    return is_assignment or called_name(node) == "append"


def assigned_names(code: ast.AST) -> set[str]:
    return {n.id for n in ast.walk(code) if isinstance(n, ast.Name) and type(n.ctx) is ast.Store}


def unbound_names(code: ast.AST) -> set[str]:
    """Name the variables that some code uses and nowhere defines."""
    nodes = list(ast.walk(code))
    bound = assigned_names(code) | {node.arg for node in nodes if isinstance(node, ast.arg)}
    bound |= {getattr(node, "asname", None) or getattr(node, "name", "") for node in nodes}
    return {node.id for node in nodes if isinstance(node, ast.Name)} - bound
