# The C layout of unpruned.py.

from sudoku_gui.search.machine cimport Machine
from sudoku_gui.search.sizes cimport LEVELS

cdef class Unpruned(Machine):
    cdef int blanks, spoilt
    cdef int[LEVELS] cells

    cdef void _choose(self) noexcept nogil
    cdef void _write(self, int move) noexcept nogil
    cdef void _erase(self, int move) noexcept nogil
