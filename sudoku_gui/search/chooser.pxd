# The C layout of chooser.py.

from sudoku_gui.search.machine cimport Machine

cdef class Chooser(Machine):
    cdef bint[81] empty
    cdef int[81] candidates

    cdef int _choose_cell(self) noexcept nogil
