# The C layout of machine.py, which Cython needs in order to extend it from other modules.

cdef class Machine:
    cdef readonly object puzzle
    cdef readonly long long step
    cdef readonly int depth, kind
    cdef bint rejects, clashing
    cdef int goal, deepest, low, high
    cdef long long guesses, stuck
    cdef int[82] choice, options, tried
    cdef long long[738] undone_at
    cdef long long[81] heat
    cdef int[27] used
    cdef int[81] row, column, box

    cdef void _run(self, long long last, int floor) noexcept nogil
    cdef void _choose(self) noexcept nogil
    cdef void _write(self, int move) noexcept nogil
    cdef void _erase(self, int move) noexcept nogil
    cdef int _move_at(self, int depth) noexcept nogil
    cdef int _fitting(self, int cell) noexcept nogil
