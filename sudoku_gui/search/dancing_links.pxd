# The C layout of dancing_links.py.

from sudoku_gui.search.machine cimport Machine
from sudoku_gui.search.sizes cimport CONSTRAINTS, MOVES

cdef short[CONSTRAINTS + 4 + MOVES * 4] COLUMN, OPTION

cdef class DancingLinks(Machine):
    cdef short[CONSTRAINTS + 1] left, right
    cdef short[CONSTRAINTS] size
    cdef short[CONSTRAINTS + 4 + MOVES * 4] up, down

    cdef void _choose(self) noexcept nogil
    cdef void _write(self, int move) noexcept nogil
    cdef void _erase(self, int move) noexcept nogil
    cdef inline void _cover(self, int column) noexcept nogil
    cdef inline void _uncover(self, int column) noexcept nogil
