# The C layout of classic.py.

from sudoku_gui.search.machine cimport Machine
from sudoku_gui.search.sizes cimport LEVELS, MASKS

cdef short[MASKS] TRAILING_ZEROS

cdef class Classic(Machine):
    cdef int[LEVELS] row_at, column_at, box_at

    cdef void _run(self, long long last) noexcept nogil
    cdef void _choose(self) noexcept nogil
    cdef inline void _place_digit(self, int depth, int digit) noexcept nogil
    cdef inline void _undo_digit(self, int depth, int digit) noexcept nogil
    cdef inline void _toggle(self, int depth, int digit) noexcept nogil
    cdef inline int _fitting_at(self, int depth) noexcept nogil
