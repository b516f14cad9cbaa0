# The C layout of chooser.py.

from sudoku_gui.search.machine cimport Machine
from sudoku_gui.search.sizes cimport CELLS, MASKS

cdef short[MASKS] SIZE

cdef class Chooser(Machine):
    cdef bint[CELLS] filled
    cdef int[CELLS] candidates

    cdef void _run(self, long long last) noexcept nogil
    cdef int _choose_cell(self) noexcept nogil
    cdef void _write(self, int move) noexcept nogil
    cdef void _erase(self, int move) noexcept nogil
