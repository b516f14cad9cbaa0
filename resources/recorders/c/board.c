/* Finds the program's board in memory, and logs what happens to it.
 *
 * Until the first step, the board is whatever equals a puzzle of the request. From then on it is
 * whichever one with those clues the program last wrote to, so that copies are followed. */

/* A place in the source that has met no board so often in a row is then seldom looked at. */
enum { PATIENCE = 400, RETRY = 4099 };
/* More recursive calls than it takes to pass over the first clues. */
enum { CALLS_IN_A_SEARCH = 20 };
enum { LARGEST_PITCH = 1024, LONGEST_ROW = 12, MOST_NOTES = 1 << 10 };

/* Nine rows of cells, wherever they lie. */
typedef struct {
    char *rows[9];
    /* The size of a cell's number, and the distance from one to the next. */
    int size, pitch;
    /* The number that comes before the digit 1. */
    long zero;
} View;

typedef struct {
    char *cell, *row;
    int size, use, site, pitch;
    long stride;
} Note;

static View board;
static int has_board, is_recording;
/* Whether a recursive search has looked at the board or written on it. */
static int has_searched;
static long blanks[2];
/* The board's memory when it was last compared. */
static char snapshot[CELLS * LARGEST_PITCH];

/* The cells whose assignments are under way. */
static Note notes[MOST_NOTES];
static unsigned note_count;
/* It is looked at again later, since a cell is noted before it is read in. */
static Note last_look;
static unsigned misses[SITES];
/* The places that store or count things before the board is full. */
static char is_routine[SITES];

/* Reading a board. */

static long number_at(const char *at, int size) {
    if (size == 1) return *(const signed char *)at;
    if (size == 2) return *(const short *)at;
    return size == 4 ? *(const int *)at : (long)*(const long long *)at;
}

static int row_bytes(const View *view) { return 8 * view->pitch + view->size; }

static int offset_of(const View *view, int cell) {
    return cell / 9 * row_bytes(view) + cell % 9 * view->pitch;
}

static int digit_of(const View *view, long number) {
    if (number > view->zero && number <= view->zero + 9) return (int)(number - view->zero);
    return !is_recording || number == blanks[0] || number == blanks[1] ? 0 : MARKER;
}

/* Return a copy of a view's rows, which lasts until the next call, or null. */
static char *memory_of(const View *view) {
    static char memory[sizeof snapshot];
    return read_safely(memory, view->rows, 9, row_bytes(view)) ? memory : 0;
}

static void read_digits(const View *view, const char *memory, char *digits) {
    for (int cell = 0; cell < CELLS; cell++)
        digits[cell] = digit_of(view, number_at(memory + offset_of(view, cell), view->size));
}

static int cell_at(const View *view, const char *address) {
    for (int row = 0; row < 9; row++) {
        size_t offset = address - view->rows[row];
        if (offset < (size_t)row_bytes(view) && offset % view->pitch == 0)
            return row * 9 + (int)offset / view->pitch;
    }
    return -1;
}

/* Tell whether digits can have come from the logged board, and not from memory put to other use.
 * The cell that was just written may hold anything. */
static int is_plausible(const char *digits, int written) {
    for (int cell = 0; cell < CELLS; cell++) {
        if (cell == written || digits[cell] == logged[cell]) continue;
        if (log_puzzle[cell] ? digits[cell] != log_puzzle[cell] : digits[cell] == MARKER) return 0;
    }
    return 1;
}

/* Following the board. */

static void follow(const View *view, const char *memory) {
    board = *view, has_board = 1;
    memcpy(snapshot, memory, 9 * row_bytes(view));
    for (int cell = 0, found = 0; cell < CELLS && !is_recording; cell++) {
        long number = number_at(memory + offset_of(view, cell), view->size);
        if (digit_of(view, number) || log_puzzle[cell]) continue;
        if (!found++) blanks[0] = blanks[1] = number;
        else if (number != blanks[0]) blanks[1] = number;
    }
}

static void take_step(void) {
    /* Steps with input between them are a player's moves. */
    if (is_recording && has_read_since_step && !has_been_full && !has_searched) is_unsupplied = 1;
    has_read_since_step = 0;
    has_searched |= calls[depth].is_in_search;
    is_recording = 1;
}

/* Log what has changed without a hook, as by `memcpy`, a macro or a copying loop. */
static void catch_up(int line) {
    char digits[CELLS], *memory = has_board && !is_done ? memory_of(&board) : 0;
    if (memory && !memcmp(memory, snapshot, 9 * row_bytes(&board))) return;
    if (memory) read_digits(&board, memory, digits);
    if (!(has_board = memory && is_plausible(digits, -1))) return;
    follow(&board, memory);
    if (!memcmp(digits, logged, CELLS)) return;
    take_step();
    log_change_to(digits, line);
}

/* Log a write to a view, and tell whether that is the board. */
static int log_hit(const View *view, int cell, int use, int line) {
    char digits[CELLS], *memory = memory_of(view);
    if (!memory) return 0;
    int offset = offset_of(view, cell);
    int digit = digit_of(view, number_at(memory + offset, view->size));
    int is_only_change = view == &board && is_recording;
    if (is_only_change) {
        memcpy(snapshot + offset, memory + offset, view->size);
        is_only_change = !memcmp(memory, snapshot, 9 * row_bytes(view));
    }
    if (!is_only_change) {
        read_digits(view, memory, digits);
        if (!is_plausible(digits, cell)) return 0;
        follow(view, memory);
        /* Outside a search, a program that changes a clue may still be setting up its board. */
        int may_change = !log_puzzle[cell] || calls[depth].is_in_search || use == SL_STORE;
        int is_step = digit && digit != logged[cell] && may_change;
        if (!is_recording && !is_step) return has_board = digit == logged[cell];
        take_step();
        digits[cell] = logged[cell];
        if (memcmp(digits, logged, CELLS)) {
            if (!log_puzzle[cell]) digits[cell] = 0;
            log_change_to(digits, line);
        }
    }
    take_step();
    log_write(cell, digit, line, DIRECT);
    return 1;
}

/* Searching for the board. */

/* Tell whether the first clues of a puzzle are in a view, and set its zero by them. */
static int has_first_clues(View *view, const char *puzzle, int written) {
    for (int cell = 0, seen = 0; cell < CELLS && seen < 3; cell++) {
        long long number;
        char *at = view->rows[cell / 9] + cell % 9 * view->pitch;
        if (!puzzle[cell] || cell == written) continue;
        if (!read_safely(&number, &at, 1, view->size)) return 0;
        long zero = number_at((char *)&number, view->size) - puzzle[cell];
        if (seen++ ? zero != view->zero : zero != 0 && zero != '0' && zero != -1) return 0;
        view->zero = zero;
    }
    return 1;
}

/* Tell whether a view holds a puzzle, but for the written cell. A search may have added to it. */
static int holds(View *view, const char *puzzle, int written) {
    char digits[CELLS], *memory = has_first_clues(view, puzzle, written) ? memory_of(view) : 0;
    if (!memory) return 0;
    read_digits(view, memory, digits);
    int may_add = written >= 0 && calls[depth].is_in_search;
    for (int cell = 0; cell < CELLS; cell++)
        if (cell != written && digits[cell] != puzzle[cell] && (puzzle[cell] || !may_add)) return 0;
    return 1;
}

static int try_view(View *view, const Note *note, int cell, int line) {
    int written = note->use == SL_STORE || note->use == SL_CHANGE ? cell : -1;
    if (is_recording)
        return has_first_clues(view, log_puzzle, cell) && view->zero == board.zero &&
               log_hit(view, cell, note->use, line);
    for (int index = 0; index < request.puzzles; index++) {
        const char *puzzle = request.watched[index];
        int is_untouched = holds(view, puzzle, -1);
        if (!is_untouched && (written < 0 || !holds(view, puzzle, written))) continue;
        /* The last clue may be still to come. */
        if (!is_untouched && puzzle[cell] && !calls[depth].is_in_search) continue;
        log_begin(puzzle);
        has_puzzle = 1;
        if (is_untouched) follow(view, memory_of(view));
        else log_hit(view, cell, note->use, line);
        return 1;
    }
    return 0;
}

/* Try a noted cell as each cell of a board. Its rows are `stride` apart, or behind pointers. */
static int try_layout(const Note *note, int pitch, long stride, int has_pointers, int line) {
    View view;
    view.size = note->size, view.pitch = pitch;
    char *anchor = has_pointers ? note->row : note->cell, *slots[9], *starts[9];
    for (int row = 0; row < 9; row++) {
        for (int at = 0; at < 9; at++) slots[at] = starts[at] = anchor + (at - row) * stride;
        if (has_pointers && !read_safely(starts, slots, 9, sizeof *starts)) continue;
        size_t offset = note->cell - starts[row];
        if (offset > (size_t)LONGEST_ROW * pitch) return 0;
        int last_column = has_pointers && offset < (size_t)8 * pitch ? (int)offset / pitch : 8;
        for (int column = 0; column <= last_column; column++) {
            for (int at = 0; at < 9; at++) view.rows[at] = starts[at] + offset - column * pitch;
            if (try_view(&view, note, row * 9 + column, line)) return 1;
        }
    }
    return 0;
}

static int find_board(const Note *note, int line) {
    int size = note->size, pitch = note->pitch < size ? size : note->pitch;
    if (size > 8 || size & (size - 1) || pitch > LARGEST_PITCH) return 0;
    if (is_recording && (size != board.size || pitch != board.pitch || !empty_cells)) return 0;
    unsigned missed = misses[note->site]++;
    if (missed >= PATIENCE && missed % RETRY) return 0;
    int is_found;
    /* A short string keeps its characters within itself, and a longer one behind a pointer. */
    int has_pointers = (size_t)(note->cell - note->row) >= (size_t)note->stride;
    if (note->row && (has_pointers || note->stride >= 9 * pitch)) {
        is_found = try_layout(note, pitch, note->stride, has_pointers, line);
    } else {
        is_found = try_layout(note, pitch, 9 * pitch, 0, line);
    }
    if (is_found) misses[note->site] = 0;
    return is_found;
}

/* The hooks. */

void sl_note(const volatile void *cell, int size, int use, int site, int pitch,
             const volatile void *row, long stride) {
    if (use == SL_LOOK && (is_recording || has_searched)) return;
    Note *note = notes + note_count % MOST_NOTES;
    note->cell = (char *)cell, note->size = size, note->use = use, note->site = site % SITES;
    note->pitch = pitch, note->row = (char *)row, note->stride = stride;
    if (use != SL_LOOK) {
        note_count++;
        return;
    }
    last_look = *note;
    int is_board = (has_board && cell_at(&board, note->cell) >= 0) || find_board(note, 0);
    if (is_board && calls[depth].is_in_search) has_searched = log_flags[BEGAN_SEARCH] = 1;
}

void sl_wrote(int line, void *frame) {
    const Note *note = notes + --note_count % MOST_NOTES;
    if (is_done) return;
    if (sl_tracing) drop_calls_below((char *)frame), sl_line = line;
    int cell = has_board && note->size == board.size ? cell_at(&board, note->cell) : -1;
    if (note->use == SL_COPY) {
        /* A board that is half copied means nothing, so it is compared later. */
        if (cell >= 0) return;
        if (!has_puzzle) find_board(note, line);
    } else if ((cell >= 0 && log_hit(&board, cell, note->use, line)) || find_board(note, line)) {
        return;
    }
    /* A solver may be hard at work away from any board. */
    progress += !is_recording && !has_board;
    sl_use(note->site, 0);
}

void sl_use(int site, int prints) {
    if (prints) catch_up(0);
    if (empty_cells) is_routine[site % SITES] = 1;
    else if (prints || !is_routine[site % SITES]) log_flags[USED_FULL_BOARD] = 1;
}

/* Text that holds the puzzle may be mere input, which the program has yet to make sense of. */
static int has_only_text(void) { return !is_recording && !has_searched && board.zero == '0'; }

static void on_search_call(int line) {
    static int unseen_calls;
    progress += !is_recording;
    catch_up(line);
    if (has_puzzle && !is_recording && ++unseen_calls == CALLS_IN_A_SEARCH)
        log_flags[SEARCHED_UNSEEN] = 1;
}

/* A board that is local to a call is compared a last time, and then forgotten. */
static void on_return(char *frame) {
    char here;
    int is_local = has_board && board.rows[0] > &here && board.rows[0] < frame;
    if (is_local || depth == 1) catch_up(0);
    if (is_local || depth == 1) has_board = 0;
}

void sl_finish(void) {
    if (!has_puzzle && last_look.cell) find_board(&last_look, 0);
    catch_up(0);
}
