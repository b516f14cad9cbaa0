# The C layout of stack.py: its table, its fields, and the methods that run without the GIL.

from sudoku_gui.search.sizes cimport CELLS, CONSTRAINTS, DIGITS, LEVELS, UNITS

cdef short[CONSTRAINTS * DIGITS] MOVE

cdef class Stack:
    cdef object puzzle
    cdef bint clashing
    cdef int depth, goal
    cdef int[LEVELS] choice, options, tried
    cdef signed char[LEVELS * DIGITS] order
    cdef int[DIGITS] digit_order, bit
    cdef int[UNITS] used
    cdef int[CELLS] row, column, box

    cdef void _choose(self) noexcept nogil
    cdef void _descend(self) noexcept nogil
    cdef void _ascend(self) noexcept nogil
    cdef void _write(self, int move) noexcept nogil
    cdef void _erase(self, int move) noexcept nogil
    cdef int _move_at(self, int depth) noexcept nogil
    cdef int _fitting(self, int cell) noexcept nogil
