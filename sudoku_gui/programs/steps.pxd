# The C layout of steps.py.

cdef class Steps:
    cdef readonly object puzzle, words, writes_at, first_solved, solution, marker
    cdef readonly bytearray board, left
    cdef readonly bint has_rejects, inferred, propagated, out_of_order, ignores_leftovers
    cdef readonly bint ends_solved
    cdef readonly int idle_writes
    cdef bint _implied_undos, _rejects, _markers_are_blanks, _marker_is_a_digit
    cdef int _writes_read, _last_kind, _last_cell, _blanks
    cdef object _first_digits
    cdef list _path
    cdef set _solutions, _marked
    cdef bytearray _held

    cdef _add(self, unsigned int line, int kind, int cell, int digit)
    cdef bint _count(self, int cell, int digit, int change) except -1
    cdef _place(self, int cell, int digit, unsigned int line)
    cdef _undo(self, int cell, unsigned int line)
