/* What the recorder needs of the operating system: a shared file, guarded reads, the news of a
 * crash, and a clock. */

enum { MILLISECONDS_BETWEEN_TICKS = 20 };

#ifdef _WIN32

/* Declared here, since TinyCC may have no windows.h. */
#ifndef __stdcall
#define __stdcall __attribute__((stdcall))
#endif
#ifdef __cplusplus
extern "C" {
#endif
void *__stdcall CreateFileA(const char *, unsigned, unsigned, void *, unsigned, unsigned, void *);
void *__stdcall CreateFileMappingA(void *, void *, unsigned, unsigned, unsigned, const char *);
void *__stdcall MapViewOfFile(void *, unsigned, unsigned, unsigned, size_t);
int __stdcall IsBadReadPtr(const void *, size_t);
void *__stdcall AddVectoredExceptionHandler(unsigned, long(__stdcall *)(unsigned **));
void *__stdcall CreateThread(void *, size_t, unsigned(__stdcall *)(void *), void *, unsigned,
                             void *);
void *__stdcall GetCurrentProcess(void);
int __stdcall GetProcessTimes(void *, long long *, long long *, long long *, long long *);
unsigned __stdcall SetErrorMode(unsigned);
void __stdcall Sleep(unsigned);
#ifdef __cplusplus
}
#endif

static const char *volatile crash_cause;
static volatile int is_guarded;

static void *shared_file(const char *name, size_t size) {
    enum { SHARE_ALL = 7, OPEN_EXISTING = 3, PAGE_READWRITE = 4, FILE_MAP_WRITE = 2 };
    const unsigned read_and_write = 0xC0000000;
    void *file = CreateFileA(name, read_and_write, SHARE_ALL, 0, OPEN_EXISTING, 0, 0);
    void *mapping = CreateFileMappingA(file, 0, PAGE_READWRITE, 0, 0, 0);
    return MapViewOfFile(mapping, FILE_MAP_WRITE, 0, 0, size);
}

/* Copy some stretches of memory into one, and tell whether all could be read. */
static int read_safely(void *to, char *const *from, int count, size_t size) {
    is_guarded = 1;
    for (; count && !IsBadReadPtr(*from, size); count--, to = (char *)to + size)
        memcpy(to, *from++, size);
    is_guarded = 0;
    return !count;
}

/* The clock's thread reports a crash, since this one may have no stack left. */
static void await_report(const char *cause) {
    crash_cause = cause;
    for (;;) Sleep(1000);
}

static long __stdcall on_exception(unsigned **pointers) {
    unsigned code = **pointers;
    if (code == 0xC0000005 && !is_guarded) await_report("memory");
    if (code == 0xC00000FD) await_report("stack");
    if (code == 0xC0000094 || code == 0xC0000095) await_report("division");
    if (code == 0xC000001D) await_report("instruction");
    if (code == 0xC0000374) await_report("abort");
    return 0;
}

static void on_abort(int number) { await_report("abort"); }

static unsigned __stdcall tick(void *unused) {
    for (;; Sleep(MILLISECONDS_BETWEEN_TICKS)) {
        long long created, ended, kernel, user;
        if (crash_cause) on_crash(crash_cause);
        GetProcessTimes(GetCurrentProcess(), &created, &ended, &kernel, &user);
        on_tick((long)((kernel + user) / 10000));
    }
    return 0;
}

static void start_guards(void) {
    enum { SHOW_NO_DIALOGS = 3 };
    SetErrorMode(SHOW_NO_DIALOGS);
    /* Windows has no buffering by lines. */
    setvbuf(stdout, 0, _IONBF, 0);
    AddVectoredExceptionHandler(1, on_exception);
    signal(SIGABRT, on_abort);
    CreateThread(0, 0, tick, 0, 0, 0);
}

static void flush_output(void) {}

#else

#include <setjmp.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

static sigjmp_buf before_read;
static volatile sig_atomic_t is_guarded;

static void *shared_file(const char *name, size_t size) {
    /* A program may use names such as `open` and `clock` for its own variables. */
    FILE *file = fopen(name, "r+");
    void *memory = mmap(0, size, PROT_READ | PROT_WRITE, MAP_SHARED, file ? fileno(file) : -1, 0);
    return memory == MAP_FAILED ? 0 : memory;
}

/* Copy some stretches of memory into one, and tell whether all could be read. */
static int read_safely(void *to, char *const *from, int count, size_t size) {
    if (sigsetjmp(before_read, 0)) return is_guarded = 0;
    is_guarded = 1;
    for (int index = 0; index < count; index++)
        memcpy((char *)to + index * size, from[index], size);
    is_guarded = 0;
    return 1;
}

static long milliseconds_used(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    struct timeval user = usage.ru_utime, kernel = usage.ru_stime;
    return (user.tv_sec + kernel.tv_sec) * 1000 + (user.tv_usec + kernel.tv_usec) / 1000;
}

static void on_signal(int number) {
    if (number == SIGPROF) on_tick(milliseconds_used());
    else if (number == SIGFPE) on_crash("division");
    else if (number == SIGABRT) on_crash("abort");
    else if (number == SIGILL || number == SIGTRAP) on_crash("instruction");
    else if (is_guarded) siglongjmp(before_read, 1);
    else on_crash("memory");
}

static void start_guards(void) {
    static const int numbers[] = {SIGSEGV, SIGBUS, SIGFPE, SIGABRT, SIGILL, SIGTRAP, SIGPROF};
    /* A program may have used up its own stack. */
    static char memory[1 << 18];
    static struct sigaction action;
    static struct itimerval timer;
    static stack_t stack;
    setvbuf(stdout, 0, _IOLBF, BUFSIZ);
    stack.ss_sp = memory, stack.ss_size = sizeof memory;
    sigaltstack(&stack, 0);
    action.sa_handler = on_signal;
    for (size_t index = 0; index < sizeof numbers / sizeof *numbers; index++) {
        action.sa_flags = SA_ONSTACK | SA_RESTART | (numbers[index] == SIGPROF ? 0 : SA_NODEFER);
        sigaction(numbers[index], &action, 0);
    }
    timer.it_value.tv_usec = timer.it_interval.tv_usec = MILLISECONDS_BETWEEN_TICKS * 1000;
    setitimer(ITIMER_PROF, &timer, 0);
}

static void flush_output(void) {
    /* The crash may have been in the middle of printing. */
    static int has_tried;
    if (!has_tried++) fflush(stdout);
}

#endif
