# The C layout of fewest_candidates.py.

from sudoku_gui.search.chooser cimport Chooser

cdef class FewestCandidates(Chooser):
    cdef void _choose(self) noexcept nogil
