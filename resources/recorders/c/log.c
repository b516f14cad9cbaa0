/* The log of writes, as `WriteLog` in programs/writes.py keeps it. */

enum { HEADER_BYTES = 128, CELL_SHIFT = 4, KIND_SHIFT = 11, LINE_SHIFT = 14, MARKER = 10 };
enum { DIRECT, INFERRED, PROPAGATED };
enum { BEGAN_SEARCH = 4, USED_FULL_BOARD = 5, SEARCHED_UNSEEN = 7 };

static char *log_flags, *log_puzzle;
static unsigned *log_count, *log_words;
/* The board after all the writes, and when each cell was last changed. */
static char logged[CELLS];
static unsigned changed_at[CELLS];
static int empty_cells = CELLS, has_been_full;

static void open_log(void) {
    log_flags = (char *)shared_file("../log", HEADER_BYTES + 4 * request.writes);
    if (!log_flags) _exit(1);
    log_count = (unsigned *)log_flags;
    log_puzzle = log_flags + HEADER_BYTES - CELLS;
    log_words = (unsigned *)(log_flags + HEADER_BYTES);
}

static void log_begin(const char *puzzle) {
    empty_cells = 0;
    for (int cell = 0; cell < CELLS; cell++)
        empty_cells += !(log_puzzle[cell] = logged[cell] = puzzle[cell]);
}

static void log_write(int cell, int digit, unsigned line, int kind) {
    if (*log_count == (unsigned)request.writes) end_run("step_limit", "");
    log_words[*log_count] = line << LINE_SHIFT | kind << KIND_SHIFT | cell << CELL_SHIFT | digit;
    changed_at[cell] = ++*log_count;
    empty_cells += !digit - !logged[cell];
    has_been_full |= !empty_cells;
    logged[cell] = digit;
    progress++;
    if (sl_tracing) trace_write(*log_count);
}

/* Log the writes that lead to a board, in a search's order. */
static void log_change_to(const char *board, int line) {
    int placed = 0, later[CELLS], count = 0;
    unsigned first = ~0u;
    for (int cell = 0; cell < CELLS; cell++) {
        if (board[cell] == logged[cell]) continue;
        placed += board[cell] != 0;
        if (logged[cell] && changed_at[cell] < first)
            first = changed_at[cell] ? changed_at[cell] : 1;
    }
    int kind = placed > 1 ? PROPAGATED : INFERRED;
    /* To take a digit back is to take back all that were placed after it. */
    for (int cell = 0; cell < CELLS; cell++) {
        if (!logged[cell] || changed_at[cell] < first) continue;
        int at = count++;
        for (; at && changed_at[later[at - 1]] > changed_at[cell]; at--) later[at] = later[at - 1];
        later[at] = cell;
    }
    for (int at = count; at--;) log_write(later[at], 0, line, kind);
    for (int at = 0; at < count + CELLS; at++) {
        int cell = at < count ? later[at] : at - count;
        if (board[cell] != logged[cell]) log_write(cell, board[cell], line, kind);
    }
}
