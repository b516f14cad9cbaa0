# The C layout of probe.py.

from sudoku_gui.search.machine cimport Machine

cdef class Probe:
    cdef Machine machine
    cdef long long random
    cdef double steps, placed

    cdef void _probe(self) noexcept nogil
    cdef int _pick_option(self) noexcept nogil
