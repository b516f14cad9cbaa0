"""Cython's pure-Python mode as mypy should see it: C integers are ints, C arrays are lists."""

import builtins
from collections.abc import Callable
from typing import TypeAlias, TypeVar, overload

_T = TypeVar("_T")

int: TypeAlias = builtins.int
uint: TypeAlias = builtins.int
longlong: TypeAlias = builtins.int
ulonglong: TypeAlias = builtins.int
double: TypeAlias = float
bint: TypeAlias = builtins.bool
void: TypeAlias = None
p_short: TypeAlias = list[builtins.int]
p_uchar: TypeAlias = bytearray

class _Element:
    def __getitem__(self, length: builtins.int) -> _Element: ...

class _NoGil:
    def __call__(self, function: _T) -> _T: ...
    def __enter__(self) -> None: ...
    def __exit__(self, *exception: object) -> None: ...

compiled: builtins.bool
short: _Element
long: _Element
gil: _NoGil
nogil: _NoGil

@overload
def declare(scalar: type[builtins.int], value: builtins.int) -> builtins.int: ...
@overload
def declare(array: _Element, value: list[builtins.int] = ...) -> list[builtins.int]: ...
def exceptval(*, check: builtins.bool) -> Callable[[_T], _T]: ...
def cclass(definition: _T) -> _T: ...
def cfunc(definition: _T) -> _T: ...
def final(definition: _T) -> _T: ...
def inline(definition: _T) -> _T: ...
