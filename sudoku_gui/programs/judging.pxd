# The C layout of judging.py: what is used at every step.

cdef class _Walk:
    cdef dict __dict__
    cdef readonly list proven
    cdef bytearray _board
    cdef list _path, _tried, _clashes
    cdef int _right, _undone_at
    cdef bint _in_reading_order

    cdef _try(self, int step, int kind, int cell, int digit)
    cdef _undo(self, int step, int cell, int digit)
