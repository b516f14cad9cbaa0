# The words of writes.py, for the compiled modules that read millions of them.

cdef inline unsigned int pack(unsigned int line, int kind, int cell, int digit) noexcept:
    return line << 14 | kind << 11 | cell << 4 | digit

cdef inline (int, int, int) unpack(unsigned int word) noexcept:
    return word >> 11 & 0x7, word >> 4 & 0x7F, word & 0xF
