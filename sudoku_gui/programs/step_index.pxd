# The C layout of step_index.py.

cimport cython

cpdef int options_in(bytearray board, int cell) except -1

cdef class ReplayState:
    cdef readonly int step, guesses, deepest
    cdef readonly bytearray board, guessed
    cdef readonly object heat
    cdef readonly list cells, placed_at, tried, counts

    @cython.locals(twin=ReplayState)
    cpdef ReplayState copy(self)
    @cython.locals(kind=int, cell=int, digit=int)
    cpdef take(self, unsigned int word)
    cdef _leave(self, int cell)
    cdef _add_branch(self, int first)
