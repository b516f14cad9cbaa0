"""Carries out a request in the child process. The other side is runner.py."""

import ast
import builtins
import json
import mmap
import os
import sys
import threading
import traceback
from collections.abc import Generator, Iterable
from itertools import dropwhile
from pathlib import Path
from statistics import mode
from types import CodeType
from typing import Any, NoReturn

from sudoku_gui.programs.execution import Ending
from sudoku_gui.programs.python.child.interpreter import prepare
from sudoku_gui.programs.python.child.recorder import Recorder
from sudoku_gui.programs.python.child.request import Request
from sudoku_gui.programs.python.child.rewriting import RECORDER, with_hooks
from sudoku_gui.programs.python.child.watchdog import Watchdog
from sudoku_gui.programs.python.inspection.boards import cells_of
from sudoku_gui.programs.python.inspection.outline import (
    argument_names,
    assigned_names,
    definitions,
    reads_input,
    shared_containers,
)
from sudoku_gui.programs.python.inspection.supplying import PUZZLE, lacks_puzzle, swap_literals
from sudoku_gui.programs.writes import LOG_FILE, REPORT_FILE, Flag, WriteLog


def main(folder: str) -> NoReturn:
    """Carry out the request in a folder, and leave the log and a report there."""
    _Child(Path(folder)).run()


class _Child:
    def __init__(self, folder: Path) -> None:
        self._folder, self._request = folder, Request.load(folder)
        self._filename = self._request.path
        with (folder / LOG_FILE).open("r+b") as file:
            shared = mmap.mmap(file.fileno(), 0)
        self._log = WriteLog(shared, lambda: self._end(Ending.STEP_LIMIT))
        self._recorder = Recorder(self._log, self._filename)
        setattr(builtins, RECORDER, self._recorder)
        self._ending = threading.Lock()
        if sys.platform != "win32":
            os.register_at_fork(after_in_child=self._log.make_private)

    def run(self) -> NoReturn:
        request = self._request
        namespace = prepare(Path(request.path), request.source, self._stop_asking)
        try:
            tree = ast.parse(request.source, self._filename)
            if request.puzzle:
                swap_literals(tree, request.puzzle)
                self._recorder.expect(request.puzzle)
            Watchdog(tree, self._filename, self._log, self._recorder, self._end).start()
            result = None
            if request.call:
                result = self._call(tree, namespace)
            else:
                exec(self._compile(with_hooks(tree).body), namespace)
            self._recorder.finish(result)
        except SystemExit as exit:
            if isinstance(exit.code, str):
                print(exit.code)
            self._recorder.finish(None)
        except BaseException as error:
            self._fail(error)
        for thread in threading.enumerate():
            if not thread.daemon and thread is not threading.current_thread():
                thread.join()
        self._end(Ending.FINISHED)

    def _compile(self, statements: list[ast.stmt]) -> CodeType:
        return compile(ast.Module(statements, []), self._filename, "exec", dont_inherit=True)

    def _call(self, tree: ast.Module, namespace: dict[str, Any]) -> Any:
        """Run the program's definitions, and then the requested call."""
        call = ast.parse(self._request.call, mode="eval")
        namespace["__name__"] = Path(self._filename).stem
        sys.modules.setdefault(namespace["__name__"], sys.modules["__main__"])
        arguments = argument_names(call)
        global_boards = set(filter(str.isidentifier, shared_containers(tree)))
        if PUZZLE in arguments:
            global_boards.clear()
        statements = definitions(tree)
        futures = [each for each in statements if getattr(each, "module", None) == "__future__"]
        with_hooks(tree)
        missing_module = None
        for statement in statements:
            try:
                exec(self._compile([*futures, statement]), namespace)
            except ModuleNotFoundError as error:
                missing_module = missing_module or error
            except (Exception, SystemExit):
                pass  # This is the script's own start, which the call replaces.
            # Later statements may work from the board, so it cannot wait until they are done.
            present = global_boards & (namespace.keys() | assigned_names(statement))
            wanted = self._request.puzzle
            self._supply([n for n in present if lacks_puzzle(n, namespace, wanted)], namespace)
        unknown = (arguments | global_boards) - namespace.keys() - vars(builtins).keys()
        if PUZZLE in arguments and cells_of(namespace.get(PUZZLE)):
            unknown.add(PUZZLE)
        self._supply(unknown, namespace)
        self._recorder.restart()
        if self._request.puzzle or self._log.has(Flag.TOOK_ARGUMENT):
            self._recorder.expect(self._request.argument)
        try:
            result = eval(compile(call, "<call>", "eval"), namespace)
            return next(result, None) if isinstance(result, Generator) else result
        except NameError as error:
            raise (missing_module or error) from None

    def _supply(self, names: Iterable[str], namespace: dict[str, Any]) -> None:
        for name in names:
            namespace[name] = self._request.form.of(self._request.argument)
            self._log.set(Flag.TOOK_ARGUMENT)

    def _stop_asking(self) -> NoReturn:
        self._end(Ending.UNSUPPLIED, error="EOFError")

    def _fail(self, error: BaseException) -> NoReturn:
        """Report an exception as Python would, without the frames of this app."""
        if isinstance(error, MemoryError):
            self._end(Ending.MEMORY_LIMIT)
        report = traceback.TracebackException.from_exception(error)
        own, folder = str(Path("sudoku_gui", "programs")), Path(self._filename).parent
        frames = dropwhile(lambda frame: frame.filename != self._filename, report.stack)
        report.stack[:] = [frame for frame in frames if own not in frame.filename]
        lines = [frame.lineno for frame in report.stack if frame.filename == self._filename]
        if isinstance(error, SyntaxError) and error.filename == self._filename:
            lines.append(error.lineno)
        message = error.msg if isinstance(error, SyntaxError) else str(error)
        if isinstance(error, RecursionError) and lines:
            # It is raised wherever the stack runs out, which may be in the recorder.
            lines, message = [mode(lines)], ""
        self._end(
            Ending.UNSUPPLIED if self._is_for_want_of_input(error) else Ending.CRASHED,
            line=lines[-1] if lines else None,
            traceback="".join(report.format()).replace(f"{folder}{os.sep}", ""),
            error=f"{type(error).__name__}: {message}".removesuffix(": "),
            missing_module=(isinstance(error, ModuleNotFoundError) and error.name) or "",
        )

    def _is_for_want_of_input(self, error: BaseException) -> bool:
        """Tell whether an error may come from what the program lacks here, and not from a fault."""
        if isinstance(error, EOFError | OSError | ImportError):
            return True
        is_starting = self._recorder.waiting and not self._log.has(Flag.BEGAN_SEARCH)
        if not is_starting or type(error) is NameError or isinstance(error, SyntaxError):
            return False
        # A library has errors of its own, as for a window with no display.
        return reads_input(self._request.source) or type(error).__module__ != "builtins"

    def _end(self, ending: Ending, **facts: Any) -> NoReturn:
        """Leave at once, from any thread: the program cannot catch this."""
        self._ending.acquire()
        try:
            sys.setrecursionlimit(sys.getrecursionlimit() + 100)
            (self._folder / REPORT_FILE).write_text(json.dumps({"ending": ending, **facts}))
            sys.stdout.flush()
        finally:
            os._exit(0)
