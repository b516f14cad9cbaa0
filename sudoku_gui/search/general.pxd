# The C layout of general.py.

from sudoku_gui.search.machine cimport Machine
from sudoku_gui.search.sizes cimport CELLS, DIGITS, MASKS, PEERS, UNITS

cdef short[MASKS] SIZE
cdef short[UNITS * DIGITS] CELL
cdef short[CELLS * PEERS] PEER

cdef class General(Machine):
    cdef bint looks_ahead, singles, fewest, most, ranks
    cdef int[CELLS + 1] next, previous
    cdef int[CELLS] queue, candidates
    cdef bint[CELLS] filled
    cdef int[UNITS] once, twice
    cdef int[DIGITS] effects

    cdef void _choose(self) noexcept nogil
    cdef inline int _find_candidates(self) noexcept nogil
    cdef inline int _loosest_cell(self) noexcept nogil
    cdef inline int _next_in_queue(self) noexcept nogil
    cdef inline void _choose_cell(self, int cell) noexcept nogil
    cdef inline int _tightest_demand(self) noexcept nogil
    cdef inline void _offer(self, int unit, int digits) noexcept nogil
    cdef inline int _demand_for_lowest(self, int unit, int digits) noexcept nogil
    cdef inline int _places(self, int demand) noexcept nogil
    cdef inline void _choose_places(self, int demand, int places) noexcept nogil
    cdef inline void _rank_digits(self) noexcept nogil
    cdef void _write(self, int move) noexcept nogil
    cdef void _erase(self, int move) noexcept nogil
