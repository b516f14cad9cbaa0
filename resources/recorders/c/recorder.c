/* Records what a C or C++ program writes on its board. It is linked with a rewritten copy.
 *
 * It must build as C and as C++, with gcc from 4.9, clang and TinyCC, on Linux, macOS and Windows.
 * Its request and its trace are described in programs/compiled/protocol.py, and its log in
 * programs/writes.py. This file starts and ends a run, and has the stand-ins. */

#include <ctype.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hooks.h"

enum { CELLS = 81, MOST_PUZZLES = 64, MOST_LINES = 1 << 18, SITES = 1 << 12 };
/* A program that has read in vain so often is waiting for ever. */
enum { MOST_VAIN_READS = 100, MOST_VAIN_KEYS = 5000, CALLS_IN_A_WAIT = 1000 };

int sl_line;
char sl_entered[MOST_LINES], sl_tracing;

static struct {
    char watched[MOST_PUZZLES][CELLS], supplied[CELLS];
    int puzzles, supplies;
    long patience, idle, writes, moments;
    /* A flag for each count of writes. */
    char *traced;
    long last_traced;
} request;

/* A count of all signs of work. */
static volatile unsigned long progress;
/* Whether it lacked input before its first step, or was given moves to make. Then nothing that
 * goes wrong is held against it. */
static int is_unsupplied;
/* Whether it has run out of input since then, so that it works on nothing that it was given. */
static int is_done;
static int has_read_since_step, has_puzzle;
/* Whether it has begun to read, and whether it is within a `scanf` that is the first to. */
static int has_read, is_in_first_scan;

static void end_run(const char *ending, const char *cause);
static void on_crash(const char *cause);
static void on_tick(long milliseconds);
static void trace_write(long count);

#include "system.c"
#include "log.c"
#include "calls.c"
#include "board.c"

/* Starting and ending. */

/* They are opened at the start, since a crash may have damaged the heap. */
static FILE *report_file, *stack_file;
/* The offset after the last of the input that is not a space. */
static long input_end;

static FILE *opened(const char *name, char *buffer) {
    FILE *file = fopen(name, "wb");
    if (!file) _exit(1);
    setvbuf(file, buffer, _IOFBF, BUFSIZ);
    return file;
}

static void read_puzzle(char *puzzle, const char *digits) {
    for (int cell = 0; cell < CELLS; cell++) puzzle[cell] = digits[cell] - '0';
}

static void read_request(void) {
    char word[16], value[CELLS + 1];
    FILE *file = fopen("../request", "r");
    if (!file) _exit(1);
    while (fscanf(file, "%15s %81s", word, value) == 2) {
        long number = atol(value);
        if (!strcmp(word, "watch") && request.puzzles < MOST_PUZZLES)
            read_puzzle(request.watched[request.puzzles++], value);
        if (!strcmp(word, "supply")) read_puzzle(request.supplied, value), request.supplies = 1;
        if (!strcmp(word, "patience")) request.patience = number;
        if (!strcmp(word, "idle")) request.idle = number;
        if (!strcmp(word, "writes")) request.writes = number;
        if (!strcmp(word, "moments")) request.moments = number;
        if (!strcmp(word, "trace") && number >= 0 && number <= request.writes) {
            if (!sl_tracing) request.traced = (char *)calloc(request.writes + 1, 1);
            sl_tracing = request.traced[request.last_traced = number] = 1;
        }
    }
    fclose(file);
}

static void measure_input(void) {
    for (int character; (character = getchar()) != EOF;)
        if (!isspace(character)) input_end = ftell(stdin);
    fseek(stdin, 0, SEEK_SET);
}

static void write_report(const char *ending, const char *cause) {
    static int is_written;
    int is_excused = !strcmp(ending, "finished") || *cause;
    if (is_written++) return;
    if (is_excused && (is_unsupplied || (request.patience && has_only_text())))
        ending = "unsupplied";
    else if (is_excused && is_done) ending = "finished";
    fprintf(report_file, "{\"ending\": \"%s\"}", ending);
    fflush(report_file);
    if (*cause) {
        fprintf(stack_file, "%s\n", cause);
        write_stack(stack_file);
        for (int line = 0; line < MOST_LINES; line++)
            if (sl_entered[line]) fprintf(stack_file, "%d ", line);
        fflush(stack_file);
    }
    flush_trace();
}

static void end_run(const char *ending, const char *cause) {
    write_report(ending, cause);
    flush_output();
    _exit(0);
}

static void on_exit_call(void) {
    sl_finish();
    write_report("finished", "");
}

static void on_crash(const char *cause) {
    int is_deep = depth > DEEP_RECURSION && !strcmp(cause, "memory");
    /* Unlike opening a file, this needs no heap. */
    if (is_in_first_scan || (!has_read && !ftell(stdin))) rename("../request", "../unread");
    end_run("crashed", is_deep ? "stack" : cause);
}

/* Called many times a second with the processor time so far. */
static void on_tick(long milliseconds) {
    static unsigned long seen;
    static long idle_since;
    static int has_cleared;
    if (!has_puzzle && request.patience && milliseconds > request.patience)
        end_run("unsupplied", "");
    if (progress != seen || !depth) seen = progress, idle_since = milliseconds, has_cleared = 0;
    /* The loop that is never entered again is the one that does not end. */
    if (milliseconds - idle_since > request.idle / 2 && !has_cleared++)
        memset(sl_entered, 0, MOST_LINES);
    else if (milliseconds - idle_since > request.idle) end_run("endless", "loop");
}

void sl_start(void) {
    static char buffers[3][BUFSIZ];
    if (report_file) return;
    report_file = opened("../report.json", buffers[0]);
    stack_file = opened("../stack", buffers[1]);
    read_request();
    open_log();
    start_calls(sl_tracing ? opened("../trace", buffers[2]) : 0);
    measure_input();
    atexit(on_exit_call);
    start_guards();
}

/* The puzzle that is supplied. */

int sl_supplies(void) {
    sl_start();
    return request.supplies;
}

int sl_cell(int cell, int own, int zero, int blank) {
    if (!sl_supplies()) return own;
    return request.supplied[cell] ? zero + request.supplied[cell] : blank;
}

/* `cells` has an x for each character of `own` that is a cell. */
char *sl_text(const char *own, const char *cells, int first, int blank) {
    char *text = strcpy((char *)malloc(strlen(own) + 1), own);
    for (int at = 0; cells[at]; at++)
        if (cells[at] == 'x') text[at] = sl_cell(first++, own[at], '0', blank);
    return text;
}

void sl_assign(const void *to, const void *from, long size) { memcpy((void *)to, from, size); }

/* Input. */

/* A key may be awaited only as a pause, so it is no loss if there is none. */
void sl_reads(int what) {
    int is_key = what != SL_VALUE;
    static long last_read_at = -1;
    static int vain_reads, vain_keys;
    static unsigned writes_at_key;
    long at = ftell(stdin);
    has_read = 1;
    if (is_key) {
        /* A solver may pause at every step. */
        if (*log_count != writes_at_key && (!has_been_full || calls[depth].is_in_search))
            writes_at_key = *log_count, vain_keys = 0;
        if ((what == SL_KEY && !feof(stdin)) || ++vain_keys < MOST_VAIN_KEYS) return;
    } else {
        int is_vain = at == last_read_at || at >= input_end;
        last_read_at = at;
        has_read_since_step = 1;
        if (!is_vain) return;
    }
    sl_finish();
    if (is_recording ? *log_count > 1 || has_searched : has_searched) is_done = 1;
    else is_unsupplied = 1;
    if (is_key || ++vain_reads == MOST_VAIN_READS) end_run("finished", "");
}

void sl_scans(void) { is_in_first_scan = !ftell(stdin); }

int sl_scanned(int count) {
    is_in_first_scan = 0;
    return count;
}

int sl_getch(void) {
    int key = getchar();
    if (key != '\n') sl_flush_input();
    return key == EOF || key == '\n' ? '\r' : key;
}

/* A key is pressed only for a program that does nothing but wait for one. */
int sl_kbhit(void) {
    static unsigned long seen, calls;
    if (progress != seen) seen = progress, calls = 0;
    return ++calls % CALLS_IN_A_WAIT == 0;
}

char *sl_gets(char *line) {
    int length = 0, character;
    while ((character = getchar()) != EOF && character != '\n') line[length++] = character;
    if (character == EOF && !length) return 0;
    line[length] = 0;
    return line;
}

/* At a console, all that there is to flush is the end of the line. */
int sl_flush_input(void) {
    int character = getchar();
    if (character != '\n') ungetc(character, stdin);
    return 0;
}

/* Time hurries on for a program that keeps asking for it, as a delay does. */
long sl_skipped_seconds(void) {
    static long calls;
    return ++calls / CALLS_IN_A_WAIT;
}

/* It is the same in each run, since it may be a seed. */
long sl_time(void *result, int size) {
    long long now = 1000000000 + sl_skipped_seconds();
    if (result) memcpy(result, &now, size);
    return (long)now;
}

int sl_nothing(void) { return 0; }

/* What only Microsoft's library has. */

char *sl_strrev(char *text) {
    for (size_t start = 0, end = strlen(text); start + 1 < end;) {
        char first = text[start];
        text[start++] = text[--end], text[end] = first;
    }
    return text;
}

char *sl_itoa(int number, char *text, int base) {
    int has_sign = number < 0 && base == 10, length = 0;
    unsigned rest = has_sign ? 0u - number : number;
    do text[length++] = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % base];
    while (rest /= base);
    strcpy(text + length, has_sign ? "-" : "");
    return sl_strrev(text);
}

int sl_stricmp(const char *one, const char *other) {
    for (;; one++, other++) {
        int difference = tolower((unsigned char)*one) - tolower((unsigned char)*other);
        if (difference || !*one) return difference;
    }
}
