# The C layout of machine.py.

from sudoku_gui.search.sizes cimport CELLS, DIGITS, LEVELS
from sudoku_gui.search.stack cimport Stack

cdef class Machine(Stack):
    cdef bint rejects, all_solutions, has_solution
    cdef readonly long long step
    cdef int kind, lowest, low, high, before_solution, deepest
    cdef long long stuck, found, guesses, dead_ends
    cdef long long[CELLS] heat
    cdef long long[LEVELS * DIGITS] undone_at

    cdef bint _stretch(self, long long last) noexcept nogil
    cdef bint _go_on(self, long long last) noexcept nogil
    cdef void _run(self, long long last) noexcept nogil
    cdef void _place(self) noexcept nogil
    cdef void _undo(self) noexcept nogil
