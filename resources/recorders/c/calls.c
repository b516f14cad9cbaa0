/* The program's stack of calls, and the trace that is made of it. */

enum { MOST_CALLS = 1 << 19, DEEP_RECURSION = 1000, MOST_SHOWN_CALLS = 200, MOST_ARGUMENTS = 8 };
enum { LONGEST_MOMENT = 24 * (MOST_ARGUMENTS + 1) * (MOST_SHOWN_CALLS + 1) };

typedef struct {
    /* A call may end unseen, by an exception or for want of a `return`. Its address tells. */
    char *frame;
    int function, line;
    /* Whether it, or any call around it, is of a recursive search. */
    char is_in_search;
    char arguments, kinds[MOST_ARGUMENTS];
    long values[MOST_ARGUMENTS];
} Call;

/* They count from 1. */
static Call *calls;
static int depth;

static FILE *trace_file;
/* A ring of the latest returns since the last write, as lines of the trace. */
static char **returns;
static long return_count;

static void on_search_call(int line);
static void on_return(char *frame);

static void start_calls(FILE *trace) {
    calls = (Call *)calloc(MOST_CALLS, sizeof *calls);
    if ((trace_file = trace)) returns = (char **)calloc(request.moments, sizeof *returns);
}

static void drop_calls_below(char *frame) {
    while (depth && calls[depth].frame < frame) depth--;
}

static int first_shown_call(void) {
    return depth > MOST_SHOWN_CALLS ? depth - MOST_SHOWN_CALLS + 1 : 1;
}

static void write_stack(FILE *file) {
    calls[depth].line = sl_line;
    for (int at = first_shown_call(); at <= depth; at++)
        fprintf(file, "%d:%d ", calls[at].function, calls[at].line);
    fprintf(file, "\n");
}

static int print_value(char *text, int kind, long value) {
    if (kind == 'i') return sprintf(text, " %ld", value);
    return kind ? sprintf(text, kind == '?' ? " ?" : " %c%ld", kind, value) : 0;
}

static const char *moment(int letter, int line, int kind, long value) {
    static char text[LONGEST_MOMENT];
    char *end = text + sprintf(text, "%c %u", letter, *log_count);
    end += print_value(end, kind, value);
    for (int at = first_shown_call(); at <= depth; at++) {
        Call *call = calls + at;
        end += sprintf(end, "\t%d %d", call->function, at == depth ? line : call->line);
        for (int index = 0; index < call->arguments; index++)
            end += print_value(end, call->kinds[index], call->values[index]);
    }
    strcpy(end, "\n");
    return text;
}

static void flush_trace(void) {
    long first = return_count > request.moments ? return_count - request.moments : 0;
    for (long index = first; index < return_count; index++)
        fputs(returns[index % request.moments], trace_file);
    return_count = 0;
    if (trace_file) fflush(trace_file);
}

static void trace_write(long count) {
    if (return_count) flush_trace();
    if (count > request.last_traced) end_run("cancelled", "");
    if (request.traced[count]) fputs(moment('W', sl_line, 0, 0), trace_file);
}

static void trace_return(int line, int kind, long value) {
    const char *text = moment('R', line, kind, value);
    char **slot = returns + return_count % request.moments, *old = *slot;
    *slot = strcpy((char *)malloc(strlen(text) + 1), text);
    return_count++;
    free(old);
}

void sl_enter(int function, int searches, void *frame) {
    if (!calls) sl_start();
    int depth_before = depth;
    drop_calls_below((char *)frame + 1);
    if (depth == depth_before) calls[depth].line = sl_line;
    if (depth + 1 == MOST_CALLS) on_crash("stack");
    if (searches) on_search_call(calls[depth].line);
    Call *call = calls + depth + 1;
    call->frame = (char *)frame, call->function = function, call->arguments = 0;
    call->is_in_search = searches || call[-1].is_in_search;
    depth++;
}

void sl_argument(int kind, long value) {
    Call *call = calls + depth;
    if (call->arguments == MOST_ARGUMENTS) return;
    call->kinds[(int)call->arguments] = kind;
    call->values[(int)call->arguments++] = value;
}

void sl_leave(int line, int kind, long value, void *frame) {
    drop_calls_below((char *)frame);
    on_return((char *)frame);
    if (sl_tracing && request.traced[*log_count]) trace_return(line, kind, value);
    /* In this order, since the clock may look at the stack in between. */
    if (depth > 1) sl_line = calls[depth - 1].line;
    if (depth) depth--;
}
