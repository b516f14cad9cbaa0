# The C layout of propagation.py.

from sudoku_gui.search.chooser cimport Chooser
from sudoku_gui.search.sizes cimport DIGITS, UNITS

cdef short[UNITS * DIGITS] CELL

cdef class Propagation(Chooser):
    cdef void _choose(self) noexcept nogil
    cdef void _choose_in_unit(self, int unit, int digits) noexcept nogil
